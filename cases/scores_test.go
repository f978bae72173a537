package cases_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// standardAtManySeeds leaves out seed 0, which is the public one.
func standardAtManySeeds(t *testing.T) (suites []*cases.Suite) {
	t.Helper()
	for seed := range uint64(20) {
		suites = append(suites, standard(t, 1+seed))
	}
	return suites
}

// grade returns the score of a program that is right on a maze where passes says so, and the groups that it fails.
func grade(suite *cases.Suite, passes func(reference.Solved) bool) (score cases.Points, failed []string) {
	for _, g := range suite.Groups {
		if slices.ContainsFunc(g.Cases, func(c cases.Case) bool {
			return slices.ContainsFunc(c.Mazes, func(s reference.Solved) bool { return !passes(s) })
		}) {
			failed = append(failed, g.Name)
		} else {
			score += g.Points
		}
	}
	return score, failed
}

func TestStandardGroupsKeepToTheirTopics(t *testing.T) {
	if testing.Short() {
		t.Skip("it grades many models at 20 seeds")
	}
	suites := standardAtManySeeds(t)
	t.Run("mazes have no other traits", func(t *testing.T) { testTraits(t, suites) })
	t.Run("one mistake costs one topic at every seed", func(t *testing.T) { testMistakes(t, suites) })
	t.Run("a table of answers passes the sample alone", func(t *testing.T) { testTable(t, suites) })
}

func testTraits(t *testing.T, suites []*cases.Suite) {
	choices := []trait.Trait{trait.RouteChoice, trait.WalkChoice}
	allowed := map[string][]trait.Trait{
		"tiny":          {trait.Impossible, trait.EndsInCorner},
		"floor":         {trait.CrossesMarks, trait.BoxOverS, trait.WalkOverS, trait.WalkOverB, trait.WalkOverT},
		"fewest-pushes": {trait.FewerWalks, trait.FewerMoves},
		"fewest-walks":  choices,
		"box-returns":   {trait.OtherSide, trait.BoxReturns, trait.BoxGoesBack, trait.BoxOverB, trait.BoxGoesAway},
		"impossible":    {trait.Impossible},
		"many-mazes":    {trait.Impossible},
		"close-calls":   choices,
		"roundabout":    {trait.BoxGoesAway},
		"full-size":     {trait.FullSize, trait.Impossible},
		"open-rooms":    {trait.Impossible},
		"long-answers":  {trait.LongAnswer},
		"one-push-more": {trait.FewerWalks, trait.FewerMoves, trait.LongAnswer, trait.BoxGoesAway},
	}
	seen := map[string]bool{}
	for _, suite := range suites {
		for g, c := range suite.Cases() {
			topic, hasTopic := allowed[g.Name]
			for _, solved := range c.Mazes {
				key := g.Name + string(solved.Maze.Append(nil))
				if !hasTopic || seen[key] {
					continue
				}
				seen[key] = true
				if has := trait.Of(solved.Maze).Traits(); slices.ContainsFunc(has, func(t trait.Trait) bool { return !slices.Contains(topic, t) }) {
					t.Errorf("seed %d: a maze of %s has the traits %v\n%v", suite.Seed, g.Name, has, solved.Maze)
				}
			}
		}
	}
}

func testTable(t *testing.T, suites []*cases.Suite) {
	table := map[string]bool{}
	for _, c := range standard(t, 0).Cases() {
		for _, solved := range c.Mazes {
			for o := range maze.Orientations {
				table[string(solved.Maze.Orient(o).Append(nil))] = true
			}
		}
	}
	for _, suite := range suites {
		// For a maze that it does not know, the best guess is "Impossible."
		score, _ := grade(suite, func(s reference.Solved) bool { return table[string(s.Maze.Append(nil))] || !s.Optimum.Possible() })
		if diff := cmp.Diff(suite.Groups[0].Points, score); diff != "" {
			t.Errorf("seed %d: %s", suite.Seed, diff)
		}
	}
}

func BenchmarkLoadStandard(b *testing.B) {
	for seed := uint64(1); b.Loop(); seed++ {
		if _, err := cases.Load(cases.StandardName, seed); err != nil {
			b.Fatal(err)
		}
	}
}
