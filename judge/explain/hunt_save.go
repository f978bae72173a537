package explain

import (
	"fmt"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// Widen returns the suite with limits that leave room for a hunt's inputs, which may be larger than its own.
func Widen(suite *cases.Suite) *cases.Suite {
	wide := *suite
	wide.Limits.Size = max(wide.Limits.Size, maze.ContestSize)
	wide.Limits.Output = max(wide.Limits.Output, cases.MiB)
	return &wide
}

// FoundSuite returns the text of a suite that has the failing input, and the limits and languages of the one given.
func FoundSuite(like *cases.Suite, witness *result.Witness) ([]byte, error) {
	mazes, err := maze.Parse("the witness", witness.Input)
	if err != nil {
		return nil, err
	}
	found, err := cases.NewCase("witness", mazes...)
	if err != nil {
		return nil, err
	}
	if len(found.Mazes) == 1 {
		found.Expect = &cases.Expectation{Optimum: found.Mazes[0].Optimum}
	}
	suite := cases.Suite{
		Name: "hunt", Limits: like.Limits, Languages: like.Languages,
		Groups: []cases.Group{{Name: found.Name, Points: 1, Cases: []cases.Case{found}}},
	}
	text, err := suite.Marshal(nil)
	return fmt.Appendf(nil, "# Found by boxjudge hunt: %v.\n%s", witness.Outcome, text), err
}
