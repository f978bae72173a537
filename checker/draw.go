package checker

import (
	"fmt"
	"strings"

	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// drawnSize is the most rows and columns that are drawn. Two such boards fit an 80-column terminal.
const drawnSize = 32

type board struct {
	title string
	maze  *maze.Maze
}

// drawBoards draws boards of one size side by side, with row numbers. Of a
// large maze it draws the part around focus.
func drawBoards(n notation.Notation, focus maze.Point, boards ...board) string {
	m := boards[0].maze
	top, bottom := window(focus.Row, m.Rows)
	left, right := window(focus.Col, m.Cols)
	width := max(right-left, len(boards[0].title))
	var text strings.Builder
	writeLine := func(label string, part func(board) string) {
		line := fmt.Sprintf("%6s", label)
		for _, b := range boards {
			line += fmt.Sprintf("  %-*s  ", width, part(b))
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	writeLine("", func(b board) string { return b.title })
	for row := top; row < bottom; row++ {
		writeLine(fmt.Sprint(row+1), func(b board) string { return b.row(n, row, left, right) })
	}
	if right-left < m.Cols || bottom-top < m.Rows {
		fmt.Fprintf(&text, "        (columns %d to %d of a %d x %d %s)\n", left+1, right, m.Rows, m.Cols, n.Say("maze"))
	}
	return text.String()
}

func window(focus, size int) (from, to int) {
	from = max(0, min(focus-drawnSize/2, size-drawnSize))
	return from, min(size, from+drawnSize)
}

func (b board) row(n notation.Notation, row, left, right int) string {
	marks := make([]byte, 0, right-left)
	for col := left; col < right; col++ {
		marks = append(marks, n.Mark(b.maze, maze.Point{Row: row, Col: col}))
	}
	return string(marks)
}
