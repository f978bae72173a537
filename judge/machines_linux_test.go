package judge_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/sandbox"
)

// machine is a place where people grade. A copy of the test binary makes itself such a place, and runs some tests there.
type machine struct {
	name  string
	tier  sandbox.Isolation // that it must get
	tests string
	cause string // that its refusal to isolate must name

	ordinaryUser  bool
	noNamespaces  bool
	refusedCalls  []uint32
	listenerTaken bool
	hardStack     uint64 // bytes
	gVisor        bool
}

const machineVariable = "BOXJUDGE_TEST_MACHINE"

func machines() []machine {
	const containment, unisolated = "TestIsolation|TestLimits|TestWatchingFilesNamesThem", "TestOnlyNoneRunsWhereNothingIsolates"
	const lifetimes = "TestCancellingKillsTheProgramAndLeavesNoScore|TestProgramDoesNotOutliveAKilledJudge"
	return []machine{
		{name: "ordinary user", tier: sandbox.Namespaces, tests: containment, ordinaryUser: true},
		{name: "Docker", tier: sandbox.Landlock, tests: containment, ordinaryUser: true, noNamespaces: true},
		{name: "WSL2", tier: sandbox.Namespaces, tests: containment, ordinaryUser: true, listenerTaken: true},
		{name: "Docker on WSL2", tier: sandbox.Landlock, tests: containment, ordinaryUser: true, noNamespaces: true, listenerTaken: true},
		{
			name: "root on WSL2", tier: sandbox.Namespaces, listenerTaken: true,
			tests: containment + "|" + lifetimes + "|TestMemoryInEveryLanguage|TestCPUTimeIsThatOfOneRun",
		},
		{name: "small stack", tier: sandbox.Namespaces, tests: "TestAMachinesOwnLimitIsNeverBlamedOnTheProgram", ordinaryUser: true, hardStack: 8 << 20},
		{
			name: "bare kernel", tier: sandbox.None, tests: unisolated, cause: "no Landlock", noNamespaces: true,
			refusedCalls: []uint32{unix.SYS_LANDLOCK_CREATE_RULESET, unix.SYS_SECCOMP, unix.SYS_PTRACE, unix.SYS_PRCTL, unix.SYS_MEMFD_CREATE},
		},
		{
			name: "WSL2 without ptrace", tier: sandbox.None, tests: unisolated, listenerTaken: true, refusedCalls: []uint32{unix.SYS_PTRACE},
			cause: "listener: device or resource busy; namespaces: the sandbox has stopped: tracing the program",
		},
		{name: "gVisor", tier: sandbox.None, tests: unisolated, cause: "its kernel is gVisor", gVisor: true},
	}
}

// thisMachine is zero but in a copy.
var thisMachine machine

func init() {
	for _, m := range machines() {
		if m.name == os.Getenv(machineVariable) {
			thisMachine = m
			if err := m.become(); err != nil {
				panic(err)
			}
		}
	}
}

func (m machine) become() error {
	if m.hardStack > 0 {
		return unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: m.hardStack, Max: m.hardStack})
	}
	if !m.noNamespaces && !m.listenerTaken {
		return nil
	}
	flags := unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	if m.listenerTaken {
		flags |= unix.SECCOMP_FILTER_FLAG_NEW_LISTENER // it stays open, and hears nothing
	}
	filter := m.filter()
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, uintptr(flags), uintptr(unsafe.Pointer(&program)))
	if errno != 0 && errno != unix.EBUSY { // a copy that a copy starts finds the listener taken
		return errno
	}
	return err
}

func (m machine) filter() []unix.SockFilter {
	const load, equal, anyBit = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, unix.BPF_JMP | unix.BPF_JEQ, unix.BPF_JMP | unix.BPF_JSET
	const callOffset, firstArgOffset = 0, 16
	refuse := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
	filter := []unix.SockFilter{{Code: load, K: callOffset}}
	for _, call := range m.refusedCalls {
		filter = append(filter, unix.SockFilter{Code: equal, K: call, Jf: 1}, refuse)
	}
	if m.noNamespaces {
		filter = append(filter, unix.SockFilter{Code: equal, K: unix.SYS_CLONE, Jf: 3}, unix.SockFilter{Code: load, K: firstArgOffset},
			unix.SockFilter{Code: anyBit, K: unix.CLONE_NEWUSER | unix.CLONE_NEWNS, Jf: 1}, refuse)
	}
	return append(filter, unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW})
}

// copyOfTheTests returns a binary that any user can run.
func copyOfTheTests(t *testing.T) string {
	t.Helper()
	dir := must(os.MkdirTemp("", "boxjudge-test-copy"))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	binary := filepath.Join(dir, "tests")
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err := errors.Join(os.WriteFile(binary, must(os.ReadFile(must(os.Executable()))), 0o755), os.Chmod(dir, 0o755)); err != nil {
		t.Fatal(err)
	}
	return binary
}

func (m machine) command(t *testing.T, binary string) *exec.Cmd {
	t.Helper()
	args := []string{binary, "-test.v", "-test.run", "^(" + m.tests + ")$"}
	if m.gVisor {
		judgetest.Need(t, "runsc")
		args = slices.Concat([]string{"runsc", "--network=none", "--ignore-cgroups", "--root", t.TempDir(), "do"}, args)
	}
	copied := exec.CommandContext(t.Context(), args[0], args[1:]...)
	copied.Dir, copied.Env = "/", os.Environ()
	if m.ordinaryUser {
		copied.Env = []string{"PATH=/usr/local/bin:/usr/bin:/bin"}
		copied.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 54321, Gid: 54321}}
	}
	copied.Env = append(copied.Env, machineVariable+"="+m.name)
	return copied
}

func TestOtherMachines(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	if os.Geteuid() != 0 {
		t.Skip("only root can run the tests as another user")
	}
	binary := copyOfTheTests(t)
	for _, m := range machines() {
		t.Run(m.name, func(t *testing.T) {
			judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{Isolation: m.tier}) // skips where this kernel lacks the tier
			output, err := m.command(t, binary).CombinedOutput()
			switch passed := strings.Count(string(output), "\n--- PASS"); {
			case err == nil && strings.Contains(string(output), "SKIP"):
				t.Skipf("%s", output)
			case err != nil || passed != len(strings.Split(m.tests, "|")):
				t.Errorf("%d tests passed (%v)\n%s", passed, err, output)
			}
		})
	}
}

func TestOnlyNoneRunsWhereNothingIsolates(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	if thisMachine.tier == sandbox.None {
		_, err := sandbox.New(t.Context(), sandbox.Auto, nil)
		if !errors.Is(err, sandbox.ErrUnavailable) || !strings.Contains(err.Error(), thisMachine.cause) {
			t.Errorf("got %v", err)
		}
	}
	expect(t, judgeWith(t, roomyLimits, sandbox.None), []expectation{
		{"script", "#!/bin/sh\nread size && echo 'ANSWER' | cat", "AC", ""},
		deepRecursion, heapHog, manyThreads,
	})
	deeper := expectation{"deeper.c", inC(recursive, "if (deep(1300000) == 1) return 1;"), "AC", ""}
	if thisMachine.gVisor {
		deeper.outcome, deeper.mentions = "JE", "gVisor allows 131072 KiB of stack"
	}
	expect(t, judgeWith(t, "limits: {time: 1m}", sandbox.None), []expectation{deeper})
	expect(t, judgeWith(t, littleCPUTime, sandbox.None), []expectation{busyLoop})
}

func TestAMachinesOwnLimitIsNeverBlamedOnTheProgram(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	j := judgeWith(t, roomyLimits, sandbox.Auto)
	deep, badPointer := deepRecursion, expectation{"bad_pointer.c", inC("", "*(volatile int *)0 = 1;"), "RE", "SIGSEGV"}
	largeFrame := expectation{"large_frame.c", inC("", "volatile char a[40 << 20]; a[0] = 1;"), "AC", ""}
	cause := ""
	if thisMachine.hardStack > 0 {
		cause = fmt.Sprintf("`ulimit -H -s` allows %d KiB of stack", thisMachine.hardStack>>10)
		for _, row := range []*expectation{&deep, &badPointer, &largeFrame} {
			row.outcome, row.mentions = "JE", cause
		}
	}
	expect(t, j, []expectation{
		deep, badPointer, largeFrame,
		{"shallow.c", inC("", ""), "AC", ""},
		{"exit.c", inC("", "return 1;"), "RE", "code 1"},
		{"abort.c", inC("", "abort();"), "RE", "SIGABRT"},
	})
	if err := j.CheckMachineLimits(t.Context()); (err != nil) != (cause != "") || !strings.Contains(fmt.Sprint(err), cause) {
		t.Errorf("got %v", err)
	}
}
