package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The manual's Go example is copied into a module of its own, beside a link to this one, as its reader would do it.
func TestGoExampleOfTheManualWorksInAnotherModule(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil || testing.Short() {
		t.Skip("it needs bash, and builds a module")
	}
	page, err := os.ReadFile(filepath.Join(repositoryRoot(), "docs/bulk.md"))
	blocks := regexp.MustCompile("(?s)```sh\n(go mod edit.*?)```.*?```go\n(.*?)```").FindSubmatch(page)
	if err != nil || blocks == nil {
		t.Fatal("the example is missing", err)
	}
	dir := t.TempDir()
	module := filepath.Join(dir, "mine")
	if err := cmp.Or(
		os.Symlink(repositoryRoot(), filepath.Join(dir, "boxjudge")), os.Mkdir(module, 0o755),
		os.WriteFile(filepath.Join(module, "solver_test.go"), blocks[2], 0o644),
	); err != nil {
		t.Fatal(err)
	}
	testWith := func(before, answer string) (string, error) {
		source := "package solver\nfunc Solve(grid string) string { if len(grid) < 5 { return `Impossible.` }; return `" + answer + "` }\n"
		if err := os.WriteFile(filepath.Join(module, "solver.go"), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		command := exec.CommandContext(t.Context(), "bash", "-ec", before+"go test -vet=off")
		command.Dir = module
		output, err := command.CombinedOutput()
		return string(output), err
	}
	if output, err := testWith("go mod init mine\n"+string(blocks[1]), "sEneS"); err != nil {
		t.Fatalf("a right solver fails: %v\n%s", err, output)
	}
	if output, err := testWith("", "sneSwsE"); err == nil || !strings.Contains(output, "WA extra-walks") {
		t.Errorf("a wrong solver gives %v:\n%s", err, output)
	}
}
