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
	"example.com/boxjudge/judge/language"
	"example.com/boxjudge/judge/sandbox"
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

// Run judges one case. A time-out that load could have caused counts only if it happens again alone.
func (r *Runner) Run(ctx context.Context, c *cases.Case) CaseResult {
	return r.run(ctx, c, func() bool { return true })
}

func (r *Runner) run(ctx context.Context, c *cases.Case, matters func() bool) CaseResult {
	result, o := r.runHolding(ctx, r.judge.machine.RLocker(), c)
	killed := result.Verdict == checker.RuntimeError && o.Signal == "SIGKILL" // as when the machine runs out of memory
	if (killed || result.Verdict == checker.TimeLimitExceeded && r.loadCouldExplain(o)) && matters() {
		result, _ = r.runHolding(ctx, &r.judge.machine, c)
		result.Rerun = true
	}
	return result
}

// loadCouldExplain is true also for CPU time, which grows when cores share caches or are hyper-threads.
func (r *Runner) loadCouldExplain(o *observation) bool {
	noticeable := o.Wall / 20
	mostlyAsleep := o.CPU+o.Waited < noticeable
	judgeStalled := o.elapsed-o.Wall > noticeable // and so left the program blocked on a full pipe
	return judgeStalled || !mostlyAsleep && (r.judge.options.Jobs > 1 || o.Waited > noticeable)
}

func (r *Runner) runHolding(ctx context.Context, machine sync.Locker, c *cases.Case) (CaseResult, *observation) {
	return r.runCommand(ctx, machine, r.program.Command(*cmp.Or(c.Limits, &r.judge.suite.Limits)), c, nil)
}

func (r *Runner) runCommand(ctx context.Context, machine sync.Locker, command sandbox.Command, c *cases.Case, start *bytes.Buffer) (CaseResult, *observation) {
	machine.Lock()
	defer machine.Unlock()
	o, err := r.observe(ctx, command, c, start)
	result := CaseResult{Case: c, Limits: command.Limits, CPU: o.CPU, Wall: o.Wall, Memory: cases.Bytes(o.Memory)}
	if err == nil {
		o.clues = o.findClues(r.program, command.Limits)
		result.Outcome, result.Failure = o.verdict(r.program, command.Limits)
	}
	if result.Failure != nil {
		result.Failure.HouseRule = o.OverWall && !o.OverCPU || o.DeniedFork || o.DeniedThread || o.OverThreads
	}
	if result.Verdict == checker.RuntimeError || result.Verdict == checker.MemoryLimitExceeded {
		err = r.judge.Verify(ctx, r.program.Language())
	}
	if err != nil {
		r.Close()
		result.Outcome, result.Failure = failed(checker.JudgeError, err.Error())
	}
	return result, &o
}

// observe checks the output as it arrives, and stores its start only where there is a buffer for that.
func (r *Runner) observe(ctx context.Context, command sandbox.Command, c *cases.Case, start *bytes.Buffer) (o observation, err error) {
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
