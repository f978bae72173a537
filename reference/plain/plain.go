// Package plain solves a maze the slow and obvious way: Dijkstra's algorithm
// over every pair of box and player. It shares no code with the reference
// solver, which is tested against it, and it measures how heavy a maze is for
// a contestant. Memory is quadratic in the cells, so keep mazes small.
package plain

import (
	"container/heap"

	"example.com/boxjudge/reference/maze"
)

// Result is what the search found.
type Result struct {
	Possible bool
	Cost     maze.Cost
	Moves    maze.Moves // the canonical answer
	// Settled counts the states no dearer than the answer, which is the most
	// that any order of ties can settle before it reaches the target.
	Settled int
}

type state struct{ box, player maze.Point }

// route is a way to a state, with its pushes and its walks as digits in canonical order.
type route struct {
	state
	pushes, walks string
	moves         maze.Moves
}

func (r *route) cost() maze.Cost { return maze.Cost{Pushes: len(r.pushes), Walks: len(r.walks)} }

// before is the canonical order. Adding the same move to two routes keeps
// their order, so Dijkstra's algorithm finds the least one.
func (r *route) before(other *route) bool {
	if order := r.cost().Compare(other.cost()); order != 0 {
		return order < 0
	}
	if r.pushes != other.pushes {
		return r.pushes < other.pushes
	}
	return r.walks < other.walks
}

// Solve returns the canonical answer.
func Solve(m *maze.Maze) Result {
	var result Result
	settled := make([]bool, len(m.Rock)*len(m.Rock))
	index := func(s state) int { return m.Index(s.box)*len(m.Rock) + m.Index(s.player) }
	queue := &routes{{state: state{m.Box, m.Player}}}
	for queue.Len() > 0 {
		r := heap.Pop(queue).(*route)
		if result.Possible && r.cost() != result.Cost {
			break
		}
		if settled[index(r.state)] {
			continue
		}
		settled[index(r.state)] = true
		result.Settled++
		if r.box == m.Target && !result.Possible {
			result.Possible, result.Cost, result.Moves = true, r.cost(), r.moves
		}
		for d := range maze.Directions {
			if next, legal := r.step(m, d); legal && !settled[index(next)] {
				heap.Push(queue, r.extended(next, d))
			}
		}
	}
	return result
}

func (s state) step(m *maze.Maze, d maze.Direction) (next state, legal bool) {
	s.player = s.player.Step(d)
	if s.player == s.box {
		s.box = s.box.Step(d)
	}
	return s, m.IsFloor(s.player) && m.IsFloor(s.box)
}

func (r *route) extended(next state, d maze.Direction) *route {
	digit := string('0' + rune(d))
	if next.box != r.box {
		return &route{next, r.pushes + digit, r.walks, r.moves + maze.Moves(rune(d.Push()))}
	}
	return &route{next, r.pushes, r.walks + digit, r.moves + maze.Moves(rune(d.Walk()))}
}

type routes []*route

func (q *routes) Len() int           { return len(*q) }
func (q *routes) Less(i, j int) bool { return (*q)[i].before((*q)[j]) }
func (q *routes) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *routes) Push(r any)         { *q = append(*q, r.(*route)) }

func (q *routes) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
