package reference

import (
	"math/bits"

	"example.com/boxjudge/reference/maze"
)

// wall names a set of rock cells that touch, also at corners. Zero is "not yet known".
type wall int32

// outerWall is the frame with all rock that joins it.
const outerWall wall = -1

// sides tells which sides of the box the player can walk between.
type sides struct {
	*board
	ring  [8]cell // offsets of a cell's neighbours, clockwise from north
	walls []wall  // filled in as needed
	found []cell
}

// placeBehind is the place in the ring from which the player pushes in each direction.
var placeBehind = [maze.Directions]int{maze.North: 4, maze.South: 0, maze.West: 2, maze.East: 6}

func (s *sides) load(b *board) {
	down := b.stride()
	s.board = b
	s.ring = [...]cell{-down, 1 - down, 1, 1 + down, down, down - 1, -1, -1 - down}
	s.walls = zeroed(s.walls, len(b.rock))
}

// stances returns the directions in which the player can get behind the box,
// given that the player is behind it for the direction d.
func (s *sides) stances(box cell, d maze.Direction) directionSet {
	rock := s.rockAround(box)
	reachable := ^rock
	// A single run of rock round the box closes no loop.
	if runs := rock &^ bits.RotateLeft8(rock, 1); runs&(runs-1) != 0 {
		reachable &^= s.cutOff(box, runs, placeBehind[d&3])
	}
	return directionSet(reachable>>4&1 | reachable&1<<1 | reachable&4 | reachable>>6&1<<3)
}

// rockAround returns a bit for each place in the ring that is rock.
func (s *sides) rockAround(c cell) uint8 {
	down := s.stride()
	above, level, below := s.rock[c-down-1:][:3], s.rock[c-1:][:3], s.rock[c+down-1:][:3]
	return bit(above[1]) | bit(above[2])<<1 | bit(level[2])<<2 | bit(below[2])<<3 |
		bit(below[1])<<4 | bit(below[0])<<5 | bit(level[0])<<6 | bit(above[0])<<7
}

// cutOff returns the places in the ring that the box parts from the player's
// place. runs has a bit for the start of each run of rock.
func (s *sides) cutOff(box cell, runs uint8, player int) uint8 {
	var cut uint8
	var walls [8]wall
	for later := runs; later != 0; later &= later - 1 {
		j := bits.TrailingZeros8(later) & 7
		walls[j] = s.wallOf(box + s.ring[j])
		for earlier := runs &^ later; earlier != 0; earlier &= earlier - 1 {
			if i := bits.TrailingZeros8(earlier) & 7; walls[i] == walls[j] {
				farSide := uint8(1)<<j - uint8(1)<<i
				if farSide>>player&1 != 0 {
					farSide = ^farSide
				}
				cut |= farSide
			}
		}
	}
	return cut
}

func (s *sides) wallOf(rock cell) wall {
	if s.walls[rock] == 0 {
		s.nameWall(rock)
	}
	return s.walls[rock]
}

// nameWall spreads from one rock cell over its wall. It stops as soon as it
// meets the outer wall, so each cell is named once.
func (s *sides) nameWall(start cell) {
	s.walls[start] = wall(start)
	s.found = append(s.found[:0], start)
	for i := 0; i < len(s.found); i++ {
		c := s.found[i]
		if s.onFrame(c) {
			s.joinOuterWall()
			return
		}
		for rock := s.rockAround(c); rock != 0; rock &= rock - 1 {
			switch next := c + s.ring[bits.TrailingZeros8(rock)&7]; s.walls[next] {
			case outerWall:
				s.joinOuterWall()
				return
			case 0:
				s.walls[next] = wall(start)
				s.found = append(s.found, next)
			}
		}
	}
}

func (s *sides) joinOuterWall() {
	for _, c := range s.found {
		s.walls[c] = outerWall
	}
}

func (s *sides) onFrame(c cell) bool {
	col := c & s.colMask
	return col == 0 || col > s.cols || c < s.stride() || c >= (s.rows+1)*s.stride()
}
