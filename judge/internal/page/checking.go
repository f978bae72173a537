package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"slices"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

type checkingView struct {
	Heading heading
	Failure template.HTML // of an output, where right answers would come before its row
	Rows    []answerRow
}

// answerRow is an answer that unfolds to its replay.
type answerRow struct {
	Title, Text string
	Badge       badge
	Content     template.HTML
	IsOpen      bool
}

// Checking writes the page of the check command: a row for each answer, with its replay beside a best one.
func Checking(w io.Writer, c *result.Checking) error {
	return reportPage.write(w, "Check", fit(len(c.Results), func(d *draft) template.HTML {
		d.notation = c.Notation
		view := checkingView{Heading: heading{Eyebrow: "boxjudge check", Notices: d.notices(c.Complete)}}
		view.Heading.Notices = append(view.Heading.Notices, forgiven(c)...)
		view.Heading.Title, view.Heading.Summary = checkingSummary(c)
		for i := 0; i < len(c.Results) && !d.isFull(); i++ {
			view.Rows = append(view.Rows, d.answerRows(c, i)...)
		}
		if len(c.Results) == 1 && c.Results[0].Failure != nil && len(view.Rows) > 1 {
			view.Failure = d.share(d.showAnswer(&c.Results[0]))
		} else if len(view.Rows) > 0 {
			view.Rows[max(0, slices.IndexFunc(view.Rows, func(r answerRow) bool { return r.Badge.Tone != good }))].IsOpen = true
		}
		return render("checking", view)
	}))
}

// forgiven lists, once each, what was passed over to find the answers.
func forgiven(c *result.Checking) (notices []string) {
	for _, a := range c.Results {
		for _, flaw := range a.Forgiven {
			if notice := "Forgiven: " + flaw; !slices.Contains(notices, notice) && len(notices) < mostForgiven {
				notices = append(notices, notice)
			}
		}
	}
	return notices
}

const mostForgiven = 10

func checkingSummary(c *result.Checking) (title, summary string) {
	accepted := 0
	for _, a := range c.Results {
		if a.Accepted() {
			accepted++
		}
	}
	if len(c.Results) != 1 {
		return fmt.Sprintf("%d of %d answers accepted", accepted, len(c.Results)), ""
	}
	only := c.Results[0]
	if only.JuryReason != "" {
		return "The jury's answer is wrong", "So the output was not judged. Mend the file of answers, and check again."
	}
	if title = "Accepted"; accepted == 0 {
		title = "Not accepted"
	}
	if only.Mazes > max(1, len(only.Right)) {
		summary = fmt.Sprintf("This page replays %d of the %d right answers.", len(only.Right), only.Mazes)
	}
	return title, summary
}

// answerRows returns the answers of a result that were accepted, and then its failure, if it has one.
func (d *draft) answerRows(c *result.Checking, i int) (rows []answerRow) {
	checked := &c.Results[i]
	add := func(mazeNumber int, text string, outcome checker.Outcome, content template.HTML) {
		title := "The output"
		switch {
		case checked.JuryReason != "":
			title = "The jury's answer"
		case checked.Line > 0:
			title = fmt.Sprint("Line ", checked.Line)
		case len(c.Results) > 1:
			title = fmt.Sprint("Answer ", i+1)
		case mazeNumber > 0:
			title = fmt.Sprint("Maze ", mazeNumber)
		}
		rows = append(rows, answerRow{Title: title, Text: safetext.Clip(text, 60), Badge: badgeOf(outcome), Content: d.share(content)})
	}
	for _, a := range checked.Right {
		add(a.Maze, spell(d.notation, a.Answer), checker.Outcome{Verdict: checker.Accepted}, d.showAccepted(a))
	}
	if f := checked.Failure; f != nil {
		add(f.Maze, cmp.Or(d.notation.Spell(f.Moves), f.Found), checked.Outcome, d.showAnswer(checked))
	}
	if rows == nil {
		add(0, "", checked.Outcome, d.showAccepted(result.AcceptedAnswer{}))
	}
	return rows
}

// showAnswer shows a result's failure, or else its first answer.
func (d *draft) showAnswer(checked *result.Answer) template.HTML {
	switch {
	case checked.JuryReason != "":
		return d.showFailure(&result.ShownFailure{Outcome: checked.JuryReason.Outcome(), Failure: *checked.Failure}, lead{isJurys: true}, d.first)
	case checked.Failure != nil:
		return d.showFailure(&result.ShownFailure{Outcome: checked.Outcome, Failure: *checked.Failure}, lead{}, d.first)
	case len(checked.Right) > 0:
		return d.showAccepted(checked.Right[0])
	}
	return ""
}

func (d *draft) showAccepted(a result.AcceptedAnswer) template.HTML {
	m := a.Grid.Maze()
	if m == nil || a.Length > d.first {
		return render("failure", failureView{Headline: "Accepted.", Remark: "The maze or the answer is too large for a replay."})
	}
	return d.showBesideCanonical(m, "This is a best answer.", newAnswer("This answer", a.Answer, a.Length, 0))
}

// showBesideCanonical shows a maze with the answer that the solve command prints, after any others.
func (d *draft) showBesideCanonical(m *maze.Maze, headline string, answers ...answer) template.HTML {
	view := failureView{Headline: headline, Input: d.share(render("file", mazeFile(d.notation, m)))}
	if canonical, err := reference.Solve(m); err == nil {
		if len(answers) > 0 && answers[0].Before != canonical.String() && answers[0].Length == 0 {
			view.Remark = "It differs from the canonical answer, and costs the same."
		}
		view.Replay = new(newReplay(d.notation, m, append(answers, bestAnswer("The canonical answer", canonical.String(), 0))...))
	}
	return render("failure", view)
}
