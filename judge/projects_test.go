package judge_test

import (
	"testing"

	"example.com/boxjudge/judge/internal/judgetest"
)

func TestProjectsBuild(t *testing.T) {
	slow(t)
	const javaMain, javaTest = `public static void main(String[] a) { System.out.print("ANSWER"); }`, `public static void main(String[] a) {}`
	for tool, rows := range map[string][]expectation{
		"gcc": {
			{"windows/hw/src/Main.c", inC("#include <Math.h>\n#include <sys\\Types.h>\n#include \"..\\Inc\\MAZE.H\"\n#include \"heap.h\"", "push(CELLS);"), "AC", ""},
			{"windows/hw/inc/maze.h", "#pragma once\nenum { CELLS };", "", ""},
			{"windows/hw/lib/Heap.h", "#include \"inc/Maze.h\"\nvoid push(int);", "", ""},
			{"windows/hw/lib/Heap.c", "#include \"heap.h\"\nvoid push(int n) {}\n#ifdef TEST\nint main() {}\n#endif", "", ""},
			{"cmake/src/a.c", inC("#include <Maze.h>", ""), "AC", ""},
			{"cmake/include/Maze.h", "int cells;", "", ""},
			{"broken/hw/a.c", inC("", ""), "CE", "hw/part.c:1:9: error"},
			{"broken/hw/part.c", "int x = y;", "", ""},
		},
		"javac": {
			{"Solver.java", "class Heap { " + javaTest + " }\nclass Solver { " + javaMain + " }", "AC", ""},
			{"unnamed.java", "class A { " + javaTest + " }\nclass B { " + javaMain + " }", "AC", ""},
			{"unclear.java", "class A { " + javaTest + " }\nclass B { " + javaTest + " }", "JE", "unclear which class"},
			{"helper/solver.java", "class Solver extends Main { " + javaMain + " }", "AC", ""},
			{"helper/Main.java", "public class Main { " + javaTest + " }", "", ""},
			{"helper/TestMain.java", "import org.junit.Test; public class TestMain {}", "", ""},
			{"twins/a/Cell.java", "package a; public class Cell extends b.Cell { " + javaMain + " }", "AC", ""},
			{"twins/b/Cell.java", "package b; public class Cell {}", "", ""},
			{"hw 1.java", "public class Boxes { junk }", "CE", "hw 1.java:1: error"},
		},
		"python3": {
			{"absolute/boxes/main.py", "from boxes.text import it\nimport text\nprint(it)", "AC", ""},
			{"absolute/boxes/text.py", "it = 'ANSWER'", "", ""},
			{"relative/hw-1.0/boxes/__main__.py", "from .heapq import it\nprint(it)", "AC", ""},
			{"relative/hw-1.0/boxes/heapq.py", "from heapq import heappush\nit = 'ANSWER'", "", ""},
			{"relative/hw-1.0/boxes/__init__.py", "", "", ""},
			{"unwrapped/main.py", "from . import text\nprint(text.it)", "AC", ""},
			{"unwrapped/text.py", "it = 'ANSWER'", "", ""},
			{"raises.py", "[][0]", "RE", `File "raises.py", line 1`},
			{"broken/a.py", "import b\nprint(1)", "CE", `File "b.py", line 1`},
			{"broken/b.py", "def f(:", "", ""},
		},
		"go": {
			{"module/go.mod", "module example.com/hw\ngo 1.22", "AC", ""},
			{"module/cmd/hw/main.go", "package main\nimport (\"example.com/hw\"; _ \"example.com/hw/internal/text\")\nfunc main() { hw.Run() }", "", ""},
			{"module/hw.go", "package hw\nimport (\"os\"; \"example.com/hw/internal/text\")\nfunc Run() { os.Stdout.WriteString(text.It()) }", "", ""},
			{"module/internal/text/text.go", "package text\nimport \"strings\"\nfunc It() string { return strings.Clone(\"ANSWER\") }", "", ""},
			{"module/internal/text/text_test.go", "package text_test", "", ""},
			{"cycle/main.go", "package main\nimport _ \"hw/a\"\nfunc main() {}", "CE", "a/a.go:2"},
			{"cycle/a/a.go", "package a\nimport _ \"hw/a\"", "", ""},
			{"no_such.go", "package main\nimport (_ \"container\")\nfunc main() {}", "CE", "could not import"},
		},
		"rustc": {
			{"cargo/Cargo.toml", "[package]\nauthors = [\"Student A\"]\nname = \"push-boxes\"\nedition = \"2018\"", "AC", ""},
			{"cargo/src/main.rs", "mod own;\nfn main() { print!(\"{}\", push_boxes::text::IT); own::f() }", "", ""},
			{"cargo/src/own.rs", "pub fn f() {}", "", ""},
			{"cargo/src/lib.rs", "pub mod text;", "", ""},
			{"cargo/src/text/mod.rs", `pub const IT: &str = "ANSWER";`, "", ""},
			{"cargo/tests/a.rs", "junk", "", ""},
			{"gen.rs", "fn main() { let x: u8 = \"\";\nlet gen = 1; }", "CE", "mismatched types"},
		},
		"node": {
			{"app/main.js", "console.log(require('./Lib/text').it)", "AC", ""},
			{"app/lib/Text.js", "exports.it = 'ANSWER'", "", ""},
			{"broken.js", "import fs from 'fs'\nlet = = 1", "CE", "broken.js:2"},
		},
		"fpc": {
			{"units/Boxes.pas", "uses mytext; begin write(it) end.", "AC", ""},
			{"units/MyText.pas", "unit MyText; interface const it = 'ANSWER'; implementation end.", "", ""},
			{"broken.pas", "function f: integer; begin result := 1 end;\nbegin junk end.", "CE", "broken.pas(2,7)"},
		},
	} {
		t.Run(tool, func(t *testing.T) {
			judgetest.Need(t, tool)
			expect(t, defaultJudge(t, ""), rows)
		})
	}
}
