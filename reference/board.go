package reference

import (
	"math/bits"

	"example.com/boxjudge/reference/maze"
)

// cell is a position on a board: the row in the high bits, the column in the low.
type cell int32

// directionSet has a bit for each direction.
type directionSet uint8

func only(d maze.Direction) directionSet { return 1 << (d & 3) }

func (s directionSet) has(d maze.Direction) bool { return s&only(d) != 0 }

// first returns the least direction of a set that is not empty.
func (s directionSet) first() maze.Direction {
	return maze.Direction(bits.TrailingZeros8(uint8(s))) & 3
}

// rest returns the set without its first direction.
func (s directionSet) rest() directionSet { return s & (s - 1) }

// board is a maze inside a frame of rock, so that no step needs a range check.
type board struct {
	rock       []bool
	rows, cols cell // without the frame
	colMask    cell
	offsets    [maze.Directions]cell
}

func (b *board) load(m *maze.Maze) {
	stride := 1 << bits.Len(uint(m.Cols+1))
	b.rows, b.cols, b.colMask = cell(m.Rows), cell(m.Cols), cell(stride-1)
	b.offsets = [...]cell{-cell(stride), cell(stride), -1, 1}
	b.rock = resize(b.rock, (m.Rows+2)*stride)
	top, bottom := b.rock[:stride], b.rock[len(b.rock)-stride:]
	for col := range m.Cols + 2 {
		top[col], bottom[col] = true, true
	}
	for row := range m.Rows {
		line := b.rock[(row+1)*stride:]
		line[0], line[m.Cols+1] = true, true
		copy(line[1:], m.Rock[row*m.Cols:][:m.Cols])
	}
}

func (b *board) stride() cell { return b.colMask + 1 }

func (b *board) cellAt(p maze.Point) cell { return cell(p.Row+1)*b.stride() + cell(p.Col+1) }

func (b *board) ahead(c cell, d maze.Direction) cell { return c + b.offsets[d&3] }

func (b *board) behind(c cell, d maze.Direction) cell { return c - b.offsets[d&3] }

// open returns the directions in which c has floor next to it.
func (b *board) open(c cell) directionSet {
	rock, stride := b.rock, b.colMask+1
	return directionSet(bit(rock[c-stride])|bit(rock[c+stride])<<1|bit(rock[c-1])<<2|bit(rock[c+1])<<3) ^ 0b1111
}

// toward returns the directions that bring c nearer to goal. The others take it further away.
func (b *board) toward(c, goal cell) directionSet {
	row, goalRow, col, goalCol := c&^b.colMask, goal&^b.colMask, c&b.colMask, goal&b.colMask
	return directionSet(bit(goalRow < row) | bit(goalRow > row)<<1 | bit(goalCol < col)<<2 | bit(goalCol > col)<<3)
}

// manhattan returns the distance between two cells if there were no rock.
func (b *board) manhattan(from, to cell) int32 {
	shift := bits.Len32(uint32(b.colMask))
	rows, cols := from>>shift-to>>shift, from&b.colMask-to&b.colMask
	return int32(max(rows, -rows) + max(cols, -cols))
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// resize returns a slice of n elements, with whatever the old one left in them.
// New memory is not touched here, so the parts that a search never reaches cost nothing.
func resize[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

// zeroed is like resize, but all elements are zero.
func zeroed[T any](s []T, n int) []T {
	clear(s[:min(n, cap(s))])
	return resize(s, n)
}
