//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A process can have only one seccomp listener, and some systems, such as WSL2
// with mirrored networking, have taken it. There the helper traces the program,
// and the same filter stops it at the same calls for the same decisions. Tracing
// is the second choice because it also stops the program at each signal.

// trace makes the calling thread the tracer of a child and of all that it starts.
func trace(pid int) error {
	const options = unix.PTRACE_O_TRACESECCOMP | unix.PTRACE_O_EXITKILL |
		unix.PTRACE_O_TRACECLONE | unix.PTRACE_O_TRACEFORK | unix.PTRACE_O_TRACEVFORK
	if _, _, errno := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_SEIZE, uintptr(pid), 0, options, 0, 0); errno != 0 {
		return fmt.Errorf("tracing the program in place of a listener: %w", errno)
	}
	return nil
}

// serveTracedThread resumes one thread that has stopped, or reaps one that has ended, and reports whether there was one.
func (r *run) serveTracedThread() bool {
	event := peek(unix.P_PGID, r.pid)
	if event.pid == 0 || event.isEndOf(r.pid) {
		return false
	}
	if status, found := r.wait(int(event.pid), unix.WNOHANG); found && status.Stopped() {
		r.resume(int(event.pid), status)
	}
	return true
}

// resume lets a stopped thread go on as if it were not traced. A thread that cannot be resumed has been killed.
func (r *run) resume(thread int, stop unix.WaitStatus) {
	request, signal := unix.PTRACE_CONT, unix.Signal(0)
	switch event := stop >> 16; {
	case event == 0:
		signal = stop.StopSignal()
	case event == unix.PTRACE_EVENT_STOP && stop.StopSignal() != unix.SIGTRAP:
		request = unix.PTRACE_LISTEN // the program has stopped itself, and stays so
	case event == unix.PTRACE_EVENT_SECCOMP && r.answerTraced(thread) != nil:
		_ = unix.Kill(thread, unix.SIGKILL) // no call may go ahead undecided
		return
	}
	_, _, _ = unix.Syscall6(unix.SYS_PTRACE, uintptr(request), uintptr(thread), 0, uintptr(signal), 0, 0)
}

// stoppedCall is the kernel's struct ptrace_syscall_info at a seccomp stop.
type stoppedCall struct {
	_    [3]uint64 // kind of stop, arch, instruction and stack pointers
	call uint64
	args [6]uint64
}

// answerTraced decides the system call at which the filter has stopped a thread.
func (r *run) answerTraced(thread int) error {
	var stopped stoppedCall
	if _, _, errno := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GET_SYSCALL_INFO, uintptr(thread),
		unsafe.Sizeof(stopped), uintptr(unsafe.Pointer(&stopped)), 0, 0); errno != 0 {
		return errno
	}
	if a := r.decide(referredCall{thread, systemCall(stopped.call), stopped.args}); a.skip {
		return skipCall(thread, a.result)
	}
	return nil
}
