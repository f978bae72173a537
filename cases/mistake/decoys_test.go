package mistake

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// decoy is a wrong search that is close to one of the table's, and must get no name. It takes the least rank first.
type decoy struct {
	rank      func(maze.Cost) int
	key       func(at trait.Position, box, player trait.Cell) int // by default, the position
	marksLate bool                                                // when a state leaves the queue
	marked    []maze.Direction                                    // the pushes onto B that are marked from the start
}

func (decoy) dependsOnOrder() bool { return true }

func (decoy) minimises() trait.Order { return trait.PushesFirst }

func (s decoy) run(m *maze.Maze, g *trait.Graph, directions order) trace {
	type entry struct {
		at trait.Position
		maze.Cost
	}
	closed := make([]bool, 4*g.Cells())
	mark := func(at trait.Position) *bool {
		if box, player := g.Pieces(at); s.key != nil {
			return &closed[s.key(at, box, player)]
		}
		return &closed[at]
	}
	for _, d := range s.marked {
		*mark(trait.PositionAfter(d, g.Cell(m.Box))) = true
	}
	for queue := []entry{{at: trait.Start}}; len(queue) > 0; {
		from := queue[0]
		if box, _ := g.Pieces(from.at); box == g.Cell(m.Target) {
			return trace{answer: reference.Optimum{Status: reference.Solvable, Cost: from.Cost}}
		}
		if queue = queue[1:]; s.marksLate && *mark(from.at) {
			continue
		}
		*mark(from.at) = true
		pushes := g.Pushes(from.at, nil)
		for _, d := range directions {
			if i := slices.IndexFunc(pushes, func(p trait.Push) bool { return p.To.Direction() == d }); i >= 0 && !*mark(pushes[i].To) {
				next := entry{pushes[i].To, from.Plus(pushes[i].Cost)}
				place, _ := slices.BinarySearchFunc(queue, next, func(a, b entry) int { return cmp.Or(s.rank(a.Cost)-s.rank(b.Cost), -1) })
				queue, *mark(next.at) = slices.Insert(queue, place, next), !s.marksLate
			}
		}
	}
	return notFound(nil)
}

func weighing(push, walk int) func(maze.Cost) int {
	return func(c maze.Cost) int { return push*c.Pushes + walk*c.Walks }
}

func decoys() (models []model) {
	inTurn, cheapest := weighing(0, 0), weighing(1000, 1)
	byBox := func(_ trait.Position, box, _ trait.Cell) int { return int(box) }
	byPlayer := func(_ trait.Position, _, player trait.Cell) int { return int(player) }
	byAxis := func(at trait.Position, _, _ trait.Cell) int { return int(at / 2) }
	rows := []row{
		{name: "marks the player's cell", searches: []search{decoy{rank: inTurn, key: byPlayer}}},
		{name: "marks an axis", searches: []search{decoy{rank: inTurn, key: byAxis}}},
		{name: "a heap that marks the box's cell", searches: []search{decoy{rank: cheapest, key: byBox, marksLate: true}}},
		{name: "a heap of pushes that closes early", searches: []search{decoy{rank: cheapest}}},
		{name: "a push weighs 2 or 3 walks", searches: []search{decoy{rank: weighing(2001, 1000), marksLate: true}, decoy{rank: weighing(3, 1), marksLate: true}}},
		{name: "right until the first end", searches: []search{byPushes{keepsCheaper: true}}},
		{name: "first arrivals, and the end by its side", searches: []search{byPushes{end: endBySide}}},
	}
	for d := range maze.Directions {
		rows = append(rows, row{name: Name(fmt.Sprint("marks B for a push ", d)), searches: []search{decoy{rank: inTurn, marked: []maze.Direction{d}}}})
	}
	for _, r := range rows {
		models = append(models, r.models()...)
	}
	for _, r := range searchRows() {
		for _, rule := range []trait.Rule{{RockForBox: trait.S, RockForWalks: trait.S}, {RockForBox: trait.B, RockForWalks: trait.T}} {
			// A box that is never on B again is part of this mistake already.
			if r.rule = rule; r.name != "visited-by-box-cell" || rule.RockForBox != trait.B {
				m := r.models()[0]
				m.name += " and two rules"
				models = append(models, m)
			}
		}
	}
	return append(models, model{name: "right", search: rightSearch(), order: allOrders()[0]})
}
