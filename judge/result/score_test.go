package result

import (
	"strings"
	"testing"

	"example.com/boxjudge/checker"
)

func TestOnlyAGroupsFirstFailureDecides(t *testing.T) {
	setting := Setting{MaxScore: 2, Groups: []Group{{Name: "a", Points: 1}, {Name: "b", Points: 1}}}
	for _, row := range []struct {
		why    string
		inB    []checker.Verdict
		want   checker.Verdict
		scored bool
	}{
		{"grading would have stopped before the judge failed", []checker.Verdict{checker.RuntimeError, checker.JudgeError}, checker.RuntimeError, true},
		{"the group might have been passed", []checker.Verdict{checker.JudgeError, checker.RuntimeError}, checker.JudgeError, false},
	} {
		s := Submission{Cases: []Case{{Group: "a", Outcome: checker.Outcome{Verdict: checker.Accepted}}}}
		for _, verdict := range row.inB {
			c := Case{Group: "b"}
			c.Fail(verdict, "of "+string(verdict), "")
			s.Cases = append(s.Cases, c)
		}
		setting.Settle(&s)
		if s.Verdict != row.want || (s.Score != nil) != row.scored || !strings.Contains(s.Explanation, "of JE") {
			t.Errorf("%s: got %v and %v\n%s", row.why, s.Outcome, s.Score, s.Explanation)
		}
	}
}
