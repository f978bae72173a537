// Package maze holds the objects of Pushing Boxes and their text format.
//
// A maze is a grid of rock and floor with one player, one box and one target.
// Everything beyond the edge is rock. [Reader] reads mazes as people save
// them, [Validate] holds a file to the contest's exact format, and [Format]
// writes that format.
package maze

import (
	"fmt"
	"slices"
)

const (
	// ContestSize is the most rows, and the most columns, that the contest allows.
	ContestSize = 20
	// MaxSize is the most rows, and the most columns, of any maze.
	MaxSize = 1000
)

// Point is a cell's place, counted from zero at the top left.
type Point struct{ Row, Col int }

// Step returns the next cell in a direction.
func (p Point) Step(d Direction) Point {
	switch d {
	case North:
		p.Row--
	case South:
		p.Row++
	case West:
		p.Col--
	case East:
		p.Col++
	}
	return p
}

// String counts from one, as people do.
func (p Point) String() string {
	return fmt.Sprintf("row %d, column %d", p.Row+1, p.Col+1)
}

// Maze is one puzzle. Player, Box and Target are three different floor cells, but see MayCoverTarget.
type Maze struct {
	Rows, Cols          int
	Rock                []bool // row by row
	Player, Box, Target Point
	// MayCoverTarget lets the player or the box start on the target, as in Sokoban or
	// part-way through an answer. The contest's format cannot write such a start.
	MayCoverTarget bool
}

// New returns a maze that is all floor. The caller places the three pieces.
func New(rows, cols int) *Maze {
	return &Maze{Rows: rows, Cols: cols, Rock: make([]bool, rows*cols)}
}

// Clone returns a copy that shares nothing with m.
func (m *Maze) Clone() *Maze {
	clone := *m
	clone.Rock = slices.Clone(m.Rock)
	return &clone
}

// Equal reports whether two mazes are the same.
func (m *Maze) Equal(other *Maze) bool {
	return m.Cols == other.Cols && m.Player == other.Player && m.Box == other.Box && m.Target == other.Target && slices.Equal(m.Rock, other.Rock)
}

// Index returns the position in Rock of a cell inside the maze.
func (m *Maze) Index(p Point) int { return p.Row*m.Cols + p.Col }

// At is the inverse of Index.
func (m *Maze) At(index int) Point { return Point{index / m.Cols, index % m.Cols} }

// Inside reports whether p is a cell of the maze.
func (m *Maze) Inside(p Point) bool {
	return uint(p.Row) < uint(m.Rows) && uint(p.Col) < uint(m.Cols)
}

// IsFloor reports whether the player or the box may stand on p.
func (m *Maze) IsFloor(p Point) bool { return m.Inside(p) && !m.Rock[m.Index(p)] }

// IsValid reports whether the size is allowed and each piece stands on a floor cell where it may start.
func (m *Maze) IsValid() bool {
	return m.Rows <= MaxSize && m.Cols <= MaxSize && len(m.Rock) == m.Rows*m.Cols &&
		m.IsFloor(m.Player) && m.IsFloor(m.Box) && m.IsFloor(m.Target) &&
		m.Player != m.Box && (m.MayCoverTarget || m.Player != m.Target && m.Box != m.Target)
}

// Orientation is one of the eight rotations and reflections. Zero changes nothing.
type Orientation uint8

// Orientations is how many orientations there are.
const Orientations Orientation = 8

// The orientations that all others are made of.
const (
	MirrorRows Orientation = 1 << iota
	MirrorCols
	Transpose
)

// DistinctOrientations returns the rotations and reflections of the mazes, each once.
func DistinctOrientations(mazes ...*Maze) (turned []*Maze) {
	for o := range Orientations {
		for _, m := range mazes {
			if m = m.Orient(o); !slices.ContainsFunc(turned, m.Equal) {
				turned = append(turned, m)
			}
		}
	}
	return turned
}

// Orient returns m rotated or reflected. The optimal cost stays the same.
func (m *Maze) Orient(o Orientation) *Maze {
	place := func(p Point) Point {
		if o&MirrorRows != 0 {
			p.Row = m.Rows - 1 - p.Row
		}
		if o&MirrorCols != 0 {
			p.Col = m.Cols - 1 - p.Col
		}
		if o&Transpose != 0 {
			p.Row, p.Col = p.Col, p.Row
		}
		return p
	}
	turned := New(m.Rows, m.Cols)
	turned.MayCoverTarget = m.MayCoverTarget
	if o&Transpose != 0 {
		turned.Rows, turned.Cols = m.Cols, m.Rows
	}
	for i, rock := range m.Rock {
		turned.Rock[turned.Index(place(m.At(i)))] = rock
	}
	turned.Player, turned.Box, turned.Target = place(m.Player), place(m.Box), place(m.Target)
	return turned
}
