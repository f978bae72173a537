package page_test

import (
	"io"
	"slices"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/page"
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
	crash       = judgetest.Crash
	hostile     = `</script></template></pre><img src=x onerror="document.title='owned'">`
	secretSeed  = 987654321
)

// answering returns the result of a program that gives one answer to each group. Its first failure is its witness.
func answering(suite *cases.Suite, name string, answers ...string) result.Submission {
	r := judgetest.Answering(suite, name, answers...)
	r.Files = []string{"main.cpp", "maze.h"}
	for c := range r.Failures() {
		if c.Verdict == checker.RuntimeError {
			c.Fail(c.Verdict, "the program exited with code 77", hostile+string(c.Input.Input))
		}
	}
	if c := r.Deciding(); c != nil {
		r.Witness = result.NewWitness(c, 1, slices.ContainsFunc(r.Groups, func(g result.GroupScore) bool { return g.Name == c.Group && g.Hidden }))
	}
	return r
}

func canonical(c *cases.Case) string {
	answer, _ := reference.Solve(c.Mazes[0].Maze)
	return answer.String()
}

func recorded(suite *cases.Suite, results ...result.Submission) *result.Class {
	g := judgetest.ClassOf(suite, results...)
	g.Seed, g.Isolation = secretSeed, ""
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

func fixture(t testing.TB) *result.Class {
	t.Helper()
	suite := judgetest.Suite(t, fixtureSuite)
	explained := answering(suite, "Student U\u0308", "EE", longSmall, rightSecret)
	explained.ID, explained.Origin = "1001", result.Origin{Late: true, Attempts: 2}
	explained.Diagnosis.Causes = []result.Cause{result.NewCause(cases.WalksNotFewest, "Its pushes are the fewest, and its walks are not.")}
	g := recorded(suite,
		answering(suite, "student 10", "EE", rightSmall, rightSecret),
		explained,
		answering(suite, "Student 9", "EE", "EnnE", "EEEEEs"),
		answering(suite, hostile, crash, crash, crash),
		answering(suite, "Student É", "EE", rightSmall, "EEEEEEEw"),
		result.Submission{Name: "Student Ø", Outcome: checker.Outcome{Verdict: checker.CompileError}, Message: hostile, Note: "a byte could not be read"},
		result.Submission{Name: "Student Z", Outcome: checker.AmbiguousSubmission.Outcome(), Message: "two files have a main\nand more"},
	)
	g.Submissions[accepted].SameAs = []string{"Student Twin"}
	return g
}

func studentPage(g *result.Class, student int, reveal bool) func(io.Writer) error {
	return func(w io.Writer) error { return page.Student(w, g.View(&g.Submissions[student], result.Sight(reveal))) }
}

func classPage(g *result.Class) func(io.Writer) error {
	return func(w io.Writer) error { return page.Class(w, g) }
}
