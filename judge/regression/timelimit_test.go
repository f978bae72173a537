package regression

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
)

// timedCheck is a passed check of a solution with one run in each group. A run past its limit is a time-out.
func timedCheck(suite *cases.Suite, name string, factor float64, times ...result.Millis) result.Check {
	graded, setting := &result.Submission{}, result.NewSetting(suite)
	for i, cpu := range times {
		g := &suite.Groups[i]
		run := result.Case{Group: g.Name, Bonus: g.Bonus, CPU: cpu}
		run.Verdict, run.Input, run.TimeLimit = checker.Accepted, &cases.Case{Limits: g.Limits}, suite.LimitsOf(g).CPUTime(factor)
		if cpu.Duration() > run.TimeLimit {
			run.Fail(checker.TimeLimitExceeded, "too slow", "")
		}
		graded.Cases = append(graded.Cases, run)
	}
	setting.Settle(graded)
	return result.Check{Name: name, Status: result.Passed, Submission: graded}
}

func TestSuggestionIsTwiceTheSlowestRightSolution(t *testing.T) {
	suite := &cases.Suite{Limits: cases.DefaultLimits(), Groups: []cases.Group{{Name: "a"}, {Name: "big", Bonus: true, Limits: &cases.Limits{Time: 5 * time.Second}}}}
	got := suggestTimeLimits(suite, []result.Check{
		timedCheck(suite, "fast.cpp", 1, 300, 700),
		timedCheck(suite, "slow.py", 5, 2050, 25_001), // 410 ms after its factor; it misses the bonus, so it has no say there
		timedCheck(suite, "wrong.cpp", 1, 2001, 4000),
	})
	want := []result.TimeAdvice{
		{Current: 2000, Suggested: 900, Slowest: result.Timing{Solution: "slow.py", CPU: 410}},
		{Group: "big", Current: 5000, Suggested: 1400, Slowest: result.Timing{Solution: "fast.cpp", CPU: 700}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
