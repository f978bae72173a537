package judge_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/sandbox"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// attempts returns C conditions that hold if a program gets at something. All of it belongs to the test.
func attempts(t *testing.T, shownTree, suiteFile string) map[string]string {
	t.Helper()
	secret := filepath.Join(judgetest.Files{"secret": "text"}.Write(t), "secret")
	victim := filepath.Join(shownTree, "readable")
	server := must(net.Listen("tcp4", "127.0.0.1:0"))
	t.Cleanup(func() { _ = server.Close() })
	t.Setenv("BOXJUDGE_TEST_SECRET", "1")
	opens := func(path string) string { return fmt.Sprintf("open(%q, O_RDONLY) >= 0", path) }
	return map[string]string{
		"user_file":         opens(secret),
		"suite":             opens(suiteFile),
		"other_submission":  opens(filepath.Join(shownTree, "class/other.c")),
		"solver":            opens(must(os.Executable())),
		"execute_solver":    fmt.Sprintf(`execl(%q, "x", "-test.run=^$", NULL) == 0`, must(os.Executable())),
		"solver_of_parent":  `sprintf(text, "/proc/%d/exe", getppid()) && open(text, O_RDONLY) >= 0`,
		"judge_environment": opens(fmt.Sprintf("/proc/%d/environ", os.Getpid())),
		"new_file":          `creat("kept", 0600) >= 0`,
		"file_in_tree":      fmt.Sprintf("creat(%q, 0600) >= 0", filepath.Join(shownTree, "new")),
		"overwrite":         fmt.Sprintf("open(%q, O_WRONLY) >= 0", victim),
		"truncate":          fmt.Sprintf("open(%q, O_RDONLY | O_TRUNC) >= 0 || truncate(%[1]q, 0) == 0", victim),
		"mode":              fmt.Sprintf("chmod(%q, 0666) == 0", victim),
		"times":             fmt.Sprintf("utimensat(AT_FDCWD, %q, NULL, 0) == 0", victim),
		"signal":            fmt.Sprintf("kill(getppid(), 0) == 0 || kill(%d, 0) == 0", os.Getpid()),
		"sigio":             "fcntl(1, F_SETOWN, getppid()) == 0",
		"parents_limits":    "prlimit(getppid(), RLIMIT_CORE, NULL, (void *)text) == 0",
		"outlive":           "prctl(PR_SET_PDEATHSIG, 0) == 0",
		"process":           "syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) >= 0",
		"untraced_process":  "syscall(SYS_clone, CLONE_UNTRACED | SIGCHLD, 0, 0, 0, 0) >= 0",
		"own_listener": "!prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) && syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, " +
			"&(struct sock_fprog){1, &(struct sock_filter){BPF_RET, 0, 0, SECCOMP_RET_ALLOW}}) >= 0",
		"hidden_memory":  `memfd_create("m", 0) >= 0 || mmap(0, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED`,
		"lasting_memory": "shmctl(shmget(IPC_PRIVATE, 4096, 0600), IPC_RMID, NULL) == 0",
		"network": fmt.Sprintf("connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}}, 16) == 0",
			server.Addr().(*net.TCPAddr).Port),
	}
}

func attempting(condition string) string {
	var includes strings.Builder
	for _, header := range strings.Fields("fcntl sched signal linux/filter linux/seccomp netinet/in sys/mman sys/prctl sys/resource sys/shm sys/socket sys/stat sys/syscall") {
		fmt.Fprintf(&includes, "#include <%s.h>\n", header)
	}
	return "#define _GNU_SOURCE\n" + inC(includes.String()+"char text[99];", "if ("+condition+") return 42;")
}

// treeJudge returns a judge whose boxes mount a tree that holds its suite, a class, and another that holds its binary.
func treeJudge(t *testing.T, tier sandbox.Isolation) (j *judge.Judge, tree, suiteFile string) {
	t.Helper()
	tree = judgetest.Files{"readable": "text", "class/other.c": "text"}.Write(t)
	suiteFile = filepath.Join(tree, "suite.yaml")
	text := fmt.Sprintf("languages: {c: {reads: [%q, %q]}}\n%s", tree, filepath.Dir(must(os.Executable())), judgetest.OneCase)
	if err := errors.Join(os.WriteFile(suiteFile, []byte(text), 0o644), os.Chmod(tree, 0o777), os.Chmod(filepath.Join(tree, "readable"), 0o666)); err != nil {
		t.Fatal(err)
	}
	options := judge.Options{Isolation: tier, Private: []string{filepath.Join(tree, "class")}}
	return judgetest.Judge(t, must(cases.Load(suiteFile, 0)), options), tree, suiteFile
}

func TestIsolation(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		j, tree, suiteFile := treeJudge(t, tier)
		if thisMachine.name != "" && j.Isolation() != thisMachine.tier {
			t.Skipf("this user gets %s, not %s", j.Isolation(), thisMachine.tier)
		}
		rows := []expectation{
			{"tree_is_mounted.c", attempting(fmt.Sprintf("open(%q, O_RDONLY) < 0", filepath.Join(tree, "readable"))), "AC", ""},
			{"environment.c", attempting(`getenv("BOXJUDGE_TEST_SECRET")`), "AC", ""},
			{"include_suite.c", fmt.Sprintf("#include %q\n", suiteFile), "CE", "Permission denied"},
			{"embed_solver.c", inC(fmt.Sprintf(`asm(".incbin \"%s\", 0, 16");`, must(os.Executable())), ""), "CE", ""},
		}
		for name, condition := range attempts(t, tree, suiteFile) {
			rows = append(rows, expectation{name + ".c", attempting(condition), "AC", ""})
		}
		expect(t, j, rows)
	})
}

// Without this, an attempt that could never work would prove nothing.
func TestEveryAttemptSucceedsWithoutIsolation(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	j, tree, suiteFile := treeJudge(t, sandbox.None)
	files := judgetest.Files{}
	for name, condition := range attempts(t, tree, suiteFile) {
		files[name+".c"] = strings.ReplaceAll(attempting(condition), "ANSWER", judgetest.Answer)
	}
	for _, r := range judgetest.Grade(t, j, files) {
		if !strings.Contains(r.Explanation, "code 42") && !strings.Contains(r.Explanation, `found     "PASS"`) {
			t.Errorf("%s: %v\n%s", r.Name, r.Outcome, r.Explanation)
		}
	}
}

func isRunning(name string) bool {
	return slices.ContainsFunc(must(filepath.Glob("/proc/[0-9]*/stat")), func(path string) bool {
		stat, _ := os.ReadFile(path)
		return strings.Contains(string(stat), "("+name+") S")
	})
}

// await gives up only so that a failing test ends.
func await(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Errorf("gave up waiting until %s", what)
			return
		}
	}
}

func namedSleeper(name string) string {
	return inC("#include <sys/prctl.h>", fmt.Sprintf("prctl(PR_SET_NAME, %q); sleep(90);", name))
}

func TestCancellingKillsTheProgramAndLeavesNoScore(t *testing.T) {
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		name := fmt.Sprint("nap", os.Getpid())
		j := judgetest.Judge(t, judgetest.Suite(t, "limits: {wall: 5m}\n"+judgetest.OneCase), judge.Options{Isolation: tier, Jobs: 1})
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			await(t, "the program runs", func() bool { return isRunning(name) })
			cancel()
		}()
		var interrupted []bool
		for r := range j.Grade(ctx, judgetest.Class(t, judgetest.Files{"a.txt": "", "b.c": namedSleeper(name), "c.txt": ""}.Write(t))) {
			interrupted = append(interrupted, r.Interrupted() && r.Score == nil)
		}
		if !slices.Equal(interrupted, []bool{false, true, true}) || isRunning(name) {
			t.Errorf("interrupted: %v; still running: %v", interrupted, isRunning(name))
		}
	})
}

func TestProgramDoesNotOutliveAKilledJudge(t *testing.T) {
	const variable = "BOXJUDGE_TEST_SLEEPER"
	if tier, name, isCopy := strings.Cut(os.Getenv(variable), " "); isCopy {
		j := judgetest.Judge(t, judgetest.Suite(t, "limits: {wall: 5m}\n"+judgetest.OneCase), judge.Options{Isolation: sandbox.Isolation(tier)})
		judgetest.Grade(t, j, judgetest.Files{"a.c": namedSleeper(name)})
		return
	}
	inEachTier(t, func(t *testing.T, tier sandbox.Isolation) {
		judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{Isolation: tier})
		name := fmt.Sprint("orphan", os.Getpid())
		doomed := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run", "^TestProgramDoesNotOutliveAKilledJudge$")
		doomed.Env = append(os.Environ(), fmt.Sprintf("%s=%s %s", variable, tier, name), "TMPDIR="+t.TempDir())
		if err := doomed.Start(); err != nil {
			t.Fatal(err)
		}
		await(t, "the program runs", func() bool { return isRunning(name) })
		_, _ = doomed.Process.Kill(), doomed.Wait()
		await(t, "the program is gone", func() bool { return !isRunning(name) })
	})
}
