package judge_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
)

const gbkComment = "\xcf\xe4\xd7\xd3"

func defaultJudge(t *testing.T, settings string) *judge.Judge {
	t.Helper()
	return judgetest.Judge(t, judgetest.Suite(t, settings+"\n"+judgetest.OneCase), judge.Options{})
}

func TestUntidySourcesBuild(t *testing.T) {
	slow(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(inC("", ""), "ANSWER", judgetest.Answer))
	const javaMain = `public static void main(String[] a) { System.out.print("ANSWER"); }`
	for tool, rows := range map[string][]expectation{
		"gcc": {
			{"第 1 题 -v2.c", "/* " + gbkComment + " */\r\n" + inC("#include <math.h>", "if (cos(getpid()) > 2) return 1;"), "AC", ""},
			{"utf16.c", utf16, "AC", ""},
			{"split/src/prog.c", inC(`#include "lib/help.h"`, "help();"), "AC", ""},
			{"split/src/lib/help.h", "void help(void);", "", ""},
			{"split/src/help.c", "/* no main() here */ void help(void) {}", "", ""},
			{"tree/src/main.c", inC("#include \"../include/a.h\"\n#include \"part.c\"", "part();"), "AC", ""},
			{"tree/src/part.c", "void part(void) {}", "", ""},
			{"tree/include/a.h", "void part(void);", "", ""},
			{"tree/data.zip", "not a zip", "", ""},
			{"old.c", "inline f(n) { return n ? f(n - 1) * f(n / 2) + 1 : 1; }\nmain() { f(getchar() % 9); puts(\"ANSWER\"); }\x1a", "AC", ""},
			{"two/a.c", inC("", ""), "CE ambiguous-submission", `"a.c", "b.c"`},
			{"two/b.c", inC("int other;", ""), "", ""},
			{"unread/a.c", "int main(void) { return 0; }", "CE unreadable-submission", "WA missing-answer"},
			{"unread/rest.zip", "not a zip", "", ""},
			{"big5.c", "#include <stdio.h>\nint main(void) { // \xa6\xa8\xa5\x5c\nputs(\"ANSWER\");\n}", "CE unreadable-submission", "--encoding"},
			{"copies/a.c", inC("", ""), "AC", ""},
			{"copies/a (1).c", inC("", ""), "", ""},
			{"mixed/a.c", inC("", ""), "CE ambiguous-submission", `"a.c", "a.py"`},
			{"mixed/a.py", "print('ANSWER')", "", ""},
			{"built/a.c", inC("", ""), "AC", ""},
			{"built/a.out", "#!/bin/sh\nexit 1", "", ""},
			{"essay.pdf", "%PDF", "CE unreadable-submission", `"essay.pdf"`},
			{"empty.c", "", "CE no-submission", "only empty files"},
			{"huge.c", strings.Repeat(" ", 4<<20+1), "CE unreadable-submission", "past the limit"},
			{"broken.c", "int main(void) { return x; }", "CE", "broken.c:1:25: error"},
		},
		"javac": {
			{"plain-1.java", "\ufeff// public class Decoy " + gbkComment + "\nclass Main { " + javaMain + " }", "AC", ""},
			{"packaged.java", "package a.b; class Cell { public static class In {} long big = 1L << 40; }\npublic final class 箱子 { " + javaMain + " }", "AC", ""},
			{"two_mains.java", "class Aaa { public static void main(String[] a) {} }\npublic class Real { " + javaMain + " }", "AC", ""},
			{"nio.java", `class X { public static void main(String[] a) throws Exception { java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("/dev/stdin")); System.out.print("ANSWER"); } }`, "AC", ""},
			{"parts/App.java", "public class App extends Part { " + javaMain + " }", "AC", ""},
			{"parts/Part.java", "public class Part {}", "", ""},
			{"eclipse/src/module-info.java", "module boxes {}", "AC", ""},
			{"eclipse/src/boxes/App.java", "package boxes; public class App { /* gr\xf6\xdfe */ " + javaMain + " }", "", ""},
			{"eclipse/src/test/AppTest.java", "import org.junit.Test; class AppTest {}", "", ""},
			{"named_test/BoxTest.java", "public class BoxTest extends Part { " + javaMain + " }", "AC", ""},
			{"named_test/Part.java", "class Part {}", "", ""},
			{"no_main.java", "class X {}", "CE", "no class has a method"},
		},
		"python3": {
			{"heapq.py", "# " + gbkComment + "\nimport heapq\nheapq.heapify([])\nprint('ANSWER')\nexit()", "AC", ""},
			{"module/helper.py", "text = 'ANSWER'", "AC", ""},
			{"module/run.py", "from helper import text\nprint(text)", "", ""},
			{"tested/boxes.py", "# coding: gbk\n# \xc4\xbf\xb1\xea\xb2\xbd\xca\xfd\nprint('ANSWER')", "AC", ""},
			{"tested/test_boxes.py", "import boxes, sys\nsys.exit(1)", "", ""},
			{"launcher/run.py", "import main\nmain.go()", "AC", ""},
			{"launcher/main.py", "def go(): print('ANSWER')", "", ""},
			{"launcher/pkg/__init__.py", "x = 1", "", ""},
			{"old.py", "print 'x'", "CE", "SyntaxError"},
			{"raises.py", "[][0]", "RE", "IndexError"},
		},
		"go": {
			{"a_test.go", "package main\nimport (\"fmt\"; \"container/heap\")\nvar _ heap.Interface\nfunc main() { for range 1 { fmt.Print(\"ANSWER\") } }", "AC", ""},
			{"cheat.go", "package main\nimport _ \"example.com/boxjudge/reference\"\nfunc main() {}", "CE", "could not import"},
			{"junk.go", "}{", "CE", "syntax error"},
		},
		"node": {
			{"common.js", "require('fs').readFileSync('/dev/stdin'); console.log('ANSWER')", "AC", ""},
			{"module.js", "import fs from 'fs'; fs.readFileSync(0); console.log('ANSWER')", "AC", ""},
			{"lines.js", "require('readline').createInterface({input: process.stdin}).on('close', () => console.log('ANSWER')).resume()", "AC", ""},
		},
		"rustc": {{"my file.rs", `fn main() { let async = "ANSWER"; print!("{}", async); }`, "AC", ""}},
		"fpc": {{"classy.pas", "function f: string; begin result := 'ANSWER' end; begin write(f) end.", "AC", ""},
			{"long.dpr", "var s: string; begin s := stringofchar(' ', 300); write(s + 'ANSWER') end.", "AC", ""}},
		"sh": {{"script", "#!/bin/sh\necho 'ANSWER'", "AC", ""}, {"foreign", "\x7fELF junk", "RE", "not a program for this machine"},
			{"absent", "#!/usr/bin/env no-such-runtime\n", "JE", "install it"}, {"dos", "#!/bin/sh\r\n", "CE unreadable-submission", "carriage return"}},
	} {
		t.Run(tool, func(t *testing.T) {
			judgetest.Need(t, tool)
			expect(t, defaultJudge(t, ""), rows)
		})
	}
}

func TestCPlusPlusDialects(t *testing.T) {
	slow(t)
	judgetest.Need(t, "g++")
	program := func(declarations string) string {
		return "#include <cstdio>\n#include <vector>\nusing namespace std;\n" + declarations + "\nint main() { puts(\"ANSWER\"); }"
	}
	results := expect(t, defaultJudge(t, ""), []expectation{
		{"data.cpp", program("int data, x = data;"), "AC", ""},
		{"move.cpp", program("int move, x = move;"), "AC", ""},
		{"concept.cpp", program("template <class T> concept Any = true;"), "AC", ""},
		{"broken.cpp", program("int data, x = data; junk;"), "CE", "as gnu++14, the dialect that got furthest:\n  broken.cpp:4:21"},
		{"no_return.cpp", "#include <cstdlib>\nint f() {}\nint main() { abort(); }", "RE", "no return statement"},
	})
	got := []string{results["data.cpp"].Dialect, results["move.cpp"].Dialect, results["concept.cpp"].Dialect}
	if diff := cmp.Diff([]string{"gnu++14", "gnu++98", "gnu++20"}, got); diff != "" {
		t.Error(diff)
	}
	expect(t, defaultJudge(t, "languages: {c++: {dialect: gnu++17}}"), []expectation{{"data.cpp", program("int data, x = data;"), "CE", ""}})
}

func TestSuiteChangesTheLanguageTable(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	j := defaultJudge(t, `
limits: {time: 100ms}
languages:
  c: {flags: [-DEXTRA=0], time_factor: 20}
  shell: {extensions: [sh], run: "sh {source}"}
  missing: {extensions: [.zz], run: [no-such-runtime, "{source}"]}`)
	results := expect(t, j, []expectation{
		{"slow.c", inC("", "while (clock() < CLOCKS_PER_SEC / 5 + EXTRA);"), "AC", ""},
		{"added.sh", "echo 'ANSWER'", "AC", ""},
		{"unlucky.zz", "text", "JE", "no-such-runtime was not found"},
	})
	unlucky := results["unlucky.zz"]
	if unlucky.Score != nil {
		t.Error("a judge error has a score")
	}
}

func TestBrokenSetUpIsNeverTheContestantsFault(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc", "javac")
	expect(t, defaultJudge(t, "languages: {c: {flags: [--no-such-flag]}}"), []expectation{{"a.c", inC("", ""), "JE", "no-such-flag"}})
	expect(t, defaultJudge(t, `languages: {java: {run: "java -XX:Nonsense {class}"}}`),
		[]expectation{{"A.java", "class A { public static void main(String[] a) {} }", "JE", "Nonsense"}})
	t.Setenv("PATH", t.TempDir())
	expect(t, defaultJudge(t, ""), []expectation{{"a.pas", "begin end.", "JE", "fp-compiler"}})
}

func TestBuildsThatWaitForThePrecompiledHeaderAllFinish(t *testing.T) {
	slow(t)
	judgetest.Need(t, "g++")
	rows := []expectation{{"plain.c", inC("", ""), "AC", ""}}
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		rows = append(rows, expectation{name + ".cpp", "#include <bits/stdc++.h>\nint " + name + "; int main() { puts(\"ANSWER\"); }", "AC", ""})
	}
	expect(t, judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{Jobs: 2}), rows)
}
