package reference

import (
	"math"

	"example.com/boxjudge/reference/maze"
)

// tooFar stands for any number of walks that is past the limit in force.
const tooFar int32 = 10 * MaxAnswerLength

// pathfinder finds the player's shortest walks while the box stands still.
//
// A search starts at the walk's end and heads for its start. It takes cells in
// rounds, by the sum of distance and Manhattan distance to go. A step toward the
// start keeps that sum, and any other adds two, so it needs no priority queue.
type pathfinder struct {
	*board
	// marks holds zero+distance for each cell that the search has settled. Every
	// search raises zero past the old marks, so they seldom need clearing.
	marks   []int32
	zero    int32
	waiting []visit
	settled []cell // in this round

	// Finding the dead ends takes a pass over the maze, so it waits until the searches have cost as much.
	work          int  // cells settled in this maze
	impatient     bool // does not wait; for tests
	knowsDeadEnds bool
	rowRuns       runGraph
	columnRuns    runGraph
	pivot         cell // the box, if this search keeps out of dead ends; otherwise zero
}

// leastPatience is so much work that no maze of the contest's size gains by looking for dead ends.
const leastPatience = 20_000

type visit struct {
	cell cell
	mark int32
}

// thoroughness says when a search may stop.
type thoroughness bool

const (
	anyShortestWalk  thoroughness = false
	allShortestWalks thoroughness = true
)

func (p *pathfinder) load(b *board) {
	p.board, p.work, p.knowsDeadEnds = b, 0, false
	p.marks = resize(p.marks, len(b.rock))
}

// search returns the length of the shortest walk, or tooFar if that is past limit.
func (p *pathfinder) search(from, to, box cell, limit int32, want thoroughness) int32 {
	p.forget()
	if p.pivot = 0; p.impatient || p.work > max(len(p.rock), leastPatience) {
		p.avoidDeadEnds(from, to, box)
	}
	p.rock[box] = true
	p.waiting = append(p.waiting[:0], visit{to, p.zero})
	length := tooFar
	for sum := p.manhattan(from, to); sum <= limit && len(p.waiting) > 0; sum += 2 {
		if p.settleRound(from, want) {
			length = sum
			break
		}
		p.stepAway(from)
	}
	p.rock[box] = false
	return length
}

// avoidDeadEnds narrows the coming search, if it is for a walk from one side of the box to another.
func (p *pathfinder) avoidDeadEnds(from, to, box cell) {
	if p.manhattan(from, box) != 1 || p.manhattan(to, box) != 1 {
		return
	}
	if !p.knowsDeadEnds {
		p.rowRuns.load(p.board, box, 1, p.stride())
		p.columnRuns.load(p.board, box, p.stride(), 1)
	}
	p.knowsDeadEnds, p.pivot = true, box
}

func (p *pathfinder) inDeadEnd(c cell) bool {
	return !p.rowRuns.shareBlock(c, p.pivot) || !p.columnRuns.shareBlock(c, p.pivot)
}

func (p *pathfinder) forget() {
	const longestWalk = maze.MaxSize * maze.MaxSize
	if p.zero > math.MaxInt32-2*longestWalk {
		clear(p.marks[:cap(p.marks)])
		p.zero = 0
	}
	p.zero += longestWalk
}

// settleRound settles the waiting cells, and all that lie toward goal from them. It reports whether goal is settled.
func (p *pathfinder) settleRound(goal cell, want thoroughness) bool {
	waiting, settled, marks, zero := p.waiting, p.settled[:0], p.marks, p.zero
	for len(waiting) > 0 {
		v := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if marks[v.cell] >= zero || p.pivot != 0 && p.inDeadEnd(v.cell) {
			continue
		}
		marks[v.cell], settled = v.mark, append(settled, v.cell)
		if v.cell == goal && want == anyShortestWalk {
			break
		}
		for ds := p.open(v.cell) & p.toward(v.cell, goal); ds != 0; ds = ds.rest() {
			waiting = append(waiting, visit{p.ahead(v.cell, ds.first()), v.mark + 1})
		}
	}
	p.waiting, p.settled, p.work = waiting, settled, p.work+len(settled)
	return marks[goal] >= zero
}

// stepAway makes the cells wait that are a step away from goal from those of the last round.
func (p *pathfinder) stepAway(goal cell) {
	for _, c := range p.settled {
		for ds := p.open(c) &^ p.toward(c, goal); ds != 0; ds = ds.rest() {
			if next := p.ahead(c, ds.first()); p.marks[next] < p.zero {
				p.waiting = append(p.waiting, visit{next, p.marks[c] + 1})
			}
		}
	}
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
