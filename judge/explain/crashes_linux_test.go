package explain

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

// Each recursion ends by itself, at a depth that the suite's memory does not allow.
func TestCrashesAreNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds programs")
	}
	inC := func(body string) string { return "#include <stdio.h>\nint main(void) { " + body + " return 0; }" }
	inJava := func(body string) string {
		return "class Main { static int f(int n, int most) { return n == most ? 1 / (n - most) : f(n + 1, most) + 1; }\n" +
			"public static void main(String[] a) throws Exception { " + body + " } }"
	}
	suite := judgetest.Suite(t, "limits: {memory: 96MiB, time: 10s}\n"+judgetest.OneCase)
	j := judgetest.Judge(t, suite, judge.Options{Diagnose: Rejections(suite)})
	for _, test := range []struct{ tool, file, source, causes, says string }{
		{"gcc", "read.c", inC(`freopen("box.in", "r", stdin); if (getchar() > 0) puts("Maze #1 E");`), "[missing-file]", `reads the file "box.in"`},
		{"gcc", "both.c", inC(`freopen("box.in", "r", stdin); freopen("box.out", "w", stdout); if (getchar() > 0) puts("Maze #1 E");`), "[missing-file file-write]", "box.out"},
		{"gcc", "unrelated.c", inC(`if (fopen("box.in", "r")) freopen("box.in", "r", stdin); *(volatile int *)8 = 1;`), "[]", "next step"},
		{"gcc", "zero.c", inC(`int k = 0, r; while (scanf("%d %*d %*s", &r) == 1) if (r) puts("Maze #1 E"); else *(volatile int *)8 = k;`), "[end-of-input]", "0 0"},
		{"gcc", "write.c", inC(`fputs("x", fopen("log.txt", "w"));`), "[file-write]", `writes the file "log.txt"`},
		{"gcc", "optional.c", inC(`fopen("box.in", "r"); puts("Maze #1 W");`), "[]", "hits-wall"},
		{"gcc", "deep.c", "int f(int n) { volatile char b[64] = {1}; return n > 4000000 ? 0 : f(n + 1) + b[0]; } int main(void) { return f(0); }", "[endless-recursion]", "filled its stack"},
		{"gcc", "local.c", "int main(void) { volatile char a[120 << 20]; for (int i = sizeof a - 1; i > 0; i -= 4096) a[i] = 1; }", "[]", "without recursion"},
		{"gcc", "hog.c", "char a[200 << 20]; int main(void) { for (int i = 0; i < sizeof a; i += 4096) ((volatile char *)a)[i] = 1; }", "[]", "MLE"},
		{"python3", "read.py", "open('box.in')", "[missing-file]", "box.in"},
		{"python3", "write.py", "open('box.out', 'w')", "[file-write]", "box.out"},
		{"python3", "deep.py", "def f(n): return n > 3000000 or f(n + 1)\nf(0)", "[endless-recursion]", "MLE"},
		{"python3", "module.py", "import no_such_module", "[missing-module]", "imports 'no_such_module'"},
		{"python3", "zero.py", "for _ in range(99): print('Maze #1', ''.join(input() for _ in range(int(input().split()[0]))).index('B') and 'E')", "[end-of-input]", "without pieces"},
		{"python3", "exit.py", "while int(input().split()[0]) > 0: print('Maze #1', input().index('B') and 'E')\n[][0]", "[]", "faulty line"},
		{"python3", "late.py", "while int(input().split()[0]): print('Maze #1', input() and 'E')\n[][0]", "[]", "faulty line"},
		{"python3", "other.py", "[][0]", "[]", "IndexError"},
		{"javac", "Write.java", inJava(`new java.io.PrintWriter("box.out");`), "[file-write]", "box.out"},
		{"javac", "Deep.java", inJava("f(0, 20000000);"), "[endless-recursion]", "MLE"},
		{"javac", "Trace.java", inJava("f(0, 900);"), "[]", "ArithmeticException"},
	} {
		t.Run(test.file, func(t *testing.T) {
			judgetest.Need(t, test.tool)
			got := judgetest.Grade(t, j, judgetest.Files{test.file: test.source})[0].Diagnosis
			if fmt.Sprint(names(got.Causes)) != test.causes || !strings.Contains(got.Text(), test.says) || !got.HasCause() && strings.Contains(got.Witness.Message, "box.in") {
				t.Errorf("want %s and %q, got%s", test.causes, test.says, got.Text())
			}
		})
	}
}
