package generate

import (
	"slices"

	"example.com/boxjudge/reference/maze"
)

func solidRock(rows, cols int) *maze.Maze {
	return &maze.Maze{Rows: rows, Cols: cols, Rock: slices.Repeat([]bool{true}, rows*cols)}
}

// dig carves a straight line of the given length on from p, and returns its end.
func dig(m *maze.Maze, p maze.Point, d maze.Direction, length int) maze.Point {
	for range length {
		p = p.Step(d)
		carve(m, p)
	}
	return p
}

// corridors digs a depth-first labyrinth, and widens its longest route at the
// corners so that the box can follow it.
func (w *workshop) corridors(rows, cols int) *maze.Maze {
	m := solidRock(rows, cols)
	pitch := w.between(2, min(4, min(rows, cols)-3))
	m.Box = maze.Point{Row: 1, Col: 1}
	route := w.digLabyrinth(m, pitch)
	m.Target = m.Box
	carve(m, m.Box.Step(route[0].Opposite()))
	for i, d := range route {
		if i > 0 && d != route[i-1] {
			stance := m.Target.Step(d.Opposite())
			carve(m, stance, stance.Step(route[i-1].Opposite()))
		}
		m.Target = dig(m, m.Target, d, pitch)
	}
	m.Player = m.Box.Step(route[0].Opposite())
	return w.turn(m)
}

// digLabyrinth joins junctions that are pitch apart, from the box's cell, and
// returns the way to the one that lay deepest.
func (w *workshop) digLabyrinth(m *maze.Maze, pitch int) (deepest []maze.Direction) {
	loopPercent := w.between(0, 12)
	var route []maze.Direction
	shared := 0 // how much of route is also in deepest
	carve(m, m.Box)
	for at := m.Box; ; {
		d, found := w.unvisitedJunction(m, at, pitch, loopPercent)
		if found {
			at, route = dig(m, at, d, pitch), append(route, d)
			continue
		}
		if len(route) > len(deepest) {
			deepest, shared = append(deepest[:shared], route[shared:]...), len(route)
		}
		if len(route) == 0 {
			return deepest
		}
		at, route = dig(m, at, route[len(route)-1].Opposite(), pitch), route[:len(route)-1]
		shared = min(shared, len(route))
	}
}

// unvisitedJunction also digs through to a visited junction now and then, which makes a loop.
func (w *workshop) unvisitedJunction(m *maze.Maze, at maze.Point, pitch, loopPercent int) (maze.Direction, bool) {
	first := w.direction()
	for turn := range maze.Directions {
		d, next := (first+turn)%maze.Directions, at
		for range pitch {
			next = next.Step(d)
		}
		switch {
		case next.Row < 1 || next.Col < 1 || next.Row > m.Rows-2 || next.Col > m.Cols-2:
		case !m.IsFloor(next):
			return d, true
		case turn == 0 && w.chance(loopPercent):
			dig(m, at, d, pitch)
		}
	}
	return 0, false
}

// ring digs a staircase from the top left down, and a way back along the bottom
// and left edges. The cell behind the box at each corner can be reached only
// from further down the stairs.
func (w *workshop) ring(rows, cols int) *maze.Maze {
	m := solidRock(rows, cols)
	m.Player, m.Box = maze.Point{Row: 1}, maze.Point{Row: 1, Col: 1}
	corner := func(at maze.Point, came, next maze.Direction) {
		dig(m, dig(m, dig(m, at, next.Opposite(), 1), came, 1), next, 2)
	}
	at := dig(m, m.Player, maze.East, 3)
	corner(at, maze.East, maze.South)
	for {
		down, across := w.between(3, 4), w.between(3, 4)
		if at.Row+down > rows-4 || at.Col+across > cols-2 {
			break
		}
		at = dig(m, at, maze.South, down)
		corner(at, maze.South, maze.East)
		at = dig(m, at, maze.East, across)
		corner(at, maze.East, maze.South)
	}
	m.Target = dig(m, at, maze.South, rows-1-at.Row)
	dig(m, dig(m, m.Target, maze.West, at.Col), maze.North, rows-2)
	w.foldWayBack(m)
	return w.turn(m)
}

// foldWayBack lengthens the left edge's corridor with loops that reach toward the staircase.
func (w *workshop) foldWayBack(m *maze.Maze) {
	percent := w.between(0, 100)
	for row := 3; row+4 < m.Rows; row += 4 {
		width := m.Cols
		for r := row - 1; r <= row+3; r++ {
			width = min(width, slices.Index(m.Rock[r*m.Cols+1:][:m.Cols-1], false)-1)
		}
		if width >= 2 && w.chance(percent) {
			dig(m, dig(m, dig(m, maze.Point{Row: row}, maze.East, width), maze.South, 2), maze.West, width)
			m.Rock[m.Index(maze.Point{Row: row + 1})] = true
		}
	}
}
