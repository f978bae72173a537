package cases_test

import (
	"bytes"
	"fmt"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/plain"
)

func standard(t *testing.T, seed uint64) *cases.Suite {
	t.Helper()
	suite, err := cases.Load(cases.StandardName, seed)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

func TestStandardSuiteIsLegalForManySeeds(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads the suite ten times")
	}
	for seed := range uint64(10) {
		suite, hiddenSeen := standard(t, seed), false
		if suite.MaxScore() != 100 || suite.CheckExpectations() != nil {
			t.Errorf("seed %d: %v points; %v", seed, suite.MaxScore(), suite.CheckExpectations())
		}
		for g, c := range suite.Cases() {
			var mazes []*maze.Maze
			for _, solved := range c.Mazes {
				if mazes = append(mazes, solved.Maze); !g.Hidden && (hiddenSeen || g.Name != "sample" && len(solved.Maze.Rock) > 42) {
					t.Errorf("seed %d: %s is open to students, and large or late", seed, c.Name)
				}
			}
			if _, err := maze.Validate(c.Name, bytes.NewReader(c.Input)); err != nil || len(generate.Pack(mazes)) != 1 {
				t.Errorf("seed %d: %s is heavy, or: %v", seed, c.Name, err)
			}
			hiddenSeen = g.Hidden
		}
	}
}

// The test above trusts a bound on the weight. This one counts, and compares the answers while it does.
func TestStandardCasesAreNoHeavierThanTheContestsFile(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain search takes seconds")
	}
	for g, c := range standard(t, 0).Cases() {
		t.Run(fmt.Sprint(g.Name, " ", c.Name), func(t *testing.T) {
			t.Parallel()
			settled := 0
			for _, solved := range c.Mazes {
				slow := plain.Solve(solved.Maze)
				if settled += slow.Settled; slow.Possible != solved.Optimum.Possible() || slow.Cost != solved.Optimum.Cost {
					t.Errorf("the reference finds %v, and the plain search %v\n%v", solved.Optimum, slow.Cost, solved.Maze)
				}
			}
			if len(c.Mazes) > 30 || settled > 300_000 {
				t.Errorf("%d mazes settle %d states", len(c.Mazes), settled)
			}
		})
	}
}

func TestExtremesReachTheirMarks(t *testing.T) {
	for goal, mark := range map[generate.Goal]int{
		generate.LongestAnswer: 2500, generate.MostPushes: 240, generate.LongestWalk: 230, generate.LongestDetour: 220, generate.BestTrade: 600,
		generate.LongestQueue: 2_200_000, generate.LargestHeap: 2300,
	} {
		m, err := cases.Extreme(goal)
		if err != nil {
			t.Fatal(err)
		}
		if got := goal.Measure(m); got <= mark {
			t.Errorf("%s is only %d", goal, got)
		}
	}
}
