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
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Runner runs one program on one case after another.
type Runner struct {
	judge   *Judge
	program *language.Program
	box     *sandbox.Box // opened for the first run
}

// NewRunner returns a runner, which the caller closes.
func (j *Judge) NewRunner(program *language.Program) *Runner {
	return &Runner{judge: j, program: program}
}

// Close ends the runner's box.
func (r *Runner) Close() {
	if r.box != nil {
		r.box.Close()
		r.box = nil
	}
}

// Run judges one case. If the machine's load may have decided the result, as in a close call on time,
// it runs the case again while nothing else is graded, and the second run counts.
func (r *Runner) Run(ctx context.Context, c *cases.Case) CaseResult {
	command := r.program.Command(*cmp.Or(c.Limits, &r.judge.suite.Limits))
	lenient := command
	lenient.Limits = allowForLoad(command.Limits)
	o, err := r.observe(ctx, r.judge.machine.RLocker(), lenient, c, nil)
	rerun := err == nil && o.loadCouldExplain(command.Limits)
	if rerun {
		o, err = r.observe(ctx, &r.judge.machine, command, c, nil)
	}
	result := r.conclude(ctx, command, c, &o, err)
	result.Rerun = rerun
	return result
}

// conclude gives the verdict on what was observed. err is the judge's failure to run the case, if any.
func (r *Runner) conclude(ctx context.Context, command sandbox.Command, c *cases.Case, o *observation, err error) CaseResult {
	result := CaseResult{Case: c, Limits: command.Limits, CPU: o.CPU, Wall: o.Wall, Memory: cases.Bytes(o.Memory)}
	o.OverCPU = o.OverCPU || o.CPU > command.Limits.CPU // the run may have had more time than that
	if err == nil {
		o.clues = o.findClues(r.program, command.Limits)
		result.Outcome, result.Failure = o.verdict(r.program, command.Limits)
	}
	if result.Failure != nil {
		result.Failure.HouseRule = o.OverWall && !o.OverCPU || o.DeniedFork || o.DeniedThread || o.OverThreads
		result.Failure.Stderr = safetext.Block(r.program.WithOwnNames(result.Failure.Stderr))
	}
	if result.Verdict == checker.RuntimeError || result.Verdict == checker.MemoryLimitExceeded {
		err = r.program.Verify(ctx)
	}
	if err != nil {
		r.Close()
		result.Outcome, result.Failure = failed(checker.JudgeError, err.Error())
	}
	return result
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
