package judge

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// Conditions sets up an experiment on a program.
type Conditions struct {
	TimeShare float64 // the part of its time limits that the program gets; zero is all
	// SmallStack makes a runtime report deep recursion, before that takes the program past the memory limit.
	SmallStack bool
}

// Trial is a run that was made as an experiment. It holds more than a graded one.
type Trial struct {
	result.Case
	Output    []byte  // the first MiB of what the program printed
	TimeShare float64 // the part of the whole limit on CPU time that was used
	Clues     Clues
	QuietExit bool // it ended by itself with a code other than zero, and printed nothing on stderr
}

// Try runs one case once, as an experiment. It is safe to call while other programs are graded.
func (r *Runner) Try(ctx context.Context, c *cases.Case, conditions Conditions) Trial {
	limits := *cmp.Or(c.Limits, &r.judge.suite.Limits)
	command := r.program.Command(limits)
	if conditions.SmallStack {
		command = r.program.SmallStackCommand(limits)
	}
	whole := command.Limits
	command.Limits, command.WatchFiles = shorten(whole, cmp.Or(conditions.TimeShare, 1)), true
	var output bytes.Buffer
	o, err := r.observe(ctx, r.judge.machine.RLocker(), command, c, &output)
	run := r.conclude(ctx, command, c, &o, err)
	quietExit := run.Verdict == checker.RuntimeError && o.ExitCode != 0 && run.Failure.Stderr == ""
	return Trial{run, output.Bytes(), float64(o.CPU) / float64(whole.CPU), o.clues, quietExit}
}

func shorten(limits sandbox.Limits, share float64) sandbox.Limits {
	limits.CPU, limits.Wall = time.Duration(float64(limits.CPU)*share), time.Duration(float64(limits.Wall)*share)
	return limits
}

// keepStart copies the start of an output, and returns a reader of all of it.
func keepStart(output io.Reader, start *bytes.Buffer) io.Reader {
	const kept = 1 << 20
	_, _ = io.CopyN(start, output, kept) // the checker meets the same end or error
	return io.MultiReader(bytes.NewReader(start.Bytes()), output)
}
