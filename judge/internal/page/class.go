package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// reportPage is the kind of the instructor's pages, which have tables and dialogs.
var reportPage = kind{styles: []string{"report"}, scripts: []string{"scoreboard", "dialog"}}

// heading is the top of a report.
type heading struct {
	Eyebrow, Title, Summary, Setting string
	Notices                          []string
}

type classView struct {
	Heading     heading
	Unscored    []remark
	WrongFormat []remark
	Identical   [][]string // sets of names
	Scoreboard  *scoreboard
}

// remark is why the instructor should look at a submission.
type remark struct{ Dialog, Name, Text string }

// Class writes the instructor's report of a class. It shows hidden cases and the seed.
func Class(w io.Writer, g *result.Class) error {
	charts := newCharts(g)
	return reportPage.write(w, g.Suite+" · class report", fit(len(g.Submissions), func(d *draft) template.HTML {
		view := classView{
			Heading:    heading{"Class report · not for students", g.Suite, classSummary(g), g.Describe(), d.notices(g.Complete)},
			Identical:  g.Identical(),
			Scoreboard: newScoreboard("Scoreboard", "Student", &g.Setting),
		}
		view.Scoreboard.Charts = charts
		for i := 0; i < len(g.Submissions) && !d.isFull(); i++ {
			d.addStudent(&view, &g.Setting, &g.Submissions[i], fmt.Sprint("s", i+1))
		}
		return render("class", view)
	}))
}

func (d *draft) addStudent(class *classView, setting *result.Setting, sub *result.Submission, dialog string) {
	view := d.submissionView(setting.View(sub, result.AllGroups))
	if len(sub.SameAs) > 0 {
		view.Facts = append(view.Facts, "same sources as "+safetext.Clip(strings.Join(sub.SameAs, ", "), 200))
	}
	d.addDialog(dialog, render("submission", view))
	class.Scoreboard.addRow(sub, dialog)
	if sub.Score == nil && !sub.Interrupted() {
		class.Unscored = append(class.Unscored, remark{dialog, sub.Name, whyUnscored(sub)})
	}
	if losesByFormat(sub) {
		text := sub.FormatCost()
		for _, toMend := range sub.ToMend {
			text += " " + safetext.Sentence(toMend)
		}
		class.WrongFormat = append(class.WrongFormat, remark{dialog, sub.Name, safetext.Clip(text, 400)})
	}
}

func classSummary(g *result.Class) string {
	var scores []cases.Points
	for _, s := range g.Submissions {
		if s.Score != nil {
			scores = append(scores, *s.Score)
		}
	}
	passed := countWhere(g, func(s *result.Submission) bool { return s.Accepted() })
	text := fmt.Sprintf("%d of %s passed.", passed, safetext.Count(len(g.Submissions), "submission"))
	if n := countWhere(g, (*result.Submission).Interrupted); n > 0 {
		text += fmt.Sprintf(" The run ended before %d of them had a verdict.", n)
	}
	if n := len(scores); n > 1 {
		slices.Sort(scores)
		median := (scores[(n-1)/2] / 2).Plus(scores[n/2] / 2)
		text += fmt.Sprintf(" Scores run from %v to %v of %v, and the median is %v.", scores[0], scores[n-1], g.MaxScore, median)
	}
	return text
}

func whyUnscored(sub *result.Submission) string {
	message := sub.Message
	if c := sub.Deciding(); c != nil {
		message = c.Message
	}
	firstLine, _, _ := strings.Cut(message, "\n")
	return cmp.Or(safetext.Clip(firstLine, 200), result.MeaningOf(sub.Outcome))
}
