package report

import (
	"cmp"
	"maps"
	"slices"

	"example.com/boxjudge/judge/record"
)

// Reused says how many results were taken over, and why the other students are graded, the commonest reason first.
func (t *Text) Reused(reused int, others map[record.Obstacle][]string) {
	t.printf("reused %s\n", Count(reused, "result"))
	commonestFirst := func(a, b record.Obstacle) int { return cmp.Or(len(others[b])-len(others[a]), cmp.Compare(a, b)) }
	for _, obstacle := range slices.SortedFunc(maps.Keys(others), commonestFirst) {
		t.printf("grading %d (%s): %s\n", len(others[obstacle]), obstacle, some(others[obstacle], 5))
	}
	t.printf("\n")
}
