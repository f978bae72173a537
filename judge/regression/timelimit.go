package regression

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// As in Kattis's package format, a time limit is twice what the slowest right solution takes.
const rightMargin = 2

const timeLimitStep result.Millis = 100

// AdviseTimeLimits suggests a value for each time limit under which a right
// solution has run. checks must be all that [Solutions.Check] yielded, in order.
func (s *Solutions) AdviseTimeLimits(ctx context.Context, checks []result.Check) ([]result.TimeAdvice, error) {
	advice := suggestTimeLimits(s.suite, checks)
	for i, check := range checks {
		deciding := check.Submission.Deciding()
		mustTimeOut := check.Status == result.Passed && slices.Equal(s.suite.Solutions[i].Want.Verdicts, []checker.Verdict{checker.TimeLimitExceeded})
		if !mustTimeOut || deciding.HouseRule { // a program that sleeps times out at any limit
			continue
		}
		if at := slices.IndexFunc(advice, func(a result.TimeAdvice) bool { return a.Group == timeLimitOwner(s.suite, deciding) }); at >= 0 {
			if err := s.holdAgainst(ctx, &advice[at], s.entrants[i], check.Submission); err != nil {
				return nil, err
			}
		}
	}
	return advice, nil
}

// rightRuns returns the cases of an accepted program, but for those of the bonuses that it missed.
func rightRuns(graded *result.Submission) []result.Case {
	return slices.DeleteFunc(slices.Clone(graded.Cases), func(c result.Case) bool {
		return !graded.Accepted() || c.Bonus && graded.FirstFailure(c.Group) != nil
	})
}

// headroomOf finds the cases that come closest to the limits. It returns nil for a program that was not accepted.
func headroomOf(graded *result.Submission) *result.Headroom {
	runs := rightRuns(graded)
	if len(runs) == 0 {
		return nil
	}
	closest := func(share func(result.Case) float64) result.Case {
		return slices.MaxFunc(runs, func(a, b result.Case) int { return cmp.Compare(share(a), share(b)) })
	}
	slowest := closest(func(c result.Case) float64 { return float64(c.CPU) / float64(c.TimeLimit) })
	largest := closest(func(c result.Case) float64 { return float64(c.MemoryKiB) / float64(c.MemoryLimit) })
	return &result.Headroom{
		Case: slowest.FullName(), CPU: slowest.CPU, TimeLimit: max(1, result.MillisOf(slowest.TimeLimit)),
		MemoryKiB: largest.MemoryKiB, MemoryLimitKiB: largest.MemoryLimit / cases.KiB,
	}
}

// groupTime returns the time limit of a run's group. A case with a limit of its own is taken to keep its ratio to that.
func groupTime(suite *cases.Suite, c *result.Case) time.Duration {
	return suite.LimitsOf(&suite.Groups[slices.IndexFunc(suite.Groups, func(g cases.Group) bool { return g.Name == c.Group })]).Time
}

// timeLimitOwner says whose time limit a case runs under: its group's name if that has its own, and "" for the suite's.
func timeLimitOwner(suite *cases.Suite, c *result.Case) string {
	if groupTime(suite, c) != suite.Limits.Time {
		return c.Group
	}
	return ""
}

// withoutFactor returns a run's CPU time as if it had had the given limit, with no factor for its language or its case.
func withoutFactor(c *result.Case, limit time.Duration) result.Millis {
	return result.Millis(float64(c.CPU) * float64(limit) / float64(c.TimeLimit))
}

func suggestTimeLimits(suite *cases.Suite, checks []result.Check) (advice []result.TimeAdvice) {
	for _, check := range checks {
		if check.Status != result.Passed {
			continue
		}
		for _, c := range rightRuns(check.Submission) {
			owner := timeLimitOwner(suite, &c)
			i := slices.IndexFunc(advice, func(a result.TimeAdvice) bool { return a.Group == owner })
			if i < 0 {
				i, advice = len(advice), append(advice, result.TimeAdvice{Group: owner, Current: result.MillisOf(groupTime(suite, &c))})
			}
			if cpu := withoutFactor(&c, groupTime(suite, &c)); cpu >= advice[i].Slowest.CPU {
				advice[i].Slowest = result.Timing{Solution: check.Name, CPU: cpu}
				advice[i].Suggested = timeLimitStep * max(1, (rightMargin*cpu+timeLimitStep-1)/timeLimitStep)
			}
		}
	}
	return advice
}

// holdAgainst checks that a solution which must time out would also do so, by a margin, at the suggested limit. It was
// stopped at the current limit, so the cases that timed out may have to run again with more time.
func (s *Solutions) holdAgainst(ctx context.Context, advice *result.TimeAdvice, entrant judge.Entrant, graded *result.Submission) error {
	advice.MustTimeOut++
	needed := time.Duration(result.TimeOutMargin * float64(advice.Suggested.Duration()))
	if needed <= advice.Current.Duration() {
		return nil
	}
	runner, built := s.judge.Build(ctx, entrant)
	if runner == nil {
		return errors.New(built.Explanation)
	}
	defer runner.Close()
	slowest := result.Timing{Solution: entrant.Name}
	for c := range graded.Failures() {
		if c.Verdict != checker.TimeLimitExceeded || timeLimitOwner(s.suite, c) != advice.Group {
			continue
		}
		longer, limits := *c.Input, s.suite.LimitsFor(c.Input)
		ofCase := float64(limits.Time) / float64(advice.Current.Duration())
		limits.Time, limits.Wall, longer.Limits = time.Duration(float64(needed)*ofCase), 0, &limits
		switch again := runner.Run(ctx, &longer); again.Verdict {
		case checker.TimeLimitExceeded:
			return nil
		case checker.JudgeError:
			return errors.New(again.Message)
		default:
			slowest.CPU = max(slowest.CPU, withoutFactor(&again, needed))
		}
	}
	advice.TooFast = append(advice.TooFast, slowest)
	return nil
}
