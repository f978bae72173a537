//go:build linux && (amd64 || arm64)

package sandbox

import (
	"math"

	"golang.org/x/sys/unix"
)

type (
	systemCall uint32
	action     uint32
)

const (
	allow       action = unix.SECCOMP_RET_ALLOW
	askListener action = unix.SECCOMP_RET_USER_NOTIF
	askTracer   action = unix.SECCOMP_RET_TRACE
	pretend     action = unix.SECCOMP_RET_ERRNO // succeeds without being carried out
	deny               = pretend | action(unix.EPERM)
	absent             = pretend | action(unix.ENOSYS) // callers fall back to an older call
)

// rule takes its action on the calls when all its conditions hold. The first rule that matches decides.
type rule struct {
	action action
	calls  []systemCall
	when   []condition
}

func on(a action, calls ...systemCall) rule { return rule{action: a, calls: calls} }

func (r rule) only(when ...condition) rule {
	r.when = when
	return r
}

// condition compares some bits of a 32-bit word of struct seccomp_data.
type condition struct {
	offset, mask, value uint32
	equal               bool
}

// Offsets in struct seccomp_data. Both architectures are little-endian.
const (
	callOffset = 0
	archOffset = 4
	argsOffset = 16
)

func argBits(arg, mask, value uint32) condition {
	return condition{argsOffset + 8*arg, mask, value, true}
}

func argIs(arg, value uint32) condition { return argBits(arg, math.MaxUint32, value) }

func argPast32Bits(arg uint32) condition {
	return condition{argsOffset + 8*arg + 4, math.MaxUint32, 0, false}
}

func (c condition) not() condition {
	c.equal = !c.equal
	return c
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func jump(test uint16, value uint32, ifTrue, ifFalse int) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jt: uint8(ifTrue), Jf: uint8(ifFalse)}
}

func decide(a action) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: uint32(a)}
}

// compile allows what no rule names. Calls newer than the policy, and x32's, seem absent; a foreign ABI is fatal.
func compile(rules []rule) []unix.SockFilter {
	program := []unix.SockFilter{
		load(archOffset), jump(unix.BPF_JEQ, auditArch, 1, 0), decide(unix.SECCOMP_RET_KILL_PROCESS),
		load(callOffset), jump(unix.BPF_JGT, newestCall, 0, 1), decide(absent),
	}
	for _, r := range rules {
		if len(r.calls) > 0 {
			program = append(program, r.compile()...)
		}
	}
	return append(program, decide(allow))
}

func (r rule) compile() []unix.SockFilter {
	program := []unix.SockFilter{load(callOffset)}
	for i, call := range r.calls {
		later, toNextRule := len(r.calls)-1-i, 0
		if later == 0 {
			toNextRule = 3*len(r.when) + 1
		}
		program = append(program, jump(unix.BPF_JEQ, uint32(call), later, toNextRule))
	}
	for i, c := range r.when {
		ifEqual, ifNot := 0, 3*(len(r.when)-1-i)+1
		if !c.equal {
			ifEqual, ifNot = ifNot, ifEqual
		}
		and := unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: c.mask}
		program = append(program, load(c.offset), and, jump(unix.BPF_JEQ, c.value, ifEqual, ifNot))
	}
	return append(program, decide(r.action))
}
