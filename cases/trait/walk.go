package trait

import "slices"

// walk is a breadth-first search for the player, which goes only as far as it is asked to.
type walk struct {
	steps    []int32 // by cell
	queue    []Cell
	expanded int
}

func (w *walk) beginWalk(from Cell) {
	for _, c := range w.queue {
		w.steps[c] = noWay
	}
	w.queue, w.expanded, w.steps[from] = append(w.queue[:0], from), 0, 0
}

// walkTo returns the fewest steps from the beginning of the walk to a cell, or noWay.
func (f *floorPlan) walkTo(goal, box Cell) int32 {
	for ; f.steps[goal] == noWay && f.expanded < len(f.queue); f.expanded++ {
		from := f.queue[f.expanded]
		for _, offset := range f.offsets() {
			if to := from + offset; f.steps[to] == noWay && to != box && f.takesWalk(to) {
				f.steps[to], f.queue = f.steps[from]+1, append(f.queue, to)
			}
		}
	}
	return f.steps[goal]
}

// hasTwoWays reports whether two different walks that repeat no cell lead from
// one cell to another. The cells that a search finds hang on a tree, so a second
// way is a step between two cells whose branches leave the first way at different places.
func (f *floorPlan) hasTwoWays(from, to, box Cell) bool {
	if from == to {
		return false
	}
	const border Cell = 0
	f.beginWalk(from)
	f.walkTo(border, box)
	fork := make([]Cell, len(f.floor))
	for c := to; c != from; c = f.cellBefore(c) {
		fork[c] = c
	}
	fork[from] = from
	for _, c := range f.queue[1:] {
		before := f.cellBefore(c)
		if fork[c] != c {
			fork[c] = fork[before]
		}
		for _, offset := range f.offsets() {
			if other := c + offset; other != before && f.steps[other] == f.steps[c]-1 && fork[other] != fork[c] {
				return true
			}
		}
	}
	return false
}

func (f *floorPlan) cellBefore(c Cell) Cell {
	offsets := f.offsets()
	return c + offsets[slices.IndexFunc(offsets[:], func(offset Cell) bool { return f.steps[c+offset] == f.steps[c]-1 })]
}
