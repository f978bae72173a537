package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// Student writes one student's page.
func Student(w io.Writer, v *result.View) error {
	s := &sheet{room: rooms[0], forStudent: true}
	return kind{}.write(w, v.Name+" · "+v.Suite, render("submission", s.submissionView(v)))
}

// submissionView is a student's page, and what the instructor's dialog shows of the same student.
type submissionView struct {
	result.Marks
	Suite, Name     string
	Facts           []string
	ScoreSteps      []string
	ScaledScore     string
	FormatCost      string
	CutShort        []string
	Title           string // of the first card
	Text            string
	Message, Note   string
	Failure         template.HTML
	FailureIsHidden bool
	Rerun           *rerun
	Warnings        string
	Groups          []template.HTML
}

// diagnosisView is all that is known of why a program fails, but for a named mistake and the line of a crash, which stand before it.
type diagnosisView struct {
	Causes   []result.Finding
	Fault    *result.Fault
	LookFor  string
	Accepted bool
}

// rerun is how to build and run a program on the input in File.
type rerun struct {
	Commands []string
	File     string
	HasInput bool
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
	switch {
	case o.Accepted():
		return badge{o.String(), good}
	case IsOfHandIn(o):
		return badge{string(o.Reason), odd}
	case o.Verdict == "", o.Verdict == checker.JudgeError:
		return badge{cmp.Or(o.String(), "interrupted"), odd}
	}
	return badge{o.String(), bad}
}

func badgeOfGroup(g result.GroupScore) badge {
	if g.NotRun {
		return badge{"not run", odd}
	}
	return badgeOf(g.Outcome)
}

func (s *sheet) submissionView(v *result.View) submissionView {
	view := submissionView{
		Marks: v.Marks, Suite: v.Suite, Name: v.Name, Facts: s.facts(v),
		ScoreSteps: ScoreSteps(v.Marks), ScaledScore: ScaledScore(v), FormatCost: FormatCost(v.Marks), CutShort: CutShort(v),
		Message: safetext.Clip(v.Message, s.first), Warnings: safetext.Clip(v.Warnings, s.first), Note: v.Note,
	}
	view.Title, view.Text = Summary(v)
	lead := s.lead(v)
	if v.Opening == nil {
		view.Failure = render("diagnosis-alone", lead)
	} else {
		view.Failure, view.FailureIsHidden = s.showFailure(v.Opening, lead, s.first), v.Opening.Hidden
	}
	if next := v.NextStep; next != nil && next.Run != "" {
		view.Rerun = &rerun{append(slices.Clone(next.Build), next.Run), result.WitnessFile, v.Opening != nil}
	}
	for i, g := range v.Groups {
		// The instructor's table shows the groups that were passed.
		if s.forStudent || !g.Accepted() {
			view.Groups = append(view.Groups, s.share(render("group", s.groupRow(g, i+1))))
		}
	}
	return view
}

func (s *sheet) lead(v *result.View) lead {
	l := lead{Mistake: v.Mistake, OtherOutcome: OtherOutcome(v), fileName: result.WitnessFile}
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

func (s *sheet) groupRow(g result.GroupView, number int) groupRow {
	row := groupRow{GroupView: g, Number: number, Badge: badge{"passed", good}}
	if !g.Accepted() {
		row.Badge, row.Meaning = badgeOfGroup(g.GroupScore), MeaningOfGroup(g.GroupScore)
	}
	if g.Failure != nil && s.others > 0 {
		row.Shown = s.showFailure(g.Failure, lead{}, s.others)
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
