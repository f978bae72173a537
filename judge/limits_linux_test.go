package judge_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Every misbehaving program here ends by itself within a minute, and takes at most a few hundred megabytes.

func inEachTier(t *testing.T, test func(*testing.T, sandbox.Isolation)) {
	t.Helper()
	slow(t)
	judgetest.Need(t, "gcc")
	tiers := []sandbox.Isolation{sandbox.Namespaces, sandbox.Landlock}
	if thisMachine.name != "" {
		tiers = []sandbox.Isolation{sandbox.Auto}
		must(sandbox.New(t.Context(), sandbox.Auto, nil)) // on a machine that must isolate, a refusal is no reason to skip
	}
	for _, tier := range tiers {
		t.Run(string(tier), func(t *testing.T) { test(t, tier) })
	}
}

func judgeWith(t *testing.T, limits string, tier sandbox.Isolation) *judge.Judge {
	t.Helper()
	return judgetest.Judge(t, judgetest.Suite(t, limits+"\n"+judgetest.OneCase), judge.Options{Isolation: tier})
}

const (
	withThreads = "#include <pthread.h>\n#include <signal.h>\n#include <sys/syscall.h>\n"
	touch200MiB = "volatile char *p = malloc(200 << 20); for (int i = 0; i < 200 << 20; i += 4096) p[i] = 1;"
	recursive   = "int deep(int n) { volatile char frame[100]; frame[0] = n; return n ? deep(n - 1) + frame[0] : 0; }"

	// A suite has at most one time limit that a program can reach, so that a slow machine changes no verdict.
	roomyLimits    = "limits: {time: 1m, memory: 96MiB, output: 1MiB, threads: 8}"
	littleCPUTime  = "limits: {time: 100ms, wall: 5m}"
	littleWallTime = "limits: {time: 1m, wall: 200ms}"
)

// Programs that several tests run.
var (
	busyLoop      = expectation{"busy.c", inC("", "while (clock() < 5 * CLOCKS_PER_SEC);"), "TLE", "more than 100ms of CPU time"}
	heapHog       = expectation{"heap.c", inC("", touch200MiB+"sleep(50);"), "MLE", "limit of 96 MiB"}
	deepRecursion = expectation{"deep.c", inC(recursive, "if (deep(400000) == 1) return 1;"), "AC", ""}
	manyThreads   = expectation{"threads.c", inC(withThreads+"void *nap(void *_) { sleep(50); return 0; }",
		"pthread_t t; for (int i = 0; i < 20; i++) if (pthread_create(&t, 0, nap, 0)) return 1; sleep(50);"), "RE", "thread past the limit of 8"}
)

func TestLimits(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		expect(t, judgeWith(t, littleCPUTime, tier), []expectation{busyLoop})
		expect(t, judgeWith(t, littleWallTime, tier), []expectation{{"sleeper.c", inC("", "sleep(50);"), "TLE", "still running after 200ms"}})
		expect(t, judgeWith(t, roomyLimits, tier), []expectation{
			heapHog, deepRecursion, manyThreads,
			{"static.c", inC("volatile char a[200 << 20];", "for (int i = 0; i < sizeof a; i += 4096) a[i] = 1;"), "MLE", ""},
			{"untouched.c", inC("volatile char a[200 << 20];", "a[5] = 1;"), "AC", ""},
			{"absurd_heap.c", inC("", "volatile char *p = malloc(1ul << 46); *p = 1;"), "MLE", "asked for more memory"},
			{"headless.c", inC(withThreads+"void *hog(void *_) { usleep(50000); "+touch200MiB+"sleep(50); return 0; }",
				"pthread_t t; pthread_create(&t, 0, hog, 0); pthread_exit(0);"), "MLE", ""},
			{"page_tables.c", inC("#include <sys/mman.h>", "volatile char *p = mmap(0, 40000ul << 21, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);"+
				"for (long i = 0; i < 40000; i++) p[i << 21]; sleep(50);"), "MLE", ""},
			{"own_stack.c", inC("#include <sys/resource.h>", "struct rlimit l; getrlimit(RLIMIT_STACK, &l); l.rlim_cur = 1 << 30; if (setrlimit(RLIMIT_STACK, &l)) return 1;"), "AC", ""},
			{"runaway.c", inC(recursive, "if (deep(3000000) == 1) return 1;"), "MLE", ""},
			{"flood.c", inC("#include <signal.h>\nchar b[65536];", "signal(SIGPIPE, SIG_IGN); for (int i = 0; i < 800; i++) fwrite(b, 1, sizeof b, stdout); sleep(50);"), "OLE", "1MiB"},
			{"chatter.c", inC("char b[65536];", "for (int i = 0; i < 200; i++) fwrite(b, 1, sizeof b, stderr);"), "AC", ""},
			{"exit.c", inC("", `puts("ANSWER"); fputs("last \033[2J words", stderr); return 7;`), "RE", `last \x1b[2J words`},
			{"abort.c", inC("", "abort();"), "RE", "SIGABRT"},
			{"fork.c", inC("", "if (fork() < 0) return 1;"), "RE", "tried to start another process"},
			{"threads_in_turn.c", inC(withThreads+"long id; void *idle(void *_) { id = syscall(SYS_gettid); return 0; }",
				"pthread_t t; for (int i = 0; i < 20; i++) { if (pthread_create(&t, 0, idle, 0) || pthread_join(t, 0)) return 1;"+
					"for (int k = 0; k < 2000 && syscall(SYS_tkill, id, 0) == 0; k++) usleep(1000); }"), "AC", ""},
			{"own_signal.c", inC(withThreads+"volatile int caught; void catch(int s) { caught = s; }",
				"signal(SIGUSR1, catch); raise(SIGUSR1); if (caught != SIGUSR1) return 1;"), "AC", ""},
			{"devices.c", inC("", `if (!freopen("/dev/stdin", "r", stdin) || getchar() != '1' || !freopen("/dev/stdout", "w", stdout)) return 1;`), "AC", ""},
			{"freopen.c", inC("", `freopen("out.txt", "w", stdout);`), "WA missing-answer", `do not write the file "out.txt"`},
		})
	})
}

// The judge's reading lies between the program's own and the time that has passed, however loaded the machine is.
func TestCPUTimeIsThatOfOneRun(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		j, c := judgeWith(t, roomyLimits, tier), &judgetest.Suite(t, judgetest.OneCase).Groups[0].Cases[0]
		source := inC("", `while (clock() < 123000); fprintf(stderr, "%ld", (long)clock()); return 1;`)
		runner, _ := j.Build(t.Context(), judge.Entrant{Submission: judgetest.Class(t, judgetest.Files{"burn.c": source}.Write(t))[0]})
		defer runner.Close()
		for range 3 {
			started := time.Now()
			result := runner.Run(t.Context(), c)
			const rounding = time.Millisecond + 2*time.Microsecond // of the result, and of user and system time
			passed, own := time.Since(started), time.Duration(must(strconv.Atoi(result.Failure.Stderr)))*time.Microsecond
			if result.CPU.Duration() < own-rounding || result.CPU.Duration() > passed {
				t.Errorf("the judge reads %v and the program %v, and %v passed", result.CPU, own, passed)
			}
		}
	})
}

func TestWatchingFilesNamesThem(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		source := inC("", `fopen("/dev/null", "w"); fopen("/no/such", "r"); fopen("program", "r"); fopen("in.txt", "r"); fopen("later.txt", "r");`+
			`return fopen("out.txt", "w") || fopen("later.txt", "w");`)
		runner, _ := judgeWith(t, roomyLimits, tier).Build(t.Context(), judge.Entrant{Submission: judgetest.Class(t, judgetest.Files{"files.c": source}.Write(t))[0]})
		defer runner.Close()
		c := &judgetest.Suite(t, judgetest.OneCase).Groups[0].Cases[0]
		trial := runner.Try(t.Context(), c, judge.Conditions{})
		if !trial.Clues.MissingFile || !trial.Clues.DeniedWrite || trial.Reason != checker.MissingAnswer {
			t.Errorf("got %+v and %s", trial.Clues, trial.Message)
		}
		if trial = runner.Try(t.Context(), c, judge.Conditions{Files: true}); trial.FileRead != "in.txt" || trial.FileWritten != "out.txt" {
			t.Errorf("it reads %q and writes %q", trial.FileRead, trial.FileWritten)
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
				expect(t, judgeWith(t, "limits: {time: 1m, memory: 96MiB}", tier), rows)
			})
		})
	}
}
