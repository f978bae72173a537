// Package generate makes mazes from a seed, and searches for extreme ones.
//
// A [Spec] gives the same mazes on every platform and in every release. A test
// pins them by hash: to improve a family, add another.
package generate

import (
	"fmt"
	"iter"
	"slices"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// maxCount is the most mazes of one Spec.
const maxCount = 1_000_000

// Spec says which mazes to make.
type Spec struct {
	Family     Family
	Rows, Cols int
	Count      int
	Seed       uint64
	// VarySize makes Rows and Cols upper bounds.
	VarySize bool
}

// Check returns an error if the family, the size or the count is not allowed.
func (s Spec) Check() error {
	_, err := s.recipe()
	return err
}

func (s Spec) recipe() (recipe, error) {
	all := recipes()
	i := slices.IndexFunc(all, func(r recipe) bool { return r.family == s.Family })
	switch {
	case i < 0:
		return recipe{}, fmt.Errorf("unknown family %q; choose from %s", s.Family, safetext.Join(Families(), ", "))
	case s.Rows < 1 || s.Cols < 1 || s.Rows > maze.MaxSize || s.Cols > maze.MaxSize:
		return recipe{}, fmt.Errorf("rows and cols must be from 1 to %d, not %d x %d", maze.MaxSize, s.Rows, s.Cols)
	case s.Rows*s.Cols < 3:
		return recipe{}, fmt.Errorf("a %d x %d maze has no room for S, B and T", s.Rows, s.Cols)
	case min(s.Rows, s.Cols) < all[i].minSide:
		return recipe{}, fmt.Errorf("the family %s needs at least %d x %[2]d", s.Family, all[i].minSide)
	case s.Count < 1 || s.Count > maxCount:
		return recipe{}, fmt.Errorf("count must be from 1 to %d, not %d", maxCount, s.Count)
	}
	return all[i], nil
}

// Mazes returns the sequence of mazes. Each is made as it is asked for.
func (s Spec) Mazes() (iter.Seq[*maze.Maze], error) {
	recipe, err := s.recipe()
	if err != nil {
		return nil, err
	}
	return func(yield func(*maze.Maze) bool) {
		w := &workshop{Dice: NewDice(s.Seed)}
		for w.number = range s.Count {
			rows, cols := s.Rows, s.Cols
			for s.VarySize {
				if rows, cols = w.between(recipe.minSide, s.Rows), w.between(recipe.minSide, s.Cols); rows*cols >= 3 {
					break
				}
			}
			if !yield(recipe.make(w, rows, cols)) {
				return
			}
		}
	}, nil
}
