package course

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

func TestFromTheRawScoreToTheFinalOne(t *testing.T) {
	points, percent := func(p cases.Points) *cases.Points { return &p }, func(p cases.Percent) *cases.Percent { return &p }
	rules := &cases.Adjustments{Late: percent(10), Forgive: percent(20)}
	for _, test := range []struct {
		why           string
		raw, forgiven *cases.Points
		decision      cases.Decision
		daysLate      int
		want          *cases.Points
	}{
		{"nothing applies", points(80), nil, cases.Decision{}, 0, points(80)},
		{"percentages add up, and are of the score earned", points(80), nil, cases.Decision{Penalty: percent(5)}, 2, points(60)},
		{"no score falls below zero", points(80), nil, cases.Decision{}, 11, points(0)},
		{"the forgiven score is more", points(0), points(100), cases.Decision{}, 0, points(80)},
		{"and is then the one earned", points(0), points(100), cases.Decision{}, 1, points(72)},
		{"the forgiven score is less, with its price paid", points(90), points(100), cases.Decision{}, 0, points(90)},
		{"a program that answers in another format is the program", nil, points(50), cases.Decision{}, 0, points(40)},
		{"an extension", points(80), nil, cases.Decision{LateDays: new(1)}, 3, points(72)},
		{"a set score is final", points(0), points(100), cases.Decision{Score: points(50)}, 3, points(50)},
		{"a penalty makes no score into no zero", nil, nil, cases.Decision{Penalty: percent(5)}, 1, nil},
	} {
		marks := result.Marks{Score: test.raw, ForgivenScore: test.forgiven}
		adjust(&marks, rules, test.decision, test.daysLate)
		if diff := cmp.Diff(test.want, marks.Score) + cmp.Diff(test.raw, marks.Measured()); diff != "" {
			t.Errorf("%s: %s", test.why, diff)
		}
	}
}

func TestAFaultyFileOfAdjustmentsIsRefusedByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing yet\n":                              "",
		"\ufefflate: 2.5 %\r\nstudents:\r\n":           "",
		"\nlate: 10":                                   ":2: expected a percentage",
		"forgive: -5%":                                 ":1: expected a percentage",
		"due: 2027-03-01":                              ":1: expected a time",
		"due: 2027-03-01T23:59:00Z":                    "with no zone",
		"students: [{id: 1, use: ''}]":                 "needs the path",
		"students: [{score: 3}]":                       "needs `id` or `name`",
		"students: [{id: 1, why: x}]":                  "needs one of",
		"students: [{id: 1, score: 3, penalty: 1%}]":   "`score` is final",
		"students: [{id: 1, score: 3, why: one, two}]": `unknown key "two"`,
	} {
		_, err := cases.LoadAdjustments(filepath.Join(judgetest.Files{"a.yaml": text}.Write(t), "a.yaml"))
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAnEntryThatFitsSeveralStudentsIsRefused(t *testing.T) {
	class := []student{
		{Submission: intake.Submission{Name: "Student A (1)", ID: "1"}}, {Submission: intake.Submission{Name: "Student A (2)", ID: "2"}},
		{Submission: intake.Submission{Name: "b.c"}}, {Submission: intake.Submission{Name: "B.c"}},
	}
	for name, want := range map[string]*student{"Student A": nil, "Student A (2)": &class[1], "B.c": &class[3], "B.C": nil, "c.c": nil} {
		if got, err := whoIsMeant(class, &cases.Decision{Name: name}); got != want || (err == nil) != (want != nil) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
