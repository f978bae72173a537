package explain

import (
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// The functions in this file make new mazes from old ones, which they leave as they are.
// Some results are invalid, because a piece was cut off or two came to share a cell.

// parse reads one of this package's own mazes, whose rows are divided by slashes.
func parse(rows string) *maze.Maze {
	m, err := maze.ParseOne(strings.ReplaceAll(rows, "/", "\n"))
	if err != nil {
		panic(err)
	}
	return m
}

func floorCells(m *maze.Maze) (count int) {
	for _, rock := range m.Rock {
		count += oneIf(!rock)
	}
	return count
}

func longerSide(m *maze.Maze) int { return max(m.Rows, m.Cols) }

// mazesOf returns the mazes of a case.
func mazesOf(c *cases.Case) (mazes []*maze.Maze) {
	for _, solved := range c.Mazes {
		mazes = append(mazes, solved.Maze)
	}
	return mazes
}

// bestMoves returns the canonical answer, or no moves for a maze that has none.
func bestMoves(m *maze.Maze) maze.Moves {
	answer, _ := reference.Solve(m)
	return answer.Moves
}

// window cuts a rectangle out of m, from a top left corner on. Cells that lie outside m are rock.
func window(m *maze.Maze, corner maze.Point, rows, cols int) *maze.Maze {
	w := maze.New(rows, cols)
	for i := range w.Rock {
		p := w.At(i)
		w.Rock[i] = !m.IsFloor(maze.Point{Row: p.Row + corner.Row, Col: p.Col + corner.Col})
	}
	moved := func(p maze.Point) maze.Point { return maze.Point{Row: p.Row - corner.Row, Col: p.Col - corner.Col} }
	w.Player, w.Box, w.Target = moved(m.Player), moved(m.Box), moved(m.Target)
	return w
}

// framed sets a maze in a square of rock, so that no mistake about edges, rows or columns can touch it.
func framed(m *maze.Maze) *maze.Maze {
	return window(m, maze.Point{Row: -1, Col: -1}, longerSide(m)+2, longerSide(m)+2)
}

// grown enlarges a maze to the given size, by adding rock above and to the left.
func grown(m *maze.Maze, rows, cols int) *maze.Maze {
	return window(m, maze.Point{Row: m.Rows - rows, Col: m.Cols - cols}, rows, cols)
}

// cropped returns the least rectangle that holds the cells, with a margin where the maze has room for it.
func cropped(m *maze.Maze, cells []maze.Point, margin int) *maze.Maze {
	top, bottom, left, right := m.Rows, 0, m.Cols, 0
	for _, p := range cells {
		top, bottom = min(top, max(p.Row-margin, 0)), max(bottom, min(p.Row+margin+1, m.Rows))
		left, right = min(left, max(p.Col-margin, 0)), max(right, min(p.Col+margin+1, m.Cols))
	}
	return window(m, maze.Point{Row: top, Col: left}, bottom-top, right-left)
}

// route returns the pieces' cells, and those that the best answer passes.
func route(m *maze.Maze) []maze.Point {
	return append(path(m.Player, bestMoves(m)), m.Box, m.Target)
}

// path returns the cells on which the player stands, from the start to after the last move.
func path(start maze.Point, moves maze.Moves) []maze.Point {
	cells := []maze.Point{start}
	for _, letter := range []byte(moves) {
		cells = append(cells, cells[len(cells)-1].Step(directionOf(letter)))
	}
	return cells
}

// filled turns all floor that the best answer does not pass into rock.
func filled(m *maze.Maze) *maze.Maze {
	narrow := m.Clone()
	narrow.Rock = slices.Repeat([]bool{true}, len(m.Rock))
	for _, p := range route(m) {
		narrow.Rock[m.Index(p)] = false
	}
	return narrow
}

func withoutRock(m *maze.Maze) *maze.Maze {
	open := m.Clone()
	clear(open.Rock)
	return open
}

// opened takes away each rock that stands between two cells of floor.
func opened(m *maze.Maze) *maze.Maze {
	open := m.Clone()
	for i := range open.Rock {
		for _, d := range []maze.Direction{maze.North, maze.West} {
			open.Rock[i] = open.Rock[i] && (!m.IsFloor(m.At(i).Step(d)) || !m.IsFloor(m.At(i).Step(d.Opposite())))
		}
	}
	return open
}

// after returns the maze with the player and the box where some legal moves leave them.
func after(m *maze.Maze, moves maze.Moves) *maze.Maze {
	later := m.Clone()
	for _, letter := range []byte(moves) {
		if later.Player = later.Player.Step(directionOf(letter)); isPush(letter) {
			later.Box = later.Box.Step(directionOf(letter))
		}
	}
	return later
}

// withoutRows removes count rows of a maze. A piece that stood in one of them moves to the next row that is left.
func withoutRows(m *maze.Maze, from, count int) *maze.Maze {
	shorter := m.Clone()
	shorter.Rows -= count
	shorter.Rock = slices.Delete(shorter.Rock, from*m.Cols, (from+count)*m.Cols)
	for _, piece := range []*maze.Point{&shorter.Player, &shorter.Box, &shorter.Target} {
		piece.Row = min(max(piece.Row-count, min(piece.Row, from)), shorter.Rows-1)
	}
	return shorter
}

func mapped(mazes []*maze.Maze, edit func(*maze.Maze) *maze.Maze) (edited []*maze.Maze) {
	for _, m := range mazes {
		edited = append(edited, edit(m))
	}
	return edited
}

// filtered returns the mazes that a test holds for.
func filtered(mazes []*maze.Maze, holds func(*maze.Maze) bool) []*maze.Maze {
	return slices.DeleteFunc(slices.Clone(mazes), func(m *maze.Maze) bool { return !holds(m) })
}
