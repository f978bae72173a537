package page_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// crowd has 1,000 students who fail every group of the standard suite alike. vary then changes each one's record.
func crowd(t *testing.T, vary func(student int, s *result.Submission)) *result.Class {
	t.Helper()
	if testing.Short() {
		t.Skip("it writes a page of 1,000 students")
	}
	suite := standardSuite(t)
	var answers []string
	for _, g := range suite.Groups {
		answers = append(answers, canonical(&g.Cases[0])+"n")
	}
	graded := answering(suite, "", answers...)
	graded.Causes = []result.Cause{result.NewCause(cases.LongAnswer, strings.Repeat("A sentence. ", 15))}
	g := recorded(suite, graded)
	first := g.Submissions[0]
	g.Submissions = nil
	for i := range 1000 {
		s := first
		s.Name, s.Witness = fmt.Sprint("Student ", i), new(*first.Witness)
		vary(i, &s)
		g.Submissions = append(g.Submissions, s)
	}
	return g
}

func TestALargeClassLosesDetailOnlyWhereItMust(t *testing.T) {
	const notice = "To keep this file small"
	alike := textOf(t, classPage(crowd(t, func(int, *result.Submission) {})))
	if len(alike) > 10_000_000 || strings.Contains(alike, notice) {
		t.Errorf("students who fail alike take %d bytes, or lose detail", len(alike))
	}
	unlike := textOf(t, classPage(crowd(t, func(i int, s *result.Submission) {
		noise := fmt.Sprint(i, strings.Repeat("'", 8000))
		s.Witness.Input, s.Witness.Failure = noise, &result.Failure{Headline: noise, Stderr: noise}
		s.Warnings, s.Files, s.SameAs = noise, []string{noise}, []string{noise}
	})))
	if len(unlike) > 10_000_000 || !strings.Contains(unlike, notice) || strings.Count(unlike, `class="detail"`) != 1000 {
		t.Errorf("students with long texts of their own take %d bytes, or the page lacks the notice or a student", len(unlike))
	}
}
