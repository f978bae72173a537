package judge

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
)

// A shell or a batch system can set hard limits, such as `ulimit -s 8192`, that only root
// may raise. A program that may have crashed against one of them gets JE, not RE.

func describeShortfall(shortfall string) string {
	return "on this machine " + shortfall + "; grade where that limit is not set"
}

// CheckMachineLimits returns an error if this machine's own limits give some language less than the suite allows.
func (j *Judge) CheckMachineLimits(ctx context.Context) error {
	var most sandbox.Limits
	for _, c := range j.suite.Cases() {
		limits := j.suite.LimitsFor(c)
		for _, l := range j.languages {
			most.CPU, most.Wall = max(most.CPU, limits.CPUTime(l.TimeFactor)), max(most.Wall, limits.WallTime(l.TimeFactor))
			most.Memory = max(most.Memory, int64(limits.Memory+l.ExtraMemory))
		}
	}
	shortfall, err := j.sandbox.Shortfall(ctx, most)
	if err == nil && shortfall != "" {
		return errors.New(describeShortfall(shortfall))
	}
	return err
}

// mayHaveMetShortfall reports whether the program ended as it would at a limit of the machine's own.
func (o *observation) mayHaveMetShortfall(program *language.Program, memory cases.Bytes) bool {
	if o.Shortfall == "" || o.OverLimit() || o.Succeeded() {
		return false
	}
	const firstFaultCode = 128 // shells and Pascal's runtime turn a fault into an exit code from here on
	says := func(words string) bool { return strings.Contains(o.stderr.String(), words) }
	return o.failedToAllocate(program, memory) || o.ExitCode >= firstFaultCode ||
		slices.Contains([]string{"SIGSEGV", "SIGBUS", "SIGKILL", "SIGXCPU"}, o.Signal) ||
		says("overflowed its stack") || says("setrlimit")
}
