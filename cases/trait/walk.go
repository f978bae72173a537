package trait

import "slices"

// walk is a breadth-first search for the player, which goes only as far as it is asked to.
type walk struct {
	steps    []int32 // by cell
	queue    []cell
	expanded int
}

func (w *walk) beginWalk(from cell) {
	for _, c := range w.queue {
		w.steps[c] = noWay
	}
	w.queue, w.expanded, w.steps[from] = append(w.queue[:0], from), 0, 0
}

// walkTo returns the fewest steps from the beginning of the walk to a cell, or noWay.
func (g *graph) walkTo(goal, box cell) int32 {
	for ; g.steps[goal] == noWay && g.expanded < len(g.queue); g.expanded++ {
		from := g.queue[g.expanded]
		for _, offset := range g.offsets() {
			if to := from + offset; g.floor[to] && g.steps[to] == noWay && to != box && !slices.Contains(g.rockForWalks, to) {
				g.steps[to], g.queue = g.steps[from]+1, append(g.queue, to)
			}
		}
	}
	return g.steps[goal]
}

// hasTwoWays reports whether two different walks that repeat no cell lead from
// one cell to another. The cells that a search finds hang on a tree, so a second
// way is a step between two cells whose branches leave the first way at different places.
func (g *graph) hasTwoWays(from, to, box cell) bool {
	if from == to {
		return false
	}
	const border cell = 0
	g.beginWalk(from)
	g.walkTo(border, box)
	fork := make([]cell, len(g.floor))
	for c := to; c != from; c = g.cellBefore(c) {
		fork[c] = c
	}
	fork[from] = from
	for _, c := range g.queue[1:] {
		before := g.cellBefore(c)
		if fork[c] != c {
			fork[c] = fork[before]
		}
		for _, offset := range g.offsets() {
			if other := c + offset; other != before && g.steps[other] == g.steps[c]-1 && fork[other] != fork[c] {
				return true
			}
		}
	}
	return false
}

func (g *graph) cellBefore(c cell) cell {
	offsets := g.offsets()
	return c + offsets[slices.IndexFunc(offsets[:], func(offset cell) bool { return g.steps[c+offset] == g.steps[c]-1 })]
}
