package page_test

import (
	"io"
	"path/filepath"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
)

// examples returns a judge of the standard suite, and the example programs in the folders that match a pattern.
// All judges of this package share a build cache, so each program is compiled once.
func examples(t *testing.T, folders string, options judge.Options) (*judge.Judge, []intake.Submission) {
	t.Helper()
	judgetest.Need(t, "gcc", "g++", "go", "javac", "python3", "rustc", "node", "fpc")
	paths, _ := filepath.Glob("../../cases/testdata/solutions/" + folders + "/*")
	class, err := intake.Read(paths, intake.Options{Single: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return judgetest.Judge(t, standardSuite(t), options), class.Submissions
}

// outputOn returns what a program prints for an input, however it ends.
func outputOn(t *testing.T, j *judge.Judge, submission intake.Submission, input []byte) string {
	t.Helper()
	program, result := j.Build(t.Context(), submission)
	if program == nil {
		t.Fatal(result.Explain())
	}
	defer program.Close()
	box, err := program.OpenBox()
	if err != nil {
		t.Fatal(err)
	}
	defer box.Close()
	var output []byte
	command := program.Command(cases.DefaultLimits())
	command.Stdin, command.Stderr = input, io.Discard
	command.ReadStdout = func(r io.Reader) { output, _ = io.ReadAll(r) }
	if _, err := box.Run(t.Context(), command); err != nil {
		t.Fatal(err)
	}
	return string(output)
}
