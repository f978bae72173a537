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
	"example.com/boxjudge/judge/result"
)

// Build chooses an entrant's program and builds it, to be run on cases of the caller's
// own. The caller closes the runner. If that is nil, the result says why.
func (j *Judge) Build(ctx context.Context, entrant Entrant) (*Runner, result.Submission) {
	if j.slots.Acquire(ctx, 1) != nil {
		return nil, j.interrupted(entrant)
	}
	defer j.slots.Release(1)
	built := entrant.blank()
	program, _ := j.build(ctx, entrant, &built)
	if j.setting.Settle(&built); program == nil {
		return nil, built
	}
	return &Runner{judge: j, program: program, ownsProgram: true}, built
}

// build has intake choose the program, and builds it. It notes in the result what it built, or why it did not. The caller holds a worker slot.
func (j *Judge) build(ctx context.Context, entrant Entrant, r *result.Submission) (_ *language.Program, doubt *intake.Ungradable) {
	if entrant.Command != nil {
		return j.trust(*entrant.Command, r), nil
	}
	j.machine.RLock()
	defer j.machine.RUnlock()
	source, err := entrant.Source(j.languages)
	if err != nil {
		notBuilt(r, err)
		return nil, nil
	}
	r.Language, r.SourceHash, r.Files = source.Language.Name, source.SHA256, source.Names
	program, err := j.builder.Build(ctx, &source.Source)
	if err != nil {
		notBuilt(r, err)
		return nil, source.Doubt
	}
	r.Toolchain, _ = j.builder.Toolchain(ctx, source.Language) // without it the result is only not reused
	r.Dialect, r.Warnings = program.Dialect(), safetext.Block(program.Warnings())
	return program, source.Doubt
}

// trust returns a suite's command as a program, which has the allowances of an executable.
func (j *Judge) trust(command cases.Command, r *result.Submission) *language.Program {
	r.Language = cases.Executable
	i := slices.IndexFunc(j.languages, func(l *language.Language) bool { return l.Name == r.Language })
	program, err := j.builder.Trust(command, j.languages[i])
	if err != nil {
		notBuilt(r, err)
		return nil
	}
	return program
}

// notBuilt turns the reason why there is no program into a verdict: CE if it lies in the hand-in, and otherwise JE.
func notBuilt(r *result.Submission, err error) {
	r.Verdict, r.Message = checker.JudgeError, safetext.Block(err.Error())
	if ungradable, ok := errors.AsType[*intake.Ungradable](err); ok {
		r.Outcome = ungradable.Reason.Outcome()
	}
	if _, ok := errors.AsType[*language.CompileError](err); ok {
		r.Verdict = checker.CompileError
	}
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
