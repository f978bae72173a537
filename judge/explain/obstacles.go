package explain

import (
	"slices"
	"strings"

	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that something does not stop a program's player or box, though it should.

// findsNoObstacle confirms a cause if the program has moves of a kind for mazes that a wall makes impossible, and solves them once it is gone.
func (l *lab) findsNoObstacle(walled []*maze.Maze, fits func(answer) bool, evidence string) conclusion {
	all := l.usable(slices.Concat(probes().impossible, probes().lockedOut)) // one run for the three experiments
	if !slices.ContainsFunc(l.together(all), answer.hasMoves) || !l.failsButNotAfter(walled, fits, opened) {
		return conclusion{}
	}
	return conclusion{evidence: evidence, spoils: func(m *maze.Maze) bool { return !m.Equal(opened(m)) }}
}

func (l *lab) boxThroughRock() conclusion {
	return l.findsNoObstacle(probes().impossible, ignoresRock,
		"It pushes the box through a wall to a target that is walled off, and solves the same mazes once the wall is gone.")
}

func (l *lab) walksThroughRock() conclusion {
	return l.findsNoObstacle(probes().lockedOut, ignoresRock,
		"It walks through a wall to a box that is walled off, and solves the same mazes once the wall is gone.")
}

func (l *lab) pushOutOfReach() conclusion {
	pushesWithoutWalking := func(a answer) bool {
		pushes := strings.TrimLeft(a.text, "nswe")
		if !a.hasMoves() || pushes == "" || ignoresRock(a) || reachesRock(a.maze, a.text[:len(a.text)-len(pushes)]) {
			return false
		}
		placed := a.maze.Clone()
		placed.Player = placed.Box.Step(directionOf(pushes[0]).Opposite())
		return solvesAsGhost(placed, pushes)
	}
	return l.findsNoObstacle(probes().lockedOut, pushesWithoutWalking,
		"It pushes a box that the player cannot get to, and solves the same mazes once the wall between them is gone.")
}

func reachesRock(m *maze.Maze, walk string) bool {
	return slices.ContainsFunc(path(m.Player, maze.Moves(walk)), func(p maze.Point) bool { return !m.IsFloor(p) })
}

// ignoresRock reports whether an answer's moves would work in a maze without rock.
func ignoresRock(a answer) bool {
	return a.hasMoves() && solvesAsGhost(withoutRock(a.maze), a.text)
}

func (l *lab) walksThroughBox() conclusion {
	if !l.explainsBasics(func(a answer) bool { return solvesAsGhost(a.maze, a.text) }) {
		return conclusion{}
	}
	return conclusion{evidence: "Its moves would bring the box to the target if the player could walk through the box."}
}

// solvesAsGhost reports whether the moves are an answer for a player whom the box does not stop.
func solvesAsGhost(m *maze.Maze, moves string) bool {
	player, box := m.Player, m.Box
	for _, letter := range []byte(moves) {
		d := directionOf(letter)
		if player = player.Step(d); isPush(letter) {
			if player != box {
				return false
			}
			box = box.Step(d)
		}
		if !m.IsFloor(player) || !m.IsFloor(box) {
			return false
		}
	}
	return box == m.Target
}
