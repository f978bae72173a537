package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

type regressionView struct {
	Heading heading
	Suites  []suiteView
}

type suiteView struct {
	Name, Setting  string
	Others, Passed []checkRow
	Scoreboard     *scoreboard
}

type checkRow struct {
	*result.Check
	Badge  badge
	Dialog string // its id; empty where there is nothing more to show
}

// checkDialog is headed by what a check expected and found.
type checkDialog struct {
	checkRow
	Content template.HTML
}

// Regression writes the page of the test or the audit command. Its colours say whether a check passed, whatever the verdict.
func Regression(w io.Writer, r *result.Regression, summary string) error {
	title := "Regression run"
	if r.Command == result.AuditCommand {
		title, summary = "Audit", safetext.Sentence(summary)+" A mistake's check passes where the tests catch it, which proves nothing about unknown mistakes."
	}
	return reportPage.write(w, title, fit(0, func(d *draft) template.HTML {
		view := regressionView{Heading: heading{Eyebrow: "boxjudge " + string(r.Command), Title: title, Summary: safetext.Sentence(summary), Notices: d.notices(r.Complete)}}
		for i, suite := range r.Suites {
			view.Suites = append(view.Suites, d.suiteView(suite, fmt.Sprint("c", i+1, "-")))
		}
		return render("regression", view)
	}))
}

func (d *draft) suiteView(suite *result.SuiteChecks, idPrefix string) suiteView {
	view := suiteView{Name: suite.Suite, Setting: suite.Describe(), Scoreboard: newScoreboard("Solutions by group", "Solution", &suite.Setting)}
	tones := map[result.Status]tone{result.Passed: good, result.Failed: bad}
	for i := 0; i < len(suite.Checks) && !d.isFull(); i++ {
		c := &suite.Checks[i]
		row := checkRow{c, badge{string(c.Status), cmp.Or(tones[c.Status], odd)}, fmt.Sprint(idPrefix, i+1)}
		if c.Submission != nil {
			view.Scoreboard.addRow(c.Submission, row.Dialog).recolour(row.Badge.Tone)
		}
		if content := d.showCheck(&suite.Setting, c); content != "" {
			d.addDialog(row.Dialog, render("check-dialog", checkDialog{row, content}))
		} else {
			row.Dialog = ""
		}
		if c.Status == result.Passed {
			view.Passed = append(view.Passed, row)
		} else {
			view.Others = append(view.Others, row)
		}
	}
	return view
}

// recolour gives the verdict the colour of its check, since a rejection may be just what the suite expects.
func (r *scoreRow) recolour(status tone) {
	r.Badge.Tone = status
	for i := range r.Cells {
		r.Cells[i].Verdict.Tone = neutral
	}
}

// showCheck shows how a solution did, a candidate's answer, or the maze of an expect that failed.
func (d *draft) showCheck(setting *result.Setting, c *result.Check) template.HTML {
	switch m := c.Grid.Maze(); {
	case c.Submission != nil:
		view := d.submissionView(setting.View(c.Submission, result.AllGroups))
		if c.Submission.Accepted() && c.Status != result.Passed {
			view.Title, view.Text = "Not what the suite expects", "The solution is accepted."
		}
		return render("outcome", view)
	case c.Answer != nil:
		return render("card", d.showAnswer(c.Answer))
	case m != nil:
		return render("card", d.showBesideCanonical(m, "The suite expects another result than the solver finds."))
	}
	return ""
}
