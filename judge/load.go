package judge

import (
	"time"

	"example.com/boxjudge/judge/internal/sandbox"
)

// loadFactor is how much slower, at most, other work on the machine is taken to make a program. Load
// adds to CPU time where cores share caches or are hyper-threads. A program that needs more than this
// many time limits is too slow whatever the load, and is not run again.
const loadFactor = 1.75

// allowForLoad returns the limits of a run beside other work. They let a program
// go on past its time limit, to see whether it is a close call or far too slow.
func allowForLoad(limits sandbox.Limits) sandbox.Limits {
	added := func(cpu time.Duration) time.Duration { return time.Duration(float64(cpu) * (loadFactor - 1)) }
	limits.CPU, limits.Wall = limits.CPU+added(limits.CPU), limits.Wall+added(min(limits.CPU, limits.Wall))
	return limits
}

// loadCouldExplain reports whether a run under allowForLoad might end otherwise with the machine to itself.
func (o *observation) loadCouldExplain(limits sandbox.Limits) bool {
	switch {
	case o.OverCPU:
		return false
	case o.OverWall:
		return o.Wall-o.Waited <= limits.Wall // it was starved
	}
	closeCall := o.CPU > limits.CPU || o.Wall > limits.Wall
	killedFromOutside := o.Signal == "SIGKILL" && !o.OverLimit() // as when the machine runs out of memory
	return closeCall || killedFromOutside
}
