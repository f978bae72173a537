package explain

import (
	"bytes"
	"cmp"
	"container/heap"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// mutant is a program that lives in the test. It searches push by push, as most real
// ones do, and shares no code with the solvers that the experiments use. The zero value is right.
type mutant struct {
	directions []maze.Direction // the order in which it tries them

	// Mistakes of the search.
	firstArrival, closesWhenQueued, firstAtTarget, firstWalkFree, lastWalkOnly, depthFirstWalks bool
	pushWeight                                                                                  int // if not zero, a push costs so many walks
	marksBoxCell, neverBack, onlyCloser, deadCorners, ghost, walksBackwards                     bool
	rockForBox, rockForWalks                                                                    string // of the letters SBT
	mostMoves, mostPushes, mostWalk, mostWalkCells, mostStates                                  int

	// Mistakes of the program around it.
	see   func(m, before *maze.Maze) *maze.Maze             // the maze as it reads it
	stop  func(m *maze.Maze, answer string) checker.Verdict // a crash or an endless loop
	print func(number int, answer string) string
	exits bool // with code 1

	timeLimits float64
}

func (p *mutant) Try(_ context.Context, c *cases.Case, conditions judge.Conditions) judge.Trial {
	var output bytes.Buffer
	var before *maze.Maze
	run := result.Case{Outcome: checker.Outcome{Verdict: checker.Accepted}, Unstored: result.Unstored{Input: c}}
	ended := func(verdict checker.Verdict) result.Case {
		run.Fail(verdict, "as modelled", "")
		return run
	}
	for i, solved := range c.Mazes {
		m := solved.Maze
		if p.see != nil {
			m = p.see(m, before)
		}
		answer := p.solve(m)
		if p.stop != nil && p.stop(m, answer) != "" {
			if p.stop(m, answer) == checker.TimeLimitExceeded {
				p.timeLimits += conditions.TimeShare
			}
			return judge.Trial{Case: ended(p.stop(m, answer))}
		}
		if before = m; p.print != nil {
			output.WriteString(p.print(i+1, answer))
		} else {
			fmt.Fprintf(&output, "Maze #%d\n%s\n\n", i+1, answer)
		}
	}
	if p.exits {
		return judge.Trial{Case: ended(checker.RuntimeError), Output: output.Bytes(), QuietExit: true}
	}
	checked, _ := checker.CheckOutput(c.Optima(), bytes.NewReader(output.Bytes()), nil)
	if checked.Fault != nil {
		run.Reject(checked.Fault, "")
	}
	return judge.Trial{Case: run, Output: output.Bytes()}
}

type position struct{ box, player maze.Point }

type node struct {
	position
	maze.Cost
	moves  string
	serial int
}

type nodes struct {
	all     []node
	compare func(a, b node) int
}

func (q *nodes) Len() int           { return len(q.all) }
func (q *nodes) Less(i, j int) bool { return q.compare(q.all[i], q.all[j]) < 0 }
func (q *nodes) Swap(i, j int)      { q.all[i], q.all[j] = q.all[j], q.all[i] }
func (q *nodes) Push(n any)         { q.all = append(q.all, n.(node)) }

func (q *nodes) Pop() any {
	last := q.all[len(q.all)-1]
	q.all = q.all[:len(q.all)-1]
	return last
}

func (p *mutant) compare(a, b node) int {
	switch {
	case p.firstArrival:
		return a.serial - b.serial
	case p.pushWeight > 0:
		return cmp.Or(p.pushWeight*(a.Pushes-b.Pushes)+a.Walks-b.Walks, a.serial-b.serial)
	}
	return cmp.Or(a.Compare(b.Cost), a.serial-b.serial)
}

func (p *mutant) solve(m *maze.Maze) string {
	if !m.IsValid() {
		return maze.Impossible
	}
	queue := &nodes{[]node{{position: position{m.Box, m.Player}}}, p.compare}
	closed, queued := map[position]bool{}, map[position]bool{}
	for serial := 1; queue.Len() > 0; {
		n := heap.Pop(queue).(node)
		key := n.position
		if p.marksBoxCell {
			key.player = maze.Point{}
		}
		if n.box == m.Target {
			return n.moves[:min(len(n.moves), cmp.Or(p.mostMoves, len(n.moves)))]
		}
		if closed[key] || p.mostStates > 0 && len(closed)*floorCells(m) > p.mostStates {
			continue
		}
		closed[key] = true
		for _, next := range p.pushes(m, n) {
			if p.firstAtTarget && next.box == m.Target {
				return next.moves
			}
			if !p.closesWhenQueued || !queued[next.position] {
				next.serial, queued[next.position], serial = serial, true, serial+1
				heap.Push(queue, next)
			}
		}
	}
	return maze.Impossible
}

func (p *mutant) order() []maze.Direction {
	if p.directions == nil {
		return []maze.Direction{maze.North, maze.South, maze.West, maze.East}
	}
	return p.directions
}

func (p *mutant) pushes(m *maze.Maze, n node) (next []node) {
	for _, d := range p.order() {
		box, stance := n.box.Step(d), n.box.Step(d.Opposite())
		asTarget := *m
		asTarget.Target = box
		if !m.IsFloor(box) || !m.IsFloor(stance) || strings.IndexByte(p.rockForBox, m.Mark(box)) >= 0 ||
			p.neverBack && n.Pushes > 0 && box == n.player || p.deadCorners && hasTargetInCorner(&asTarget) ||
			p.onlyCloser && distance(box, m.Target) > distance(n.box, m.Target) || p.mostPushes > 0 && n.Pushes == p.mostPushes {
			continue
		}
		walk, found := p.walk(m, n.position, stance)
		if !found || p.mostWalk > 0 && len(walk) > p.mostWalk {
			continue
		}
		cost := maze.Cost{Pushes: n.Pushes + 1, Walks: n.Walks + len(walk)}
		if p.lastWalkOnly || p.firstWalkFree && n.Pushes == 0 {
			cost.Walks = len(walk) * rank(p.lastWalkOnly)
		}
		next = append(next, node{position: position{box, n.box}, Cost: cost, moves: n.moves + walk + string(d.Push())})
	}
	return next
}

func (p *mutant) walk(m *maze.Maze, from position, to maze.Point) (walk string, found bool) {
	came := make([]byte, len(m.Rock))
	came[m.Index(from.player)] = '*'
	for open, seen := []maze.Point{from.player}, 1; came[m.Index(to)] == 0; seen++ {
		if len(open) == 0 || seen == p.mostWalkCells {
			return "", false
		}
		at := open[0]
		if p.depthFirstWalks {
			at, open = open[len(open)-1], open[:len(open)-1]
		} else {
			open = open[1:]
		}
		for _, d := range p.order() {
			next := at.Step(d)
			if m.IsFloor(next) && came[m.Index(next)] == 0 && (p.ghost || next != from.box) && strings.IndexByte(p.rockForWalks, m.Mark(next)) < 0 {
				came[m.Index(next)], open = d.Walk(), append(open, next)
			}
		}
	}
	var letters []byte
	for ; to != from.player; to = to.Step(directionOf(came[m.Index(to)]).Opposite()) {
		letters = append(letters, came[m.Index(to)])
	}
	if !p.walksBackwards {
		slices.Reverse(letters)
	}
	return string(letters), true
}
