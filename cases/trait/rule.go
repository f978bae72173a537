package trait

import (
	"cmp"
	"slices"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Marks is a set of the cells that the input marks with a letter.
type Marks uint8

// The marked cells: where the player starts, where the box starts, and the target.
const (
	S Marks = 1 << iota
	B
	T
)

// Order says which of two answers is the better one.
type Order uint8

// The orders. In each, a tie goes to the fewest pushes, and then to the fewest walks.
const (
	PushesFirst Order = iota
	FewestMoves
	WalksFirst
)

func (o Order) rank(c maze.Cost) int64 {
	first := [...]int{PushesFirst: c.Pushes, FewestMoves: c.Length(), WalksFirst: c.Walks}[o]
	if o == PushesFirst {
		return int64(first)<<32 + int64(c.Walks)
	}
	return int64(first)<<32 + int64(c.Pushes)
}

// Rule is a variant of the problem. The zero value is the problem itself.
type Rule struct {
	RockForBox   Marks // the box may not be pushed onto these
	RockForWalks Marks // the player may not walk onto these, but may follow the box onto them
	NeverBack    bool  // no push undoes the one before
	NeverAway    bool  // the box is never further from the target than it starts, in rows plus columns
	NeverCorner  bool  // the box never enters a corner, even if the target is there
	Order        Order
}

// And returns the rule that forbids all that either forbids. At most one of them may have an order.
func (r Rule) And(other Rule) Rule {
	return Rule{
		r.RockForBox | other.RockForBox, r.RockForWalks | other.RockForWalks, r.NeverBack || other.NeverBack,
		r.NeverAway || other.NeverAway, r.NeverCorner || other.NeverCorner, cmp.Or(r.Order, other.Order),
	}
}

func (g *Graph) takesBox(c Cell) bool {
	return g.floor[c] && !slices.Contains(g.rockForBox, c) && (!g.rule.NeverCorner || !g.isCorner(c)) &&
		(!g.rule.NeverAway || g.distanceToTarget(c) <= g.distanceToTarget(g.box))
}

func (f *floorPlan) isCorner(c Cell) bool {
	return (!f.floor[c-1] || !f.floor[c+1]) && (!f.floor[c-f.width] || !f.floor[c+f.width])
}

func (g *Graph) distanceToTarget(c Cell) Cell {
	rows, cols := c/g.width-g.target/g.width, c%g.width-g.target%g.width
	return max(rows, -rows) + max(cols, -cols)
}

// search is what Dijkstra's algorithm found. It leaves out positions that are
// behind the answer on the first count of the rule's order.
type search struct {
	reference.Optimum
	reached []Position  // cheapest first
	costs   []maze.Cost // by position; zero where it was not reached
}

// Solve returns the cost of the best answers that keep to the rule.
func (g *Graph) Solve() reference.Optimum { return g.search().Optimum }

func (g *Graph) search() *search {
	s := &search{Optimum: reference.Optimum{Status: reference.Impossible}, costs: make([]maze.Cost, len(g.known))}
	order, pushes := g.rule.Order, make([]Push, 0, maze.Directions)
	for queue := (frontier{{0, Start}}); len(queue) > 0; {
		next := queue.take()
		cost := s.costs[next.at]
		if s.Possible() && next.rank>>32 > order.rank(s.Cost)>>32 {
			break
		}
		if next.rank != order.rank(cost) {
			continue
		}
		if s.reached = append(s.reached, next.at); g.boxAt(next.at) == g.target {
			if !s.Possible() {
				s.Optimum = reference.Optimum{Status: reference.Solvable, Cost: cost}
			}
			continue
		}
		for _, p := range g.Pushes(next.at, pushes) {
			if total, known := cost.Plus(p.Cost), s.costs[p.To]; known.Pushes == 0 || order.rank(total) < order.rank(known) {
				s.costs[p.To] = total
				queue.add(waiting{order.rank(total), p.To})
			}
		}
	}
	return s
}

type waiting struct {
	rank int64
	at   Position
}

// frontier is sorted, with the cheapest position last.
type frontier []waiting

func (f *frontier) add(w waiting) {
	i, _ := slices.BinarySearchFunc(*f, w, func(a, b waiting) int { return cmp.Compare(b.rank, a.rank) })
	*f = slices.Insert(*f, i, w)
}

func (f *frontier) take() waiting {
	w := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return w
}
