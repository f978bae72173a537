package judge

import (
	"testing"
	"time"

	"example.com/boxjudge/judge/internal/sandbox"
)

const ms = time.Millisecond

func TestLoadCouldExplain(t *testing.T) {
	limits := sandbox.Limits{CPU: 2000 * ms, Wall: 7000 * ms}
	for _, row := range []struct {
		why   string
		usage sandbox.Usage
		want  bool
	}{
		{"a quick run stands", sandbox.Usage{CPU: 10 * ms, Wall: 900 * ms}, false},
		{"a run just within the limit stands", sandbox.Usage{CPU: 2000 * ms, Wall: 7000 * ms}, false},
		{"a crash stands", sandbox.Usage{Signal: "SIGSEGV"}, false},
		{"it ended a little past the CPU limit", sandbox.Usage{CPU: 2001 * ms, Wall: 2100 * ms}, true},
		{"it crashed past the CPU limit, so either verdict is possible", sandbox.Usage{CPU: 3000 * ms, Signal: "SIGSEGV"}, true},
		{"it ended past the wall limit, perhaps after waiting for a core", sandbox.Usage{CPU: 900 * ms, Wall: 7500 * ms}, true},
		{"an endless loop is far past, however busy the machine", sandbox.Usage{CPU: 3505 * ms, Wall: 9000 * ms, Waited: 5000 * ms, OverCPU: true, Signal: "SIGKILL"}, false},
		{"a sleeper would sleep alone too", sandbox.Usage{Wall: 8505 * ms, OverWall: true, Signal: "SIGKILL"}, false},
		{"it hardly got a core", sandbox.Usage{CPU: 400 * ms, Wall: 43000 * ms, Waited: 42000 * ms, OverWall: true}, true},
		{"something else killed it", sandbox.Usage{CPU: 10 * ms, Signal: "SIGKILL"}, true},
		{"we killed it for its memory", sandbox.Usage{CPU: 10 * ms, Signal: "SIGKILL", OverMemory: true}, false},
	} {
		o := observation{Usage: row.usage}
		if got := o.loadCouldExplain(limits); got != row.want {
			t.Errorf("%s: got %v", row.why, got)
		}
	}
}

func TestAllowForLoad(t *testing.T) {
	for _, row := range []struct {
		why          string
		limits, want sandbox.Limits
	}{
		{"the wall limit grows by the CPU time that load may add", sandbox.Limits{CPU: 2000 * ms, Wall: 7000 * ms, Memory: 5}, sandbox.Limits{CPU: 3500 * ms, Wall: 8500 * ms, Memory: 5}},
		{"a short wall limit bounds that time", sandbox.Limits{CPU: 4000 * ms, Wall: 200 * ms}, sandbox.Limits{CPU: 7000 * ms, Wall: 350 * ms}},
	} {
		if got := allowForLoad(row.limits); got != row.want {
			t.Errorf("%s: got %+v", row.why, got)
		}
	}
}
