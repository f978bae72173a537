package hunt

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/savefile"
	"example.com/boxjudge/reference/maze"
)

// Widen returns the suite with limits that leave room for a hunt's inputs, which may be larger than its own.
func Widen(suite *cases.Suite) *cases.Suite {
	wide := *suite
	wide.Limits.Size = max(wide.Limits.Size, maze.ContestSize)
	wide.Limits.Output = max(wide.Limits.Output, cases.MiB)
	return &wide
}

const savedHeader = "# Found by boxjudge hunt"

// CheckDestination returns an error if path cannot be written, or holds anything but an earlier find.
func CheckDestination(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if old, err := os.ReadFile(path); err != nil || !bytes.HasPrefix(old, []byte(savedHeader)) {
			return fmt.Errorf("%s exists and is not an earlier find; name another file", path)
		}
	}
	return savefile.Check(path)
}

// Save writes a suite that has the failing input, and the limits and languages of the one given.
func Save(path string, like *cases.Suite, failure *judge.CaseResult) error {
	found := *failure.Case
	if len(found.Mazes) == 1 {
		found.Expect = &cases.Expectation{Optimum: found.Mazes[0].Optimum}
	}
	suite := cases.Suite{
		Name: "hunt", Limits: like.Limits, Languages: like.Languages,
		Groups: []cases.Group{{Name: found.Name, Points: 1, Cases: []cases.Case{found}}},
	}
	text, err := suite.Marshal(nil)
	if err != nil {
		return err
	}
	return savefile.Write(path, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%s: %v.\n%s", savedHeader, failure.Outcome, text)
		return err
	})
}
