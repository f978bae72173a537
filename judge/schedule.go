package judge

import (
	"cmp"
	"slices"
	"sync"

	"example.com/boxjudge/cases"
)

// depth says whether a group goes on after a failure.
type depth bool

const (
	stopAtFailure depth = false
	runEveryCase  depth = true
)

// schedule hands out the cases of one submission to its workers. It takes the
// groups in turn, so that workers seldom run a case that an earlier failure
// makes needless. Such a result is dropped, so the number of workers changes nothing.
type schedule struct {
	depth depth

	mutex        sync.Mutex
	waiting      []task
	groups       []GroupResult
	firstFailure []int // by group; its number of cases while there is none
	unrun        int
}

type task struct {
	*cases.Case
	group, place int
}

func newSchedule(suite *cases.Suite, depth depth) *schedule {
	s := &schedule{depth: depth}
	for g := range suite.Groups {
		group := &suite.Groups[g]
		s.groups = append(s.groups, GroupResult{group, make([]CaseResult, len(group.Cases))})
		s.firstFailure = append(s.firstFailure, len(group.Cases))
		for place := range group.Cases {
			s.waiting = append(s.waiting, task{&group.Cases[place], g, place})
		}
	}
	slices.SortStableFunc(s.waiting, func(a, b task) int { return cmp.Compare(a.place, b.place) })
	s.unrun = len(s.waiting)
	return s
}

// next returns nil when no case is left.
func (s *schedule) next() (t *task, more bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for len(s.waiting) > 0 {
		t, s.waiting = &s.waiting[0], s.waiting[1:]
		if s.depth == runEveryCase || t.place < s.firstFailure[t.group] {
			return t, len(s.waiting) > 0
		}
	}
	return nil, false
}

// decidesGroup reports whether no earlier case of the task's group is known to have failed.
func (s *schedule) decidesGroup(t *task) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return t.place < s.firstFailure[t.group]
}

func (s *schedule) record(t *task, result CaseResult) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.groups[t.group].Cases[t.place] = result
	s.unrun--
	if !result.Accepted() {
		s.firstFailure[t.group] = min(s.firstFailure[t.group], t.place)
	}
}

// results is for when all workers have ended.
func (s *schedule) results() []GroupResult {
	for g, failure := range s.firstFailure {
		if all := s.groups[g].Cases; s.depth == stopAtFailure && failure < len(all) {
			s.groups[g].Cases = slices.Clone(all[:failure+1]) // a copy lets the rest be freed
		}
	}
	return s.groups
}
