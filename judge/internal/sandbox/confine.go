//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	nobody       = 65534
	maxOpenFiles = 256
	// With the stack a little larger than the memory limit, runaway recursion meets that limit first.
	stackHeadroom = 32 << 20
)

// script returns the steps by which a child of the helper becomes the program.
// The last is exec. Just before it the child sends its seccomp listener, if any, to the helper.
func (h *helper) script(c Command, streams []int, helperEnd, childEnd link) (*script, error) {
	dir, dirErr := syscall.BytePtrFromString(c.Dir)
	args, argsErr := syscall.SlicePtrFromStrings(c.Args)
	env, envErr := syscall.SlicePtrFromStrings(c.Env)
	if err := errors.Join(dirErr, argsErr, envErr); err != nil {
		return nil, err
	}
	s := &script{}
	s.add("closing the helper's end", unix.SYS_CLOSE, uintptr(helperEnd))
	s.add("starting a session", unix.SYS_SETSID)
	if h.Tier.Traced {
		s.add("waiting to be traced", unix.SYS_READ, uintptr(childEnd), address(s, new(byte)), 1)
	}
	for fd, stream := range streams[:3] {
		s.add("attaching a stream", unix.SYS_DUP3, uintptr(stream), uintptr(fd))
	}
	if c.PrivateFiles {
		s.add("attaching a private file", unix.SYS_DUP3, uintptr(streams[0]), privateInput)
		s.add("attaching a private file", unix.SYS_DUP3, uintptr(streams[3]), privateOutput)
	}
	s.add("entering the working folder", unix.SYS_CHDIR, address(s, dir))
	s.limitResources(c.Limits)
	if h.Tier.Isolation != None {
		s.dropPrivileges(h.Tier)
	}
	// After the change of uid, which would undo it. If the helper is already gone, reporting to it fails.
	s.add("tying the program to the helper", unix.SYS_PRCTL, unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL)).optional = h.Tier.Isolation == None
	if h.Tier.Isolation == Landlock {
		s.add("entering Landlock", unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(h.ruleset))
	}
	s.filterAndReport(h.filter(c), h.Tier, childEnd)
	const sigsetSize = 8
	s.add("unblocking signals", unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, address(s, new(unix.Sigset_t)), 0, sigsetSize)
	s.add("executing the program", unix.SYS_EXECVE, address(s, args[0]), address(s, &args[0]), address(s, &env[0]))
	return s, nil
}

// limitResources never limits the address space, of which Go, Java and Node reserve gigabytes.
func (s *script) limitResources(l Limits) {
	for resource, value := range map[int]int64{
		unix.RLIMIT_STACK:  l.Memory + stackHeadroom,
		unix.RLIMIT_CPU:    int64(l.CPU/time.Second) + 3, // in case the helper stalls
		unix.RLIMIT_FSIZE:  l.Disk + 1,
		unix.RLIMIT_NOFILE: maxOpenFiles,
		unix.RLIMIT_CORE:   1, // unlike zero, this also stops a dump that is piped to a crash reporter
	} {
		limit := &unix.Rlimit{Max: hardLimit(resource)}
		// Programs often raise their own stack limit, and the memory limit holds all the same.
		if limit.Cur = min(limit.Max, uint64(value)); resource != unix.RLIMIT_STACK {
			limit.Max = limit.Cur
		}
		s.add("setting a resource limit", unix.SYS_PRLIMIT64, 0, uintptr(resource), address(s, limit))
	}
	// Huge pages would charge a sparsely used array in full, on some machines and not on others.
	s.add("", unix.SYS_PRCTL, unix.PR_SET_THP_DISABLE, 1).optional = true
}

// dropPrivileges leaves no capability, and no way to gain one. Under Landlock
// root keeps its uid, or toolchains in its home would be out of reach.
func (s *script) dropPrivileges(t tier) {
	const what = "dropping privileges"
	if t.needsRoot() {
		s.add(what, unix.SYS_SETGROUPS)
		s.add(what, unix.SYS_SETRESGID, nobody, nobody, nobody)
		s.add(what, unix.SYS_SETRESUID, nobody, nobody, nobody)
	}
	s.add(what, unix.SYS_CAPSET, address(s, &unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}), address(s, new([2]unix.CapUserData)))
	s.add(what, unix.SYS_PRCTL, unix.PR_SET_NO_NEW_PRIVS, 1)
}

// filterAndReport installs the filter, if any. Without isolation that only serves private files, and may fail.
func (s *script) filterAndReport(filter []unix.SockFilter, t tier, to link) {
	optional := filter != nil && t.Isolation == None
	if optional {
		s.add("", unix.SYS_PRCTL, unix.PR_SET_NO_NEW_PRIVS, 1).optional = true
	}
	text := []byte("{}")
	report := &unix.Msghdr{Iov: &unix.Iovec{Base: &text[0], Len: uint64(len(text))}, Iovlen: 1}
	if filter != nil {
		program := address(s, &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]})
		if t.Traced {
			s.add("installing the seccomp filter", unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, program)
		} else {
			rights := unix.UnixRights(0)
			report.Control, report.Controllen = &rights[0], uint64(len(rights))
			install := s.add("installing a seccomp listener", unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER, program)
			install.result, install.optional = (*int32)(unsafe.Pointer(&rights[unix.CmsgLen(0)])), optional
		}
	}
	s.add("reporting to the helper", unix.SYS_SENDMSG, uintptr(to), address(s, report), unix.MSG_NOSIGNAL).optional = optional
}
