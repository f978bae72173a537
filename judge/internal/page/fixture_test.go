package page_test

import (
	"io"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
)

const fixtureSuite = `name: week-3
groups:
- {name: line, points: 1, cases: [{name: line, maze: SB.T}]}
- {name: open, points: 1.5, hint: count the walks, cases: [{name: small, maze: "#..#\nSB..\n...T"}]}
- {name: secret, points: 2, hidden: true, hint: mind the edge, cases: [{name: classified, maze: "SB......T\n#.#.#.#.#"}]}
`

const (
	smallInput  = "3 4\n#..#\nSB..\n...T\n0 0\n"
	secretInput = "2 9\nSB......T\n#.#.#.#.#\n0 0\n"
	rightSmall  = "EneSwsE"
	longSmall   = "EneSwnssE" // its sixth move is needless
	rightSecret = "EEEEEEE"
	crash       = "crash"
	hostile     = `</script></template></pre><img src=x onerror="document.title='owned'">`
	secretSeed  = 987654321
)

// run returns the result of a program that gives an answer to a case's first maze, or crashes.
func run(c *cases.Case, answer string) judge.CaseResult {
	checked := checker.CheckAnswer(c.Mazes[0], answer)
	result := judge.CaseResult{Case: c, Outcome: checked.Outcome}
	if answer == crash {
		result.Outcome = checker.Outcome{Verdict: checker.RuntimeError}
		result.Failure = &judge.Failure{Cause: "the program exited with code 77", Stderr: hostile + string(c.Input)}
	} else if checked.Fault != nil {
		result.Failure = &judge.Failure{Fault: checked.Fault}
	}
	return result
}

// answering returns the result of a program that gives one answer to each group. Its first failure is its witness.
func answering(suite *cases.Suite, name string, answers ...string) judge.Result {
	r := judge.Result{Name: name, Language: cases.CPP, Files: []string{"main.cpp", "maze.h"}, Outcome: checker.Outcome{Verdict: checker.Accepted}}
	for i, answer := range answers {
		group := &suite.Groups[i]
		r.Groups = append(r.Groups, judge.GroupResult{Group: group, Cases: []judge.CaseResult{run(&group.Cases[0], answer)}})
	}
	if group, c := r.Deciding(); c != nil {
		r.Outcome, r.Diagnosis.Witness = c.Outcome, &judge.Witness{CaseResult: *c, Maze: 1, Hidden: group.Hidden}
	}
	return r
}

func canonical(c *cases.Case) string {
	answer, _ := reference.Solve(c.Mazes[0].Maze)
	return answer.String()
}

func recorded(suite *cases.Suite, results ...judge.Result) *record.Grading {
	g := record.NewGrading("1.1.0", suite)
	for _, r := range results {
		g.Add(&r)
	}
	g.Seed = secretSeed
	return g
}

// The places of the fixture's students.
const (
	accepted = iota
	needlessWalks
	illegalMove
	crashed
	failsHiddenOnly
	doesNotBuild
	ambiguous
)

func fixture(t testing.TB) *record.Grading {
	t.Helper()
	suite := judgetest.Suite(t, fixtureSuite)
	explained := answering(suite, "Student U\u0308", "EE", longSmall, rightSecret)
	explained.ID, explained.Origin = "1001", result.Origin{Late: true, Attempts: 2}
	explained.Diagnosis.Causes = []judge.Finding{{Cause: cases.WalksNotFewest, Evidence: "Its pushes are the fewest, and its walks are not."}}
	g := recorded(suite,
		answering(suite, "student 10", "EE", rightSmall, rightSecret),
		explained,
		answering(suite, "Student 9", "EE", "EnnE", "EEEEEs"),
		answering(suite, hostile, crash, crash, crash),
		answering(suite, "Student É", "EE", rightSmall, "EEEEEEEw"),
		judge.Result{Name: "Student Ø", Outcome: checker.Outcome{Verdict: checker.CompileError}, Message: hostile, Note: "a byte could not be read"},
		judge.Result{Name: "Student Z", Outcome: checker.AmbiguousSubmission.Outcome(), Message: "two files have a main\nand more"},
	)
	g.Submissions[accepted].SameAs = []string{"Student Twin"}
	return g
}

func studentPage(g *record.Grading, student int, reveal bool) func(io.Writer) error {
	return func(w io.Writer) error { return page.Student(w, &g.Setting, &g.Submissions[student], reveal) }
}

func classPage(g *record.Grading) func(io.Writer) error {
	return func(w io.Writer) error { return page.Class(w, g) }
}
