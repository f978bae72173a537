package report

import (
	"errors"
	"fmt"
	"io"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/record"
)

type (
	gradescopeResults struct {
		Score            cases.Points     `json:"score"`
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

// ErrNoScore is why a submission gets no Gradescope result. The format requires a score, and a zero would be unfair.
var ErrNoScore = errors.New("the submission has no score, and Gradescope's format needs one")

// WriteGradescope writes the results.json of a Gradescope autograder, for one submission.
func (g *Grading) WriteGradescope(w io.Writer) error {
	if len(g.Submissions) != 1 {
		return errors.New("a Gradescope result is for exactly one submission")
	}
	r := &g.Submissions[0]
	if r.Score == nil {
		return ErrNoScore
	}
	results := gradescopeResults{Score: *r.Score, OutputFormat: "text", StdoutVisibility: "hidden"}
	results.Output = fmt.Sprintf("Graded by boxjudge %s, isolation %s.\n", g.Tool, g.Isolation)
	build := gradescopeTest{Name: "build", Status: "passed", Output: r.Warnings, Visibility: "visible"}
	if !r.Ran() {
		build.Status, build.Output = "failed", r.Explanation
	}
	results.Tests = append(results.Tests, build)
	// A test's output is shown in a fixed-width font, which a maze needs.
	if lesson := r.Lesson(); lesson != "" {
		results.Tests = append(results.Tests, gradescopeTest{Name: "what went wrong", Status: "failed", Output: lesson, Visibility: "visible"})
	}
	for i, group := range r.Groups {
		results.Tests = append(results.Tests, newGradescopeTest(r, group, g.Groups[i].Hint))
	}
	return record.WriteJSON(w, results)
}

func newGradescopeTest(r *record.Submission, g record.GroupScore, hint string) gradescopeTest {
	test := gradescopeTest{Name: g.Name, Score: g.Score, MaxScore: &g.MaxScore, Status: "passed", Visibility: "visible"}
	if g.Bonus {
		test.Name, test.MaxScore = fmt.Sprintf("%s (bonus of %v)", g.Name, g.MaxScore), new(cases.Points)
	}
	if g.Hidden {
		test.Visibility = "after_published" // with "hidden", students would never see the group or their total
	}
	failure := r.FirstFailure(g.Name)
	if failure == nil {
		return test
	}
	test.Status, test.Output = "failed", failure.Message
	if g.Hidden {
		test.Output = string(failure.Verdict)
	}
	if hint != "" && r.HintsMayHelp() {
		test.Output += "\n\nAbout this group: " + hint
	}
	return test
}
