package judge_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/sandbox"
)

// Every misbehaving program here ends by itself within seconds, and takes at most a few hundred megabytes.

func inEachTier(t *testing.T, test func(*testing.T, sandbox.Isolation)) {
	t.Helper()
	judgetest.Need(t, "gcc")
	tiers := []sandbox.Isolation{sandbox.Namespaces, sandbox.Landlock}
	if os.Getenv(expectedTierVariable) != "" {
		tiers = []sandbox.Isolation{sandbox.Auto}
	}
	for _, tier := range tiers {
		t.Run(string(tier), func(t *testing.T) { test(t, tier) })
	}
}

const (
	withThreads = "#include <pthread.h>\n"
	touch200MiB = "volatile char *p = malloc(200 << 20); for (int i = 0; i < 200 << 20; i += 4096) p[i] = 1;"
	recursive   = "int deep(int n) { volatile char frame[100]; frame[0] = n; return n ? deep(n - 1) + frame[0] : 0; }"
)

func TestLimits(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		suite := judgetest.Suite(t, "limits: {time: 1s, wall: 3s, memory: 96MiB, output: 1MiB, threads: 8}\n"+judgetest.OneCase)
		results := expect(t, judgetest.Judge(t, suite, judge.Options{Isolation: tier, Jobs: 2}), []expectation{
			{"busy.c", inC("", "while (clock() < 5 * CLOCKS_PER_SEC);"), "TLE", "more than 1s of CPU time"},
			{"sleeper.c", inC("", "sleep(8);"), "TLE", "still running after 3s"},
			{"heap.c", inC("", touch200MiB+"sleep(8);"), "MLE", "limit of 96MiB"},
			{"static.c", inC("volatile char a[200 << 20];", "for (int i = 0; i < sizeof a; i += 4096) a[i] = 1;"), "MLE", ""},
			{"untouched.c", inC("volatile char a[200 << 20];", "a[5] = 1;"), "AC", ""},
			{"absurd_heap.c", inC("", "volatile char *p = malloc(1ul << 46); *p = 1;"), "MLE", "asked for more memory"},
			{"headless.c", inC(withThreads+"void *hog(void *_) { usleep(50000); "+touch200MiB+"sleep(8); return 0; }",
				"pthread_t t; pthread_create(&t, 0, hog, 0); pthread_exit(0);"), "MLE", ""},
			{"page_tables.c", inC("#include <sys/mman.h>", "volatile char *p = mmap(0, 40000ul << 21, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);"+
				"for (long i = 0; i < 40000; i++) p[i << 21]; sleep(8);"), "MLE", ""},
			{"own_stack.c", inC("#include <sys/resource.h>", "struct rlimit l; getrlimit(RLIMIT_STACK, &l); l.rlim_cur = 1 << 30; if (setrlimit(RLIMIT_STACK, &l)) return 1;"), "AC", ""},
			{"deep.c", inC(recursive, "if (deep(400000) == 1) return 1;"), "AC", ""},
			{"runaway.c", inC(recursive, "if (deep(3000000) == 1) return 1;"), "MLE", ""},
			{"flood.c", inC("#include <signal.h>\nchar b[65536];", "signal(SIGPIPE, SIG_IGN); for (int i = 0; i < 800; i++) fwrite(b, 1, sizeof b, stdout); sleep(8);"), "OLE", "1MiB"},
			{"chatter.c", inC("char b[65536];", "for (int i = 0; i < 200; i++) fwrite(b, 1, sizeof b, stderr);"), "AC", ""},
			{"exit.c", inC("", `puts("ANSWER"); fputs("last \033[2J words", stderr); return 7;`), "RE", `last \x1b[2J words`},
			{"abort.c", inC("", "abort();"), "RE", "SIGABRT"},
			{"fork.c", inC("", "if (fork() < 0) return 1;"), "RE", "tried to start another process"},
			{"threads.c", inC(withThreads+"void *nap(void *_) { sleep(3); return 0; }",
				"pthread_t t; for (int i = 0; i < 20; i++) if (pthread_create(&t, 0, nap, 0)) return 1;"), "RE", "thread past the limit of 8"},
			{"threads_in_turn.c", inC(withThreads+"void *idle(void *_) { return 0; }",
				"pthread_t t; for (int i = 0; i < 20; i++) if (pthread_create(&t, 0, idle, 0) || pthread_join(t, 0) || usleep(2000)) return 1;"), "AC", ""},
			{"devices.c", inC("", `if (!freopen("/dev/stdin", "r", stdin) || getchar() != '1' || !freopen("/dev/stdout", "w", stdout)) return 1;`), "AC", ""},
			{"freopen.c", inC("", `freopen("out.txt", "w", stdout);`), "WA missing-answer", "freopen"},
		})
		busy := results["busy.c"]
		if _, c := busy.Deciding(); c == nil || !c.Rerun {
			t.Errorf("the busy loop was not run again alone: %+v", c)
		}
	})
}

func TestCPUTimeAgreesWithTheProgramsOwnClock(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		j := judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{Isolation: tier})
		source := inC("", `while (clock() < 123000); fprintf(stderr, "%ld", (long)clock()); return 1;`)
		_, c := judgetest.Grade(t, j, judgetest.Files{"burn.c": source})[0].Deciding()
		micros, err := strconv.Atoi(c.Failure.Stderr)
		if own := time.Duration(micros) * time.Microsecond; err != nil || (c.CPU-own).Abs() > 10*time.Millisecond {
			t.Errorf("the judge reads %v, and the program %v (%v)", c.CPU, own, err)
		}
	})
}

func TestMemoryInEveryLanguage(t *testing.T) {
	const deep = 100_000
	for _, language := range []struct{ tool, extension, hog, recursion string }{
		{"g++", "cpp", "#include <vector>\nint main() { std::vector<char> v(400 << 20, 1); volatile char *p = v.data(); return p[99]; }", ""},
		{
			"go", "go", "package main\nvar a [400 << 20]byte\nfunc main() { for i := 0; i < len(a); i += 4096 { a[i] = 1 } }",
			"package main\nimport \"fmt\"\nfunc f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }\nfunc main() { f(%d); fmt.Print(\"ANSWER\") }",
		},
		{
			"javac", "java", "class Hog { static long[] a = new long[50 << 20]; public static void main(String[] x) {} }",
			"class Deep { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; } public static void main(String[] x) { f(%d); System.out.print(\"ANSWER\"); } }",
		},
		{"python3", "py", "a = b'x' * (400 << 20)", "f = lambda n: n and f(n - 1) + 1\nf(%d)\nprint('ANSWER')"},
		{"rustc", "rs", "fn main() { for x in vec![0u8; 400 << 20].chunks_mut(4096) { unsafe { std::ptr::write_volatile(&mut x[0], 1) } } }", ""},
		{
			"node", "js", "const a = []; for (let i = 0; i < 400; i++) a.push(new Array(1 << 17).fill(0.5));",
			"const f = (n) => n && f(n - 1) + 1; f(%d); console.log('ANSWER');",
		},
		{"fpc", "pas", "var a: array[1..400000000] of byte; begin fillchar(a, sizeof(a), 1) end.", ""},
	} {
		t.Run(language.extension, func(t *testing.T) {
			judgetest.Need(t, language.tool)
			rows := []expectation{{"hog." + language.extension, language.hog, "MLE", ""}}
			if language.recursion != "" {
				rows = append(rows, expectation{"deep." + language.extension, strings.Replace(language.recursion, "%d", fmt.Sprint(deep), 1), "AC", ""})
			}
			inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
				suite := judgetest.Suite(t, "limits: {memory: 96MiB}\n"+judgetest.OneCase)
				expect(t, judgetest.Judge(t, suite, judge.Options{Isolation: tier}), rows)
			})
		})
	}
}
