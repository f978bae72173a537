package judge_test

import (
	"os"
	"strings"
	"testing"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

// expectation is a program, the outcome that it must get, and words that its explanation must have.
type expectation struct{ file, source, outcome, mentions string }

func expect(t *testing.T, j *judge.Judge, rows []expectation) map[string]result.Submission {
	t.Helper()
	files, results := judgetest.Files{}, map[string]result.Submission{}
	for _, row := range rows {
		files[row.file] = strings.ReplaceAll(row.source, "ANSWER", judgetest.Answer)
	}
	for _, r := range judgetest.Grade(t, j, files) {
		results[r.Name] = r
	}
	for _, row := range rows {
		name, _, _ := strings.Cut(row.file, "/")
		r := results[name]
		if row.outcome != "" && (r.Outcome.String() != row.outcome || !strings.Contains(r.Explanation, row.mentions)) {
			t.Errorf("%s: want %s with %q, got %v\n%s", name, row.outcome, row.mentions, r.Outcome, r.Explanation)
		}
	}
	return results
}

// inC returns a program that runs body and then prints the right answer.
func inC(declarations, body string) string {
	return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>\n" +
		declarations + "\nint main(void) {\n" + body + "\nputs(\"ANSWER\"); return 0; }\n"
}

func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test takes more than a second")
	}
}
