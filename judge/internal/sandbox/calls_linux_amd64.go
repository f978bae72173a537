package sandbox

import (
	"math"

	"golang.org/x/sys/unix"
)

const auditArch = unix.AUDIT_ARCH_X86_64

func olderForks() []systemCall { return []systemCall{unix.SYS_FORK, unix.SYS_VFORK} }

func olderOpens() []systemCall { return []systemCall{unix.SYS_OPEN} }

func olderLookups() []lookup {
	return []lookup{{unix.SYS_OPEN, opens, false}, {unix.SYS_ACCESS, asksAccess, false}, {unix.SYS_STAT, asksStat, false}, {unix.SYS_LSTAT, asksStat, false}}
}

func olderMetadataCalls() []systemCall {
	return []systemCall{unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT}
}

// skipCall has a traced thread skip the system call at which it is stopped, and get the given result.
func skipCall(thread int, result int64) error {
	var registers unix.PtraceRegs
	if err := unix.PtraceGetRegs(thread, &registers); err != nil {
		return err
	}
	registers.Orig_rax, registers.Rax = math.MaxUint64, uint64(result)
	return unix.PtraceSetRegs(thread, &registers)
}
