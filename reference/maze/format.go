package maze

import (
	"fmt"
	"strconv"
)

// The characters of a grid.
const (
	RockMark   = '#'
	FloorMark  = '.'
	PlayerMark = 'S'
	BoxMark    = 'B'
	TargetMark = 'T'
)

// EndOfInput is the last line of an input file.
const EndOfInput = "0 0\n"

// Mark returns the character that stands for a cell in an input file.
func (m *Maze) Mark(p Point) byte {
	switch {
	case p == m.Player:
		return PlayerMark
	case p == m.Box:
		return BoxMark
	case p == m.Target:
		return TargetMark
	case m.IsFloor(p):
		return FloorMark
	}
	return RockMark
}

// String returns the bare grid, each row ended by a newline.
func (m *Maze) String() string { return string(m.appendGrid(nil)) }

// Append appends the maze's size line and grid.
func (m *Maze) Append(text []byte) []byte {
	return m.appendGrid(fmt.Appendf(text, "%d %d\n", m.Rows, m.Cols))
}

func (m *Maze) appendGrid(text []byte) []byte {
	for row := range m.Rows {
		for col := range m.Cols {
			text = append(text, m.Mark(Point{row, col}))
		}
		text = append(text, '\n')
	}
	return text
}

// Format returns a whole input file in the contest's exact format.
func Format(mazes ...*Maze) []byte {
	var text []byte
	for _, m := range mazes {
		text = m.Append(text)
	}
	return append(text, EndOfInput...)
}

// AppendHeader appends the line that stands before an answer, without its newline.
func AppendHeader(text []byte, number int) []byte {
	return strconv.AppendInt(append(text, "Maze #"...), int64(number), 10)
}

// AppendAnswer appends the part of an output that belongs to one maze: its header, the answer and a blank line.
func AppendAnswer(text []byte, number int, answer string) []byte {
	text = append(AppendHeader(text, number), '\n')
	return append(append(text, answer...), "\n\n"...)
}
