package judge

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/sandbox"
)

// timedCheck is a passed check of a solution with one run in each group. A run past its limit is a time-out.
func timedCheck(suite *cases.Suite, name string, factor float64, milliseconds ...time.Duration) Check {
	result := &Result{Outcome: checker.Outcome{Verdict: checker.Accepted}}
	for i, cpu := range milliseconds {
		g := &suite.Groups[i]
		run := CaseResult{Outcome: checker.Outcome{Verdict: checker.Accepted}, CPU: cpu * time.Millisecond, Limits: sandbox.Limits{CPU: suite.LimitsOf(g).CPUTime(factor)}}
		if run.CPU > run.Limits.CPU {
			run.Verdict = checker.TimeLimitExceeded
		}
		result.Groups = append(result.Groups, GroupResult{g, []CaseResult{run}})
	}
	if _, deciding := result.Deciding(); deciding != nil {
		result.Outcome = deciding.Outcome
	}
	return Check{Name: name, Status: Passed, Solution: result}
}

func TestSuggestionIsTwiceTheSlowestRightSolution(t *testing.T) {
	const ms = time.Millisecond
	suite := &cases.Suite{Limits: cases.DefaultLimits(), Groups: []cases.Group{{Name: "a"}, {Name: "big", Bonus: true, Limits: &cases.Limits{Time: 5 * time.Second}}}}
	got := suggestTimeLimits(suite, []Check{
		timedCheck(suite, "fast.cpp", 1, 300, 700),
		timedCheck(suite, "slow.py", 5, 2050, 25_001), // 410 ms after its factor; it misses the bonus, so it has no say there
		timedCheck(suite, "wrong.cpp", 1, 2001, 4000),
	})
	want := []TimeAdvice{
		{Current: 2000 * ms, Suggested: 900 * ms, Slowest: Timing{"slow.py", 410 * ms}},
		{Group: "big", Current: 5000 * ms, Suggested: 1400 * ms, Slowest: Timing{"fast.cpp", 700 * ms}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
