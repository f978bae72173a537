package judge

import (
	"iter"
	"slices"
	"sync/atomic"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// schedule hands out the cases of one submission to its workers, in batches.
// One worker runs a batch in order, up to its first failure. So the number of
// workers changes nothing, and no case is run that an earlier one makes needless.
type schedule struct {
	batches []batch
	taken   atomic.Int32
}

// batch is the results of some cases of one group. At first they say only which cases they are, and running them fills in the rest.
type batch []result.Case

// newSchedule makes a batch of each group, or of each case where every case is to be run.
func newSchedule(suite *cases.Suite, everyCase bool) *schedule {
	s := &schedule{}
	for _, group := range suite.Groups {
		runs, size := make(batch, len(group.Cases)), len(group.Cases)
		for i := range runs {
			runs[i].Input, runs[i].Group, runs[i].Bonus = &group.Cases[i], group.Name, group.Bonus
		}
		if everyCase {
			size = 1
		}
		s.batches = slices.AppendSeq(s.batches, slices.Chunk(runs, size))
	}
	return s
}

// untaken yields batches that no other worker has, and whether more are left.
func (s *schedule) untaken() iter.Seq2[batch, bool] {
	return func(yield func(batch, bool) bool) {
		for {
			taken := int(s.taken.Add(1))
			if taken > len(s.batches) || !yield(s.batches[taken-1], taken < len(s.batches)) {
				return
			}
		}
	}
}

// run fills in the results that are still open, up to the first failure.
func (b batch) run(judge func(*cases.Case) result.Case) {
	for i := range b {
		if b[i].Verdict == "" {
			fill(&b[i], judge(b[i].Input))
		}
		if !b[i].Accepted() {
			return
		}
	}
}

func fill(planned *result.Case, run result.Case) {
	run.Group, run.Bonus = planned.Group, planned.Bonus
	*planned = run
}

// results returns the cases that were run. Call it only when all workers have ended.
func (s *schedule) results() []result.Case {
	return slices.Clone(slices.DeleteFunc(slices.Concat(s.batches...), func(c result.Case) bool { return c.Verdict == "" }))
}
