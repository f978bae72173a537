package judgetest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"example.com/boxjudge/cases"
)

// Examples returns the folder of the example solutions.
func Examples() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "../../../cases/testdata/solutions")
}

// WrongExamples returns a new folder with all wrong examples, most of which the proof's suite makes as changed copies.
func WrongExamples(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	proof, err := cases.Load(filepath.Join(Examples(), "suite.yaml"), 0)
	if err == nil {
		err = os.CopyFS(dir, os.DirFS(filepath.Join(Examples(), "wrong")))
	}
	if err == nil {
		_, err = proof.SaveCopies(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
