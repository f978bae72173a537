package cases_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/reference"
)

// groupsOfTopic gives the groups that a mistake may cost. It must cost the first.
func groupsOfTopic(name mistake.Name) []string {
	switch name {
	case "first-arrival", "compared-at-target", "closed-when-queued", "unordered-layers", "end-in-row-order":
		return []string{"fewest-walks", "close-calls"}
	case "fewest-moves", "walks-before-pushes":
		return []string{"fewest-pushes", "one-push-more"}
	case "visited-by-box-cell": // it also loses the side with fewer walks
		return []string{"box-returns", "fewest-walks", "close-calls"}
	case "box-never-returns-to-start", "box-never-reverses":
		return []string{"box-returns"}
	case "box-never-goes-away":
		return []string{"roundabout", "box-returns", "one-push-more"}
	case "corner-is-dead":
		return []string{"tiny"}
	}
	return []string{"floor"}
}

func testMistakes(t *testing.T, suites []*cases.Suite) {
	for i, name := range mistake.Names() {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			// Large mazes would take long, so only the first seed tries them. The test of traits covers the rest.
			solve, known, mostFloor := name.Solver(5*i), map[string]bool{}, 400
			passes := func(s reference.Solved) bool {
				text := string(s.Maze.Append(nil))
				if _, ok := known[text]; !ok {
					known[text] = strings.Count(text, ".") > mostFloor || solve(s.Maze) == s.Optimum
				}
				return known[text]
			}
			score, failed := grade(suites[0], passes)
			mayFail := append(groupsOfTopic(name), "sample", "all-topics", "hardest-known")
			if score < 55 || score > 99 || slices.ContainsFunc(failed, func(g string) bool { return !slices.Contains(mayFail, g) }) {
				t.Errorf("it scores %v, and fails %v", score, failed)
			}
			if !slices.Contains(failed, mayFail[0]) {
				t.Errorf("it passes the group of its topic, and fails %v", failed)
			}
			mostFloor = 80
			for _, suite := range suites[1:] {
				if _, got := grade(suite, passes); !slices.Equal(failed, got) {
					t.Errorf("at seed %d it fails %v, not %v", suite.Seed, got, failed)
				}
			}
		})
	}
}
