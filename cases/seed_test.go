package cases_test

import (
	"slices"
	"testing"
)

// With related seeds, whoever found the one behind an open case could make the hidden ones.
func TestEachCaseHasDiceOfItsOwn(t *testing.T) {
	const text = "cases: [{name: open, generate: {count: 1}}, {name: hidden, generate: {count: 2}}]"
	sameStart := func(seed uint64) bool {
		groups := mustLoad(t, text, seed).Groups
		return groups[0].Cases[0].Mazes[0].Maze.Equal(groups[1].Cases[0].Mazes[0].Maze)
	}
	if got := []bool{sameStart(0), sameStart(1), sameStart(1 << 52)}; !slices.Equal(got, []bool{true, false, false}) {
		t.Errorf("the cases start with the same maze: %v; only at seed 0 should they", got)
	}
}
