package page_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// examples returns a judge of the suite, and the wrong example programs with those of some other folders.
// All judges of this package share a build cache, so each program is compiled once.
func examples(t *testing.T, suite *cases.Suite, folders ...string) (*judge.Judge, []intake.Submission) {
	t.Helper()
	judgetest.Need(t, "gcc", "g++", "go", "javac", "python3", "rustc", "node", "fpc")
	paths, _ := filepath.Glob(filepath.Join(judgetest.WrongExamples(t), "*"))
	for _, folder := range folders {
		more, _ := filepath.Glob(filepath.Join(judgetest.Examples(), folder, "*"))
		paths = append(paths, more...)
	}
	class, err := intake.Read(paths, intake.Options{Single: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return judgetest.Judge(t, suite, judge.Options{Diagnose: explain.Rejections(suite)}), class.Submissions
}

// outputOn returns what a program prints for an input, however it ends.
func outputOn(t *testing.T, j *judge.Judge, submission intake.Submission, input []byte) string {
	t.Helper()
	runner, built := j.Build(t.Context(), judge.Entrant{Submission: submission})
	if runner == nil {
		t.Fatal(built.Explanation)
	}
	defer runner.Close()
	mazes, _ := maze.Parse(submission.Name, string(input))
	c, err := cases.NewCase("joined", mazes...)
	if err != nil {
		t.Fatal(err)
	}
	return string(runner.Try(t.Context(), &c, judge.Conditions{}).Output)
}

// verdictOn judges a program on an input, which must be exactly what the program then reads.
func verdictOn(t *testing.T, j *judge.Judge, submission intake.Submission, input string) result.Case {
	t.Helper()
	mazes, err := maze.Parse(submission.Name, input)
	c, _ := cases.NewCase("copied", mazes...)
	if err != nil || string(c.Input) != input {
		t.Fatalf("%s: %q is no whole input: %v", submission.Name, input, err)
	}
	runner, _ := j.Build(t.Context(), judge.Entrant{Submission: submission})
	defer runner.Close()
	return runner.Run(t.Context(), &c)
}

func TestTheInputOnEachWrongExamplesPageReproducesItsVerdict(t *testing.T) {
	b, suite := newTab(t), standardSuite(t)
	j, programs := examples(t, suite)
	g := recorded(suite, slices.Collect(j.Grade(t.Context(), programs))...)
	b.open(classPage(g))
	for i, s := range g.Submissions {
		b.get(fmt.Sprintf(`location.hash = "s%d"`, i+1))
		b.expect(`all("dialog h1")`, s.Name)
		input := b.get(`one("dialog .first .file pre").textContent`)
		if got := verdictOn(t, j, programs[i], input); got.Verdict != s.Verdict {
			t.Errorf("%s has %v, but the input on its page gives %v:\n%s", s.Name, s.Outcome, got.Outcome, input)
		}
		if shown := strings.Contains(bodyOf(t, g, i, false), input); shown == s.Witness.Hidden {
			t.Errorf("%s: the witness is hidden: %t, and on the student's page: %t", s.Name, s.Witness.Hidden, shown)
		}
	}
}
