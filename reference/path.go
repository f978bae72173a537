package reference

import (
	"math"

	"example.com/boxjudge/reference/maze"
)

// tooFar stands for any number of walks that is past the limit in force.
const tooFar int32 = math.MaxInt32 / 2

// pathfinder finds the player's shortest walks while the box stands still.
//
// A search starts at the walk's end and heads for its start. It takes cells in
// order of distance plus Manhattan distance to go. A step keeps that sum or
// adds two, so two lists do the work of a priority queue.
type pathfinder struct {
	*board
	// marks holds zero+distance for each cell that the search has settled. Every
	// search raises zero past the old marks, so they are never cleared.
	marks      []int64
	zero       int64
	now, later []visit
}

type visit struct {
	cell     cell
	distance int32
}

// thoroughness says when a search may stop.
type thoroughness bool

const (
	anyShortestWalk  thoroughness = false
	allShortestWalks thoroughness = true
)

func (p *pathfinder) load(b *board) {
	p.board = b
	p.marks = resize(p.marks, len(b.rock))
}

// search returns the length of the shortest walk, or tooFar if that is past limit.
func (p *pathfinder) search(from, to, box cell, limit int32, want thoroughness) int32 {
	p.zero += maze.MaxSize * maze.MaxSize
	p.rock[box] = true
	p.now, p.later = append(p.now[:0], visit{cell: to}), p.later[:0]
	length := tooFar
	for sum := p.manhattan(from, to); sum <= limit && len(p.now) > 0; sum += 2 {
		if p.settleRound(from, want) {
			length = sum
			break
		}
		p.now, p.later = p.later, p.now
	}
	p.rock[box] = false
	return length
}

// settleRound settles the cells with the least sum, and reports whether goal is one.
func (p *pathfinder) settleRound(goal cell, want thoroughness) bool {
	now, later, marks, zero := p.now, p.later, p.marks, p.zero
	for len(now) > 0 {
		v := now[len(now)-1]
		now = now[:len(now)-1]
		if marks[v.cell] >= zero {
			continue
		}
		marks[v.cell] = zero + int64(v.distance)
		if v.cell == goal && want == anyShortestWalk {
			break
		}
		open, toward := p.open(v.cell), p.toward(v.cell, goal)
		for ds := open & toward; ds != 0; ds = ds.rest() {
			now = append(now, visit{p.ahead(v.cell, ds.first()), v.distance + 1})
		}
		for ds := open &^ toward; ds != 0; ds = ds.rest() {
			later = append(later, visit{p.ahead(v.cell, ds.first()), v.distance + 1})
		}
	}
	p.now, p.later = now, later
	return marks[goal] >= zero
}

// onward returns the steps from c that stay on a shortest walk of the latest search.
func (p *pathfinder) onward(c cell) directionSet {
	marks, nearer, stride := p.marks, p.marks[c]-1, p.stride()
	return directionSet(bit(marks[c-stride] == nearer) | bit(marks[c+stride] == nearer)<<1 |
		bit(marks[c-1] == nearer)<<2 | bit(marks[c+1] == nearer)<<3)
}

// appendWalk appends the least of the shortest walks. There must be one.
func (p *pathfinder) appendWalk(moves []byte, from, to, box cell) []byte {
	if from == to {
		return moves
	}
	p.search(from, to, box, tooFar, allShortestWalks)
	for from != to {
		d := p.onward(from).first()
		moves = append(moves, d.Walk())
		from = p.ahead(from, d)
	}
	return moves
}

// approach finds one direction in which the player can get behind the box.
func (p *pathfinder) approach(player, box cell) (maze.Direction, bool) {
	// The search runs from the player onto the box's cell, and ends when it first gets there.
	if p.search(box, player, player, tooFar, anyShortestWalk) == tooFar {
		return 0, false
	}
	return p.onward(box).first().Opposite(), true
}
