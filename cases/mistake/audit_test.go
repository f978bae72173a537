package mistake_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func solved(t testing.TB, mazes ...*maze.Maze) []reference.Solved {
	t.Helper()
	c, err := cases.NewCase("test", mazes...)
	if err != nil {
		t.Fatal(err)
	}
	return c.Mazes
}

func grid(rows string) *maze.Maze {
	mazes, _ := maze.Parse("test", strings.ReplaceAll(rows, "/", "\n"))
	return mazes[0]
}

func findingOf(t *testing.T, name mistake.Name, inputs ...[]reference.Solved) mistake.Finding {
	findings := mistake.Audit(t.Context(), inputs)
	return findings[slices.IndexFunc(findings, func(f mistake.Finding) bool { return f.Name == name })]
}

func TestAMistakePassesIfAnyWayToWriteItDoes(t *testing.T) {
	tie, straight := grid("S.T/.B./..."), grid("SB.T")
	for why, test := range map[string]struct {
		inputs [][]reference.Solved
		want   mistake.Finding
	}{
		"east before north finds the best answer": {
			[][]reference.Solved{solved(t, tie)}, mistake.Finding{Name: "first-arrival", Way: "with directions in the order SWEN"},
		},
		"each order fails in some orientation": {
			[][]reference.Solved{solved(t, straight), solved(t, maze.DistinctOrientations(tie)...)}, mistake.Finding{Name: "first-arrival", Catcher: &mistake.Place{Input: 1}},
		},
		"nothing is left over in an input of one maze": {
			[][]reference.Solved{solved(t, straight), solved(t, straight)}, mistake.Finding{Name: "leftover-state", Way: "if it keeps its visited marks"},
		},
		"the longest answer has 5 moves": {
			[][]reference.Solved{solved(t, straight, tie)}, mistake.Finding{Name: "answer-buffer", Way: "with any bound over 5"},
		},
		"only the 20th column is used": {
			[][]reference.Solved{solved(t, grid("SB.................T"))}, mistake.Finding{Name: "size-19", Way: "with room for 19 rows"},
		},
	} {
		if diff := cmp.Diff(test.want, findingOf(t, test.want.Name, test.inputs...)); diff != "" {
			t.Errorf("%s: %s", why, diff)
		}
	}
}

func TestEachTrapCatchesItsMistakeAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("it audits once for each mistake")
	}
	var names []mistake.Name
	for _, f := range mistake.Audit(t.Context(), nil) {
		if names = append(names, f.Name); f.Catcher != nil || f.Name.Fault() == "" || f.Name.Advice() == "" {
			t.Errorf("with no input: %+v", f)
		}
	}
	traps, err := mistake.Traps(names, cases.Extreme)
	if err != nil || len(traps) != len(names) {
		t.Fatal(len(traps), err)
	}
	mazes := 0
	for _, trap := range traps {
		if f := findingOf(t, trap.Name, solved(t, trap.Mazes...)); f.Catcher == nil || len(generate.Pack(trap.Mazes)) != 1 {
			t.Errorf("the trap is heavy, or: %+v", f)
		}
		mazes += len(trap.Mazes)
	}
	if mazes > 60 {
		t.Errorf("all traps have %d mazes", mazes)
	}
}

func TestWorkIsBounded(t *testing.T) {
	hall := maze.New(200, 200)
	hall.Player, hall.Box, hall.Target = maze.Point{Row: 1}, maze.Point{Row: 1, Col: 1}, maze.Point{Row: 1, Col: 198}
	inputs := [][]reference.Solved{solved(t, hall)}
	if _, _, known := mistake.CountPassing(t.Context(), inputs); known {
		t.Error("a search of billions of states is said to have ended")
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if f := mistake.Audit(ended, inputs)[0]; f.Catcher != nil || f.Untried != 1 {
		t.Errorf("after its end an audit finds %+v", f)
	}
}
