package feedback_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/feedback"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

func TestGradescopeResultHasAScoreOrIsNotWritten(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	for outcome, scored := range map[checker.Outcome]bool{
		{Verdict: checker.CompileError}: true, checker.NoSubmission.Outcome(): true,
		checker.AmbiguousSubmission.Outcome(): false, checker.UnreadableSubmission.Outcome(): false, {Verdict: checker.JudgeError}: false, {}: false,
	} {
		var text bytes.Buffer
		err := feedback.WriteGradescope(&text, firstView(judgetest.ClassOf(suite, result.Submission{Outcome: outcome})), "1")
		if scored != bytes.HasPrefix(text.Bytes(), []byte("{\n  \"score\": 0")) || errors.Is(err, feedback.ErrNoScore) == scored {
			t.Errorf("%v: %v\n%s", outcome, err, &text)
		}
	}
}

func TestGradescopeShowsTheLessonAndPutsBonusesOnTop(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite+"- {name: extra, points: 4, bonus: true, cases: [{maze: SBT}]}")
	for hidden, lesson := range map[bool]string{false: "cause a: Shown.\n  Do this.\n\nwitness: SB.T\n", true: "cause a: Shown.\n  Do this.\n"} {
		g := judgetest.ClassOf(suite, judgetest.Answering(suite, "me", rightSmall, "E", "E"))
		g.Submissions[0].Causes = []result.Cause{{Name: "a", Evidence: "Shown.", Advice: "Do this."}}
		g.Submissions[0].Witness = &result.Witness{Outcome: g.Submissions[0].Outcome, Message: "SB.T", Hidden: hidden, Failure: &result.Failure{}}
		var text bytes.Buffer
		var results struct {
			Score float64
			Tests []struct {
				Name, Visibility, Output string
				Score                    float64
				Max                      float64 `json:"max_score"`
			}
		}
		if err := errors.Join(feedback.WriteGradescope(&text, firstView(g), "1"), json.Unmarshal(text.Bytes(), &results)); err != nil {
			t.Fatal(err)
		}
		want := "{5.5 [{build visible  0 0} {what went wrong visible " + lesson + " 0 0} {open visible  1.5 1.5} " +
			"{=secret after_published WA 0 2} {extra (bonus of 4) visible  4 0}]}"
		if diff := cmp.Diff(want, fmt.Sprint(results)); diff != "" {
			t.Error(diff)
		}
	}
}
