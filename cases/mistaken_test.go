package cases_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
)

func TestAFileThatIsNoSuiteIsSentToItsCommand(t *testing.T) {
	for _, row := range []struct{ name, text, want string }{
		{"1.in", "3 3\nS..\n#B.\n..T\n0 0\n", "is an input, not a suite; `boxjudge audit"},
		{"input01.txt", "\ufeff1 3\r\nSBT\r\n", "is an input"},
		{"large", strings.Repeat("1 3\nSBT\n", 600_000), "is an input"},
		{"answers", "Maze #1\nE\n", "`boxjudge check INPUT"},
		{"a.py", "def main():\n    for c in cases:\n        pass\n", "`boxjudge grade"},
		{"a.cpp", "#include <cstdio>\nint main() {}\n", "`boxjudge grade"},
		{"class.zip", "PK\x03\x04\x00\xff", "`boxjudge grade"},
		{"class/a.c", "", "`boxjudge grade"},
		{"grades.json", `{"version": 1, "command": "grade", "tool_version": "1.1.0", "groups": []}`, "is a report"},
		{"grades.csv", "name,id,language\n", "put --report before it"},
		{"levels.xsb", "#@$.#\n", "`boxjudge solve --notation sokoban"},
		{"answers.jsonl", `{"maze": "SBT", "moves": "E"}`, "`boxjudge check --batch"},
		{"broken.YML", "3 3\nS..\n", "broken.YML:1: "},
		{"broken.txt", "cases:\n\t- maze: SBT\n", "indented with a tab"},
		{"unnamed", " {cases: [{maze: SB}]}", "has no T"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, row.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(row.text), 0o600); err != nil {
			t.Fatal(err)
		}
		given, _, _ := strings.Cut(row.name, "/")
		if _, err := cases.Load(filepath.Join(dir, given), 0); err == nil || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%s: got %v, want %q", row.name, err, row.want)
		}
	}
}
