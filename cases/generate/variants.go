package generate

import (
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference/maze"
)

// Variants returns count new mazes, made from the originals in turn. Each has the size and
// exactly the traits of its original, so it tests the same thing, and mostly has another answer.
// The originals must be within the contest's size.
func Variants(originals []*maze.Maze, count int, seed uint64) []*maze.Maze {
	w := &workshop{Dice: NewDice(seed)}
	originals = slices.Clone(originals)
	w.Shuffle(originals)
	var filters []trait.Filter
	for _, m := range originals[:min(count, len(originals))] {
		filters = append(filters, trait.Like(m))
	}
	variants := make([]*maze.Maze, count)
	for i := range variants {
		variants[i] = w.vary(originals[i%len(originals)], filters[i%len(originals)]).Orient(w.Orientation())
	}
	return variants
}

// vary makes a few random changes that leave the traits alone, and then one that also gives
// the answer another cost. A maze with rare traits allows few changes, so the tries are bounded.
func (w *workshop) vary(m *maze.Maze, same trait.Filter) *maze.Maze {
	const freeChanges, mostTries = 3, 40
	original, _ := w.solver.Optimum(m)
	for tries, changes := 0, 0; tries < mostTries; tries++ {
		candidate := w.mutate(m)
		optimum, err := w.solver.Optimum(candidate)
		isNew := optimum != original || !original.Possible()
		if err != nil || optimum.Status != original.Status || changes >= freeChanges && !isNew || !same.Matches(candidate) {
			continue
		}
		if m, changes = candidate, changes+1; changes >= freeChanges && isNew {
			break
		}
	}
	return m
}
