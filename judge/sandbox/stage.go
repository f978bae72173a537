//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// stageOrder is what the helper tells a stage.
type stageOrder struct {
	Command
	Tier    tier
	IsBuild bool
}

const (
	stageRuleset = 4 // the descriptor after childLink
	nobody       = 65534
	maxOpenFiles = 256
	// With the stack a little larger than the memory limit, runaway recursion meets that limit first.
	stackHeadroom = 32 << 20
)

// serveAsStage confines its own thread and executes the program from it, which
// ends the other threads. It returns only on failure.
func serveAsStage() error {
	runtime.LockOSThread()
	var order stageOrder
	if err := json.Unmarshal([]byte(os.Args[1]), &order); err != nil {
		return err
	}
	unix.CloseOnExec(int(childLink))
	if err := errors.Join(order.setResourceLimits(), os.Chdir(order.Dir)); err != nil {
		return err
	}
	// Huge pages would charge a sparsely used array in full, on some machines and not on others.
	_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0)
	listener, err := order.confine()
	if err != nil {
		return err
	}
	var spent unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &spent) // cannot fail
	if err := childLink.send(message{Usage: &Usage{CPU: cpuTime(&spent)}}, listener...); err != nil {
		return err
	}
	err = unix.Exec(order.Args[0], order.Args, order.Env)
	return errors.Join(childLink.send(message{Usage: &Usage{StartError: err.Error()}}), err)
}

// setResourceLimits never limits the address space, of which Go, Java and Node reserve gigabytes.
func (o stageOrder) setResourceLimits() error {
	for resource, value := range map[int]int64{
		unix.RLIMIT_STACK:  o.Limits.Memory + stackHeadroom,
		unix.RLIMIT_CPU:    int64(o.Limits.CPU/time.Second) + 3, // in case the helper stalls
		unix.RLIMIT_FSIZE:  o.Limits.Disk + 1,
		unix.RLIMIT_NOFILE: maxOpenFiles,
		unix.RLIMIT_CORE:   1, // unlike zero, this also stops a dump that is piped to a crash reporter
	} {
		var limit unix.Rlimit
		err := unix.Getrlimit(resource, &limit)
		limit.Max = min(limit.Max, uint64(value))
		limit.Cur = limit.Max
		if err = errors.Join(err, unix.Setrlimit(resource, &limit)); err != nil {
			return fmt.Errorf("setting resource limit %d: %w", resource, err)
		}
	}
	return nil
}

// confine returns the seccomp listener, if the tier has one.
func (o stageOrder) confine() (listener []int, err error) {
	if o.Tier.Isolation == None {
		return nil, dieWithHelper()
	}
	// The judge may have inherited open files from its own parent.
	if err := unix.CloseRange(uint(childLink), math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC); err != nil {
		return nil, fmt.Errorf("closing files: %w", err)
	}
	if err := o.dropPrivileges(); err != nil {
		return nil, fmt.Errorf("dropping privileges: %w", err)
	}
	if o.Tier.Isolation == Landlock {
		if err := onThisThread(unix.SYS_LANDLOCK_RESTRICT_SELF, stageRuleset, 0, 0); err != nil {
			return nil, fmt.Errorf("entering Landlock: %w", err)
		}
	}
	if err := dieWithHelper(); err != nil { // after the change of uid, which would undo it
		return nil, err
	}
	fd, err := install(compile(policy(uint32(os.Getpid()), o.IsBuild)))
	return []int{fd}, err
}

func dieWithHelper() error { return unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0) }

// dropPrivileges leaves no capability, and no way to gain one. Under Landlock
// root keeps its uid, or toolchains in its home would be out of reach.
func (o stageOrder) dropPrivileges() (err error) {
	if o.Tier == (tier{Namespaces, false}) {
		err = errors.Join(
			onThisThread(unix.SYS_SETGROUPS, 0, 0, 0),
			onThisThread(unix.SYS_SETRESGID, nobody, nobody, nobody),
			onThisThread(unix.SYS_SETRESUID, nobody, nobody, nobody))
	}
	var noCapabilities [2]unix.CapUserData
	return errors.Join(err,
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
}

func onThisThread(call, a, b, c uintptr) error {
	if _, _, errno := unix.RawSyscall(call, a, b, c); errno != 0 {
		return errno
	}
	return nil
}
