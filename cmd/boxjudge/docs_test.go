package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// In a console block of the manual, each "$ " line is a command, and the lines
// below it are what it prints. There "..." stands for any text, and the amount
// of white space does not count. A block that a comment names a file for is written first.
func TestCommandsInTheManual(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles programs")
	}
	for _, tool := range []string{"bash", "g++", "python3"} {
		if _, err := exec.LookPath(tool); err != nil || !isolated() {
			t.Skipf("the manual's commands need %s and isolation", tool)
		}
	}
	root, env := repositoryRoot(), append(os.Environ(), toolEnv(t)...)
	pages, _ := filepath.Glob(filepath.Join(root, "docs/*.md"))
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			text, err := os.ReadFile(page)
			if err == nil {
				err = os.CopyFS(filepath.Join(dir, "cases"), os.DirFS(filepath.Join(root, "cases")))
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, block := range regexp.MustCompile("(?s)(?:<!-- file: (\\S+) -->\n```\\w*|```console)\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
				if block[1] == "" {
					runConsoleBlock(t, dir, env, block[2])
				} else if err := os.WriteFile(filepath.Join(dir, block[1]), []byte(block[2]), 0o755); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func runConsoleBlock(t *testing.T, dir string, env []string, block string) {
	t.Helper()
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, part := range strings.Split("\n"+block, "\n$ ")[1:] {
		line, want, _ := strings.Cut(part, "\n")
		command := exec.CommandContext(t.Context(), "bash", "-c", line)
		command.Dir, command.Env = dir, env
		got, _ := command.CombinedOutput()
		pattern := regexp.MustCompile(` ?\\\.\\\.\\\. ?`).ReplaceAllString(regexp.QuoteMeta(words(want)), ".*")
		if code := command.ProcessState.ExitCode(); code > int(exitRejected) || !regexp.MustCompile("^"+pattern+"$").MatchString(words(string(got))) {
			t.Errorf("$ %s\nexits with %d and prints:\n%s\nbut the manual shows:\n%s", line, code, got, want)
		}
	}
}

func TestEachPackageImportsOnlyThoseAboveItInTheManual(t *testing.T) {
	const module = "example.com/boxjudge/"
	text, readErr := os.ReadFile(filepath.Join(repositoryRoot(), "docs/architecture.md"))
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	place := func(path string) int {
		return strings.Index(string(text), "\n| `"+strings.TrimPrefix(path, module)+"` |")
	}
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		if strings.Contains(paths[0], "/internal/") {
			continue
		}
		if place(paths[0]) < 0 {
			t.Errorf("the table lacks %s", paths[0])
		}
		for _, imported := range paths[1:] {
			if place(imported) > place(paths[0]) && strings.HasPrefix(imported, module) {
				t.Errorf("%s imports %s, which stands below it", paths[0], imported)
			}
		}
	}
}
