package judge

import (
	"context"
	"errors"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
)

// Build chooses what to build from a submission, and builds it. The caller
// closes the program. If that is nil, the result says why.
func (j *Judge) Build(ctx context.Context, submission intake.Submission) (*language.Program, Result) {
	if j.slots.Acquire(ctx, 1) != nil {
		return nil, interrupted(submission)
	}
	defer j.slots.Release(1)
	return j.build(ctx, entrant{Submission: submission})
}

// build chooses the program and builds it. The caller holds a worker slot.
func (j *Judge) build(ctx context.Context, submission entrant) (*language.Program, Result) {
	if submission.command != nil {
		return j.trust(*submission.command)
	}
	j.machine.RLock()
	defer j.machine.RUnlock()
	result := Result{Name: submission.Name, ID: submission.ID, Origin: submission.Origin}
	source, err := submission.Source(j.languages)
	if err != nil {
		return nil, result.notBuilt(err)
	}
	result.Language, result.SHA256, result.Files = source.Language.Name, source.SHA256, source.Names
	result.caveats = caveats{source.Doubt, source.Undecodable}
	program, err := j.builder.Build(ctx, &source.Source)
	if err != nil {
		return nil, result.notBuilt(err)
	}
	result.Toolchain, _ = j.Toolchain(ctx, source.Language) // without it the result is only not reused
	result.Dialect, result.Warnings = program.Dialect(), safetext.Block(program.Warnings())
	return program, result
}

// trust returns a suite's command as a program, which has the allowances of an executable.
func (j *Judge) trust(command cases.Command) (*language.Program, Result) {
	result := Result{Language: cases.Executable}
	i := slices.IndexFunc(j.languages, func(l *language.Language) bool { return l.Name == result.Language })
	program, err := j.builder.Trust(command, j.languages[i])
	if err != nil {
		return nil, result.notBuilt(err)
	}
	return program, result
}

// notBuilt turns the reason why there is no program into a verdict: CE if it lies in the hand-in, and otherwise JE.
func (r Result) notBuilt(err error) Result {
	r.Verdict, r.Message = checker.JudgeError, safetext.Block(err.Error())
	if ungradable, ok := errors.AsType[*intake.Ungradable](err); ok {
		r.Outcome = ungradable.Reason.Outcome()
	}
	if _, ok := errors.AsType[*language.CompileError](err); ok {
		r.Verdict = checker.CompileError
	}
	return r
}

// lendSlot frees the caller's worker slot while its build waits for a folder that another build is making, such as a
// precompiled header. A waiting build keeps its sources in memory, so only a few slots are lent at once.
func (j *Judge) lendSlot(wait func()) {
	const mostLent = 16
	defer j.lent.Add(-1)
	if j.lent.Add(1) <= mostLent {
		j.machine.RUnlock()
		j.slots.Release(1)
		defer j.machine.RLock()
		defer func() { _ = j.slots.Acquire(context.Background(), 1) }() // it cannot fail without a deadline
	}
	wait()
}
