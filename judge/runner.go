package judge

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"sync"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// Runner runs one program on one case after another.
type Runner struct {
	judge   *Judge
	program *language.Program
	box     *sandbox.Box // opened for the first run

	ownsProgram bool
	endless     *Trial // see Endless
}

// Close frees what the runner holds.
func (r *Runner) Close() {
	if r.closeBox(); r.ownsProgram {
		r.program.Close()
	}
}

func (r *Runner) closeBox() {
	if r.box != nil {
		r.box.Close()
		r.box = nil
	}
}

// StaticSize returns the size of a native program's static arrays, and zero for other programs.
func (r *Runner) StaticSize() cases.Bytes { return r.program.StaticSize() }

// Run judges one case. If the machine's load may have decided the result, as in a close call on time,
// it runs the case again while nothing else is graded, and the second run counts.
func (r *Runner) Run(ctx context.Context, c *cases.Case) result.Case {
	return r.runUnder(ctx, c, Conditions{})
}

func (r *Runner) runUnder(ctx context.Context, c *cases.Case, conditions Conditions) result.Case {
	command := r.program.Command(r.judge.suite.LimitsFor(c))
	lenient := command
	lenient.Limits = allowForLoad(command.Limits)
	o, err := r.observe(ctx, r.judge.machine.RLocker(), lenient, c, conditions)
	rerun := err == nil && o.loadCouldExplain(command.Limits)
	if rerun {
		o, err = r.observe(ctx, &r.judge.machine, command, c, conditions)
	}
	run := r.conclude(ctx, command, c, &o, err)
	run.Rerun = rerun
	return orNotRun(ctx, run)
}

// conclude gives the verdict on what was observed. err is the judge's failure to run the case, if any.
func (r *Runner) conclude(ctx context.Context, command sandbox.Command, c *cases.Case, o *observation, err error) result.Case {
	run := result.Case{Name: c.Name, CPU: result.MillisOf(o.CPU), Wall: result.MillisOf(o.Wall), MemoryKiB: cases.Bytes(o.Memory) / cases.KiB}
	run.Input, run.TimeLimit, run.WallLimit, run.MemoryLimit = c, command.Limits.CPU, command.Limits.Wall, cases.Bytes(command.Limits.Memory)
	o.OverCPU = o.OverCPU || o.CPU > command.Limits.CPU // the run may have had more time than that
	if err == nil {
		o.clues = o.findClues(command.Limits)
		o.decide(&run, r.program, command.Limits)
		run.HouseRule = o.OverWall && !o.OverCPU || o.DeniedFork || o.DeniedThread || o.OverThreads
	}
	if run.Verdict == checker.RuntimeError || run.Verdict == checker.MemoryLimitExceeded {
		err = r.program.Verify(ctx)
	}
	if err != nil {
		r.closeBox()
		run.Fail(checker.JudgeError, err.Error(), "")
	}
	o.readForgivingly(&run)
	return run
}

// observe runs the command on a case while it holds the lock on the machine. A failure does not
// count if the judge was paused meanwhile, as the program's own clock or its CPU time may have run on.
func (r *Runner) observe(ctx context.Context, machine sync.Locker, command sandbox.Command, c *cases.Case, conditions Conditions) (o observation, err error) {
	const mostTries = 3 // a scheduler that gives jobs turns may pause every one
	if err := ctx.Err(); err != nil {
		return o, err
	}
	machine.Lock()
	defer machine.Unlock()
	if r.box == nil {
		if r.box, err = r.program.OpenBox(); err != nil {
			return o, err
		}
	}
	for range mostTries {
		if o, err = r.observeOnce(ctx, command, c, conditions); err != nil || o.Paused <= o.Wall/10 || o.Succeeded() && o.checked.Accepted() {
			break
		}
	}
	return o, err
}

func (r *Runner) observeOnce(ctx context.Context, command sandbox.Command, c *cases.Case, conditions Conditions) (o observation, err error) {
	kept := 1 << 20
	if conditions.wholeOutput {
		kept = forgive.MaxBytes
	}
	var checkErr error
	command.Stdin, command.Stderr, command.PrivateFiles = c.Input, &o.stderr, conditions.Files
	command.ReadStdout = func(output io.Reader) {
		o.output, _ = io.ReadAll(io.LimitReader(output, int64(kept))) // the checker meets the same error
		o.outputIsCut = len(o.output) == kept
		o.checked, checkErr = checker.CheckOutput(c.Optima(), io.MultiReader(bytes.NewReader(o.output), output), nil)
	}
	if o.Usage, err = r.box.Run(ctx, command); err != nil {
		return o, err
	}
	if conditions.Files {
		o.fileRead, o.fileWritten, o.MissingFile, o.DeniedWrite = o.MissingFile, o.DeniedWrite, "", ""
	}
	return o, cmp.Or(checkErr, o.takeWrittenFile(c))
}
