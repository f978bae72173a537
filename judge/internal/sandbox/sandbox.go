// Package sandbox runs untrusted programs under limits.
//
// The binary starts itself again as a helper, which is why a program that uses
// this package calls [Init] first.
//
//	judge ── helper, one for each Box ── child, one for each run, which becomes the program
//
// The judge owns the program's standard streams, and passes their far ends to
// the helper over a socket. The helper builds the view of the file system once.
// For each run it forks a child, answers the system calls that the filter
// refers to it (through a seccomp listener, or else as a tracer), samples CPU time
// and memory, kills the process group, and reports. The child sets resource limits,
// drops privileges, installs the seccomp filter and executes the program.
//
// When the judge's end of the socket closes, however the judge ended, the helper
// kills the program and exits. If the helper is killed, the kernel kills the program.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// Isolation is a way to confine programs.
type Isolation string

// The kinds of isolation.
const (
	// Auto picks the first of Namespaces and Landlock that works, and never None.
	Auto Isolation = "auto"
	// Namespaces gives a program its own mounts, processes and network, and a seccomp filter.
	Namespaces Isolation = "namespaces"
	// Landlock confines a program with Landlock and the same filter.
	Landlock Isolation = "landlock"
	// None applies limits only. The program can do all that the user can.
	None Isolation = "none"
)

// Check returns an error if there is no such isolation.
func (i Isolation) Check() error {
	if i != Auto && i != Namespaces && i != Landlock && i != None {
		return fmt.Errorf("unknown isolation %q; choose from auto, namespaces, landlock, none", i)
	}
	return nil
}

var (
	// ErrNoInit means that Init was not called.
	ErrNoInit = errors.New("call judge.Init first in main or TestMain")
	// ErrUnavailable means that this machine cannot isolate programs as asked.
	ErrUnavailable = errors.New("programs cannot be isolated on this machine")
)

var initialised bool

// Init must be the first call of main or TestMain. In a helper it does not return.
func Init() {
	becomeHelperIfAsked()
	initialised = true
}

// Sandbox opens boxes. It is safe for concurrent use.
type Sandbox struct {
	tier   tier
	hidden []string // real paths
}

// tier is an isolation with the way to get it.
type tier struct {
	Isolation     Isolation
	UserNamespace bool
	Traced        bool // the filter refers calls to the helper as a tracer, and not through a listener
}

// New tries the isolation by starting a whole box, because a refusal can come
// at any step. No box shows the hidden paths, this executable, or any boxjudge on PATH.
func New(ctx context.Context, want Isolation, hidden []string) (*Sandbox, error) {
	if !initialised {
		return nil, ErrNoInit
	}
	if err := want.Check(); err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	s := &Sandbox{tier: tier{Isolation: None}, hidden: realPaths(append(append(installedCopies(), self), hidden...))}
	if want == None {
		return s, nil
	}
	return s, s.choose(ctx, want)
}

// Isolation returns the isolation in use, which is never Auto.
func (s *Sandbox) Isolation() Isolation { return s.tier.Isolation }

// Shortfall names the machine's own limits that would give a run less than it is promised, or returns "".
func (s *Sandbox) Shortfall(ctx context.Context, limits Limits) (string, error) {
	usage, err := s.trialRun(ctx, limits)
	return usage.Shortfall, err
}

// trialRun takes every step of a run but the last: the root folder cannot be executed.
func (s *Sandbox) trialRun(ctx context.Context, limits Limits) (Usage, error) {
	box, err := s.Open(View{})
	if err != nil {
		return Usage{}, err
	}
	defer box.Close()
	return box.Run(ctx, Command{Args: []string{"/"}, Dir: "/", Limits: limits})
}

// Unconfined returns a sandbox that applies limits only, for programs that the user trusts.
func (*Sandbox) Unconfined() *Sandbox { return &Sandbox{tier: tier{Isolation: None}} }

// View is what a box shows besides the system's programs and libraries. All paths are absolute.
type View struct {
	Read []string // those that do not exist are left out
	// Write is the one writable folder. A box that has one is for compilers, and may fork.
	Write string
}

// Limits bound a run. Each is enforced while the program runs.
type Limits struct {
	CPU     time.Duration
	Wall    time.Duration // not counting time spent waiting for a free core, or while the judge is paused
	Memory  int64         // resident bytes
	Output  int64         // bytes on stdout
	Disk    int64         // bytes in the writable folder
	Threads int           // at once; for an isolated compiler, threads and processes in all
}

// Command is one run.
type Command struct {
	Args   []string // Args[0] is an absolute path
	Env    []string
	Dir    string
	Limits Limits
	// WatchFiles fills in Usage.DeniedWrite and Usage.MissingFile under isolation, and slows each open.
	WatchFiles bool
	// PrivateFiles watches too, and on Linux even without isolation. The program finds its input in any file of its
	// own that is missing. The first file that it writes is private to the run, and comes back as Usage.Written.
	PrivateFiles bool

	Stdin []byte `json:"-"`
	// ReadStdout is called once, while the program runs. What it leaves unread is discarded.
	ReadStdout func(io.Reader) `json:"-"`
	// Stderr gets the error stream, without limit. If it is nil that stream joins stdout.
	Stderr io.Writer `json:"-"`
}

// Usage is how a run went.
type Usage struct {
	CPU, Wall time.Duration
	Waited    time.Duration // for a free core; measured only when a time limit is passed
	Paused    time.Duration // in which the judge did not run, and which Wall leaves out
	Memory    int64         // peak resident bytes

	ExitCode   int
	Signal     string // such as SIGSEGV, if one ended the program
	StartError string // why the file could not be executed

	OverCPU, OverWall, OverMemory, OverOutput, OverDisk bool
	OverThreads                                         bool // only without isolation, which cannot refuse a thread

	// What may explain a crash.
	DeniedFork, DeniedThread bool
	HugeAllocation           bool   // it asked for 4 GiB or more at once, and more than the limit
	Shortfall                string // the machine's own limits that are too low for this run, if any
	Stack                    int64  // the largest sampled size of a main thread's stack
	// The first path that it opened for writing, and the first of its own that was not there. Neither is safe to show.
	DeniedWrite, MissingFile string
	Written                  string `json:"-"` // to the private file, up to a byte past the output limit
}

// OverLimit reports whether any limit was passed.
func (u Usage) OverLimit() bool {
	return u.OverCPU || u.OverWall || u.OverMemory || u.OverOutput || u.OverDisk || u.OverThreads
}

// Succeeded reports whether the program ran within its limits and exited with zero.
func (u Usage) Succeeded() bool {
	return !u.OverLimit() && u.ExitCode == 0 && u.Signal == "" && u.StartError == ""
}
