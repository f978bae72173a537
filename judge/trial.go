package judge

import (
	"cmp"
	"context"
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
	// Files puts the input into any file of its own that the program misses, and lets it write one private
	// file. That is read as its output, unless it prints answers too. It works only on Linux.
	Files bool

	wholeOutput bool // all that can be forgiven is kept, and not only the first MiB
}

// Trial is a run that was made as an experiment. It holds more than a graded one.
type Trial struct {
	result.Case
	Output    []byte  // the first MiB of what the program printed
	TimeShare float64 // the part of the whole limit on CPU time that was used
	Clues     Clues
	QuietExit bool // it ended by itself with a code other than zero, and printed nothing on stderr
	// The files that it used under [Conditions.Files], or "". The names are not safe to show.
	FileRead, FileWritten string
}

// Try runs one case once, as an experiment. It is safe to call while other programs are graded.
func (r *Runner) Try(ctx context.Context, c *cases.Case, conditions Conditions) Trial {
	limits := r.judge.suite.LimitsFor(c)
	command := r.program.Command(limits)
	if conditions.SmallStack {
		command = r.program.SmallStackCommand(limits)
	}
	whole := command.Limits
	command.Limits, command.WatchFiles = shorten(whole, cmp.Or(conditions.TimeShare, 1)), true
	o, err := r.observe(ctx, r.judge.machine.RLocker(), command, c, conditions)
	run := r.conclude(ctx, command, c, &o, err)
	quietExit := run.Verdict == checker.RuntimeError && o.ExitCode != 0 && run.Failure.Stderr == ""
	return Trial{run, o.output, float64(o.CPU) / float64(whole.CPU), o.clues, quietExit, o.fileRead, o.fileWritten}
}

func shorten(limits sandbox.Limits, share float64) sandbox.Limits {
	limits.CPU, limits.Wall = time.Duration(float64(limits.CPU)*share), time.Duration(float64(limits.Wall)*share)
	return limits
}
