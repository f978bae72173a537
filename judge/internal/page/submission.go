package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// Student writes one student's page.
func Student(w io.Writer, v *result.View) error {
	s := &sheet{room: rooms[0], forStudent: true}
	return kind{}.write(w, v.Name+" · "+v.Suite, s.showSubmission(v))
}

// submissionView is a student's page, and what the instructor's dialog shows of the same student.
type submissionView struct {
	Suite, Name     string
	Facts           []string
	Score           *cases.Points
	MaxScore        cases.Points
	Title           string // of the first card
	Text            string
	Message, Note   string
	Causes          []result.Cause // only where there is no failure to show them with
	IsUnexplained   bool
	Failure         template.HTML
	FailureIsHidden bool
	Warnings        string
	Groups          []template.HTML
}

// groupRow is a row of a submission's groups, which unfolds if there is more to say.
type groupRow struct {
	result.GroupView
	Number  int
	Badge   badge
	Meaning string
	Shown   template.HTML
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
	switch o.Verdict {
	case checker.Accepted:
		return badge{o.String(), good}
	case "", checker.JudgeError:
		return badge{cmp.Or(o.String(), "interrupted"), odd}
	default:
		return badge{o.String(), bad}
	}
}

// MeaningOf says in a sentence what an outcome stands for.
func MeaningOf(o checker.Outcome) string {
	return sentence(cmp.Or(o.Meaning(), "grading was interrupted"))
}

// showSubmission lays out a view. moreFacts are the instructor's.
func (s *sheet) showSubmission(v *result.View, moreFacts ...string) template.HTML {
	view := submissionView{
		Suite: v.Suite, Name: v.Name, Facts: append(s.facts(v), moreFacts...), Score: v.Score, MaxScore: v.MaxScore,
		Message: safetext.Clip(v.Message, s.first), Warnings: safetext.Clip(v.Warnings, s.first), Note: v.Note,
	}
	switch {
	case v.Accepted():
		view.Title, view.Text = "Accepted", "Every answer is right."
		if slices.ContainsFunc(v.Groups, func(g result.GroupView) bool { return !g.Accepted() }) {
			view.Text = "Every answer is right, except in a bonus."
		}
	case v.Measured() == nil:
		view.Title, view.Text = "No score yet", MeaningOf(v.Outcome)+" This is not a zero: the instructor has to look at it."
	case !v.Ran():
		view.Title, view.Text = "The program did not run", MeaningOf(v.Outcome)
	case v.Opening == nil:
		view.Title, view.Causes, view.Text = rejectionTitle, v.Causes, FailsOnlyHidden
	default:
		view.Title, view.Failure, view.FailureIsHidden = rejectionTitle, s.showFailure(v.Opening, v.Causes, s.first), v.Opening.Hidden
		view.IsUnexplained = v.Witness != nil && !v.HasCause()
	}
	for i, g := range v.Groups {
		// The instructor's table shows the groups that were passed.
		if s.forStudent || !g.Accepted() {
			view.Groups = append(view.Groups, s.share(render("group", s.groupRow(g, i+1))))
		}
	}
	return render("submission", view)
}

const rejectionTitle = "What the program does wrong"

// FailsOnlyHidden is what a student is told in place of a failure.
const FailsOnlyHidden = "The program fails only in hidden groups, whose inputs are not shown."

func (s *sheet) groupRow(g result.GroupView, number int) groupRow {
	row := groupRow{GroupView: g, Number: number, Badge: badge{"passed", good}}
	if !g.Accepted() {
		row.Badge, row.Meaning = badgeOf(g.Outcome), MeaningOf(g.Outcome)
	}
	if g.Failure != nil && s.others > 0 {
		row.Shown = s.showFailure(g.Failure, nil, s.others)
	}
	return row
}

// facts says whose hand-in this is, and what of it was graded.
func (s *sheet) facts(v *result.View) []string {
	facts := handInFacts(v.ID, v.Origin)
	if len(v.Files) > 0 {
		graded := safetext.Clip(strings.Join(v.Files, ", "), s.first)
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
