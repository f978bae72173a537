package language_test

import (
	"os/exec"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
)

func TestCommandsWorkInTheHandInsFolder(t *testing.T) {
	for _, test := range []struct {
		tool     string
		language cases.LanguageName
		files    []string
	}{
		{"gcc", cases.C, []string{"-it's $(mine).c", "#include \"a.h\"\nmain() { auto d = 0.5; if (d && getchar() == 'x') puts(OK); }", "inc/a.h", "#include <stdio.h>\n#define OK \"ok\""}},
		{"javac", cases.Java, []string{"hw 1.java", `package p; public class A { public static void main(String[] a) { System.out.print("ok"); } }`}},
		{"python3", cases.Python, []string{"hw-1.0/boxes/main.py", "from .text import it\nprint(it)", "hw-1.0/boxes/text.py", "it = 'ok'"}},
		{"python3", cases.Python, []string{"main.py", "from .text import it\nprint(it)", "text.py", "import os\nit = os.environ['ONLINE_JUDGE'] and 'ok'"}},
		{"node", cases.JavaScript, []string{"a.js", "import fs from 'fs'; fs.writeSync(1, 'ok')"}},
		{"go", cases.Go, []string{"a_test.go", "package main\nfunc main() { print(\"ok\") }"}},
		{"rustc", cases.Rust, []string{"my file.rs", `fn main() { let async = "ok"; print!("{}", async) }`}},
		{"fpc", cases.Pascal, []string{"src/A.pas", "function f: string; begin result := 'ok' end; begin write(f) end."}},
	} {
		t.Run(test.tool, func(t *testing.T) {
			judgetest.Need(t, test.tool, "sh")
			s, files := source(row(test.language, cases.Language{}), test.files...), judgetest.Files{"my input": "x"}
			for _, f := range append(s.Files, s.Extras...) {
				files[f.Path] = string(f.Content)
			}
			build, run := mustBuild(t, newBuilder(t, sandbox.Auto, language.Config{Cache: sharedCache()}), s).Commands("my input")
			shell := exec.CommandContext(t.Context(), "sh", "-ec", strings.Join(append(build, run), "\n"))
			shell.Dir = files.Write(t)
			if output, err := shell.CombinedOutput(); err != nil || !strings.HasSuffix(strings.TrimSpace(string(output)), "ok") {
				t.Errorf("%s\n%s%v", shell.Args[2], output, err)
			}
		})
	}
}
