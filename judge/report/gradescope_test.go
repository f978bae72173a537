package report_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

func TestGradescopeResultHasAScoreOrIsNotWritten(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	for _, result := range fixtureResults(suite) {
		var text bytes.Buffer
		err := recorded(suite, result).WriteGradescope(&text)
		if _, scored := result.Score(); scored != bytes.HasPrefix(text.Bytes(), []byte("{\n  \"score\": ")) || errors.Is(err, report.ErrNoScore) == scored {
			t.Errorf("%s: %v\n%s", result.Name, err, &text)
		}
	}
}

func TestGradescopeShowsTheLessonAndPutsBonusesOnTop(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite+"- {name: extra, points: 4, bonus: true, cases: [{maze: SBT}]}")
	for hidden, lesson := range map[bool]string{false: "cause a: Shown.\n  Do this.\n\nwitness: SB.T\n", true: "cause a: Shown.\n  Do this.\n"} {
		g := recorded(suite, answering(suite, "me", rightSmall, "E", "E"))
		g.Submissions[0].Causes = []record.Cause{{Name: "a", Evidence: "Shown.", Advice: "Do this."}}
		g.Submissions[0].Witness = &record.Witness{Message: "SB.T", Hidden: hidden}
		var text bytes.Buffer
		var results struct {
			Score float64
			Tests []struct {
				Name, Visibility, Output string
				Score                    float64
				Max                      float64 `json:"max_score"`
			}
		}
		if err := errors.Join(g.WriteGradescope(&text), json.Unmarshal(text.Bytes(), &results)); err != nil {
			t.Fatal(err)
		}
		want := "{5.5 [{build visible  0 0} {what went wrong visible " + lesson + " 0 0} {open visible  1.5 1.5} " +
			"{=secret after_published WA 0 2} {extra (bonus of 4) visible  4 0}]}"
		if diff := cmp.Diff(want, fmt.Sprint(results)); diff != "" {
			t.Error(diff)
		}
	}
}
