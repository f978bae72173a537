package language

import (
	"context"
	"io"
	"slices"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// FindFault runs the program on an input that gave it the verdict, with checks if its language has them, and
// returns where it went wrong, or nil. If the verdict is Accepted, only a misuse of memory counts.
//
// All its texts are safe to show. What a program prints only chooses among its own lines and our
// own words. So nothing but Detail can quote the input, even if the program forges a trace.
func (p *Program) FindFault(ctx context.Context, input []byte, limits cases.Limits, verdict checker.Verdict) *result.Fault {
	l := p.Language()
	hasChecks := l.checks != nil && slices.Contains(l.Compile, "{flags}")
	switch {
	case l.trace == nil || p.trusted != nil:
		return nil
	case verdict == checker.Accepted && !l.ChecksMemory():
		return nil
	case verdict == checker.TimeLimitExceeded && !hasChecks:
		return nil
	}
	run, command := seen{verdict: verdict}, p.Command(limits)
	if verdict == checker.MemoryLimitExceeded {
		command = p.SmallStackCommand(limits)
	}
	if verdict != checker.TimeLimitExceeded {
		run.plain, run.stderr = p.runForTrace(ctx, command, input)
		run.filledStack = run.plain.Stack > command.Limits.Memory/2
	}
	if !hasChecks {
		return p.readFault(run)
	}
	if verdict == checker.Accepted && !run.plain.Succeeded() {
		return nil
	}
	checked, err := p.withChecks(ctx)
	if err != nil {
		return nil
	}
	command = checked.Command(limits)
	command.Limits = run.checkedLimits(command.Limits)
	_, run.stderr = checked.runForTrace(ctx, command, input)
	run.stderr = withoutFolder(checked.withPlaces(ctx, run.stderr), checked.result.Folder)
	return checked.readFault(run)
}

// seen is what is known of a program on one input.
type seen struct {
	verdict     checker.Verdict
	plain       sandbox.Usage // of a run without checks; there is none after a time-out
	filledStack bool
	stderr      string // of the run with checks, if there are any
}

// checkedLimits leaves room for the checks, but spends little on a program that does not end.
func (s seen) checkedLimits(limits sandbox.Limits) sandbox.Limits {
	const start, slowdown, moreMemory = 300 * time.Millisecond, 40, 3
	limits.Memory *= moreMemory
	if s.verdict == checker.TimeLimitExceeded {
		limits.CPU, limits.Wall = start, start
		return limits
	}
	limits.CPU = min(3*start+slowdown*s.plain.CPU, 10*limits.CPU+start)
	limits.Wall += limits.CPU
	return limits
}

// runForTrace returns how a run went and the end of its error stream, or nothing if it could not be run.
func (p *Program) runForTrace(ctx context.Context, command sandbox.Command, input []byte) (sandbox.Usage, string) {
	box, err := p.OpenBox()
	if err != nil {
		return sandbox.Usage{}, ""
	}
	defer box.Close()
	var stderr tail
	command.Stdin, command.Stderr, command.ReadStdout = input, &stderr, func(io.Reader) {}
	command.Env = append(command.Env, "BOXJUDGE_MARK_UNCAUGHT=1")
	usage, err := box.Run(ctx, command)
	if err != nil {
		return sandbox.Usage{}, ""
	}
	return usage, withoutFolder(string(stderr), p.dir)
}

// tail is a writer that keeps the end of what it is given.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const kept = 512 << 10
	if *t = append(*t, p...); len(*t) > 2*kept {
		*t = append((*t)[:0], (*t)[len(*t)-kept:]...)
	}
	return len(p), nil
}
