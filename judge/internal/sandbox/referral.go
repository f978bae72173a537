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

// answer is the helper's decision: the call goes ahead, or is skipped and gets a result, which is negative for an error.
type answer struct {
	skip   bool
	result int64
}

var goAhead answer

// succeedWith lets the call go ahead after all, if the helper has failed to do its work.
func succeedWith(result int, failure error) answer { return answer{failure == nil, int64(result)} }

// decide answers a system call that the filter has referred to the helper.
func (r *run) decide(c referredCall) answer {
	for _, l := range lookups() {
		if l.call == c.number {
			return r.answerLookup(l, c)
		}
	}
	errno := r.refusal(c)
	return answer{errno != 0, -int64(errno)}
}

// refusal returns zero to let a call go ahead. It looks only at registers, which the program cannot change while it waits.
func (r *run) refusal(c referredCall) unix.Errno {
	switch call, args := c.number, c.args; {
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
	case r.sampleProcess(r.pid).threads < r.limits.Threads:
		return 0
	}
	r.usage.DeniedThread = true
	return unix.EAGAIN
}
