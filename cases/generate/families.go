package generate

import (
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Family names a kind of maze.
type Family string

// The families. [Family.Description] says what each one is.
const (
	Random     Family = "random"
	Rooms      Family = "rooms"
	Caves      Family = "caves"
	Corridors  Family = "corridors"
	Rings      Family = "rings"
	Thin       Family = "thin"
	Tiny       Family = "tiny"
	Impossible Family = "impossible"
	Ties       Family = "ties"
	Detours    Family = "detours"
	Backtrack  Family = "backtrack"
	Trade      Family = "trade"
)

type recipe struct {
	family      Family
	minSide     int
	make        func(w *workshop, rows, cols int) *maze.Maze
	description string
}

func recipes() []recipe {
	return []recipe{
		{Random, 1, (*workshop).random, "0 to 30% rock, and the pieces anywhere"},
		{Rooms, 4, (*workshop).room, "up to 12% rock, and the target far from the box"},
		{Caves, 4, (*workshop).cave, "the same with 15 to 18% rock, where the box often cuts the player off"},
		{Corridors, 5, (*workshop).corridors, "narrow passages with loops, and just enough room to turn the box"},
		{Rings, 5, (*workshop).ring, "the player circles the whole map for every turn of the box"},
		{Thin, 1, (*workshop).thin, "one to three rows or columns"},
		{Tiny, 1, (*workshop).tiny, "at most 4 x 4, and mostly solvable"},
		{Impossible, 4, (*workshop).impossible, "no answer, for each of five causes in turn"},
		{Ties, 4, (*workshop).ties, "many optimal answers"},
		{Detours, 4, (*workshop).detours, "rock forces a long way round the box"},
		{Backtrack, 4, (*workshop).backtrack, "the box must go back or cross its own path"},
		{Trade, 4, (*workshop).trade, "more pushes would make fewer moves in all"},
	}
}

// Families lists all families.
func Families() []Family {
	var families []Family
	for _, r := range recipes() {
		families = append(families, r.family)
	}
	return families
}

// Description says in a few words what the family's mazes are like.
func (f Family) Description() string {
	for _, r := range recipes() {
		if r.family == f {
			return r.description
		}
	}
	return ""
}

// workshop is what the making of one sequence of mazes shares.
type workshop struct {
	Dice
	solver reference.Solver
	number int // of the maze being made, from zero
}

// scatter returns a maze with random rock and pieces.
func (w *workshop) scatter(rows, cols, rockPercent int) *maze.Maze {
	m := maze.New(rows, cols)
	for i := range m.Rock {
		m.Rock[i] = w.chance(rockPercent)
	}
	for m.Player == m.Box || m.Player == m.Target || m.Box == m.Target {
		m.Player, m.Box, m.Target = w.cell(m), w.cell(m), w.cell(m)
	}
	carve(m, m.Player, m.Box, m.Target)
	return m
}

func carve(m *maze.Maze, cells ...maze.Point) {
	for _, p := range cells {
		m.Rock[m.Index(p)] = false
	}
}

// answer counts a maze whose answer is too long as one without an answer.
func (w *workshop) answer(m *maze.Maze) reference.Answer {
	answer, _ := w.solver.Solve(m)
	return answer
}

func (w *workshop) random(rows, cols int) *maze.Maze { return w.scatter(rows, cols, w.between(0, 30)) }

func (w *workshop) room(rows, cols int) *maze.Maze { return w.crossing(rows, cols, 0, 12) }

func (w *workshop) cave(rows, cols int) *maze.Maze { return w.crossing(rows, cols, 15, 18) }

// crossing returns a solvable maze with the box and the target toward opposite corners.
func (w *workshop) crossing(rows, cols, leastRock, mostRock int) *maze.Maze {
	for {
		m := w.scatter(rows, cols, w.between(leastRock, mostRock))
		m.Box = maze.Point{Row: 1 + w.Below(rows/4), Col: 1 + w.Below(cols/4)}
		m.Target = maze.Point{Row: rows - 1 - w.Below(rows/4), Col: cols - 1 - w.Below(cols/4)}
		carve(m, m.Box, m.Target)
		if w.answer(m).Possible() {
			return w.turn(m)
		}
	}
}

// turn gives m a random orientation of the same shape.
func (w *workshop) turn(m *maze.Maze) *maze.Maze {
	for {
		if turned := m.Orient(w.Orientation()); turned.Rows == m.Rows {
			return turned
		}
	}
}

func (w *workshop) thin(rows, cols int) *maze.Maze {
	width := w.between(1, 3)
	if w.chance(50) && cols >= 3 || rows < 3 {
		return w.mostlySolvable(min(rows, max(width, 4-cols)), cols, 10)
	}
	return w.mostlySolvable(rows, min(cols, width), 10)
}

func (w *workshop) tiny(rows, cols int) *maze.Maze {
	for {
		if r, c := w.between(1, min(rows, 4)), w.between(1, min(cols, 4)); r*c >= 3 {
			return w.mostlySolvable(r, c, 20)
		}
	}
}

func (w *workshop) mostlySolvable(rows, cols, mostRock int) *maze.Maze {
	const tries = 20
	m := w.scatter(rows, cols, w.between(0, mostRock))
	for i := 0; i < tries && w.number%4 != 3 && !w.answer(m).Possible(); i++ {
		m = w.scatter(rows, cols, w.between(0, mostRock))
	}
	return m
}
