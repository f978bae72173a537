package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

// arm64 never had the older calls.

func olderForks() []systemCall { return nil }

func olderOpens() []systemCall { return nil }

func olderMetadataCalls() []systemCall { return nil }
