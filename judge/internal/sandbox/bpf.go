//go:build linux && (amd64 || arm64)

package sandbox

import (
	"math"
	"slices"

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
// For each run the kernel tries the filter on every call, to learn which are always allowed. So it searches by halves.
func compile(rules []rule) []unix.SockFilter {
	var spans []span
	for call := range systemCall(newestCall + 1) {
		if code := codeFor(call, rules); len(spans) == 0 || !slices.Equal(code, spans[len(spans)-1].code) {
			spans = append(spans, span{call, code})
		}
	}
	start := []unix.SockFilter{load(archOffset), jump(unix.BPF_JEQ, auditArch, 1, 0), decide(unix.SECCOMP_RET_KILL_PROCESS), load(callOffset)}
	return append(start, search(append(spans, span{newestCall + 1, []unix.SockFilter{decide(absent)}}))...)
}

// span is the calls from its first up to the next span, which one piece of code decides.
type span struct {
	first systemCall
	code  []unix.SockFilter
}

func codeFor(call systemCall, rules []rule) (code []unix.SockFilter) {
	for _, r := range rules {
		if slices.Contains(r.calls, call) {
			if code = append(code, r.compile()...); len(r.when) == 0 {
				return code
			}
		}
	}
	return append(code, decide(allow))
}

func search(spans []span) []unix.SockFilter {
	if len(spans) == 1 {
		return spans[0].code
	}
	middle := len(spans) / 2
	lower, upper, boundary := search(spans[:middle]), search(spans[middle:]), uint32(spans[middle].first)
	branch := []unix.SockFilter{jump(unix.BPF_JGE, boundary, len(lower), 0)}
	if len(lower) > math.MaxUint8 { // past the reach of a conditional jump
		branch = []unix.SockFilter{jump(unix.BPF_JGE, boundary, 0, 1), {Code: unix.BPF_JMP | unix.BPF_JA, K: uint32(len(lower))}}
	}
	return slices.Concat(branch, lower, upper)
}

// compile returns code that decides if the conditions hold, and else goes on past its end.
func (r rule) compile() (program []unix.SockFilter) {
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
