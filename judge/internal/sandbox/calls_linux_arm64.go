package sandbox

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const auditArch = unix.AUDIT_ARCH_AARCH64

// arm64 never had the older calls.

func olderForks() []systemCall { return nil }

func olderOpens() []systemCall { return nil }

func olderLookups() []lookup { return nil }

func olderMetadataCalls() []systemCall { return nil }

// skipCall has a traced thread skip the system call at which it is stopped, and get the given result.
func skipCall(thread int, result int64) error {
	const systemCallRegister = 0x404 // NT_ARM_SYSTEM_CALL
	noCall := int32(-1)
	value := unix.Iovec{Base: (*byte)(unsafe.Pointer(&noCall)), Len: uint64(unsafe.Sizeof(noCall))}
	if _, _, failure := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_SETREGSET, uintptr(thread), systemCallRegister, uintptr(unsafe.Pointer(&value)), 0, 0); failure != 0 {
		return failure
	}
	var registers unix.PtraceRegs
	if err := unix.PtraceGetRegs(thread, &registers); err != nil {
		return err
	}
	registers.Regs[0] = uint64(result)
	return unix.PtraceSetRegs(thread, &registers)
}
