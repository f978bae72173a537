package generate

import (
	"slices"

	"example.com/boxjudge/reference/maze"
)

// This file counts what two plain searches over (box, player) must store, since programs give them arrays of a fixed size.

// state is where the box and the player are, as indexes into a floorPlan.
type state struct{ box, player int16 }

// entry is a state in a queue, with the cost of the way to it.
type entry struct {
	state
	pushes int16
	walks  int32
}

// floorPlan is a maze of at most the contest's size, with a border of rock.
type floorPlan struct {
	floor  []bool
	steps  [maze.Directions]int16 // in the order in which they are tried
	start  entry
	target int16
}

func planOf(m *maze.Maze, order [maze.Directions]maze.Direction) *floorPlan {
	width := m.Cols + 2
	place := func(p maze.Point) int16 { return int16((p.Row+1)*width + p.Col + 1) }
	plan := &floorPlan{floor: make([]bool, (m.Rows+2)*width), start: entry{state: state{place(m.Box), place(m.Player)}}, target: place(m.Target)}
	for i, rock := range m.Rock {
		plan.floor[place(m.At(i))] = !rock
	}
	for i, d := range order {
		plan.steps[i] = place(m.Box.Step(d)) - place(m.Box)
	}
	return plan
}

func (p *floorPlan) states() int { return len(p.floor) * len(p.floor) }

func (p *floorPlan) number(s state) int { return int(s.box)*len(p.floor) + int(s.player) }

func (p *floorPlan) move(e entry, step int16) (next entry, legal bool) {
	if e.player += step; e.player != e.box {
		e.walks++
		return e, p.floor[e.player]
	}
	e.box, e.pushes = e.box+step, e.pushes+1
	return e, p.floor[e.box]
}

var canonicalOrder = [...]maze.Direction{maze.North, maze.South, maze.West, maze.East}

// queueEntries counts all entries of a first-in, first-out search that queues a state again at each
// improvement, and expands outdated entries too. It does not go on from the target.
func queueEntries(m *maze.Maze, order [maze.Directions]maze.Direction) (count int) {
	const never = 1<<15 - 1
	plan := planOf(m, order)
	// Entries come in order of their moves, so only fewer pushes can be an improvement.
	fewestPushes := slices.Repeat([]int16{never}, plan.states())
	fewestPushes[plan.number(plan.start.state)] = 0
	for level, next := []entry{plan.start}, []entry(nil); len(level) > 0; level, next = next, level[:0] {
		count += len(level)
		for _, from := range level {
			for _, step := range plan.steps {
				if to, legal := plan.move(from, step); legal && from.box != plan.target && to.pushes < fewestPushes[plan.number(to.state)] {
					fewestPushes[plan.number(to.state)], next = to.pushes, append(next, to)
				}
			}
		}
	}
	return count
}

// largestHeap follows Dijkstra's algorithm up to the target. It queues every move to a state that is not
// settled, and returns the most entries that wait at once.
func largestHeap(m *maze.Maze) (most int) {
	plan := planOf(m, canonicalOrder)
	settled := make([]bool, plan.states())
	// In place of a heap stand three queues that are in order by themselves.
	starts, walking, pushed := []entry{plan.start}, []entry(nil), []entry(nil)
	for len(starts)+len(walking)+len(pushed) > 0 {
		most = max(most, len(starts)+len(walking)+len(pushed))
		if len(starts)+len(walking) == 0 {
			starts, pushed = pushed, nil
		}
		cheapest := &walking
		if len(walking) == 0 || len(starts) > 0 && starts[0].walks <= walking[0].walks {
			cheapest = &starts
		}
		from := (*cheapest)[0]
		*cheapest = (*cheapest)[1:]
		if from.box == plan.target {
			break
		}
		if settled[plan.number(from.state)] {
			continue
		}
		settled[plan.number(from.state)] = true
		for _, step := range plan.steps {
			switch to, legal := plan.move(from, step); {
			case !legal || settled[plan.number(to.state)]:
			case to.box == from.box:
				walking = append(walking, to)
			default:
				pushed = append(pushed, to)
			}
		}
	}
	return most
}
