package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
)

func TestResultsPrintTheirFields(t *testing.T) {
	outcome := checker.ExtraWalks.Outcome()
	for field, text := range map[string]string{
		"Name:Student A": fmt.Sprintf("%+v", judge.Result{Name: "Student A", Outcome: outcome}),
		"Rerun:true":     fmt.Sprintf("%+v", judge.CaseResult{Rerun: true, Outcome: outcome}),
		"Mazes:3":        fmt.Sprintf("%+v", checker.Result{Mazes: 3, Outcome: outcome}),
		"Move:7":         fmt.Sprintf("%+v", checker.Fault{Move: 7, Outcome: outcome}),
	} {
		if !strings.Contains(text, field) || !strings.Contains(text, "Outcome:WA extra-walks") {
			t.Errorf("%s or the outcome is missing from %s", field, text)
		}
	}
}
