//go:build linux && (amd64 || arm64)

package sandbox

import (
	"slices"

	"golang.org/x/sys/unix"
)

// newestCall is the last system call that the policy has considered.
const newestCall = unix.SYS_FILE_SETATTR

// askHelper is the action that refers a call to the helper.
func (t tier) askHelper() action {
	if t.Traced {
		return askTracer
	}
	return askListener
}

// policy is a deny-list, because an allow-list fails right programs whenever a
// C library learns a new call. It must hold under Landlock, where the program
// has the user's uid and sees the user's processes.
func policy(askHelper action, isBuild bool) []rule {
	return slices.Concat(processRules(askHelper), fileRules(isBuild), memoryRules(askHelper), networkRules(askHelper), []rule{
		// A listener of the program's own would outrank the tracer.
		on(deny, unix.SYS_SECCOMP).only(argBits(1, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER, 0).not()),
		on(absent, unix.SYS_IO_URING_SETUP, unix.SYS_IO_URING_ENTER, unix.SYS_IO_URING_REGISTER, unix.SYS_IO_SETUP),
		on(deny, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_SYSLOG,
			unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
			unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT, unix.SYS_OPEN_TREE, unix.SYS_OPEN_TREE_ATTR, unix.SYS_FSOPEN,
			unix.SYS_STATMOUNT, unix.SYS_LISTMOUNT, unix.SYS_QUOTACTL, unix.SYS_QUOTACTL_FD, unix.SYS_SYNC, unix.SYS_SYNCFS),
	})
}

func signalCalls() []systemCall {
	return []systemCall{unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO}
}

func processRules(askHelper action) []rule {
	const newNamespaces = unix.CLONE_NEWNS | unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
		unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP
	return []rule{
		on(absent, unix.SYS_CLONE3, unix.SYS_PIDFD_OPEN, unix.SYS_PIDFD_SEND_SIGNAL, unix.SYS_PIDFD_GETFD),
		on(deny, unix.SYS_CLONE).only(argBits(0, newNamespaces|unix.CLONE_PARENT|unix.CLONE_UNTRACED, 0).not()),
		on(askHelper, append(olderForks(), unix.SYS_CLONE)...),
		on(askHelper, signalCalls()...),
		// The session is what the helper measures and kills.
		on(deny, unix.SYS_SETSID, unix.SYS_SETPGID),
		on(deny, unix.SYS_PRCTL).only(argIs(0, unix.PR_SET_PDEATHSIG)),
		on(deny, unix.SYS_PRLIMIT64).only(argIs(0, 0).not()),
		on(deny, unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_KCMP,
			unix.SYS_PROCESS_MADVISE, unix.SYS_MIGRATE_PAGES, unix.SYS_MOVE_PAGES, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
			unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR),
		// These would have the kernel send SIGIO to another process, or enlarge a pipe.
		on(deny, unix.SYS_FCNTL).only(argIs(1, unix.F_SETOWN)),
		on(deny, unix.SYS_FCNTL).only(argIs(1, unix.F_SETOWN_EX)),
		on(deny, unix.SYS_FCNTL).only(argIs(1, unix.F_SETLEASE)),
		on(deny, unix.SYS_FCNTL).only(argIs(1, unix.F_SETPIPE_SZ)),
	}
}

// fileRules covers what Landlock does not: metadata, truncation and watching.
func fileRules(isBuild bool) []rule {
	const truncateOnly, accessMode = unix.O_TRUNC | unix.O_RDONLY, unix.O_TRUNC | unix.O_ACCMODE
	changeMetadata := deny
	if isBuild {
		changeMetadata = pretend // linkers mark their output executable; the judge does that itself
	}
	return []rule{
		on(changeMetadata, append(olderMetadataCalls(), unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2,
			unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT)...),
		on(deny, unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT, unix.SYS_FILE_SETATTR,
			unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
			unix.SYS_GETXATTR, unix.SYS_LGETXATTR, unix.SYS_GETXATTRAT,
			unix.SYS_TRUNCATE, unix.SYS_NAME_TO_HANDLE_AT, unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_INIT),
		on(absent, unix.SYS_OPENAT2),
		on(pretend|action(unix.EOPNOTSUPP), unix.SYS_FALLOCATE),
		// Opening with O_TRUNC truncates even without write access. The access mode 3 is "neither".
		on(deny, unix.SYS_OPENAT).only(argBits(2, accessMode, truncateOnly)),
		on(deny, unix.SYS_OPENAT).only(argBits(2, unix.O_ACCMODE, unix.O_ACCMODE)),
		on(deny, olderOpens()...).only(argBits(1, accessMode, truncateOnly)),
		on(deny, olderOpens()...).only(argBits(1, unix.O_ACCMODE, unix.O_ACCMODE)),
		on(pretend|action(unix.ENOTTY), unix.SYS_IOCTL).only(
			argIs(1, fionread).not(), argIs(1, fionbio).not(), argIs(1, fionclex).not(), argIs(1, fioclex).not()),
	}
}

// The ioctl requests that runtimes use on pipes and files.
const (
	fionread = 0x541b
	fionbio  = 0x5421
	fionclex = 0x5450
	fioclex  = 0x5451
)

// memoryRules denies memory that the resident size would miss, or that would outlast the run.
func memoryRules(askHelper action) []rule {
	const sharedAnonymous = unix.MAP_SHARED | unix.MAP_ANONYMOUS
	return []rule{
		on(absent, unix.SYS_MEMFD_CREATE, unix.SYS_MEMFD_SECRET),
		on(deny, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP,
			unix.SYS_SEMCTL, unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
			unix.SYS_VMSPLICE),
		on(deny, unix.SYS_MMAP).only(argBits(3, sharedAnonymous, sharedAnonymous)),
		on(askHelper, unix.SYS_MMAP).only(argPast32Bits(1), argBits(2, unix.PROT_WRITE, unix.PROT_WRITE), argBits(3, unix.MAP_NORESERVE, 0)),
	}
}

func networkRules(askHelper action) []rule {
	// Java and rustc make such pairs for their own use. Unlike a datagram socket, they cannot address any other.
	const typeBits = 0xf
	return []rule{
		on(askHelper, unix.SYS_SOCKETPAIR).only(argIs(0, unix.AF_UNIX), argBits(1, typeBits, unix.SOCK_STREAM)),
		on(askHelper, unix.SYS_SOCKETPAIR).only(argIs(0, unix.AF_UNIX), argBits(1, typeBits, unix.SOCK_SEQPACKET)),
		on(deny, unix.SYS_SOCKET, unix.SYS_SOCKETPAIR, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_SETSOCKOPT),
	}
}
