//go:build linux && (amd64 || arm64)

package sandbox

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// notification is the kernel's struct seccomp_notif.
type notification struct {
	id     uint64
	thread uint32
	_      uint32 // flags
	call   systemCall
	_      uint32 // arch
	_      uint64 // instruction pointer
	args   [6]uint64
}

// response is the kernel's struct seccomp_notif_resp.
type response struct {
	id    uint64
	value int64
	errno int32 // negative
	flags uint32
}

// answerListener decides one system call that waits at the seccomp listener.
func (r *run) answerListener() {
	var n notification
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(r.listener), unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&n))); errno != 0 {
		return // the caller is gone
	}
	a := r.decide(referredCall{int(n.thread), n.call, n.args})
	reply := response{id: n.id, value: max(a.result, 0), errno: int32(min(a.result, 0))}
	if !a.skip {
		reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	_, _, _ = unix.Syscall(unix.SYS_IOCTL, uintptr(r.listener), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&reply)))
}
