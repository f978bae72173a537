package judge

import (
	"context"
	"slices"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// A program that never ends would cost a whole limit in each group. So when the first case has had to stop
// a program, it gets the simplest maze, then one more case, both for a whole ordinary limit, and the other groups
// briefly. If it ends by itself just once, all that is forgotten and it is graded like any other.
const (
	// cheapLimits is how many time limits the failures of all groups may take before it pays to cut them short.
	cheapLimits = 2
	// The brief runs share a part of one time limit, but each gets at least enough to start.
	briefShare = 2.0 / 3
	leastShare = 1.0 / 50
	leastTime  = 40 * time.Millisecond
)

// Endless returns the run of the simplest maze, under full limits, if the program was graded
// under short ones because nothing made it end by itself. Otherwise it returns nil.
func (r *Runner) Endless() *Trial { return r.endless }

// simplestCase has the limits of the suite's first group.
func (j *Judge) simplestCase() *cases.Case {
	line := &maze.Maze{Rows: 1, Cols: 3, Rock: make([]bool, 3), Box: maze.Point{Col: 1}, Target: maze.Point{Col: 2}}
	c, _ := cases.NewCase("simplest", line) // it can be solved
	c.Limits = j.suite.Groups[0].Limits
	return &c
}

func wasStopped(run *result.Case) bool {
	return slices.Contains([]checker.Verdict{checker.TimeLimitExceeded, checker.MemoryLimitExceeded, checker.OutputLimitExceeded}, run.Verdict)
}

// detectEndless runs the first case of a schedule. If the program turns out never to end, it fills in the first of each other group too.
func (r *Runner) detectEndless(ctx context.Context, s *schedule) {
	first, others := &s.batches[0][0], s.batches[1:]
	fill(first, r.Run(ctx, first.Input))
	spent := max(float64(first.CPU.Duration())/float64(first.TimeLimit), float64(first.Wall.Duration())/float64(first.WallLimit))
	if !wasStopped(first) || first.NotRun || len(s.batches) <= cheapLimits || spent*float64(len(s.batches)) < cheapLimits {
		return
	}
	simplest := r.Try(ctx, r.judge.simplestCase(), Conditions{})
	if !wasStopped(&simplest.Case) {
		return
	}
	// The case with the fewest mazes is the least likely to hold whatever stalls a program, so it has the one long chance.
	smallest := others[0][0].Input
	for _, b := range others {
		if len(b[0].Input.Mazes) <= len(smallest.Mazes) {
			smallest = b[0].Input
		}
	}
	var runs []result.Case
	for _, b := range others {
		share := briefShare / float64(len(s.batches))
		if b[0].Input == smallest {
			share = 1
		}
		run := r.runBriefly(ctx, b[0].Input, share, simplest.Verdict)
		if !wasStopped(&run) {
			return
		}
		runs = append(runs, run)
	}
	for i, run := range runs {
		fill(&others[i][0], run)
	}
	r.endless = &simplest
}

// runBriefly gives a case a share of the first group's time limit. If that stops it early, it gets the verdict of the simplest maze.
func (r *Runner) runBriefly(ctx context.Context, c *cases.Case, share float64, ofSimplest checker.Verdict) result.Case {
	suite := r.judge.suite
	allowed := max(float64(suite.LimitsOf(&suite.Groups[0]).Time)*max(share, leastShare), float64(leastTime))
	ofOwnLimit := min(1, allowed/float64(suite.LimitsFor(c).Time))
	run := r.Try(ctx, c, Conditions{TimeShare: ofOwnLimit}).Case
	if run.ShortLimits = run.Verdict == checker.TimeLimitExceeded && ofOwnLimit < 1; run.ShortLimits {
		run.Fail(ofSimplest, "the program was stopped early, at a short limit, because it exceeds a limit even on the simplest maze", "")
	}
	return run
}
