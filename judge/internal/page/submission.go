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
	"example.com/boxjudge/judge/record"
)

// Student writes one student's page. It has nothing of other students, and never the seed.
// Unless reveal is set, it has nothing of a hidden group but its name, points, verdict and hint.
func Student(w io.Writer, setting *record.Setting, submission *record.Submission, reveal bool) error {
	s := &sheet{room: rooms[0], forStudent: true, seesHidden: reveal}
	return kind{}.write(w, submission.Name+" · "+setting.Suite, s.showSubmission(setting, submission))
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
	Causes          []record.Cause // only where there is no failure to show them with
	IsUnexplained   bool
	Failure         template.HTML
	FailureIsHidden bool
	Warnings        string
	Groups          []template.HTML
}

// groupView is a row of a submission's groups, which unfolds if there is more to say.
type groupView struct {
	record.Group
	Number  int
	Badge   badge
	Meaning string
	Score   *cases.Points
	Failure template.HTML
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

func meaningOf(o checker.Outcome) string {
	return sentence(cmp.Or(o.Meaning(), "grading was interrupted"))
}

func (s *sheet) showSubmission(setting *record.Setting, sub *record.Submission) template.HTML {
	view := submissionView{
		Suite: setting.Suite, Name: sub.Name, Facts: s.facts(sub), Score: sub.Score, MaxScore: sub.MaxScore,
		Message: safetext.Clip(sub.Message, s.first), Warnings: safetext.Clip(sub.Warnings, s.first), Note: sub.Note,
	}
	switch outcome := sub.Outcome(); {
	case outcome.Accepted():
		view.Title, view.Text = "Accepted", "Every answer is right."
		if slices.ContainsFunc(sub.Groups, isFailed) {
			view.Text = "Every answer is right, except in a bonus."
		}
	case sub.Score == nil:
		view.Title, view.Text = "No score yet", meaningOf(outcome)+" This is not a zero: the instructor has to look at it."
	case !sub.Ran():
		view.Title, view.Text = "The program did not run", meaningOf(outcome)
	default:
		s.addRejection(&view, setting, sub)
	}
	for i, g := range sub.Groups {
		// The instructor's table shows the groups that were passed.
		if s.forStudent || isFailed(g) {
			view.Groups = append(view.Groups, s.share(render("group", s.groupView(setting, sub, i))))
		}
	}
	return render("submission", view)
}

func isFailed(g record.GroupScore) bool { return !g.Outcome().Accepted() }

const failsOnlyHidden = "The program fails only in hidden groups, whose inputs are not shown."

// addRejection opens a rejection with its causes, and with a failure if the reader may see one.
func (s *sheet) addRejection(view *submissionView, setting *record.Setting, sub *record.Submission) {
	view.Title, view.IsUnexplained = "What the program does wrong", sub.Witness != nil && len(sub.Causes) == 0
	var f failure
	w, c, hidden := firstFailure(sub, s.seesHidden)
	switch {
	case w != nil:
		f = witnessFailure(w)
	case c != nil:
		f = caseFailure(setting, c)
	default:
		view.Causes, view.Text = sub.Causes, failsOnlyHidden
		return
	}
	f.causes = sub.Causes
	view.Failure, view.FailureIsHidden = s.showFailure(f, s.first), hidden
}

// firstFailure returns the witness or, where the reader may not see that, the first failed case that they may see.
func firstFailure(sub *record.Submission, seesHidden bool) (w *record.Witness, c *record.Case, hidden bool) {
	if w := sub.Witness; w != nil && (seesHidden || !w.Hidden) {
		return w, nil, w.Hidden
	}
	for _, g := range sub.Groups {
		if c := sub.FirstFailure(g.Name); c != nil && !c.MissesBonus() && (seesHidden || !g.Hidden) {
			return nil, c, g.Hidden
		}
	}
	return nil, nil, false
}

func (s *sheet) groupView(setting *record.Setting, sub *record.Submission, i int) groupView {
	score := sub.Groups[i]
	view, outcome := groupView{Group: setting.Groups[i], Number: i + 1, Score: score.Score}, score.Outcome()
	if score.Hidden && !s.seesHidden {
		outcome.Reason = ""
	} else if c := sub.FirstFailure(score.Name); c != nil && s.others > 0 {
		view.Failure = s.showFailure(caseFailure(setting, c), s.others)
	}
	if view.Badge = (badge{"passed", good}); isFailed(score) {
		view.Badge, view.Meaning = badgeOf(outcome), meaningOf(outcome)
	}
	if !isFailed(score) || !sub.HintsMayHelp() {
		view.Hint = ""
	}
	return view
}

// facts says whose hand-in this is, and what of it was graded.
func (s *sheet) facts(sub *record.Submission) []string {
	facts := handInFacts(sub)
	if len(sub.Files) > 0 {
		graded := safetext.Clip(strings.Join(sub.Files, ", "), s.first)
		facts = append(facts, fmt.Sprintf("graded: %s (%s)", graded, strings.TrimSpace(string(sub.Language)+" "+sub.Dialect)))
	}
	if len(sub.SameAs) > 0 && !s.forStudent {
		facts = append(facts, "same sources as "+safetext.Clip(strings.Join(sub.SameAs, ", "), 200))
	}
	return facts
}

func handInFacts(sub *record.Submission) (facts []string) {
	if sub.ID != "" {
		facts = append(facts, "id "+sub.ID)
	}
	if remarks := sub.Origin.Remarks(); remarks != "" {
		facts = append(facts, remarks)
	}
	return facts
}
