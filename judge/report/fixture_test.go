package report_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
)

const fixtureSuite = `name: week-3
groups:
- {name: open, points: 1.5, hint: count the walks, cases: [{name: small, maze: "#..#\nSB..\n...T"}]}
- {name: "=secret", points: 2, hidden: true, hint: mind the edge, cases: [{name: classified, maze: "SB......T\n#.#.#.#.#"}]}
`

const (
	hostileName = `</script><img src=x onerror="document.title='owned'">|*a*`
	rightSmall  = "EneSwsE"
	rightSecret = "EEEEEEE"
)

func answering(suite *cases.Suite, name string, answers ...string) result.Submission {
	r := judgetest.Answering(suite, name, answers...)
	r.Dialect, r.SourceHash = "gnu++17", "hash of "+fmt.Sprint(len(name))
	return r
}

func fixture(t testing.TB) *result.Class {
	t.Helper()
	suite := judgetest.Suite(t, fixtureSuite)
	return judgetest.ClassOf(suite, fixtureResults(suite)...)
}

func fixtureResults(suite *cases.Suite) []result.Submission {
	lms := answering(suite, "学生甲", "seennwSwsEE", rightSecret)
	lms.ID = "1001"
	return []result.Submission{
		answering(suite, "a.cpp", rightSmall, rightSecret),
		lms,
		answering(suite, "a_cpp", "EnnE", "EEEEEs"),
		answering(suite, hostileName, "crash", "crash"),
		answering(suite, "=1+1;@x", rightSmall, "EEEEEEEw"),
		{Name: "broken.c", Language: cases.C, Outcome: checker.Outcome{Verdict: checker.CompileError}, Message: safetext.Block(judgetest.Hostile)},
		{Name: "two", Outcome: checker.AmbiguousSubmission.Outcome(), Message: "it is unclear"},
		{Name: "unlucky.pas", Language: cases.Pascal, Outcome: checker.Outcome{Verdict: checker.JudgeError}, Message: "fpc was not found"},
		{Name: "late.py"},
	}
}

// largeClass has students who fail every group of the standard suite, each with long answers of their own.
func largeClass(t testing.TB, students int) *result.Class {
	t.Helper()
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		t.Fatal(err)
	}
	g := judgetest.ClassOf(suite)
	for i := range students {
		answers := make([]string, len(suite.Groups))
		for j := range answers {
			answers[j] = strings.NewReplacer("0", "n", "1", "e").Replace(fmt.Sprintf("%b", i)) + strings.Repeat("s", 4200)
		}
		r := answering(suite, fmt.Sprint("student-", i), answers...)
		r.Warnings = fmt.Sprint(i, strings.Repeat("<", 4000))
		g.Add(r)
	}
	return g
}

func render(t testing.TB, class *result.Class, format report.Format) string {
	t.Helper()
	var text bytes.Buffer
	if err := report.OfClass(class).Write(&text, format); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
