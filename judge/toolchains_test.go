package judge_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
)

// These tests take the tools on PATH. They matter most with GCC 14 or later, with clang, and with Python 3.12 or 3.13.

func TestOldHabitsInC(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	const start = "#include <stdio.h>\n#include <stdlib.h>\n"
	exitCodes := []expectation{
		{"void.c", start + "void main();\nvoid main() { puts(\"ANSWER\"); getchar(); }", "AC", ""},
		{"bare.c", start + "main(argc, argv) int argc; char **argv; { /* } */ if (puts(\"ANSWER\") != '}') return; }\nvoid after() { return; }", "AC", ""},
		{"open_end.c", start + "int main() { puts(\"ANSWER\"); getchar(); }", "AC", ""},
		{"meant.c", start + "int main() { puts(\"ANSWER\"); return 3; }", "RE", "code 3"},
	}
	results := expect(t, defaultJudge(t, ""), append(exitCodes,
		expectation{"qsort.c", inC("int less(int *a, int *b) { return *a - *b; }", "int a[2] = {2, 1}; qsort(a, 2, sizeof *a, less);"), "AC", ""},
		expectation{"null.c", inC("char s[9]; int f(int n) { if (n) return; return 1; }", "s[5] = NULL; f(1);"), "AC", ""},
		expectation{"warnings.c", inC("char s[9];", strings.Repeat("s[5] = NULL;\n", 60)+"junk;"), "CE", "junk"},
	))
	if r := results["open_end.c"]; r.Warnings != "" || results["qsort.c"].Dialect != "gnu17" {
		t.Errorf("a clean program has the warnings %q, and an old one the dialect %s", r.Warnings, results["qsort.c"].Dialect)
	}
	expect(t, defaultJudge(t, "languages: {c: {dialect: gnu89}}"), exitCodes)
}

func TestNoDialectChangesWhatASourceMeans(t *testing.T) {
	judgetest.Need(t, "gcc", "fpc")
	const half = "auto d = 0.5; if (d == 0) return 1;"
	expect(t, defaultJudge(t, ""), []expectation{
		{"auto.c", inC("", half), "AC", ""},
		{"mixed.c", inC("int less(int *a, int *b) { return *a - *b; } old() { return 0; }", half+"int a[1]; qsort(a, 1, sizeof *a, less);"), "AC", ""},
		{"ancient.c", inC("", "auto i = 0, j = 1; auto int k = 2;"), "AC", ""},
		{"broken.c", "junk", "CE", "dialects tried: gnu17, gnu2x, gnu89"},
		{"wide.pas", "var far: integer; begin far := 1000000; if far div 1000 = 1000 then write('ANSWER') end.", "AC", ""},
		{"delphi.pas", "{$APPTYPE CONSOLE} var s: string; begin s := stringofchar(' ', 300); write(s + 'ANSWER') end.", "AC", ""},
	})
}

func TestSuiteMayAskForSanitizers(t *testing.T) {
	judgetest.Need(t, "gcc")
	for _, isolation := range []judge.Isolation{judge.AutoIsolation, judge.Landlock} {
		suite := judgetest.Suite(t, "languages: {c: {flags: [-fsanitize=address]}}\n"+judgetest.OneCase)
		expect(t, judgetest.Judge(t, suite, judge.Options{Isolation: isolation}), []expectation{
			{"leak.c", inC("", "if (!malloc(9)) return 1;"), "AC", ""},
			{"overflow.c", inC("char s[2];", "memset(s, 0, getchar());"), "RE", "AddressSanitizer"},
		})
	}
}

func TestEveryHeaderIsThereWithAnyLibrary(t *testing.T) {
	slow(t)
	judgetest.Need(t, "g++")
	const source = "#include <bits/stdc++.h>\nextern \"C\" int puts(const char *);\nint main() { puts(\"ANSWER\"); }"
	expect(t, defaultJudge(t, "languages: {c++: {flags: [-nostdinc++]}}"), []expectation{{"a.cpp", source, "AC", ""}})
}

func TestPythonRecursesThroughC(t *testing.T) {
	slow(t)
	judgetest.Need(t, "python3")
	const deep = "import functools, os, threading\n@functools.lru_cache(None)\ndef f(n): return n and min(f(m) for m in [n - 1])\n" +
		"def main(): f(20000); os.environ['ONLINE_JUDGE']; print('ANSWER')\n"
	expect(t, defaultJudge(t, ""), []expectation{
		{"plain.py", deep + "main()", "AC", ""},
		{"thread.py", deep + "threading.stack_size(128 << 20)\nthreading.Thread(target=main).start()", "AC", ""},
	})
}

// pretendVersion puts a tool first on PATH that differs from the real one only in what it says of its version.
func pretendVersion(t *testing.T, tool, version string) {
	t.Helper()
	installed, _ := exec.LookPath(tool)
	script := fmt.Sprintf("#!/bin/sh\ncase $1 in --version) echo '%s';; -p) echo \"$0\";; *) exec '%s' \"$@\";; esac\n", version, installed)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, tool), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

func TestOldToolchainIsNeverTheContestantsFault(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc", "node", "sh")
	pretendVersion(t, "node", "v12.22.9")
	pretendVersion(t, "gcc", "gcc (GCC) 4.8.5 20150623")
	j := judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{Isolation: "none"}) // a box would not show the real tools
	expect(t, j, []expectation{
		{"syntax.js", "a ?.?. b", "JE", "install version 18 or later"},
		{"library.js", "[].notYet()", "JE", "too old"},
		{"works.js", "console.log('ANSWER')", "AC", ""},
		{"syntax.c", "junk", "JE", "too old"},
		{"crash.c", inC("", "abort();"), "RE", ""}, // what builds does not crash for the compiler's age
	})
}

func TestJudgeWorksAfterACancelledRun(t *testing.T) {
	slow(t)
	judgetest.Need(t, "python3")
	j := defaultJudge(t, "")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, l := range j.Languages() {
		if slices.Contains(l.Extensions, ".py") && j.Verify(cancelled, l) == nil {
			t.Error("a cancelled check succeeded")
		}
	}
	expect(t, j, []expectation{{"right.py", "print('ANSWER')", "AC", ""}, {"broken.py", "(", "CE", ""}})
}

func TestCacheDirKeepsItsModeAndItsFiles(t *testing.T) {
	judgetest.Need(t, "sh")
	dir := judgetest.Files{"thesis.txt": "mine"}.Write(t)
	if err := os.Chmod(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	j := judgetest.Judge(t, judgetest.Suite(t, "languages: {shell: {extensions: [sh], run: 'sh {source}'}}\n"+judgetest.OneCase), judge.Options{CacheDir: dir})
	expect(t, j, []expectation{{"a.sh", "echo 'ANSWER'", "AC", ""}})
	entries, _ := os.ReadDir(dir)
	if info, err := os.Stat(dir); err != nil || info.Mode().Perm() != 0o755 || len(entries) != 2 || entries[0].Name() != "boxjudge" {
		t.Errorf("the folder is %v and holds %v: %v", info, entries, err)
	}
}
