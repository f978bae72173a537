package explain

import (
	"slices"
	"sync"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// supply makes fresh inputs to look for a failure in. Each is legal under the contest's limits
// and no heavier than the contest's own file, so a right but slow program is never blamed.
type supply struct {
	dice   generate.Dice
	solver reference.Solver
}

// newSupply returns the inputs of a seed.
func newSupply(seed uint64) *supply { return &supply{dice: generate.NewDice(seed)} }

func (s *supply) draw(family generate.Family, rows, cols, count int, varySize bool) []*maze.Maze {
	spec := generate.Spec{Family: family, Rows: rows, Cols: cols, Count: count, Seed: s.dice.Seed(), VarySize: varySize}
	mazes, _ := spec.Mazes() // every family has the sizes that are asked for here
	return slices.Collect(mazes)
}

// small returns a few random mazes, and those with the most walks among many:
// most small mazes are impossible or trivial.
func (s *supply) small(rows, cols int) []*maze.Maze {
	const drawn, unsifted = 600, 4
	mazes := s.draw(generate.Random, rows, cols, drawn, false)
	walks := map[*maze.Maze]int{}
	for _, m := range mazes {
		optimum, _ := s.solver.Optimum(m)
		walks[m] = optimum.Walks
	}
	slices.SortStableFunc(mazes[unsifted:], func(a, b *maze.Maze) int { return walks[b] - walks[a] })
	return mazes[:generate.LightMazes]
}

// everyFamily returns inputs with some mazes of each family, whose sides are at most `side`, or exactly that.
func (s *supply) everyFamily(side, perFamily int, exactly bool) [][]*maze.Maze {
	var mazes []*maze.Maze
	for _, family := range generate.Families() {
		mazes = append(mazes, s.draw(family, side, side, perFamily, !exactly)...)
	}
	s.dice.Shuffle(mazes)
	return generate.Pack(mazes)
}

// freshInputs is what grading tries when a program passes the open cases and the probes. Its seed is
// public and fixed, so that a witness says nothing of the secret one.
var freshInputs = sync.OnceValue(func() [][]*maze.Maze {
	const seed = 0x7769746e657373
	s := newSupply(seed)
	return slices.Concat(
		[][]*maze.Maze{s.small(3, 4), s.small(5, 4), parseAll(crowdedRoom)},
		s.everyFamily(8, 5, false), s.everyFamily(12, 5, true), s.everyFamily(maze.ContestSize, 3, true),
	)
})
