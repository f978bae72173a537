package mistake

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// decoy is a wrong search that is close to one of the table's, and must get no name. The zero value is first-arrival.
type decoy struct {
	rank      func(entry) int // the least leaves the queue first
	key       func(entry) int // by default, the position
	endRank   func(entry) int // if set, the search goes on and takes the least
	drops     func(m *maze.Maze, from, to entry) bool
	marksLate bool // when a state leaves the queue
}

type entry struct {
	at          trait.Position
	box, player maze.Point
	maze.Cost
}

func (decoy) dependsOnOrder() bool { return true }

func (decoy) minimises() trait.Order { return trait.PushesFirst }

func (s decoy) run(m *maze.Maze, g *trait.Graph, directions order) trace {
	closed := make([]bool, 4*g.Cells())
	mark := func(e entry) *bool {
		if s.key != nil {
			return &closed[s.key(e)]
		}
		return &closed[e.at]
	}
	var end *entry
	for queue := []entry{{trait.Start, m.Box, m.Player, maze.Cost{}}}; len(queue) > 0 && (end == nil || s.endRank != nil); {
		from := queue[0]
		if queue = queue[1:]; s.marksLate && *mark(from) {
			continue
		}
		if *mark(from) = true; from.box == m.Target {
			if end == nil || s.endRank(from) < s.endRank(*end) {
				end = new(from)
			}
			continue
		}
		pushes := g.Pushes(from.at, make([]trait.Push, 0, maze.Directions))
		for _, d := range directions {
			if i := slices.IndexFunc(pushes, func(p trait.Push) bool { return p.To.Direction() == d }); i >= 0 {
				to := entry{pushes[i].To, from.box.Step(d), from.box, from.Plus(pushes[i].Cost)}
				if !*mark(to) && (s.drops == nil || !s.drops(m, from, to)) {
					queue, *mark(to) = s.insert(queue, to), !s.marksLate
				}
			}
		}
	}
	if end == nil {
		return notFound(nil)
	}
	return trace{answer: reference.Optimum{Status: reference.Solvable, Cost: end.Cost}}
}

func (s decoy) insert(queue []entry, e entry) []entry {
	if s.rank == nil {
		return append(queue, e)
	}
	i, _ := slices.BinarySearchFunc(queue, e, func(a, b entry) int { return cmp.Or(s.rank(a)-s.rank(b), -1) })
	return slices.Insert(queue, i, e)
}

// replacing is a breadth-first search by pushes that finishes each layer, and may replace an arrival that waits in it.
type replacing struct {
	replaces     func(later, known lastPush) bool
	prefersEnd   func(later, known lastPush) bool
	nearestFirst bool // of the pushes from one position
}

// lastPush is a push, and the cost of the whole way.
type lastPush struct {
	trait.Push
	total maze.Cost
}

func (replacing) dependsOnOrder() bool { return true }

func (replacing) minimises() trait.Order { return trait.PushesFirst }

func (s replacing) run(m *maze.Maze, g *trait.Graph, directions order) trace {
	closed := make([]bool, 4*g.Cells())
	for layer := []lastPush{{}}; len(layer) > 0; {
		var next []lastPush
		var end *lastPush
		for _, from := range layer {
			if box, _ := g.Pieces(from.To); g.Point(box) == m.Target && (end == nil || s.prefersEnd(from, *end)) {
				end = &from
			}
			for _, push := range s.sorted(g.Pushes(from.To, nil), directions) {
				to, i := lastPush{push, from.total.Plus(push.Cost)}, slices.IndexFunc(next, func(p lastPush) bool { return p.To == push.To })
				if !closed[push.To] {
					closed[push.To], next = true, append(next, to)
				} else if i >= 0 && s.replaces(to, next[i]) {
					next[i] = to
				}
			}
		}
		if layer = next; end != nil {
			return trace{answer: reference.Optimum{Status: reference.Solvable, Cost: end.total}}
		}
	}
	return notFound(nil)
}

func (s replacing) sorted(pushes []trait.Push, directions order) []trait.Push {
	slices.SortFunc(pushes, func(a, b trait.Push) int {
		if s.nearestFirst && a.Walks != b.Walks {
			return a.Walks - b.Walks
		}
		return slices.Index(directions[:], a.To.Direction()) - slices.Index(directions[:], b.To.Direction())
	})
	return pushes
}

func weighing(push, walk int) func(entry) int {
	return func(e entry) int { return push*e.Pushes + walk*e.Walks }
}

func decoys() (models []model) {
	add := func(name string, rule trait.Rule, searches ...search) {
		models = append(models, row{name: Name(name), rule: rule, searches: searches}.models()...)
	}
	var free trait.Rule
	cheapest, byBox := weighing(1000, 1), func(e entry) int { return int(e.at / 4) }
	rowByRow := func(e entry) int { return 1000*e.Pushes + byBox(e) }
	add("marks the player's cell", free, decoy{key: func(e entry) int { return 10*e.player.Row + e.player.Col }})
	add("marks an axis", free, decoy{key: func(e entry) int { return int(e.at / 2) }})
	add("a heap that marks the box's cell", free, decoy{rank: cheapest, key: byBox, marksLate: true})
	add("a heap of pushes that closes early", free, decoy{rank: cheapest})
	add("a push weighs 2 walks", free, decoy{rank: weighing(2001, 1000), marksLate: true})
	add("right until the first end", free, byPushes{keepsCheaper: true})
	add("first arrivals, and the end by its side", free, byPushes{end: endBySide})
	add("compares lengths at the target", free, decoy{endRank: weighing(1, 1)})
	add("takes a layer row by row", free, decoy{rank: rowByRow}, decoy{rank: rowByRow, endRank: cheapest})
	always, never := func(_, _ lastPush) bool { return true }, func(_, _ lastPush) bool { return false }
	cheaper := func(later, known lastPush) bool { return later.total.Walks < known.total.Walks }
	nearer := func(later, known lastPush) bool { return later.Walks < known.Walks }
	add("right but for the choice of the end", free, replacing{replaces: cheaper, prefersEnd: never}, replacing{replaces: cheaper, prefersEnd: always})
	add("compares only the last walk", free, replacing{replaces: nearer, prefersEnd: cheaper}, replacing{replaces: nearer, prefersEnd: cheaper, nearestFirst: true})
	add("the last arrival wins", free, replacing{replaces: always, prefersEnd: always}, replacing{replaces: always, prefersEnd: cheaper})
	add("first arrivals, the nearest push first", free, replacing{replaces: never, prefersEnd: never, nearestFirst: true})
	add("two rules", trait.Rule{RockForBox: trait.S, RockForWalks: trait.S}, byPushes{})
	add("right", free, rightSearch())
	for _, ban := range bans() {
		add(ban.name, free, decoy{drops: ban.drops})
	}
	return models
}

type ban struct {
	name  string
	drops func(m *maze.Maze, from, to entry) bool
}

// bans are further mistakes, which the probes must not let pass unnoticed.
func bans() []ban {
	all := []ban{
		{"has room for 16 pushes", func(_ *maze.Maze, _, to entry) bool { return to.Pushes > 16 }},
		{"has room for a walk of 20", func(_ *maze.Maze, from, to entry) bool { return to.Walks-from.Walks > 20 }},
		{"never pushes toward the player", func(_ *maze.Maze, from, to entry) bool { return to.box == from.player }},
		{"never enters a dead end", func(m *maze.Maze, _, to entry) bool {
			return !slices.ContainsFunc([]maze.Direction{maze.North, maze.South, maze.West, maze.East}, func(d maze.Direction) bool { return m.IsFloor(to.box.Step(d)) && to.box.Step(d) != to.player })
		}},
	}
	for d := range maze.Directions {
		all = append(all, ban{fmt.Sprint("marks B for a push ", d), func(m *maze.Maze, _, to entry) bool { return to.box == m.Box && to.at.Direction() == d }})
	}
	return all
}
