package page

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// lead is what only the first failure of a page or a dialog has.
type lead struct {
	Mistake      *result.Mistake
	Misstep      *result.Misstep
	Crash        *result.Fault
	Diagnosis    template.HTML
	OtherOutcome string
	fileName     string // under which its input is saved
	isJurys      bool
}

// failureView is a failure in plain words, with its replay.
type failureView struct {
	lead
	IsWide, IsCrash       bool
	Headline              string
	Expected, Found, Hint string
	Remark                string
	Stderr                string
	Input                 template.HTML
	Replay                *replay
}

// inputOf returns the input of a failure. It has no text where only the failure's maze is known.
func inputOf(f *result.ShownFailure, fileName string) file {
	input := file{"The failing input", cmp.Or(fileName, "case.in"), f.Input}
	if f.Case != "" {
		input.Title = "Input of the case " + f.Case
	}
	return input
}

// showFailure leaves out or clips what is longer than limit.
func (d *draft) showFailure(f *result.ShownFailure, first lead, limit int) template.HTML {
	view := failureView{
		lead: first, IsWide: f.Moves == "" && f.Reason != checker.FalseImpossible, IsCrash: f.Verdict == checker.RuntimeError,
		Headline: safetext.Clip(d.notation.Say(headline(f)), limit+100),
		Expected: f.Expected, Found: f.Found, Hint: f.Hint, Stderr: safetext.Clip(f.Stderr, limit),
	}
	m, input := f.Grid.Maze(), inputOf(f, first.fileName)
	if input.Text == "" && m != nil {
		input = mazeFile(d.notation, m)
	}
	if len(input.Text) > inputsPerAnswer*d.first {
		view.Input = render("large-input", input)
	} else if input.Text != "" {
		view.Input = d.share(render("file", input))
	}
	if m != nil && len(f.Moves) <= limit && len(f.Grid) <= inputsPerAnswer*limit {
		view.Replay, view.Remark = d.replayOf(f, first, m, limit)
	}
	return render("failure", view)
}

// headline says what went wrong and where, without the codes of the verdict.
func headline(f *result.ShownFailure) string {
	what := f.Meaning()
	if f.Reason == "" {
		what = cmp.Or(strings.TrimPrefix(f.Headline, string(f.Verdict)+": "), what)
	}
	var place []string
	if f.Maze > 1 || f.Maze == 1 && strings.Count(f.Input, string(maze.PlayerMark)) > 1 {
		place = append(place, fmt.Sprint("maze ", f.Maze))
	}
	if f.Illegal > 0 {
		place = append(place, fmt.Sprint("move ", f.Illegal))
	}
	if place != nil {
		what = strings.Join(place, ", ") + ": " + what
	}
	return safetext.Sentence(what)
}

// replayOf puts the failure's answer beside the best one that agrees with it for longest. The remark says where they part.
// Where no answer was read, as after a crash or under a wrong header, the best answer stands alone.
func (d *draft) replayOf(f *result.ShownFailure, first lead, m *maze.Maze, limit int) (r *replay, remark string) {
	fork, err := checker.FindFork(m, f.Moves)
	if err != nil || len(fork.Best) > limit {
		return nil, ""
	}
	title := "This answer"
	if d.forStudent {
		title = "Your answer"
	} else if first.isJurys {
		title = "The jury's answer"
	}
	var answers []answer
	if f.Reason == checker.FalseImpossible {
		answers = append(answers, newAnswer(title, maze.Impossible, 0, 0))
	} else if f.Moves != "" {
		answers = append(answers, newAnswer(title, string(f.Moves), f.Length, cmp.Or(f.Illegal, fork.Move)))
	}
	r = new(newReplay(d.notation, m, append(answers, bestAnswer("A best answer", fork.Best, fork.Move))...))
	r.Fork, r.EndsAstray, r.Misstep = fork.Move, f.Reason == checker.OffTarget, first.Misstep
	return r, forkRemark(f, fork)
}

func forkRemark(f *result.ShownFailure, fork checker.Fork) string {
	switch {
	case f.Moves == "" || fork.Move > 0 && fork.Move == f.Illegal:
		return ""
	case fork.Best == maze.Impossible:
		return `The box cannot reach the target in this maze, so the right answer is "Impossible."`
	case fork.Move > 0:
		return fmt.Sprintf("Move %d is the first wrong one: after it, the best cost is out of reach.", fork.Move)
	case f.Length > len(f.Moves):
		return fmt.Sprintf("The first %d moves are right, and the later ones were not kept.", len(f.Moves))
	case len(f.Moves) < len(fork.Best):
		return fmt.Sprintf("Every move is right, but the answer stops %s short.", safetext.Count(len(fork.Best)-len(f.Moves), "move"))
	}
	return ""
}
