// Package hunt searches for an input that a program fails, and has the package explain shrink it and say why.
//
// Every input that it tries is legal under the contest's limits and no heavier
// than the contest's own file, so a right but slow program is never blamed.
package hunt

import (
	"context"
	"errors"
	"iter"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/reference/maze"
)

// shrinkRuns is how many runs a hunt spends on shrinking an input. It can afford
// more than grading, which has a whole class to explain.
const shrinkRuns = 10 * explain.GradingRuns

// Options says how to hunt.
type Options struct {
	For  time.Duration // how long to search; explaining a find comes on top
	Seed uint64
}

// Result is what a hunt found.
type Result struct {
	// Diagnosis has no witness if nothing was found. If the failure did not
	// repeat itself or ctx ended, the witness is the input as it was found.
	Diagnosis judge.Diagnosis

	// The effort, without explaining.
	Runs, Mazes int
	Elapsed     time.Duration
}

// Hunt runs the program on one input after another, until it fails or the time is up. If
// ctx ends it returns what it has. An error is the judge's fault.
func Hunt(ctx context.Context, program explain.Program, options Options) (result Result, err error) {
	started, dice := time.Now(), generate.NewDice(options.Seed)
	standard, err := cases.Load(cases.StandardName, dice.Seed())
	if err != nil {
		return result, err
	}
	for mazes := range inputs(dice, standard, started.Add(options.For/4)) {
		c, err := cases.NewCase("found", mazes...)
		if err != nil {
			return result, err
		}
		tried := program.Try(ctx, &c, judge.Conditions{}).CaseResult
		if result.Elapsed = time.Since(started); ctx.Err() != nil {
			break
		}
		if result.Runs, result.Mazes = result.Runs+1, result.Mazes+len(mazes); tried.Verdict == checker.JudgeError {
			return result, errors.New(tried.Explain())
		}
		if !tried.Accepted() {
			result.Diagnosis = diagnose(ctx, program, &tried)
		}
		if result.Diagnosis.Witness != nil || result.Elapsed >= options.For {
			break
		}
	}
	return result, nil
}

// diagnose explains a failure. A time-out that does not happen again gets no
// witness, since the machine's load may have caused it.
func diagnose(ctx context.Context, program explain.Program, failure *judge.CaseResult) judge.Diagnosis {
	timedOut := failure.Verdict == checker.TimeLimitExceeded
	diagnosis := explain.Diagnose(ctx, program, explain.Known{Open: failure, TimesOut: timedOut, Size: maze.ContestSize}, shrinkRuns)
	if diagnosis.Witness == nil && !timedOut {
		diagnosis.Witness = &judge.Witness{CaseResult: *failure}
	}
	return diagnosis
}

// inputs starts with small mazes, for a fixed number of runs or until smallUntil.
// It goes on to the standard suite, and then to every family for ever.
func inputs(dice generate.Dice, standard *cases.Suite, smallUntil time.Time) iter.Seq[[]*maze.Maze] {
	return func(yield func([]*maze.Maze) bool) {
		const runsPerSize, leastSide, perFamily = 20, 5, 6
		fresh := explain.NewFresh(dice.Seed())
		for _, size := range [][2]int{{1, 5}, {2, 4}, {3, 3}, {3, 4}, {4, 3}, {2, 6}, {3, 4}, {4, 3}, {4, 4}, {5, 5}} {
			for run := 0; run < runsPerSize && time.Now().Before(smallUntil); run++ {
				if !yield(fresh.Small(size[0], size[1])) {
					return
				}
			}
		}
		for _, c := range standard.Cases() {
			if !yield(explain.MazesOf(c)) {
				return
			}
		}
		for {
			side := leastSide + dice.Below(2*(maze.ContestSize-leastSide))
			for _, input := range fresh.EveryFamily(min(side, maze.ContestSize), perFamily, side > maze.ContestSize+leastSide) {
				if !yield(input) {
					return
				}
			}
		}
	}
}
