package generate

import (
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference/maze"
)

// sift draws random mazes until one has a trait. Traits get no rarer at the
// contest's size, but dearer to look for, so a larger maze is one of that size
// set in rock.
func (w *workshop) sift(rows, cols, leastRock, mostRock int, has func(*maze.Maze) bool) *maze.Maze {
	for {
		m := w.scatter(min(rows, maze.ContestSize), min(cols, maze.ContestSize), w.between(leastRock, mostRock))
		if has(m) {
			return w.setInRock(m, rows, cols)
		}
	}
}

func (w *workshop) setInRock(core *maze.Maze, rows, cols int) *maze.Maze {
	if core.Rows == rows && core.Cols == cols {
		return core
	}
	m, top, left := solidRock(rows, cols), w.between(0, rows-core.Rows), w.between(0, cols-core.Cols)
	place := func(p maze.Point) maze.Point { return maze.Point{Row: top + p.Row, Col: left + p.Col} }
	for i, rock := range core.Rock {
		m.Rock[m.Index(place(core.At(i)))] = rock
	}
	m.Player, m.Box, m.Target = place(core.Player), place(core.Box), place(core.Target)
	return m
}

// obstacle is why a maze has no answer.
type obstacle int

const (
	playerWalledOff obstacle = iota
	targetWalledOff
	boxCannotMove
	boxCannotGetThere // even if the player could jump to any side of it
	playerCannotGetRound
	obstacles
)

func obstacleOf(m *maze.Maze) obstacle {
	fromBox, boxMoves := walkingDistances(m, m.Box), jumpingPushes(m)
	switch {
	case fromBox[m.Index(m.Player)] == unreached:
		return playerWalledOff
	case fromBox[m.Index(m.Target)] == unreached:
		return targetWalledOff
	case countWithin(boxMoves, 1) == 1:
		return boxCannotMove
	case boxMoves[m.Index(m.Target)] == unreached:
		return boxCannotGetThere
	}
	return playerCannotGetRound
}

func (w *workshop) impossible(rows, cols int) *maze.Maze {
	return w.sift(rows, cols, 15, 40, func(m *maze.Maze) bool {
		return !w.answer(m).Possible() && obstacleOf(m) == obstacle(w.number)%obstacles
	})
}

func (w *workshop) ties(rows, cols int) *maze.Maze {
	return w.sift(rows, cols, 0, 25, func(m *maze.Maze) bool {
		missing := min(m.Rows, m.Cols, 8) * 2
		alternatives, _ := w.solver.Alternatives(m)
		for range alternatives {
			if missing--; missing == 0 {
				break
			}
		}
		return missing == 0
	})
}

func (w *workshop) detours(rows, cols int) *maze.Maze {
	return w.sift(rows, cols, 15, 35, func(m *maze.Maze) bool {
		return trait.LongestDetour(w.answer(m).Moves) >= min(m.Rows, m.Cols, 12)+2
	})
}

func (w *workshop) backtrack(rows, cols int) *maze.Maze {
	return w.sift(rows, cols, 15, 35, func(m *maze.Maze) bool { return trait.Revisits(w.answer(m).Moves) })
}

func (w *workshop) trade(rows, cols int) *maze.Maze {
	return w.sift(rows, cols, 10, 35, func(m *maze.Maze) bool {
		answer := w.answer(m)
		if trait.LongestWalk(answer.Moves) < 6 {
			return false
		}
		savedPerPush, _ := BestTrade.estimate(m, answer)
		return savedPerPush > 1
	})
}
