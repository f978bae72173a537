package report_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

const fixtureSuite = `name: week-3
groups:
- {name: open, points: 1.5, hint: count the walks, cases: [{name: small, maze: "#..#\nSB..\n...T"}]}
- {name: "=secret", points: 2, hidden: true, hint: mind the edge, cases: [{name: classified, maze: "SB......T\n#.#.#.#.#"}]}
`

const (
	hostileName = `</script><img src=x onerror="document.title='owned'">|*a*`
	hostileText = "\x1b[2J\x00\xff]]></pre></script><script>document.title='owned'</script>"
	rightSmall  = "EneSwsE"
	rightSecret = "EEEEEEE"
)

// answering returns a result as the judge would make it from one answer for each group. "crash" is a crash.
func answering(suite *cases.Suite, name string, answers ...string) judge.Result {
	r := judge.Result{Name: name, Language: cases.CPP, Dialect: "gnu++17", SHA256: "hash of " + fmt.Sprint(len(name))}
	for i, answer := range answers {
		group := &suite.Groups[i]
		checked := checker.CheckAnswer(group.Cases[0].Mazes[0], answer)
		c := judge.CaseResult{Case: &group.Cases[0], Outcome: checked.Outcome, CPU: 3 * time.Millisecond, Wall: 5 * time.Millisecond, Memory: 4 * cases.MiB}
		if answer == "crash" {
			c.Outcome = checker.Outcome{Verdict: checker.RuntimeError}
			c.Failure = &judge.Failure{Cause: "the program exited with code 77", Stderr: safetext.Block(hostileText) + group.Cases[0].Mazes[0].Maze.String()}
		} else if checked.Fault != nil {
			c.Failure = &judge.Failure{Fault: checked.Fault}
		}
		r.Groups = append(r.Groups, judge.GroupResult{Group: group, Cases: []judge.CaseResult{c}})
	}
	r.Verdict = checker.Accepted
	if _, deciding := r.Deciding(); deciding != nil {
		r.Outcome = deciding.Outcome
	}
	return r
}

func recorded(suite *cases.Suite, results ...judge.Result) *report.Grading {
	g := record.NewGrading("1.0.0", suite)
	g.Isolation = sandbox.Namespaces
	for _, r := range results {
		g.Add(&r)
	}
	return &report.Grading{Grading: g}
}

func fixture(t testing.TB) *report.Grading {
	t.Helper()
	suite := judgetest.Suite(t, fixtureSuite)
	return recorded(suite, fixtureResults(suite)...)
}

func fixtureResults(suite *cases.Suite) []judge.Result {
	lms := answering(suite, "学生甲", "seennwSwsEE", rightSecret)
	lms.ID = "1001"
	return []judge.Result{
		answering(suite, "a.cpp", rightSmall, rightSecret),
		lms,
		answering(suite, "a_cpp", "EnnE", "EEEEEs"),
		answering(suite, hostileName, "crash", "crash"),
		answering(suite, "=1+1;@x", rightSmall, "EEEEEEEw"),
		{Name: "broken.c", Language: cases.C, Outcome: checker.Outcome{Verdict: checker.CompileError}, Message: safetext.Block(hostileText)},
		{Name: "two", Outcome: checker.AmbiguousSubmission.Outcome(), Message: "it is unclear"},
		{Name: "unlucky.pas", Language: cases.Pascal, Outcome: checker.Outcome{Verdict: checker.JudgeError}, Message: "fpc was not found"},
		{Name: "late.py"},
	}
}

// largeClass has students who fail every group of the standard suite, each with long answers of their own.
func largeClass(t testing.TB, students int) *report.Grading {
	t.Helper()
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		t.Fatal(err)
	}
	g := recorded(suite)
	for i := range students {
		answers := make([]string, len(suite.Groups))
		for j := range answers {
			answers[j] = strings.NewReplacer("0", "n", "1", "e").Replace(fmt.Sprintf("%b", i)) + strings.Repeat("s", 4200)
		}
		r := answering(suite, fmt.Sprint("student-", i), answers...)
		r.Warnings = fmt.Sprint(i, strings.Repeat("<", 4000))
		g.Add(&r)
	}
	return g
}

func render(t testing.TB, r report.Report, format report.Format) string {
	t.Helper()
	var text bytes.Buffer
	if err := r.Write(&text, format); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
