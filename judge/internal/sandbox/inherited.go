//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// inheritedLimit is a limit that the user's shell or a batch system may have set below what a run is promised.
type inheritedLimit struct {
	resource int
	what     string
	option   string // of the shell's ulimit
	unit     uint64 // in which ulimit counts
	needed   func(Limits) int64
}

func inheritedLimits() []inheritedLimit {
	const untouchedArrays = 4 << 30 // take address space, and do not count as memory
	addressSpace := func(l Limits) int64 { return l.Memory + untouchedArrays }
	return []inheritedLimit{
		{unix.RLIMIT_STACK, "KiB of stack", "-s", 1 << 10, func(l Limits) int64 { return l.Memory }},
		{unix.RLIMIT_AS, "KiB of address space", "-v", 1 << 10, addressSpace},
		{unix.RLIMIT_DATA, "KiB of data", "-d", 1 << 10, addressSpace},
		{unix.RLIMIT_CPU, "s of CPU time", "-t", 1, func(l Limits) int64 { return int64(l.CPU/time.Second) + 1 }},
	}
}

// liftInheritedLimits removes them if the user is privileged, and else raises them to their hard limits.
func liftInheritedLimits() {
	for _, inherited := range inheritedLimits() {
		if unix.Setrlimit(inherited.resource, &unix.Rlimit{Cur: unix.RLIM_INFINITY, Max: unix.RLIM_INFINITY}) != nil {
			hard := hardLimit(inherited.resource)
			_ = unix.Setrlimit(inherited.resource, &unix.Rlimit{Cur: hard, Max: hard}) // needs no privilege
		}
	}
}

// shortfall names the hard limits that give a run less than it is promised, or returns "".
func shortfall(l Limits, memoryUsed int64) string {
	var tooLow []string
	const gVisorStack = 128 << 20 // whatever the limit says
	if memoryUsed >= gVisorStack && underGVisor() {
		tooLow = append(tooLow, fmt.Sprintf("gVisor allows %d KiB of stack", gVisorStack>>10))
	}
	for _, inherited := range inheritedLimits() {
		if hard, needed := hardLimit(inherited.resource), uint64(inherited.needed(l)); hard < needed {
			tooLow = append(tooLow, fmt.Sprintf("`ulimit -H %s` allows %d %s where a program may need %d",
				inherited.option, hard/inherited.unit, inherited.what, needed/inherited.unit))
		}
	}
	return strings.Join(tooLow, ", and ")
}

func hardLimit(resource int) uint64 {
	limit := unix.Rlimit{Max: unix.RLIM_INFINITY}
	_ = unix.Getrlimit(resource, &limit) // a kernel that does not know the resource does not limit it
	return limit.Max
}
