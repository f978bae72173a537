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

// newSchedule makes a batch of each group.
func newSchedule(suite *cases.Suite) *schedule {
	s := &schedule{}
	for _, group := range suite.Groups {
		runs := make(batch, len(group.Cases))
		for i := range runs {
			runs[i].Input, runs[i].Group, runs[i].Bonus = &group.Cases[i], group.Name, group.Bonus
		}
		s.batches = append(s.batches, runs)
	}
	return s
}

// leftOut returns a batch for each case that a failure has kept from running. Their results become those of s.
func (s *schedule) leftOut() *schedule {
	rest := &schedule{}
	for _, b := range s.batches {
		for i := range b {
			if b[i].Verdict == "" {
				rest.batches = append(rest.batches, b[i:i+1])
			}
		}
	}
	return rest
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

// complete fills in the results that are still open, up to the first failure. It returns how many results there are then.
func (b batch) complete(run func(*cases.Case) result.Case) int {
	for i := range b {
		if b[i].Verdict == "" {
			fill(&b[i], run(b[i].Input))
		}
		if !b[i].Accepted() {
			return i + 1
		}
	}
	return len(b)
}

func fill(planned *result.Case, run result.Case) {
	run.Group, run.Bonus = planned.Group, planned.Bonus
	*planned = run
}

// results returns the cases that were run. Call it only when all workers have ended.
func (s *schedule) results() []result.Case {
	return slices.Clone(slices.DeleteFunc(slices.Concat(s.batches...), func(c result.Case) bool { return c.Verdict == "" }))
}
