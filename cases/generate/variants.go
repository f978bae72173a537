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
	variants := make([]*maze.Maze, count)
	for i := range variants {
		variants[i] = w.vary(originals[i%len(originals)]).Orient(w.Orientation())
	}
	return variants
}

// vary makes random changes, and keeps those that leave the traits alone. A
// maze with rare traits allows few changes, so the tries are bounded.
func (w *workshop) vary(m *maze.Maze) *maze.Maze {
	const leastChanges, mostTries = 4, 60
	same, original := trait.Like(m), w.answer(m).Cost
	for tries, changes := 0, 0; tries < mostTries; tries++ {
		candidate := w.mutate(m)
		if !candidate.IsValid() || !same.Matches(candidate) {
			continue
		}
		m, changes = candidate, changes+1
		if cost := w.answer(m).Cost; changes >= leastChanges && (cost != original || cost.Pushes == 0) {
			break
		}
	}
	return m
}
