//go:build linux && (amd64 || arm64)

package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

// referredCall is a system call that waits for the helper's decision.
type referredCall struct {
	thread int
	number systemCall
	args   [6]uint64
}

// refusal decides a system call that the filter has referred to the helper, and returns zero
// to let it go ahead. It looks only at registers, which the program cannot change while it waits.
func (r *run) refusal(c referredCall) unix.Errno {
	switch call, args := c.number, c.args; {
	case slices.Contains(openCalls(), call):
		r.noteOpen(c)
		return 0
	case call == unix.SYS_MMAP:
		r.usage.HugeAllocation = r.usage.HugeAllocation || args[1] > uint64(r.limits.Memory)
		return 0
	case call == unix.SYS_SOCKETPAIR:
		const mostSocketPairs = 16 // their buffers are memory that is not resident
		if r.socketPairs++; r.socketPairs > mostSocketPairs {
			return unix.EMFILE
		}
		return 0
	case slices.Contains(signalCalls(), call):
		if target := int(int32(args[0])); target == 0 || target > 0 && r.isMember(target) {
			return 0
		}
		return unix.EPERM
	case r.mayFork():
		if r.tasksStarted++; r.tasksStarted < r.limits.Threads {
			return 0
		}
	case call != unix.SYS_CLONE || args[0]&unix.CLONE_THREAD == 0:
		r.usage.DeniedFork = true
		return unix.EPERM
	case sampleProcess(r.pid).threads < r.limits.Threads:
		return 0
	}
	r.usage.DeniedThread = true
	return unix.EAGAIN
}
