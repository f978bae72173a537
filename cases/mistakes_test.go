package cases_test

import (
	"cmp"
	"slices"
	"strings"

	"example.com/boxjudge/reference/maze"
)

// model is a program in which one choice can be made wrongly: a best-first search over
// box and player. It shares no code with the package trait, whose claims it tests.
type model struct {
	rank            func(from *visit, pushed bool) [3]int // the least goes first
	forbids         func(m *maze.Maze, v *visit) bool
	closeWhenQueued bool
	markBoxAlone    bool
	newestFirst     bool // among equal ranks
}

type visit struct {
	box, player maze.Point
	maze.Cost
	rank   [3]int
	number int // in the order of leaving the queue
	before *visit
}

func (v *visit) pushed() bool { return v.before != nil && v.before.box != v.box }

// lastPush returns the visit that ended with the latest push, or the first visit.
func (v *visit) lastPush() *visit {
	for v.before != nil && !v.pushed() {
		v = v.before
	}
	return v
}

func weighted(push, walk [3]int) func(*visit, bool) [3]int {
	return func(from *visit, pushed bool) (rank [3]int) {
		for i := range rank {
			if rank[i] = from.rank[i] + walk[i]; pushed {
				rank[i] = from.rank[i] + push[i]
			}
		}
		return rank
	}
}

// solve tries directions in the given order, and returns the cost of its answer or zero.
func (p model) solve(m *maze.Maze, order string) maze.Cost {
	if p.rank == nil {
		p.rank = weighted([3]int{1}, [3]int{0, 1})
	}
	closed, pushesTo := make([]bool, len(m.Rock)*len(m.Rock)), map[maze.Point]bool{m.Box: true}
	state := func(v *visit) int { return m.Index(v.box)*len(m.Rock) + m.Index(v.player) }
	claim := func(v *visit) bool {
		if closed[state(v)] || p.markBoxAlone && v.pushed() && pushesTo[v.box] {
			return false
		}
		if closed[state(v)] = true; v.pushed() {
			pushesTo[v.box] = true
		}
		return true
	}
	queue := []*visit{{box: m.Box, player: m.Player}}
	for number := 1; len(queue) > 0; number++ {
		from := queue[len(queue)-1]
		if queue, from.number = queue[:len(queue)-1], number; !p.closeWhenQueued && !claim(from) {
			continue
		}
		if from.box == m.Target {
			return from.Cost
		}
		for _, letter := range order {
			to := from.step(maze.Direction(strings.IndexRune("NSWE", letter)))
			if !m.IsFloor(to.player) || !m.IsFloor(to.box) || closed[state(to)] || p.forbids != nil && p.forbids(m, to) || p.closeWhenQueued && !claim(to) {
				continue
			}
			to.rank = p.rank(from, to.pushed())
			queue = p.insert(queue, to)
		}
	}
	return maze.Cost{}
}

func (v *visit) step(d maze.Direction) *visit {
	to := &visit{box: v.box, player: v.player.Step(d), Cost: v.Plus(maze.Cost{Walks: 1}), before: v}
	if to.player == v.box {
		to.box, to.Cost = v.box.Step(d), v.Plus(maze.Cost{Pushes: 1})
	}
	return to
}

// insert keeps the queue sorted, with the next visit last.
func (p model) insert(queue []*visit, v *visit) []*visit {
	tie := 1
	if p.newestFirst {
		tie = -1
	}
	i, _ := slices.BinarySearchFunc(queue, v, func(a, b *visit) int { return cmp.Or(slices.Compare(b.rank[:], a.rank[:]), tie) })
	return slices.Insert(queue, i, v)
}

// topic is a kind of mistake.
type topic string

const (
	walks   topic = "walks"
	trade   topic = "trade"
	returns topic = "returns"
	marks   topic = "marks"
	size    topic = "size"
	length  topic = "length"
	pruning topic = "pruning"
	corners topic = "corners"
	// A program that keeps one side of each cell also loses the side with fewer walks.
	returnsAndWalks topic = "returns and walks"
)

type mistake struct {
	name  string
	topic topic
	model
}

func mistakes() []mistake {
	pushesAlone := weighted([3]int{1}, [3]int{})
	// Each position after a push is finished before the next one, as in a search for the box with a search for the player inside.
	nested := func(from *visit, pushed bool) [3]int {
		if pushed {
			return [3]int{from.Pushes + 1, from.number}
		}
		return [3]int{from.Pushes, from.rank[1], from.rank[2] + 1}
	}
	rule := func(forbids func(m *maze.Maze, v *visit) bool) model { return model{forbids: forbids} }
	distance := func(a, b maze.Point) int { return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col) }
	return []mistake{
		{"the first arrival wins", walks, model{rank: nested}},
		{"walks are not counted", walks, model{rank: pushesAlone}},
		{"any walk will do", walks, model{rank: pushesAlone, newestFirst: true}},
		{"a state closes when it is queued", walks, model{closeWhenQueued: true}},
		{"the first walk is free", walks, model{rank: func(from *visit, pushed bool) [3]int {
			if pushed {
				return [3]int{from.Pushes + 1, from.rank[1], from.Walks}
			}
			return [3]int{from.Pushes, from.rank[1] + min(from.Pushes, 1), from.Walks + 1}
		}}},
		{"only the last walk counts", walks, model{rank: func(from *visit, pushed bool) [3]int {
			if pushed {
				return [3]int{from.Pushes + 1}
			}
			return [3]int{from.Pushes, from.rank[1] + 1}
		}}},
		{"all moves count the same", trade, model{rank: weighted([3]int{1}, [3]int{1})}},
		{"walks count first", trade, model{rank: weighted([3]int{0, 1}, [3]int{1})}},
		{"a push weighs 4 walks", trade, model{rank: weighted([3]int{4}, [3]int{1})}},
		{"visits are marked by the box alone", returnsAndWalks, model{markBoxAlone: true}},
		{"the box never goes straight back", returns, rule(func(_ *maze.Maze, v *visit) bool {
			return v.pushed() && v.Pushes > 1 && v.box == v.before.lastPush().player
		})},
		{"the box enters a cell once along each axis", returns, rule(func(_ *maze.Maze, v *visit) bool {
			alongRow := func(push *visit) bool { return push.box.Row == push.player.Row }
			for earlier := v; v.pushed() && earlier.pushed(); {
				if earlier = earlier.before.lastPush(); earlier.pushed() && earlier.box == v.box && alongRow(earlier) == alongRow(v) {
					return true
				}
			}
			return false
		})},
		{"the box never returns to B", returns, rule(func(m *maze.Maze, v *visit) bool { return v.pushed() && v.box == m.Box })},
		{"S is rock for the box", marks, rule(func(m *maze.Maze, v *visit) bool { return v.box == m.Player })},
		{"S is rock for walks", marks, rule(func(m *maze.Maze, v *visit) bool { return !v.pushed() && v.player == m.Player })},
		{"B is rock for walks", marks, rule(func(m *maze.Maze, v *visit) bool { return !v.pushed() && v.player == m.Box })},
		{"T is rock for the player", marks, rule(func(m *maze.Maze, v *visit) bool { return v.player == m.Target })},
		{"there is room for 19 rows", size, rule(func(_ *maze.Maze, v *visit) bool { return max(v.box.Row, v.player.Row) >= 19 })},
		{"there is room for 19 columns", size, rule(func(_ *maze.Maze, v *visit) bool { return max(v.box.Col, v.player.Col) >= 19 })},
		{"there is room for 100 moves", length, rule(func(_ *maze.Maze, v *visit) bool { return v.Length() >= 100 })},
		{"a box in any corner is lost", corners, rule(func(m *maze.Maze, v *visit) bool {
			isRock := func(d maze.Direction) bool { return !m.IsFloor(v.box.Step(d)) }
			return (isRock(maze.North) || isRock(maze.South)) && (isRock(maze.West) || isRock(maze.East))
		})},
		{"the box never gets further from T", pruning, rule(func(m *maze.Maze, v *visit) bool {
			return distance(v.box, m.Target) > distance(m.Box, m.Target)
		})},
	}
}
