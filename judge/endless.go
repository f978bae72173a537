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
// a program, it gets the simplest maze, then one more case, both with all their time, and the other groups
// briefly. If it ends by itself just once, all that is forgotten and it is graded like any other.
const (
	// cheapLimits is how many time limits the failures of all groups may take before it pays to cut them short.
	cheapLimits = 2
	// The brief runs share a part of one time limit, but each gets at least enough to start.
	briefShare = 2.0 / 3
	mostParts  = 50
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

// screen runs the first case of a schedule. If the program turns out never to end, it fills in the others too.
func (r *Runner) screen(ctx context.Context, s *schedule) {
	first := &s.batches[0][0]
	fill(first, r.Run(ctx, first.Input))
	spent := max(float64(first.CPU.Duration())/float64(first.TimeLimit), float64(first.Wall.Duration())/float64(first.WallLimit))
	if !wasStopped(first) || first.NotRun || len(s.batches) <= cheapLimits || spent*float64(len(s.batches)) < cheapLimits {
		return
	}
	simplest := r.Try(ctx, r.judge.simplestCase(), Conditions{})
	if !wasStopped(&simplest.Case) {
		return
	}
	var runs []result.Case
	others := s.batches[1:]
	for i, share := range r.judge.shortShares(others) {
		run := r.Try(ctx, others[i][0].Input, Conditions{TimeShare: share}).Case
		if !wasStopped(&run) {
			return
		}
		if run.ShortLimits = run.Verdict == checker.TimeLimitExceeded && share < 1; run.ShortLimits {
			run.Fail(simplest.Verdict, "the program was stopped early, at a short limit, because it passes a limit even on the simplest maze", "")
		}
		runs = append(runs, run)
	}
	for i, run := range runs {
		fill(&others[i][0], run)
	}
	r.endless = &simplest
}

// shortShares returns the part of its own time limit that the first case of each batch gets. Of the groups' first cases,
// that with the fewest mazes is the least likely to hold whatever stalls a program, and has the one whole chance.
func (j *Judge) shortShares(batches []batch) (shares []float64) {
	groups, ordinary := j.suite.Groups, j.suite.LimitsOf(&j.suite.Groups[0]).Time
	allowed, smallest := map[*cases.Case]time.Duration{}, &groups[len(groups)-1].Cases[0]
	for _, g := range slices.Backward(groups[1:]) {
		if allowed[&g.Cases[0]] = time.Duration(briefShare * float64(ordinary) / float64(len(groups))); len(g.Cases[0].Mazes) < len(smallest.Mazes) {
			smallest = &g.Cases[0]
		}
	}
	allowed[smallest] = ordinary
	for _, b := range batches {
		c := b[0].Input
		shares = append(shares, min(1, float64(max(allowed[c], ordinary/mostParts, leastTime))/float64(j.suite.LimitsFor(c).Time)))
	}
	return shares
}
