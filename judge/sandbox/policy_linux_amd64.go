package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

func olderForks() []systemCall { return []systemCall{unix.SYS_FORK, unix.SYS_VFORK} }

func olderOpens() []systemCall { return []systemCall{unix.SYS_OPEN} }

func olderMetadataCalls() []systemCall {
	return []systemCall{unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT}
}
