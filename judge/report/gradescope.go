package report

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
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
	if len(g.Results) != 1 {
		return errors.New("a Gradescope result is for exactly one submission")
	}
	r := &g.Results[0]
	results := gradescopeResults{Score: scoreOf(r), OutputFormat: "text", StdoutVisibility: "hidden"}
	results.Output = fmt.Sprintf("Graded by boxjudge %s, isolation %s.\n", g.Tool, g.Isolation)
	if results.Score == nil {
		results.Output += "This submission has no score: " + label(r.Outcome) + ".\n"
	}
	build := gradescopeTest{Name: "build", Status: "passed", Output: r.Warnings, Visibility: "visible"}
	if len(r.Groups) == 0 {
		build.Status, build.Output = "failed", r.Explain()
	}
	results.Tests = append(results.Tests, build)
	for _, group := range r.Groups {
		results.Tests = append(results.Tests, newGradescopeTest(group, results.Score != nil))
	}
	return writeJSON(w, results)
}

func newGradescopeTest(g judge.GroupResult, scored bool) gradescopeTest {
	test := gradescopeTest{Name: g.Group.Name, Status: "passed", Visibility: "visible"}
	if scored {
		test.Score, test.MaxScore = new(g.Score()), &g.Group.Points
	}
	if g.Group.Hidden {
		test.Visibility = "hidden"
	}
	if failure := g.FirstFailure(); failure != nil {
		explanation := string(failure.Verdict) + "\n"
		if !g.Group.Hidden {
			explanation = failure.Explain()
		}
		test.Status, test.Output = "failed", strings.TrimSpace(explanation+"\n"+g.Group.Hint)
	}
	return test
}
