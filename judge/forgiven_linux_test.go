package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
)

// forgivable is a program, its score with the one that it is forgiven, and words of what it is told to mend.
type forgivable struct{ file, source, scores, toMend string }

func expectForgiven(t *testing.T, suite string, rows []forgivable) {
	t.Helper()
	files, wants := judgetest.Files{}, map[string]forgivable{}
	for _, row := range rows {
		files[row.file], wants[row.file] = strings.ReplaceAll(row.source, "ANSWER", judgetest.Answer), row
	}
	for _, r := range judgetest.Grade(t, judgetest.Judge(t, judgetest.Suite(t, suite), judge.Options{}), files) {
		want, toMend := wants[r.Name], strings.Join(r.ToMend, " ")
		if got := fmt.Sprint(r.Score, " ", r.ForgivenScore); got != want.scores || !strings.Contains(toMend, want.toMend) || (toMend == "") != (want.toMend == "") {
			t.Errorf("%s: got %s and %q\n%s", r.Name, got, toMend, r.Explanation)
		}
	}
}

func TestForgivenScore(t *testing.T) {
	judgetest.Need(t, "gcc")
	const suite = `limits: {time: 300ms}
groups:
- {name: a, cases: [{maze: SB.T}, {maze: SB..T}]}
- {name: b, cases: [{maze: SB.T}, {maze: SB...T}]}
- {name: c, cases: [{maze: SB....T}]}`
	inFiles := func(names, source string) string { return strings.Replace(source, "scanf", names+"scanf", 1) }
	const boxIn, boxOut = `freopen("box.in", "r", stdin);`, `freopen("box.out", "w", stdout);`
	expectForgiven(t, suite, []forgivable{
		{"right.c", lineSolver(""), "3 <nil>", ""},
		{"only_wrong.c", lineSolver("cols -= cols == 6;"), "2 <nil>", ""},
		{"header.c", strings.Replace(lineSolver("cols -= cols == 6;"), "Maze", "Case", 1), "0 2", "Maze #"},
		{"chatter.c", lineSolver(`for (int i = 0; cols == 7 && i < 99000; i++) puts("still looking");`), "2 3", " "},
		{"files.c", inFiles(boxIn+boxOut, lineSolver("cols -= cols == 6;")), "0 2", `file "box.in". Print the answers on standard output, and do not write the file "box.out"`},
		{"spins_without_file.c", inFiles(`if (!fopen("in.txt", "r")) spin();`, lineSolver("")), "0 3", `"in.txt"`},
		{"log.c", inFiles(`FILE *log = fopen("log", "w"); fputs("Maze #1 W", log);`, lineSolver("")), "0 3", `"log"`},
		{"optional_file.c", inFiles(`if (fopen("box.in", "r")) `+boxIn, lineSolver("cols -= cols > 3;")), "0 <nil>", ""},
		{"crashes_anyway.c", inFiles(boxIn, lineSolver("return 1;")), "0 <nil>", ""},
	})
}

func TestEveryRuntimeFindsItsFiles(t *testing.T) {
	for tool, row := range map[string]forgivable{
		"python3": {file: "a.py", source: "import os\nname = os.path.join(os.path.dirname(__file__), 'box.in')\n" +
			"if os.path.exists(name) and 'SB' in open(name).read(): open('box.out', 'w').write('ANSWER')"},
		"node": {file: "a.js", source: `const fs = require("fs"); if (fs.existsSync("box.in") && fs.readFileSync("box.in").includes("SB")) fs.writeFileSync("box.out", "ANSWER");`},
		"javac": {file: "A.java", source: `import java.nio.file.*; class A { public static void main(String[] a) throws Exception {` +
			`if (new java.io.File("box.in").exists() && Files.readString(Path.of("box.in")).contains("SB")) Files.writeString(Path.of("box.out"), "ANSWER"); } }`},
		"fpc": {file: "a.pas", source: "var n: longint; begin assign(input, 'box.in'); reset(input); assign(output, 'box.out'); rewrite(output);" +
			"read(n); if n = 1 then write('ANSWER'); close(output) end."},
		"go": {file: "a.go", source: "package main\nimport \"os\"\n" +
			`func main() { if text, _ := os.ReadFile("box.in"); len(text) > 0 { os.WriteFile("box.out", []byte("ANSWER"), 0o644) } }`},
		"rustc": {file: "a.rs", source: `fn main() { if std::fs::read_to_string("box.in").unwrap().contains("SB") { std::fs::write("box.out", "ANSWER").unwrap() } }`},
	} {
		t.Run(tool, func(t *testing.T) {
			judgetest.Need(t, tool)
			row.scores, row.toMend = "0 1", `box.in". Print the answers on standard output, and do not write the file "box.out"`
			expectForgiven(t, judgetest.OneCase, []forgivable{row})
		})
	}
}
