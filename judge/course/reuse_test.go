package course

import (
	"errors"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

func TestWhenAResultHolds(t *testing.T) {
	suite := judgetest.Suite(t, "groups: [{name: a, cases: [{maze: SBT}]}, {name: b, cases: [{maze: SB.T}, {maze: SB..T}]}]")
	type class = *result.Class
	full := func(old class) { old.Submissions[0].Score = new(cases.Points(2)) }
	for _, test := range []struct {
		why    string
		change func(old, now class)
		want   error
	}{
		{"nothing differs", func(_, _ class) {}, nil},
		{"both kinds of sandbox give the same verdicts", func(old, _ class) { old.Isolation = "landlock" }, nil},
		{"a new boxjudge", func(old, _ class) { old.Tool = "9.9.8" }, errOtherVersion},
		{"other mazes", func(old, _ class) { old.Seed = 5 }, errOtherSeed},
		{"other cases", func(old, _ class) { old.SuiteHash = "ef" }, errOtherSuite},
		{"other limits", func(old, _ class) { old.Limits.Time++ }, errOtherSuite},
		{"the witness may come from a group that is now hidden", func(_, now class) { now.Groups[0].Hidden = true }, errOtherSuite},
		{"the same bytes are another text", func(_, now class) { now.Encoding = "big5" }, errOtherEncoding},
		{"it could have read the answers", func(old, _ class) { old.Isolation = "none" }, errNotIsolated},
		{"a header may have been installed since", func(old, _ class) { old.Submissions[0].Verdict = checker.CompileError }, errUnsettled},
		{"it had no score", func(old, _ class) { old.Submissions[0].Score = nil }, errUnsettled},
		{"it never ended", func(old, _ class) { old.Submissions[0].Verdict = "" }, errUnfinished},
		{"an editor has cut the groups", func(old, _ class) { old.Submissions[0].Groups = nil }, errEdited},
		{"or the cases", func(old, _ class) { old.Submissions[0].Cases = old.Submissions[0].Cases[:1] }, errEdited},
		{"the score was raised", func(old, _ class) { full(old) }, errEdited},
		{"with that of the group", func(old, _ class) { full(old); old.Submissions[0].Groups[1].Score = new(cases.Points(1)) }, errEdited},
		{"or the forgiven one", func(old, _ class) { old.Submissions[0].ForgivenScore = new(cases.Points(2)) }, errEdited},
		{"the verdict was changed", func(old, _ class) { old.Submissions[0].Outcome = checker.Outcome{Verdict: checker.Accepted} }, errEdited},
		{"all was changed, but the group's second case never ran", func(old, _ class) {
			s := &old.Submissions[0]
			s.Cases[1].Outcome, s.Cases[1].Failure = s.Cases[0].Outcome, nil
			old.Settle(s)
		}, errEdited},
	} {
		old, now := judgetest.ClassOf(suite, judgetest.Answering(suite, "a", "E", "E")), judgetest.ClassOf(suite)
		test.change(old, now)
		if _, got := (row{&old.Submissions[0], old}).rederived(now, suite); !errors.Is(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.why, got, test.want)
		}
	}
}
