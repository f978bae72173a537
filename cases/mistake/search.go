package mistake

import (
	"cmp"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// search is a way to look for an answer among the moves of a graph.
type search interface {
	run(m *maze.Maze, g *trait.Graph, directions order) trace
	dependsOnOrder() bool
	minimises() trait.Order // what it is meant to
}

// arrival is a way to a state. Its counts are small, since a search by steps keeps very many.
type arrival struct {
	box, player   trait.Cell
	pushes, walks int32
}

func (a arrival) cost() maze.Cost { return maze.Cost{Pushes: int(a.pushes), Walks: int(a.walks)} }

// after returns the arrival that one more walk or push leads to.
func (a arrival) after(g *trait.Graph, d maze.Direction) (next arrival, allowed bool) {
	box, player, allowed := g.Move(a.box, a.player, d)
	if box == a.box {
		return arrival{box, player, a.pushes, a.walks + 1}, allowed
	}
	return arrival{box, player, a.pushes + 1, a.walks}, allowed
}

// side returns where the player stands after a push, as seen from the box.
func (a arrival) side(g *trait.Graph) (d maze.Direction) {
	for g.Point(a.box).Step(d) != g.Point(a.player) {
		d++
	}
	return d
}

// trace is what a search has found.
type trace struct {
	answer reference.Optimum
	kept   []arrival // one for each state that it has reached
}

func found(end arrival, kept []arrival) trace {
	return trace{reference.Optimum{Status: reference.Solvable, Cost: end.cost()}, kept}
}

func notFound(kept []arrival) trace {
	return trace{reference.Optimum{Status: reference.Impossible}, kept}
}

// byPushes is a breadth-first search by pushes, with a shortest walk before each.
// Which of the shortest walks a program takes changes no cost.
type byPushes struct {
	key             key
	leavesStartOpen bool // the box's first cell is not marked
	keepsCheaper    bool // than the first arrival at a state
	end             ending
	marked          []pushed // from the start
}

// pushed is a position, in any maze.
type pushed struct {
	box       maze.Point
	direction maze.Direction
}

// key says which positions a search takes for one state.
type key uint8

const (
	cellAndSide key = iota
	cellAlone
)

func (k key) of(at trait.Position, box trait.Cell) trait.Position {
	if k == cellAlone {
		return trait.PositionAfter(maze.North, box)
	}
	return at
}

// ending says which of the arrivals at the target with the fewest pushes is the answer.
type ending uint8

const (
	firstEnd ending = iota
	cheapestEnd
	endBySide // in the order of directions; row order of the player's cell is one of these
)

func (s byPushes) dependsOnOrder() bool { return !s.keepsCheaper || s.end != cheapestEnd }

func (byPushes) minimises() trait.Order { return trait.PushesFirst }

func (s byPushes) run(m *maze.Maze, g *trait.Graph, directions order) trace {
	box, target := g.Cell(m.Box), g.Cell(m.Target)
	kept, positions := []arrival{{box: box, player: g.Cell(m.Player)}}, []trait.Position{trait.Start}
	place := make([]int32, 4*g.Cells()) // by key: one more than its index in kept
	if s.key == cellAlone && !s.leavesStartOpen {
		place[s.key.of(trait.Start, box)] = 1
	}
	for _, p := range s.marked {
		if m.Inside(p.box) {
			place[trait.PositionAfter(p.direction, g.Cell(p.box))] = 1
		}
	}
	var ends []int
	inOrder := func(a, b trait.Position) int {
		return slices.Index(directions[:], a.Direction()) - slices.Index(directions[:], b.Direction())
	}
	pushes := make([]trait.Push, 0, maze.Directions)
	for i := 0; i < len(kept) && (ends == nil || s.end != firstEnd && kept[i].pushes < kept[ends[0]].pushes); i++ {
		pushes = g.Pushes(positions[i], pushes[:0])
		slices.SortFunc(pushes, func(a, b trait.Push) int { return inOrder(a.To, b.To) })
		for _, push := range pushes {
			next := arrival{pushes: kept[i].pushes + 1, walks: kept[i].walks + int32(push.Walks)}
			next.box, next.player = g.Pieces(push.To)
			switch known := &place[s.key.of(push.To, next.box)]; {
			case *known == 0:
				if next.box == target {
					ends = append(ends, len(kept))
				}
				kept, positions = append(kept, next), append(positions, push.To)
				*known = int32(len(kept))
			case s.keepsCheaper && next.cost().Compare(kept[*known-1].cost()) < 0:
				kept[*known-1] = next
			}
		}
	}
	if ends == nil {
		return notFound(kept)
	}
	return found(kept[slices.MinFunc(ends, func(a, b int) int {
		return [...]int{firstEnd: a - b, cheapestEnd: cmp.Compare(kept[a].walks, kept[b].walks), endBySide: inOrder(positions[a], positions[b])}[s.end]
	})], kept)
}

// bySteps is a search over box and player, one move at a time. A state is closed when it is queued.
// The states that pushes lead to are the starts of the next layer.
type bySteps struct {
	queue            queueing
	leavesStartsOpen bool // until their turn, so that a walk from an earlier start may close them
}

// queueing says which state is taken next.
type queueing uint8

const (
	oneQueue      queueing = iota // walks and pushes alike, first in, first out
	startsAtOnce                  // by pushes, and in a layer first in, first out
	startsInTurn                  // by pushes, and in a layer all walks from one start before the next start
	cheapestFirst                 // by pushes and then walks
)

// prefersWalk reports whether the first of a layer's walks comes before the first of its starts.
// For cheapestFirst each of the two queues is in order by itself, so no heap is needed.
func (q queueing) prefersWalk(walk, start arrival) bool {
	return q == startsInTurn || q == cheapestFirst && walk.walks < start.walks
}

// Ties in a priority queue change no cost: only one push leads to a state, it is queued
// before any walk of that layer, and tied states offer their neighbours the same cost.
func (s bySteps) dependsOnOrder() bool { return s.queue != cheapestFirst }

func (s bySteps) minimises() trait.Order {
	if s.queue == oneQueue {
		return trait.FewestMoves
	}
	return trait.PushesFirst
}

func (s bySteps) run(m *maze.Maze, g *trait.Graph, directions order) trace {
	target, closed := g.Cell(m.Target), make([][]bool, g.Cells())
	var kept, walks, pushed []arrival
	keep := func(a arrival) bool {
		if closed[a.box] == nil {
			closed[a.box], g.Work = make([]bool, g.Cells()), g.Work-g.Cells()/4
		}
		if closed[a.box][a.player] {
			return false
		}
		closed[a.box][a.player], kept = true, append(kept, a)
		return true
	}
	walks = []arrival{{box: g.Cell(m.Box), player: g.Cell(m.Player)}}
	keep(walks[0])
	for starts := pushed; len(starts)+len(walks) > 0; starts, pushed, walks = pushed, nil, walks[:0] {
		for taken := 0; len(starts) > 0 || taken < len(walks); {
			var from arrival
			if len(starts) == 0 || taken < len(walks) && s.queue.prefersWalk(walks[taken], starts[0]) {
				from, taken = walks[taken], taken+1
			} else if from, starts = starts[0], starts[1:]; s.leavesStartsOpen && !keep(from) {
				continue
			}
			for _, d := range directions {
				switch next, allowed := from.after(g, d); {
				case !allowed:
				case next.box == target:
					return found(next, kept)
				case next.box == from.box || s.queue == oneQueue:
					if keep(next) {
						walks = append(walks, next)
					}
				case s.leavesStartsOpen || keep(next):
					pushed = append(pushed, next)
				}
			}
		}
	}
	return notFound(kept)
}

// byOtherOrder makes no mistake but in what it minimises.
type byOtherOrder struct{ order trait.Order }

func (byOtherOrder) dependsOnOrder() bool { return false }

func (s byOtherOrder) minimises() trait.Order { return s.order }

func (byOtherOrder) run(_ *maze.Maze, g *trait.Graph, _ order) trace { return trace{answer: g.Solve()} }
