package judge

import (
	"context"
	"iter"
	"sync"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/result"
)

// Grade yields a result for each submission, in order. It stops each group at
// its first failure. If ctx ends, the remaining results are marked as interrupted.
func (j *Judge) Grade(ctx context.Context, submissions []intake.Submission) iter.Seq[result.Submission] {
	entrants := make([]Entrant, len(submissions))
	for i, submission := range submissions {
		entrants[i].Submission = submission
	}
	return j.GradeEntrants(ctx, entrants)
}

// Entrant is a submission, with how it is to be graded.
type Entrant struct {
	intake.Submission
	Command     *cases.Command // a suite's trusted command, which takes the place of the submission's files
	EveryCase   bool           // a group goes on after a failure
	NoDiagnosis bool
	// Finished, if set, is given the result as soon as there is one, even if earlier entrants have none yet.
	Finished func(*result.Submission)
}

func (e Entrant) blank() result.Submission {
	return result.Submission{Name: e.Name, ID: e.ID, Origin: e.Origin}
}

func (j *Judge) interrupted(e Entrant) result.Submission {
	r := e.blank()
	j.setting.Settle(&r)
	return r
}

// GradeEntrants is like [Judge.Grade]. It starts the entrants in order, each as soon as a worker slot is free.
func (j *Judge) GradeEntrants(ctx context.Context, entrants []Entrant) iter.Seq[result.Submission] {
	return func(yield func(result.Submission) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var working sync.WaitGroup
		defer working.Wait()
		defer cancel()
		j.builder.Expect(len(entrants))
		results := make([]chan *result.Submission, len(entrants))
		for i := range results {
			results[i] = make(chan *result.Submission, 1)
		}
		working.Go(func() {
			for i, entrant := range entrants {
				if j.slots.Acquire(ctx, 1) != nil {
					results[i] <- new(j.interrupted(entrant))
					continue
				}
				working.Go(func() { results[i] <- new(j.grade(ctx, entrant)) })
			}
		})
		for _, r := range results {
			if !yield(*<-r) {
				return
			}
		}
	}
}

// grade builds, runs and diagnoses one entrant. It takes over the caller's worker slot, and releases it.
func (j *Judge) grade(ctx context.Context, entrant Entrant) result.Submission {
	s, r := newSchedule(j.suite, entrant.EveryCase), entrant.blank()
	program, caveats := j.build(ctx, entrant, &r)
	if program == nil {
		j.slots.Release(1)
		for skipped := range s.untaken() {
			j.progress(len(skipped))
		}
	} else {
		defer program.Close()
		j.work(ctx, program, s)
		r.Cases = s.results()
		if j.setting.Settle(&r); !entrant.NoDiagnosis {
			r.Diagnosis = j.diagnose(ctx, program, &r)
		}
	}
	if ctx.Err() != nil {
		return j.interrupted(entrant)
	}
	if j.settle(&r, caveats); entrant.Finished != nil {
		entrant.Finished(&r)
	}
	return r
}

// diagnose looks for the witness and the causes of a rejection, or for an overflow in an accepted program.
// It first waits for a free worker slot.
func (j *Judge) diagnose(ctx context.Context, program *language.Program, r *result.Submission) result.Diagnosis {
	wanted := r.Accepted() && j.options.FindOverflows || !r.Accepted() && j.options.Diagnose != nil
	if !wanted || r.Score == nil || ctx.Err() != nil || j.slots.Acquire(ctx, 1) != nil {
		return result.Diagnosis{}
	}
	defer j.slots.Release(1)
	runner := j.newRunner(program)
	defer runner.Close()
	if r.Accepted() {
		return result.Diagnosis{Fault: runner.findOverflow(ctx, r)}
	}
	return j.options.Diagnose(ctx, runner, r)
}

// work runs batches of a submission's cases until none is left, and then releases the caller's worker slot. If a slot is
// free and no other submission waits for it, it starts a spare worker there to share the batches.
func (j *Judge) work(ctx context.Context, program *language.Program, s *schedule) {
	var spares sync.WaitGroup
	defer spares.Wait()
	defer j.slots.Release(1)
	runner := j.newRunner(program)
	defer runner.Close()
	for batch, more := range s.untaken() {
		if ctx.Err() != nil {
			return
		}
		if more && j.slots.TryAcquire(1) {
			spares.Go(func() { j.work(ctx, program, s) })
		}
		batch.run(func(c *cases.Case) result.Case { return runner.Run(ctx, c) })
		j.progress(len(batch))
	}
}
