package judge

import (
	"context"
	"iter"
	"sync"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
)

// Grade yields a result for each submission, in order. It stops each group at
// its first failure. If ctx ends, the remaining results are marked as interrupted.
func (j *Judge) Grade(ctx context.Context, submissions []intake.Submission) iter.Seq[Result] {
	entrants := make([]entrant, len(submissions))
	for i, submission := range submissions {
		entrants[i] = entrant{Submission: submission, diagnosed: true}
	}
	return j.gradeAll(ctx, entrants, stopAtFailure)
}

// entrant is what is graded: a submission or, in its place, a suite's trusted command.
type entrant struct {
	intake.Submission
	command   *cases.Command
	diagnosed bool // a rejection gets a witness and causes
}

// gradeAll starts the submissions in order, each as soon as a worker slot is free.
func (j *Judge) gradeAll(ctx context.Context, submissions []entrant, depth depth) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var working sync.WaitGroup
		defer working.Wait()
		defer cancel()
		results := make([]chan Result, len(submissions))
		for i := range results {
			results[i] = make(chan Result, 1)
		}
		working.Go(func() {
			for i, submission := range submissions {
				if j.slots.Acquire(ctx, 1) != nil {
					results[i] <- interrupted(submission.Submission)
					continue
				}
				working.Go(func() { results[i] <- j.grade(ctx, submission, depth) })
			}
		})
		for _, result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

// grade builds, runs and diagnoses one submission. It takes over the caller's worker slot, and releases it.
func (j *Judge) grade(ctx context.Context, submission entrant, depth depth) Result {
	s := newSchedule(j.suite, depth)
	program, result := j.build(ctx, submission)
	if program == nil {
		j.slots.Release(1)
		for skipped := range s.untaken() {
			j.progress(len(skipped))
		}
	} else {
		defer program.Close()
		j.work(ctx, program, s)
		result.Groups, result.Outcome = s.results(), checker.Outcome{Verdict: checker.Accepted}
		if _, deciding := result.Deciding(); deciding != nil {
			result.Outcome = deciding.Outcome
		}
		if submission.diagnosed {
			result.Diagnosis = j.diagnose(ctx, program, &result)
		}
	}
	if ctx.Err() != nil {
		return interrupted(submission.Submission)
	}
	return result.withCaveats()
}

// diagnose looks for the witness and the causes of a rejection. It first waits for a free worker slot.
func (j *Judge) diagnose(ctx context.Context, program *language.Program, result *Result) Diagnosis {
	if j.options.Diagnose == nil || result.Accepted() || result.Verdict == checker.JudgeError || ctx.Err() != nil || j.slots.Acquire(ctx, 1) != nil {
		return Diagnosis{}
	}
	defer j.slots.Release(1)
	runner := j.NewRunner(program)
	defer runner.Close()
	return j.options.Diagnose(ctx, runner, result)
}

// work runs batches of a submission's cases until none is left, and then releases the caller's worker slot. If a slot is
// free and no other submission waits for it, it starts a spare worker there to share the batches.
func (j *Judge) work(ctx context.Context, program *language.Program, s *schedule) {
	var spares sync.WaitGroup
	defer spares.Wait()
	defer j.slots.Release(1)
	runner := j.NewRunner(program)
	defer runner.Close()
	for batch, more := range s.untaken() {
		if ctx.Err() != nil {
			return
		}
		if more && j.slots.TryAcquire(1) {
			spares.Go(func() { j.work(ctx, program, s) })
		}
		batch.run(func(c *cases.Case) CaseResult { return runner.Run(ctx, c) })
		j.progress(len(batch))
	}
}

func interrupted(s intake.Submission) Result { return Result{Name: s.Name, ID: s.ID, Origin: s.Origin} }
