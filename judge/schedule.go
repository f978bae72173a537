package judge

import (
	"iter"
	"slices"
	"sync/atomic"

	"example.com/boxjudge/cases"
)

// depth says whether a group goes on after a failure.
type depth bool

const (
	stopAtFailure depth = false
	runEveryCase  depth = true
)

// schedule hands out the cases of one submission to its workers, in batches.
// One worker runs a batch in order, up to its first failure. So the number of
// workers changes nothing, and no case is run that an earlier one makes needless.
type schedule struct {
	groups  []GroupResult
	batches []batch
	taken   atomic.Int32
}

// batch is the results of some cases of one group. At first only their Case is set, and running them fills in the rest.
type batch []CaseResult

// newSchedule makes a batch of each group, or of each case where every case is to be run.
func newSchedule(suite *cases.Suite, depth depth) *schedule {
	s := &schedule{}
	for g := range suite.Groups {
		group := &suite.Groups[g]
		results, size := make(batch, len(group.Cases)), len(group.Cases)
		for i := range results {
			results[i].Case = &group.Cases[i]
		}
		if depth == runEveryCase {
			size = 1
		}
		s.groups = append(s.groups, GroupResult{group, results})
		s.batches = slices.AppendSeq(s.batches, slices.Chunk(results, size))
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

// run fills in the results up to the first failure.
func (b batch) run(judge func(*cases.Case) CaseResult) {
	for i := range b {
		if b[i] = judge(b[i].Case); !b[i].Accepted() {
			return
		}
	}
}

// results returns the cases that were run, by group. Call it only when all workers have ended.
func (s *schedule) results() []GroupResult {
	for i, g := range s.groups {
		s.groups[i].Cases = slices.DeleteFunc(g.Cases, func(c CaseResult) bool { return c.Verdict == "" })
	}
	return s.groups
}
