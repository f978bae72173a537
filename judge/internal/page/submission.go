package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// Student writes one student's page.
func Student(w io.Writer, v *result.View) error {
	d := &draft{room: rooms[0], forStudent: true}
	return kind{}.write(w, v.Name+" · "+v.Suite, render("submission", d.submissionView(v)))
}

// submissionView is a student's page, and what the instructor's dialog shows of the same student.
type submissionView struct {
	*result.View
	Facts             []string
	Title, Text       string // of the first card
	Message, Warnings string // clipped
	Failure           template.HTML
	GroupRows         []template.HTML
}

// diagnosisView is all that is known of why a program fails, but for a named mistake and the line of a crash, which stand before it.
type diagnosisView struct {
	Causes   []result.Finding
	Fault    *result.Fault
	LookFor  string
	Accepted bool
}

// groupRow is a row of a submission's groups, which unfolds if there is more to say.
type groupRow struct {
	result.GroupView
	Number int
	Badge  badge
	Shown  template.HTML
}

// badge is a code in the colour of good, bad or odd news.
type badge struct {
	Text string
	Tone tone
}

// tone is the name of a class in base.css.
type tone string

const (
	neutral tone = ""
	good    tone = "good"
	bad     tone = "bad"
	odd     tone = "odd"
)

func badgeOf(o checker.Outcome) badge {
	switch {
	case o.Accepted():
		return badge{o.String(), good}
	case result.IsOfHandIn(o):
		return badge{string(o.Reason), odd}
	case o.Verdict == "", o.Verdict == checker.JudgeError:
		return badge{cmp.Or(o.String(), "interrupted"), odd}
	}
	return badge{o.String(), bad}
}

func (d *draft) submissionView(v *result.View) submissionView {
	view := submissionView{View: v, Facts: d.facts(v), Message: safetext.Clip(v.Message, d.first), Warnings: safetext.Clip(v.Warnings, d.first)}
	view.Title, view.Text = v.Summary()
	if lead := leadOf(v); v.Opening == nil {
		view.Failure = render("diagnosis-alone", lead)
	} else {
		view.Failure = d.showFailure(v.Opening, lead, d.first)
	}
	for i, g := range v.Groups {
		// The instructor's table shows the groups that were passed.
		if d.forStudent || !g.Accepted() {
			view.GroupRows = append(view.GroupRows, d.share(render("group", d.groupRow(g, i+1))))
		}
	}
	return view
}

func leadOf(v *result.View) lead {
	l := lead{Mistake: v.Mistake, OtherOutcome: v.OtherOutcome(), fileName: result.WitnessFile}
	diagnosis := diagnosisView{Causes: v.Findings(), Fault: v.Fault, Accepted: v.Accepted()}
	if v.Mistake != nil {
		diagnosis.Causes = diagnosis.Causes[1:]
	}
	if v.Witness != nil {
		l.Misstep = v.Witness.Misstep
	}
	if v.Fault != nil && v.Fault.Crash && !v.Accepted() {
		l.Crash = v.Fault
	} else if v.NextStep != nil {
		diagnosis.LookFor = v.NextStep.LookFor
	}
	l.Diagnosis = render("diagnosis", diagnosis)
	return l
}

func (d *draft) groupRow(g result.GroupView, number int) groupRow {
	row := groupRow{GroupView: g, Number: number, Badge: badge{"passed", good}}
	if g.NotRun {
		row.Badge = badge{"not run", odd}
	} else if !g.Accepted() {
		row.Badge = badgeOf(g.Outcome)
	}
	if g.Failure != nil && d.others > 0 {
		row.Shown = d.showFailure(g.Failure, lead{}, d.others)
	}
	return row
}

// facts says whose hand-in this is, and what of it was graded.
func (d *draft) facts(v *result.View) []string {
	facts := handInFacts(v.ID, v.Origin)
	if len(v.Files) > 0 {
		graded := safetext.Clip(strings.Join(v.Files, ", "), d.first)
		facts = append(facts, fmt.Sprintf("graded: %s (%s)", graded, strings.TrimSpace(string(v.Language)+" "+v.Dialect)))
	}
	return facts
}

func handInFacts(id string, origin result.Origin) (facts []string) {
	if id != "" {
		facts = append(facts, "id "+id)
	}
	if remarks := origin.Remarks(); remarks != "" {
		facts = append(facts, remarks)
	}
	return facts
}
