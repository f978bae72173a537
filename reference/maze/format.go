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

// AppendAnswers appends the part of an output that belongs to one maze: its
// header, each answer on a line, and a blank line.
func AppendAnswers(text []byte, number int, answers ...string) []byte {
	text = strconv.AppendInt(append(text, "Maze #"...), int64(number), 10)
	for _, answer := range answers {
		text = append(append(text, '\n'), answer...)
	}
	return append(text, "\n\n"...)
}
