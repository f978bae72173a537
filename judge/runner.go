package judge

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"sync"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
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
}

func (j *Judge) newRunner(program *language.Program) *Runner {
	return &Runner{judge: j, program: program}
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
	command := r.program.Command(*cmp.Or(c.Limits, &r.judge.suite.Limits))
	lenient := command
	lenient.Limits = allowForLoad(command.Limits)
	o, err := r.observe(ctx, r.judge.machine.RLocker(), lenient, c, nil)
	rerun := err == nil && o.loadCouldExplain(command.Limits)
	if rerun {
		o, err = r.observe(ctx, &r.judge.machine, command, c, nil)
	}
	run := r.conclude(ctx, command, c, &o, err)
	run.Rerun = rerun
	return run
}

// conclude gives the verdict on what was observed. err is the judge's failure to run the case, if any.
func (r *Runner) conclude(ctx context.Context, command sandbox.Command, c *cases.Case, o *observation, err error) result.Case {
	run := result.Case{Name: c.Name, CPU: result.MillisOf(o.CPU), Wall: result.MillisOf(o.Wall), MemoryKiB: cases.Bytes(o.Memory) / cases.KiB}
	run.Input, run.TimeLimit, run.MemoryLimit = c, command.Limits.CPU, cases.Bytes(command.Limits.Memory)
	o.OverCPU = o.OverCPU || o.CPU > command.Limits.CPU // the run may have had more time than that
	if err == nil {
		o.clues = o.findClues(r.program, command.Limits)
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
	return run
}

// observe runs the command on a case while it holds the lock on the machine, and checks the output as
// it arrives. If start is not nil, the beginning of the output is copied there.
func (r *Runner) observe(ctx context.Context, machine sync.Locker, command sandbox.Command, c *cases.Case, start *bytes.Buffer) (o observation, err error) {
	machine.Lock()
	defer machine.Unlock()
	if r.box == nil {
		if r.box, err = r.program.OpenBox(); err != nil {
			return o, err
		}
	}
	var checkErr error
	command.Stdin, command.Stderr = c.Input, &o.stderr
	command.ReadStdout = func(output io.Reader) {
		if start != nil {
			output = keepStart(output, start)
		}
		o.checked, checkErr = checker.CheckOutput(c.Optima(), output, nil)
	}
	started := time.Now()
	o.Usage, err = r.box.Run(ctx, command)
	if o.elapsed = time.Since(started); err != nil {
		return o, err
	}
	return o, checkErr
}
