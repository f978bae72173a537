package explain

import (
	"context"
	"errors"
	"iter"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// huntRuns is how many runs a hunt spends on shrinking an input. It can afford
// more than grading, which has a whole class to explain.
const huntRuns = 10 * gradingRuns

// HuntOptions says how to hunt.
type HuntOptions struct {
	For    time.Duration // how long to search; explaining a find comes on top
	Seed   uint64
	Limits cases.Limits // those of the judge's suite
}

// HuntResult is what a hunt found.
type HuntResult struct {
	// Diagnosis has no witness if nothing was found. If the failure did not
	// repeat itself or ctx ended, the witness is the input as it was found.
	Diagnosis result.Diagnosis

	// The effort, without explaining.
	Runs, Mazes int
	Elapsed     time.Duration
}

// Hunt runs the program on one input after another, until it fails or the time is up. If
// ctx ends it returns what it has. An error is the judge's fault. Every input is legal under the contest's
// limits and no heavier than the contest's own file, so a right but slow program is never blamed.
func Hunt(ctx context.Context, program Program, options HuntOptions) (found HuntResult, err error) {
	started, dice := time.Now(), generate.NewDice(options.Seed)
	standard, err := cases.Load(cases.StandardName, dice.Seed())
	if err != nil {
		return found, err
	}
	for mazes, own := range huntInputs(dice, standard, started.Add(options.For/4)) {
		c, err := cases.NewCase("found", mazes...)
		if err != nil {
			return found, err
		}
		if own != nil { // a heavy case of the standard suite keeps its room
			wider := options.Limits
			wider.Time, wider.Wall, wider.Memory = max(wider.Time, own.Time), 0, max(wider.Memory, own.Memory)
			c.Limits = &wider
		}
		tried := program.Try(ctx, &c, judge.Conditions{}).Case
		if found.Elapsed = time.Since(started); ctx.Err() != nil {
			break
		}
		if found.Runs, found.Mazes = found.Runs+1, found.Mazes+len(mazes); tried.Verdict == checker.JudgeError {
			return found, errors.New(tried.Message)
		}
		if !tried.Accepted() {
			found.Diagnosis = diagnoseFind(ctx, program, &tried)
		}
		if found.Diagnosis.Witness != nil || found.Elapsed >= options.For {
			break
		}
	}
	return found, nil
}

// diagnoseFind explains a failure. A time-out that does not happen again gets no
// witness, since the machine's load may have caused it.
func diagnoseFind(ctx context.Context, program Program, failure *result.Case) result.Diagnosis {
	timedOut := failure.Verdict == checker.TimeLimitExceeded
	diagnosis := investigate(ctx, program, history{open: failure, timesOut: timedOut, size: maze.ContestSize}, huntRuns)
	if diagnosis.Witness == nil && !timedOut {
		diagnosis.Witness = result.NewWitness(failure, 0, false)
	}
	return diagnosis
}

// huntInputs starts with small mazes, for a fixed number of runs or until smallUntil.
// It goes on to the standard suite, and then to every family for ever. An input comes with its own limits, if it has any.
func huntInputs(dice generate.Dice, standard *cases.Suite, smallUntil time.Time) iter.Seq2[[]*maze.Maze, *cases.Limits] {
	return func(yield func([]*maze.Maze, *cases.Limits) bool) {
		const runsPerSize, leastSide, perFamily = 20, 5, 6
		fresh := newSupply(dice.Seed())
		for _, size := range [][2]int{{1, 5}, {2, 4}, {3, 3}, {3, 4}, {4, 3}, {2, 6}, {3, 4}, {4, 3}, {4, 4}, {5, 5}} {
			for run := 0; run < runsPerSize && time.Now().Before(smallUntil); run++ {
				if !yield(fresh.small(size[0], size[1]), nil) {
					return
				}
			}
		}
		for _, c := range standard.Cases() {
			if !yield(mazesOf(c), c.Limits) {
				return
			}
		}
		for {
			side := leastSide + dice.Below(2*(maze.ContestSize-leastSide))
			for _, input := range fresh.everyFamily(min(side, maze.ContestSize), perFamily, side > maze.ContestSize+leastSide) {
				if !yield(input, nil) {
					return
				}
			}
		}
	}
}
