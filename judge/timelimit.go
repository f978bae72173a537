package judge

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// The rule of Kattis's package format: a time limit is twice what the slowest
// right solution takes, and one that must time out takes half as much again.
const (
	rightMargin   = 2
	TimeOutMargin = 1.5
)

const timeLimitStep = 100 * time.Millisecond

// TimeAdvice suggests one time limit of a suite. All its times are divided by the language's time factor.
type TimeAdvice struct {
	Group              string // the group that has this limit, or "" for the suite's
	Current, Suggested time.Duration
	Slowest            Timing // of the right solutions
	// MustTimeOut counts the solutions that must time out. TooFast holds those that take less than TimeOutMargin times the suggestion.
	MustTimeOut int
	TooFast     []Timing
}

// Timing is the CPU time of a solution's slowest case.
type Timing struct {
	Solution string
	CPU      time.Duration
}

// AdviseTimeLimits suggests a value for each time limit under which a right solution has
// run. checks must be all that [Judge.CheckSolutions] yielded, in order.
func (j *Judge) AdviseTimeLimits(ctx context.Context, checks []Check) ([]TimeAdvice, error) {
	advice := suggestTimeLimits(j.suite, checks)
	for i, check := range checks {
		solution := j.suite.Solutions[i]
		group, deciding := check.Solution.Deciding()
		mustTimeOut := check.Status == Passed && slices.Equal(solution.Want.Verdicts, []checker.Verdict{checker.TimeLimitExceeded})
		if !mustTimeOut || deciding.Failure.HouseRule { // a program that sleeps times out at any limit
			continue
		}
		at := slices.IndexFunc(advice, func(a TimeAdvice) bool { return a.Group == timeLimitOwner(j.suite, group) })
		if at < 0 {
			continue
		}
		if err := j.holdAgainst(ctx, &advice[at], solution, check.Solution); err != nil {
			return nil, err
		}
	}
	return advice, nil
}

// RightRuns yields the cases of an accepted program, but for those of the bonuses that it missed.
func (r *Result) RightRuns() iter.Seq2[*cases.Group, *CaseResult] {
	var passed Result
	if r.Accepted() {
		passed.Groups = slices.DeleteFunc(slices.Clone(r.Groups), func(g GroupResult) bool { return g.FirstFailure() != nil })
	}
	return passed.Cases()
}

// timeLimitOwner says whose time limit a group runs under: the group's name if it has its own, and "" for the suite's.
func timeLimitOwner(suite *cases.Suite, g *cases.Group) string {
	if suite.LimitsOf(g).Time != suite.Limits.Time {
		return g.Name
	}
	return ""
}

// withoutFactor returns a run's CPU time as if its language had the time factor 1.
func withoutFactor(c *CaseResult, limit time.Duration) time.Duration {
	return time.Duration(float64(c.CPU) * float64(limit) / float64(c.Limits.CPU))
}

func suggestTimeLimits(suite *cases.Suite, checks []Check) (advice []TimeAdvice) {
	for _, check := range checks {
		if check.Status != Passed {
			continue
		}
		for group, c := range check.Solution.RightRuns() {
			owner, limit := timeLimitOwner(suite, group), suite.LimitsOf(group).Time
			i := slices.IndexFunc(advice, func(a TimeAdvice) bool { return a.Group == owner })
			if i < 0 {
				i, advice = len(advice), append(advice, TimeAdvice{Group: owner, Current: limit})
			}
			if cpu := withoutFactor(c, limit); cpu >= advice[i].Slowest.CPU {
				advice[i].Slowest = Timing{check.Name, cpu}
				advice[i].Suggested = max(timeLimitStep, (rightMargin*cpu + timeLimitStep - 1).Truncate(timeLimitStep))
			}
		}
	}
	return advice
}

// holdAgainst checks that a solution which must time out would also do so, by a margin, at the suggested limit. It was
// stopped at the current limit, so the cases that timed out may have to run again with more time.
func (j *Judge) holdAgainst(ctx context.Context, advice *TimeAdvice, solution cases.Solution, result *Result) error {
	advice.MustTimeOut++
	needed := time.Duration(TimeOutMargin * float64(advice.Suggested))
	if needed <= advice.Current {
		return nil
	}
	var timedOut cases.Group
	for group, c := range result.Cases() {
		if c.Verdict == checker.TimeLimitExceeded && timeLimitOwner(j.suite, group) == advice.Group {
			longer, limits := *c.Case, j.suite.LimitsOf(group)
			limits.Time, limits.Wall = needed, 0
			longer.Limits = &limits
			timedOut.Cases = append(timedOut.Cases, longer)
		}
	}
	again, err := j.gradeOn(ctx, solution, timedOut)
	if err != nil || again.Verdict == checker.TimeLimitExceeded {
		return err
	}
	slowest := Timing{Solution: solution.Name}
	for _, c := range again.Cases() {
		slowest.CPU = max(slowest.CPU, withoutFactor(c, needed))
	}
	advice.TooFast = append(advice.TooFast, slowest)
	return nil
}

// gradeOn grades a solution on one group, up to its first failure.
func (j *Judge) gradeOn(ctx context.Context, solution cases.Solution, group cases.Group) (result Result, err error) {
	suite, options := *j.suite, j.options
	suite.Groups, suite.Solutions, options.Progress = []cases.Group{group}, []cases.Solution{solution}, nil
	other, err := New(ctx, &suite, options)
	if err != nil {
		return result, err
	}
	defer other.Close()
	checks, err := other.checkSolutions(ctx, stopAtFailure)
	if err != nil {
		return result, err
	}
	if result = *slices.Collect(checks)[0].Solution; result.Verdict == checker.JudgeError {
		err = errors.New(result.Explain())
	}
	return result, cmp.Or(ctx.Err(), err)
}
