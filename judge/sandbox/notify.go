//go:build linux && (amd64 || arm64)

package sandbox

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// notification is the kernel's struct seccomp_notif.
type notification struct {
	id   uint64
	_    [2]uint32 // pid, flags
	call systemCall
	_    uint32 // arch
	_    uint64 // instruction pointer
	args [6]uint64
}

// response is the kernel's struct seccomp_notif_resp.
type response struct {
	id    uint64
	_     int64 // value
	errno int32 // negative
	flags uint32
}

// answer decides one system call that the filter has referred to the helper. It
// looks only at registers, which the program cannot change while it waits.
func (r *run) answer() {
	var n notification
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(r.listener), unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&n))); errno != 0 {
		return // the caller is gone
	}
	reply := response{id: n.id, errno: -int32(r.refusal(n))}
	if reply.errno == 0 {
		reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(r.listener), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&reply)))
}

// refusal returns zero to let the call go ahead.
func (r *run) refusal(n notification) unix.Errno {
	switch {
	case n.call == unix.SYS_MMAP:
		r.usage.HugeAllocation = r.usage.HugeAllocation || n.args[1] > uint64(r.limits.Memory)
		return 0
	case n.call == unix.SYS_SOCKETPAIR:
		const mostSocketPairs = 16 // their buffers are memory that is not resident
		if r.socketPairs++; r.socketPairs > mostSocketPairs {
			return unix.EMFILE
		}
		return 0
	case slices.Contains(signalCalls(), n.call):
		if target := int(int32(n.args[0])); target == 0 || target > 0 && r.isMember(target) {
			return 0
		}
		return unix.EPERM
	case r.mayFork:
		if r.tasksStarted++; r.tasksStarted < r.limits.Threads {
			return 0
		}
	case n.call != unix.SYS_CLONE || n.args[0]&unix.CLONE_THREAD == 0:
		r.usage.DeniedFork = true
		return unix.EPERM
	case sampleProcess(r.pid).threads < r.limits.Threads:
		return 0
	}
	r.usage.DeniedThread = true
	return unix.EAGAIN
}
