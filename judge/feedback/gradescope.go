package feedback

import (
	"fmt"
	"io"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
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
		Score      *cases.Points `json:"score,omitzero"`
		MaxScore   *cases.Points `json:"max_score,omitzero"`
		Status     string        `json:"status"`
		Output     string        `json:"output"`
		Visibility string        `json:"visibility"`
	}
)

// ErrNoScore is why a submission gets no Gradescope result. The format requires a score, and a zero would be unfair.
const ErrNoScore output.Omitted = "the submission has no score, and Gradescope's format needs one"

// WriteGradescope writes the results.json of a Gradescope autograder. tool is the version of boxjudge.
func WriteGradescope(w io.Writer, v *result.View, tool string) error {
	if v.Score == nil {
		return ErrNoScore
	}
	results := gradescopeResults{Score: *v.Score, OutputFormat: "text", StdoutVisibility: "hidden"}
	results.Output = fmt.Sprintf("Graded by boxjudge %s, isolation %s.\n", tool, v.Isolation)
	results.Output += scoreText(v) // not in the tests, since those of hidden groups are not shown until the grades are published
	build := gradescopeTest{Name: "build", Status: "passed", Output: v.Warnings, Visibility: "visible"}
	if !v.Ran() {
		build.Status, build.Output = "failed", result.MeaningOf(v.Outcome)+"\n"+v.Message
	}
	if result.IsOfHandIn(v.Outcome) {
		build.Name = "hand-in"
	}
	results.Tests = append(results.Tests, build)
	// A test's output is shown in a fixed-width font, which a maze needs.
	if diagnosis := diagnosisText(v); diagnosis != "" {
		lesson := gradescopeTest{Name: "what went wrong", Status: "failed", Output: diagnosis, Visibility: "visible"}
		if v.Accepted() {
			lesson.Name, lesson.Status = "worth a look", "passed"
		}
		results.Tests = append(results.Tests, lesson)
	}
	for _, group := range v.Groups {
		results.Tests = append(results.Tests, newGradescopeTest(group))
	}
	return result.WriteJSON(w, results)
}

func newGradescopeTest(g result.GroupView) gradescopeTest {
	test := gradescopeTest{Name: g.Name, Score: g.Score, MaxScore: &g.MaxScore, Status: "passed", Visibility: "visible"}
	if g.Bonus {
		test.Name, test.MaxScore = fmt.Sprintf("%s (bonus of %v)", g.Name, g.MaxScore), new(cases.Points)
	}
	if g.Hidden {
		test.Visibility = "after_published" // with "hidden", students would never see the group or their total
	}
	if g.Accepted() {
		return test
	}
	if test.Status, test.Output = "failed", string(g.Verdict); g.NotRun {
		test.Output = "not run, because the time for grading ran out"
	} else if g.Failure != nil {
		test.Output = g.Failure.Message
	}
	if g.Hint != "" {
		test.Output += "\n\nAbout this group: " + g.Hint
	}
	return test
}
