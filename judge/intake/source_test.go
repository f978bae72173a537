package intake_test

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/traditionalchinese"

	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
)

type handIn map[string]string

func (h handIn) source(enc encoding.Encoding) (*intake.Source, error) {
	files := fstest.MapFS{}
	for name, content := range h {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	submission, err := intake.FromFS("Student A", files, intake.Options{Encoding: enc})
	if err != nil {
		return nil, err
	}
	return submission.Source(language.Table(nil))
}

// choice gives the files to compile, then "+" and the extras, and "?" for a doubt; or the reason why there are none.
func (h handIn) choice() string {
	source, err := h.source(nil)
	if ungradable, ok := errors.AsType[*intake.Ungradable](err); ok {
		return string(ungradable.Reason)
	} else if err != nil {
		return err.Error()
	}
	words := slices.Clone(source.Names)
	if len(source.Extras) > 0 {
		words = slices.Insert(words, len(source.Files), "+")
	}
	if source.Doubt != nil {
		words = append(words, "?")
	}
	return strings.Join(words, " ")
}

const (
	cProgram    = "int main() { scanf(\"%d\", &n); printf(\"Maze #%d\", n); }\n"
	cOther      = "int main() { puts(\"hello\"); }\n"
	javaProgram = " { public static void main(String[] a) { new Scanner(System.in); print(\"Maze #\"); } }"
	javaOther   = " { public static void main(String[] a) { print(\"hello\"); } }"
	pyLibrary   = "def solve():\n    print('Maze #', input())\n"
	pyGuard     = "if __name__ == '__main__':\n    solve()\n"
)

func TestChoiceOfTheProgram(t *testing.T) {
	documented := handIn{"src/App.java": "class App" + javaProgram}
	for i := range intake.MaxSourceFiles {
		documented[fmt.Sprintf("doc/%d.js", i)] = "search()"
	}
	for _, row := range []struct {
		why   string
		files handIn
		want  string
	}{
		{"a lone source is the program, even without an entry", handIn{"test.c": "junk"}, "test.c"},
		{"a source outranks an executable", handIn{"a.c": cProgram, "a.out": "#!/bin/sh\n"}, "a.c ?"},
		{"a main in a comment is none", handIn{"a.c": cProgram, "b.c": "/* main() */", "b.h": "x"}, "a.c b.c + b.h ?"},
		{"a copy is no second program", handIn{"a (1).c": cProgram, "a.c": cProgram, "b.c": "int b;", "b (1).c": "int b;"}, "a.c b.c"},
		{"an included source is a header", handIn{"a.c": "#include \"lib\\Part.c\"\n" + cProgram, "lib/part.c": "int x;"}, "a.c + lib/part.c"},
		{"C++ takes a part in C", handIn{"a.cpp": cProgram, "heap.c": "int x;"}, "a.cpp heap.c"},
		{"a test that includes the program", handIn{"a.c": cProgram, "a_test.c": "#include \"a.c\"\n" + cOther}, "a.c ?"},
		{"so does a helper with another name", handIn{"a.c": cProgram, "check.c": "#include \"a.c\"\n" + cOther}, "a.c ?"},
		{"a helper's main may be under #ifdef", handIn{"a.c": "#include \"heap.h\"\n" + cProgram, "heap.c": cOther, "heap.h": "x"}, "a.c heap.c + heap.h ?"},
		{"a generator in another language", handIn{"a.cpp": cProgram, "gen.py": "print(1)"}, "a.cpp ?"},
		{"a tool's name on a part", handIn{"a.c": cProgram, "setup.c": "int x;"}, "a.c setup.c"},
		{"the folder of all is no test folder", handIn{"test/a.c": cProgram, "test/b.c": "int b;"}, "test/a.c test/b.c"},

		{"an IDE's empty Main", handIn{"Main.java": "class Main" + javaOther, "Solver.java": "class Solver" + javaProgram}, "Solver.java ?"},
		{"a helper with a main is still compiled", handIn{"Heap.java": "class Heap" + javaOther, "App.java": "class App extends Heap" + javaProgram}, "App.java Heap.java ?"},
		{"a variable does not use a class", handIn{"App.java": "/* Test */ class App { int test; }" + javaProgram, "Test.java": "import org.junit.*;"}, "App.java ?"},
		{"only the test has a main", handIn{"BoxTest.java": "class BoxTest" + javaProgram, "Part.java": "class Part {}"}, "BoxTest.java Part.java"},
		{"the test may be the real program", handIn{"Main.java": "class Main" + javaOther, "Test.java": "class Test" + javaProgram}, "Main.java ?"},
		{"generated pages count against no limit", documented, "src/App.java ?"},

		{"a test imports the program", handIn{"boxes.py": pyLibrary + pyGuard, "test.py": "import boxes\nprint('ok')"}, "boxes.py ?"},
		{"so does a helper", handIn{"boxes.py": pyLibrary + pyGuard, "draw.py": "import boxes\nprint('ok')"}, "boxes.py ?"},
		{"a test drives a module that does nothing", handIn{"boxes.py": pyLibrary, "test.py": "import boxes\nboxes.solve()"}, "test.py boxes.py ?"},
		{"main's helper has a guard", handIn{"boxes.py": pyLibrary + pyGuard, "main.py": "from boxes import (\nsolve)\nsolve()"}, "main.py boxes.py ?"},
		{"an imported module is no program for having a loop", handIn{"boxes.py": pyLibrary + "for i in x: pass", "run.py": "import boxes; boxes.solve()"}, "run.py boxes.py"},
		{"an empty module is kept", handIn{"main.py": "import util\nprint(1)", "util.py": ""}, "main.py + util.py"},
		{"an unused module cannot fail the build", handIn{"a.py": pyLibrary + pyGuard, "old.py": "def f(): print 1"}, "a.py + old.py ?"},
		{"a package", handIn{"p/__init__.py": "", "p/__main__.py": "from . import a", "p/a.py": pyLibrary, "setup.py": "setup()"}, "p/__main__.py p/a.py + p/__init__.py ?"},

		{"Go, with a second command", handIn{
			"go.mod": "module hw", "main.go": "func main() {}", "say/say.go": `"Maze #"`, "say/say_test.go": "x", "cmd/tool/gen.go": "func main() { gen() }",
		}, "main.go say/say.go + go.mod ?"},
		{"Cargo", handIn{"Cargo.toml": "x", "build.rs": "fn main() {}", "src/main.rs": "fn main() { hw::go() }", "src/lib.rs": `"Maze #"`}, "src/main.rs + src/lib.rs Cargo.toml ?"},
		{"JavaScript", handIn{"a.js": "require('./Lib').go()", "lib/index.js": "exports.go = 1"}, "a.js lib/index.js"},
		{"a Pascal unit", handIn{"a.pas": "{ unit } uses HEAP; begin end.", "Heap.pas": "unit heap; begin end."}, "a.pas Heap.pas"},

		{"two solutions", handIn{"main.c": cProgram, "other.c": cProgram + " "}, "ambiguous-submission"},
		{"two solutions in two languages", handIn{"a.c": cProgram, "a.py": pyLibrary + pyGuard}, "ambiguous-submission"},
		{"a solution in an unknown language beside a helper", handIn{"a.kt": `println("Maze #$n")`, "gen.py": "print(1)"}, "gen.py ?"},
		{"a damaged archive may hold more", handIn{"a.c": cProgram, "b.zip": "junk"}, "a.c ?"},
		{"a damaged archive alone", handIn{"b.zip": "junk"}, "unreadable-submission"},
		{"a document may hold a program", handIn{"a.docx": "x"}, "unreadable-submission"},
		{"too large", handIn{"a.c": strings.Repeat(" ", intake.MaxSourceBytes+1)}, "unreadable-submission"},
		{"nothing", handIn{}, "no-submission"},
		{"only empty files and droppings", handIn{"a.c": "", ".git/x": "", ".DS_Store": "x", "__MACOSX/._a.c": "x", "Thumbs.db": "x"}, "no-submission"},

		{"a lone backup is the program", handIn{"main.py~": "#!/bin/sh\n" + pyLibrary, "main.py": ""}, "main.py~ ?"},
		{"so is a hidden source", handIn{".main.py": pyLibrary}, ".main.py ?"},
		{"and a source that was renamed to get past the LMS", handIn{"a.c.txt": `#include "a.h"` + "\n" + cProgram, "a.h.txt": "x"}, "a.c.txt + a.h.txt ?"},
		{"neither is a rival", handIn{"a.c": cProgram, "a.c~": cProgram + " ", ".b.c": cProgram + "  ", ".old/a.c": cProgram + "\n"}, "a.c ?"},
		{"a launcher is not run", handIn{"Main.kt": "fun main() {}", "gradlew": "#!/bin/sh\nexec java"}, "unreadable-submission"},
		{"a Rust library is in use", handIn{"Cargo.toml": "x", "src/main.rs": "fn main() {}", "src/lib.rs": "mod a;", "src/a.rs": "x"}, "src/main.rs + src/a.rs src/lib.rs Cargo.toml"},
	} {
		if got := row.files.choice(); got != row.want {
			t.Errorf("%s: got %q, want %q", row.why, got, row.want)
		}
	}
}

func TestSourcesBecomeUTF8(t *testing.T) {
	for _, row := range []struct {
		why, name, saved string
		encoding         encoding.Encoding
		want             string
		undecodable      bool
	}{
		{"Big5 as it is said to be", "a.c", "// \xa6\xa8\xa5\x5c\n", traditionalchinese.Big5, "// 成功\n", false},
		{"Big5 taken for UTF-8 keeps its backslash", "a.c", "// \xa5\x5c\n", nil, "// \ufffd\\\n", true},
		{"names in Latin-1", "a.java", "gr\xf6\xdfe", charmap.Windows1252, "größe", false},
		{"a byte-order mark outranks the option", "a.c", "\xff\xfex\x00", traditionalchinese.Big5, "x", false},
		{"a mark does not vouch for the rest", "a.go", "\xef\xbb\xbf// \xe9\x1a", nil, "// \ufffd", true},
		{"the author's own U+FFFD is text", "a.c", "// \ufffd", nil, "// \ufffd", false},
		{"Python reads its own declaration", "a.py", "# coding: gbk\n# \xc4\xbf", nil, "# coding: gbk\n# \xc4\xbf", false},
	} {
		source, err := handIn{row.name: row.saved}.source(row.encoding)
		if err != nil {
			t.Fatal(err)
		}
		if got := string(source.Files[0].Content); got != row.want || source.Doubt != nil != row.undecodable {
			t.Errorf("%s: got %q, doubt %v", row.why, got, source.Doubt)
		}
	}
}

func FuzzSource(f *testing.F) {
	f.Add("a.c", cProgram, "b.c", "#include \"a.c\"")
	f.Add("p/__init__.py", pyLibrary, "test.py", "import p")
	f.Fuzz(func(t *testing.T, name, text, otherName, otherText string) {
		source, err := handIn{path.Clean("x/" + name): text, path.Clean("y/" + otherName): otherText}.source(nil)
		if err == nil && (len(source.Names) == 0 || len(source.Names) > 2 || len(source.Files) == 0 && source.Executable == nil) {
			t.Errorf("chose %q", source.Names)
		}
	})
}
