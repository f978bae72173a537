package sandbox

import (
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/sys/unix"
)

// callData is struct seccomp_data in words of 32 bits.
type callData [16]uint32

func interpret(program []unix.SockFilter, data callData) action {
	var accumulator uint32
	for at := 0; ; at++ {
		op := program[at]
		branch := func(holds bool) int { return int(map[bool]uint8{true: op.Jt, false: op.Jf}[holds]) }
		switch op.Code {
		case unix.BPF_LD | unix.BPF_W | unix.BPF_ABS:
			accumulator = data[op.K/4]
		case unix.BPF_ALU | unix.BPF_AND:
			accumulator &= op.K
		case unix.BPF_JMP | unix.BPF_JA:
			at += int(op.K)
		case unix.BPF_JMP | unix.BPF_JEQ:
			at += branch(accumulator == op.K)
		case unix.BPF_JMP | unix.BPF_JGE:
			at += branch(accumulator >= op.K)
		default:
			return action(op.K)
		}
	}
}

func firstMatch(rules []rule, data callData) action {
	call := systemCall(data[callOffset/4])
	if call > newestCall {
		return absent
	}
	for _, r := range rules {
		fails := func(c condition) bool { return (data[c.offset/4]&c.mask == c.value) != c.equal }
		if slices.Contains(r.calls, call) && !slices.ContainsFunc(r.when, fails) {
			return r.action
		}
	}
	return allow
}

func TestFilterDecidesEveryCallAsItsRulesSay(t *testing.T) {
	const x32 = 1 << 30
	random := rand.New(rand.NewPCG(1, 2))
	rules := append(policy(askListener, false), watchRules(askListener, Command{PrivateFiles: true})...)
	program := compile(rules)
	for call := range uint32(newestCall + 9) {
		for try := range 200 {
			data := callData{call + uint32(try/199*x32), auditArch}
			for _, r := range rules {
				for _, c := range r.when {
					if slices.Contains(r.calls, systemCall(call)) && random.IntN(2) == 0 {
						data[c.offset/4] = []uint32{c.value, c.value, random.Uint32()}[random.IntN(3)]
					}
				}
			}
			if got, want := interpret(program, data), firstMatch(rules, data); got != want {
				t.Fatalf("%v: got %#x, want %#x", data, got, want)
			}
		}
	}
	if got := interpret(program, callData{}); got != unix.SECCOMP_RET_KILL_PROCESS {
		t.Errorf("a foreign ABI gets %#x", got)
	}
}
