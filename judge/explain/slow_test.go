package explain

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// slow is a right program whose time for a maze, as a share of its limit, is a function of the floor.
type slow struct {
	noSource
	time  func(floor float64) float64
	spent float64
}

func (p *slow) timeFor(mazes []*maze.Maze) (share float64) {
	for _, m := range mazes {
		share += p.time(float64(floorCells(m)))
	}
	return share
}

func (p *slow) Try(_ context.Context, c *cases.Case, conditions judge.Conditions) (trial judge.Trial) {
	trial.Input, trial.Verdict, trial.TimeShare = c, checker.Accepted, p.timeFor(mazesOf(c))
	if trial.TimeLimit = time.Duration(conditions.TimeShare * float64(2*time.Second)); trial.TimeShare > conditions.TimeShare {
		trial.Verdict, trial.Failure, trial.TimeShare = checker.TimeLimitExceeded, &result.Failure{}, conditions.TimeShare
	}
	p.spent += trial.TimeShare
	return trial
}

func TestSlowIsToldFromStuck(t *testing.T) {
	c, _ := cases.NewCase("graded", append(slices.Clone(probeInputs()[1][1:]), room(maze.ContestSize))...)
	for _, row := range []struct {
		why, says  string
		time       func(floor float64) float64
		mostLimits float64
	}{
		{"a scan for the cheapest state", "is not done after 3s of CPU time. The limit is 2s.", func(f float64) float64 { return math.Pow(f/120, 4) }, 3},
		{"a little too slow", "it takes 2.4s of CPU time", func(float64) float64 { return 0.04 }, 3},
		{"stuck at one size", "next step: The limit is 2s", func(f float64) float64 { return f/40000 + 99*math.Floor(f/400) }, 3.5},
		{"always stuck", "a loop that does not end", func(float64) float64 { return 99 }, 1.5},
	} {
		failure := (&slow{time: row.time}).Try(t.Context(), &c, judge.Conditions{TimeShare: 1}).Case
		for _, known := range []history{{open: &failure}, {hidden: &failure}} {
			p := &slow{time: row.time}
			known.size, known.timesOut = maze.ContestSize, true
			got := investigate(t.Context(), p, known, gradingRuns)
			if w := got.Witness; p.spent > row.mostLimits || w == nil || p.timeFor(witnessed(w)) <= 1 || !strings.Contains(got.Text(), row.says) {
				t.Errorf("%s: it took %v time limits, and got:\n%s", row.why, p.spent, got.Text())
			}
		}
	}
}
