package sandbox

import (
	"math"

	"golang.org/x/sys/unix"
)

const auditArch = unix.AUDIT_ARCH_X86_64

func olderForks() []systemCall { return []systemCall{unix.SYS_FORK, unix.SYS_VFORK} }

func olderOpens() []systemCall { return []systemCall{unix.SYS_OPEN} }

func olderMetadataCalls() []systemCall {
	return []systemCall{unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT}
}

// failCall has a traced thread skip the system call at which it is stopped, and get an error from it.
func failCall(thread int, errno unix.Errno) error {
	var registers unix.PtraceRegs
	if err := unix.PtraceGetRegs(thread, &registers); err != nil {
		return err
	}
	registers.Orig_rax, registers.Rax = math.MaxUint64, -uint64(errno)
	return unix.PtraceSetRegs(thread, &registers)
}
