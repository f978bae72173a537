// Package judgetest helps tests to grade small programs.
package judgetest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// OneCase is the end of a suite that a program passes by printing [Answer].
const OneCase = "cases: [{name: line, maze: SB.T}]\n"

// Answer is the right output for OneCase.
const Answer = "Maze #1 EE"

var cacheDir string

// Main runs a package's tests with a build cache of their own.
func Main(m *testing.M) (exitCode int) {
	judge.Init()
	dir, err := os.MkdirTemp("", "boxjudge-test-cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	cacheDir = dir
	return m.Run()
}

// Need skips the test unless the tools are installed. Running them takes time, so it also skips under -short.
func Need(t testing.TB, tools ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs other programs, which takes too long for -short")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
}

// Files maps paths to contents.
type Files map[string]string

// Write puts the files into a new folder, and returns it.
func (f Files) Write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Suite loads a suite from its text.
func Suite(t testing.TB, text string) *cases.Suite {
	t.Helper()
	suite, err := cases.Load(filepath.Join(Files{"suite.yaml": text}.Write(t), "suite.yaml"), 0)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

// Options adds the tests' cache to options that have none.
func Options(options judge.Options) judge.Options {
	if options.CacheDir == "" {
		options.CacheDir = cacheDir
	}
	return options
}

// Judge returns a judge for the length of the test, or skips it where the isolation cannot be had.
func Judge(t testing.TB, suite *cases.Suite, options judge.Options) *judge.Judge {
	t.Helper()
	j, err := judge.New(t.Context(), suite, Options(options))
	if errors.Is(err, sandbox.ErrUnavailable) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(j.Close)
	return j
}

// Class lists the submissions at a path.
func Class(t testing.TB, path string) []intake.Submission {
	t.Helper()
	class, err := intake.Read([]string{path}, intake.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return class.Submissions
}

// Grade grades the files as a class.
func Grade(t testing.TB, j *judge.Judge, files Files) []result.Submission {
	t.Helper()
	return slices.Collect(j.Grade(t.Context(), Class(t, files.Write(t))))
}
