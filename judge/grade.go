package judge

import (
	"context"
	"iter"
	"slices"
	"sync"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/intake"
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
	NoDiagnosis bool           // of a rejection, only the line of a crash is looked for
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

// grade builds, runs and examines one entrant. It takes over the caller's worker slot, and releases it.
func (j *Judge) grade(ctx context.Context, entrant Entrant) result.Submission {
	inTime, cancel := j.untilDeadline(ctx)
	defer cancel()
	r := entrant.blank()
	program, doubt := j.build(inTime, entrant, &r)
	if program == nil {
		j.slots.Release(1)
	} else {
		defer program.Close()
		runner := &Runner{judge: j, program: program}
		r.Cases = runner.runSuite(inTime, entrant.EveryCase)
		j.setting.Settle(&r)
		runner.examine(inTime, &r, entrant.NoDiagnosis)
	}
	j.progress(j.suite.CountCases() - len(r.Cases))
	if ctx.Err() != nil {
		return j.interrupted(entrant)
	}
	r.PastDeadline = isPastDeadline(inTime)
	if r.PastDeadline && r.Verdict != checker.CompileError && !slices.ContainsFunc(r.Cases, func(c result.Case) bool { return !c.NotRun }) {
		r.Outcome, r.Message, r.Cases = checker.Outcome{Verdict: checker.JudgeError}, errDeadline.Error()+" before a case was finished", nil
	}
	if j.settleUnder(doubt, &r); entrant.Finished != nil {
		entrant.Finished(&r)
	}
	return r
}

// runSuite releases the caller's worker slot. The cases that decide the score come first, so that everyCase cannot change it.
func (r *Runner) runSuite(ctx context.Context, everyCase bool) []result.Case {
	s := newSchedule(r.judge.suite)
	r.detectEndless(ctx, s)
	r.work(ctx, s)
	if rest := s.leftOut(); everyCase && len(rest.batches) > 0 && r.judge.slots.Acquire(ctx, 1) == nil {
		r.work(ctx, rest)
	}
	return s.results()
}

// examine adds what further runs show: of a rejection its forgiven score and its diagnosis,
// and of an accepted program an overflow. It first waits for a free worker slot.
func (r *Runner) examine(ctx context.Context, graded *result.Submission, noDiagnosis bool) {
	j := r.judge
	if graded.Score == nil || graded.Accepted() && !j.options.FindOverflows || noDiagnosis && graded.Verdict != checker.RuntimeError {
		return
	}
	if j.slots.Acquire(ctx, 1) != nil {
		return
	}
	defer j.slots.Release(1)
	defer r.closeBox()
	switch {
	case graded.Accepted():
		graded.Fault = r.findOverflow(ctx, graded)
	case noDiagnosis:
		crashed := graded.Deciding()
		if graded.Fault = r.FindFault(ctx, crashed.Input, crashed.Verdict); graded.Fault != nil {
			graded.Fault.Hidden = j.setting.Groups[j.setting.GroupOf(crashed)].Hidden
		}
	default:
		if r.forgiveFormat(ctx, graded); j.options.Diagnose == nil {
			return
		}
		if diagnosis := j.options.Diagnose(ctx, r, graded); ctx.Err() == nil { // experiments that were cut off prove nothing
			graded.Diagnosis = diagnosis
		}
	}
}

// work runs batches of a submission's cases until none is left, and then releases the caller's worker slot. If a slot is
// free and no other submission waits for it, it starts a spare worker there to share the batches.
func (r *Runner) work(ctx context.Context, s *schedule) {
	j := r.judge
	var spares sync.WaitGroup
	defer spares.Wait()
	defer j.slots.Release(1)
	defer r.closeBox()
	for batch, more := range s.untaken() {
		if more && ctx.Err() == nil && j.slots.TryAcquire(1) {
			spare := &Runner{judge: j, program: r.program, endless: r.endless}
			spares.Go(func() { spare.work(ctx, s) })
		}
		j.progress(batch.complete(func(c *cases.Case) result.Case {
			if r.endless != nil {
				return orNotRun(ctx, r.runBriefly(ctx, c, leastShare, r.endless.Verdict))
			}
			return r.Run(ctx, c)
		}))
	}
}
