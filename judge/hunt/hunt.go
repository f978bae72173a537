// Package hunt searches for an input that a program fails, and shrinks it.
//
// Every input that it tries is legal under the contest's limits and no heavier
// than the contest's own file, so a right but slow program is never blamed.
package hunt

import (
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Program judges one case. A [*judge.Runner] is one.
type Program interface {
	Run(ctx context.Context, c *cases.Case) judge.CaseResult
}

// Options says how to hunt.
type Options struct {
	// For is how long to search. Shrinking a find may take as long again.
	For  time.Duration
	Seed uint64
}

// Result is what a hunt found.
type Result struct {
	Failure *judge.CaseResult // on the shrunk input; nil if none was found

	// The effort, without shrinking.
	Runs, Mazes int
	Elapsed     time.Duration
}

type hunter struct {
	program Program
	dice    generate.Dice
	solver  reference.Solver
}

// Hunt returns what it has if ctx ends. An error is the judge's fault.
func Hunt(ctx context.Context, program Program, options Options) (result Result, err error) {
	h := &hunter{program: program, dice: generate.NewDice(options.Seed)}
	started := time.Now()
	inputs, err := h.inputs(started.Add(options.For / 4))
	if err != nil {
		return result, err
	}
	for mazes := range inputs {
		outcome, err := h.try(ctx, mazes)
		if result.Elapsed = time.Since(started); ctx.Err() != nil {
			return result, nil
		}
		if result.Runs, result.Mazes = result.Runs+1, result.Mazes+len(mazes); err != nil {
			return result, err
		}
		if !outcome.Accepted() {
			s := &shrinker{hunter: h, mazes: mazes, failure: outcome, deadline: time.Now().Add(options.For)}
			result.Failure = s.shrink(ctx)
		}
		if result.Failure != nil || result.Elapsed >= options.For {
			break
		}
	}
	return result, nil
}

func (h *hunter) try(ctx context.Context, mazes []*maze.Maze) (judge.CaseResult, error) {
	c, err := cases.NewCase("found", mazes...)
	if err != nil {
		return judge.CaseResult{}, err
	}
	result := h.program.Run(ctx, &c)
	if result.Verdict == checker.JudgeError {
		return result, errors.New(result.Explain())
	}
	return result, nil
}

// inputs starts with small mazes, for a fixed number of runs or until smallUntil.
// It goes on to the standard suite, and then to every family for ever.
func (h *hunter) inputs(smallUntil time.Time) (iter.Seq[[]*maze.Maze], error) {
	standard, err := cases.Load(cases.StandardName, h.dice.Seed())
	return func(yield func([]*maze.Maze) bool) {
		const runsPerSize = 20
		for _, size := range [][2]int{{1, 5}, {2, 4}, {3, 3}, {3, 4}, {4, 3}, {2, 6}, {3, 4}, {4, 3}, {4, 4}, {5, 5}} {
			for run := 0; run < runsPerSize && time.Now().Before(smallUntil); run++ {
				if !yield(h.small(size[0], size[1])) {
					return
				}
			}
		}
		for _, c := range standard.Cases() {
			if !yield(mazesOf(c)) {
				return
			}
		}
		for {
			for _, input := range generate.Pack(h.everyFamily()) {
				if !yield(input) {
					return
				}
			}
		}
	}, err
}

func mazesOf(c *cases.Case) (mazes []*maze.Maze) {
	for _, solved := range c.Mazes {
		mazes = append(mazes, solved.Maze)
	}
	return mazes
}

func (h *hunter) draw(family generate.Family, rows, cols, count int, varySize bool) []*maze.Maze {
	spec := generate.Spec{Family: family, Rows: rows, Cols: cols, Count: count, Seed: h.dice.Seed(), VarySize: varySize}
	mazes, _ := spec.Mazes() // every family has the sizes that are asked for here
	return slices.Collect(mazes)
}

// small returns a few random mazes, and those with the most walks among many:
// most small mazes are impossible or trivial.
func (h *hunter) small(rows, cols int) []*maze.Maze {
	const drawn, unsifted = 600, 4
	mazes := h.draw(generate.Random, rows, cols, drawn, false)
	walks := map[*maze.Maze]int{}
	for _, m := range mazes {
		optimum, _ := h.solver.Optimum(m)
		walks[m] = optimum.Walks
	}
	slices.SortStableFunc(mazes[unsifted:], func(a, b *maze.Maze) int { return walks[b] - walks[a] })
	return mazes[:generate.LightMazes]
}

func (h *hunter) everyFamily() (mazes []*maze.Maze) {
	const leastSide, perFamily = 5, 6
	side := leastSide + h.dice.Below(2*(maze.ContestSize-leastSide))
	fullSize := side > maze.ContestSize+leastSide
	side = min(side, maze.ContestSize)
	for _, family := range generate.Families() {
		mazes = append(mazes, h.draw(family, side, side, perFamily, !fullSize)...)
	}
	h.dice.Shuffle(mazes)
	return mazes
}
