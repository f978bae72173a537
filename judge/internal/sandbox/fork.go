//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"math"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Go has no hook between fork and exec, and its runtime does not work in a forked
// child. So all that the child must do is worked out beforehand, as a script of
// system calls, and the child runs one loop that needs nothing of the runtime.
// Starting the binary again for this would double the cost of a case.

// step is one system call of a script.
type step struct {
	what     string // for an error message
	call     uintptr
	args     [4]uintptr
	optional bool
	result   *int32 // where its return value goes, if anywhere
}

type script struct {
	steps  []step
	pinned runtime.Pinner // whatever the steps point to
}

func (s *script) add(what string, call uintptr, args ...uintptr) *step {
	next := step{what: what, call: call}
	copy(next.args[:], args)
	s.steps = append(s.steps, next)
	return &s.steps[len(s.steps)-1]
}

// address returns a pointer as an argument, and keeps what it points to in place until the fork.
func address[T any](s *script, value *T) uintptr {
	s.pinned.Pin(value)
	return uintptr(unsafe.Pointer(value))
}

// mishap is how a child says which step failed. It lies in memory that is shared until exec.
type mishap struct {
	step  int
	errno syscall.Errno
}

func newMishap() (*mishap, error) {
	page, err := unix.Mmap(-1, 0, int(unsafe.Sizeof(mishap{})), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED|unix.MAP_ANONYMOUS)
	if err != nil {
		return nil, err
	}
	return (*mishap)(unsafe.Pointer(&page[0])), nil
}

// fork starts a child that runs the script with all signals blocked. The caller is locked to its thread.
func (s *script) fork(failure *mishap) (pid int, err error) {
	defer s.pinned.Unpin()
	var all, before unix.Sigset_t
	all.Val[0] = math.MaxUint64
	if err := unix.PthreadSigmask(unix.SIG_SETMASK, &all, &before); err != nil {
		return 0, err
	}
	*failure = mishap{}
	child, errno := forkAndRun(s.steps, failure)
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &before, nil) // the same call has just worked
	if errno != 0 {
		return 0, fmt.Errorf("starting a process: %w", errno)
	}
	return int(child), nil
}

// forkAndRun must not allocate, grow its stack, store a pointer, or call anything that might.
//
//go:nosplit
//go:norace
func forkAndRun(steps []step, failure *mishap) (pid uintptr, errno syscall.Errno) {
	pid, _, errno = syscall.RawSyscall6(unix.SYS_CLONE, uintptr(unix.SIGCHLD), 0, 0, 0, 0, 0)
	if pid != 0 || errno != 0 {
		return pid, errno
	}
	for i := range steps {
		s := &steps[i]
		value, _, errno := syscall.RawSyscall6(s.call, s.args[0], s.args[1], s.args[2], s.args[3], 0, 0)
		if errno != 0 && !s.optional {
			failure.step, failure.errno = i, errno
			break
		}
		if s.result != nil {
			*s.result = int32(value)
		}
	}
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 1, 0, 0, 0, 0, 0)
	}
}
