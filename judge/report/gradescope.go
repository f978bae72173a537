package report

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/record"
)

type (
	gradescopeResults struct {
		Score            *cases.Points    `json:"score,omitempty"`
		Output           string           `json:"output"`
		OutputFormat     string           `json:"output_format"` // the default renders HTML
		StdoutVisibility string           `json:"stdout_visibility"`
		Tests            []gradescopeTest `json:"tests"`
	}
	gradescopeTest struct {
		Name       string        `json:"name"`
		Score      *cases.Points `json:"score,omitempty"`
		MaxScore   *cases.Points `json:"max_score,omitempty"`
		Status     string        `json:"status"`
		Output     string        `json:"output"`
		Visibility string        `json:"visibility"`
	}
)

// WriteGradescope writes the results.json of a Gradescope autograder, for one
// submission. Where the submission has no score, neither has the file.
func (g *Grading) WriteGradescope(w io.Writer) error {
	if len(g.Submissions) != 1 {
		return errors.New("a Gradescope result is for exactly one submission")
	}
	r := &g.Submissions[0]
	results := gradescopeResults{Score: r.Score, OutputFormat: "text", StdoutVisibility: "hidden"}
	results.Output = fmt.Sprintf("Graded by boxjudge %s, isolation %s.\n", g.Tool, g.Isolation)
	if results.Score == nil {
		results.Output += "This submission has no score: " + label(r.Outcome()) + ".\n"
	}
	build := gradescopeTest{Name: "build", Status: "passed", Output: r.Warnings, Visibility: "visible"}
	if len(r.Groups) == 0 {
		build.Status, build.Output = "failed", r.Explanation
	}
	results.Tests = append(results.Tests, build)
	for i, group := range r.Groups {
		results.Tests = append(results.Tests, newGradescopeTest(group, g.Groups[i].Hint, r.FirstFailure(group.Name)))
	}
	return record.WriteJSON(w, results)
}

func newGradescopeTest(g record.GroupScore, hint string, failure *record.Case) gradescopeTest {
	test := gradescopeTest{Name: g.Name, Status: "passed", Visibility: "visible"}
	if g.Score != nil {
		test.Score, test.MaxScore = g.Score, &g.MaxScore
	}
	if g.Hidden {
		test.Visibility = "hidden"
	}
	if failure != nil {
		explanation := string(failure.Verdict)
		if !g.Hidden {
			explanation = failure.Message
		}
		test.Status, test.Output = "failed", strings.TrimSpace(explanation+"\n\n"+hint)
	}
	return test
}
