package page

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/reference/maze"
)

// failure is a rejected run or answer, with the input that it was given.
type failure struct {
	record.Failure
	outcome checker.Outcome
	input   file // without a text where only the failure's maze is known
	causes  []record.Cause
}

// failureView is a failure in plain words, beside its replay.
type failureView struct {
	Causes                []record.Cause
	Headline              string
	Expected, Found, Hint string
	Remark                string
	Stderr                string
	Input                 template.HTML
	Replay                *replay
}

func caseFailure(setting *record.Setting, c *record.Case) failure {
	input := file{"Input of the case " + c.FullName(), "case.in", setting.Inputs[c.FullName()]}
	return newFailure(c.Outcome(), c.Failure, input)
}

func witnessFailure(w *record.Witness) failure {
	return newFailure(w.Outcome(), w.Failure, file{"The failing input", "failing.in", w.Input})
}

func newFailure(outcome checker.Outcome, recorded *record.Failure, input file) failure {
	f := failure{outcome: outcome, input: input}
	if recorded != nil {
		f.Failure = *recorded
	}
	return f
}

// showFailure leaves out or clips what is longer than limit.
func (s *sheet) showFailure(f failure, limit int) template.HTML {
	view := failureView{
		Causes: f.causes, Headline: safetext.Clip(s.notation.Say(f.headline()), limit+100),
		Expected: f.Expected, Found: f.Found, Hint: f.Hint, Stderr: safetext.Clip(f.Stderr, limit),
	}
	m := f.Grid.Maze()
	if f.input.Text == "" && m != nil {
		f.input = mazeFile(s.notation, m)
	}
	if len(f.input.Text) > inputsPerAnswer*s.first {
		view.Input = render("large-input", f.input)
	} else if f.input.Text != "" {
		view.Input = s.share(render("file", f.input))
	}
	if m != nil && len(f.Moves) <= limit && len(f.Grid) <= inputsPerAnswer*limit {
		view.Replay, view.Remark = s.replayOf(f, m, limit)
	}
	return render("failure", view)
}

// headline says what went wrong and where, without the codes of the verdict.
func (f failure) headline() string {
	what := f.outcome.Meaning()
	if f.outcome.Reason == "" {
		what = cmp.Or(strings.TrimPrefix(f.Headline, string(f.outcome.Verdict)+": "), what)
	}
	var place []string
	if f.Maze > 1 || f.Maze == 1 && strings.Count(f.input.Text, string(maze.PlayerMark)) > 1 {
		place = append(place, fmt.Sprint("maze ", f.Maze))
	}
	if f.Illegal > 0 {
		place = append(place, fmt.Sprint("move ", f.Illegal))
	}
	if place != nil {
		what = strings.Join(place, ", ") + ": " + what
	}
	return sentence(what)
}

// replayOf puts the failure's answer beside the best one that agrees with it for longest. The remark says where they part.
// Where no answer was read, as after a crash or under a wrong header, the best answer stands alone.
func (s *sheet) replayOf(f failure, m *maze.Maze, limit int) (r *replay, remark string) {
	fork, err := checker.FindFork(m, f.Moves)
	if err != nil || len(fork.Best) > limit {
		return nil, ""
	}
	title := "This answer"
	if s.forStudent {
		title = "Your answer"
	}
	var answers []answer
	if f.outcome.Reason == checker.FalseImpossible {
		answers = append(answers, newAnswer(title, maze.Impossible, 0, 0))
	} else if f.Moves != "" {
		answers = append(answers, newAnswer(title, string(f.Moves), f.Length, cmp.Or(f.Illegal, fork.Move)))
	}
	r = new(newReplay(s.notation, m, append(answers, bestAnswer("A best answer", fork.Best, fork.Move))...))
	r.Fork, r.EndsAstray = fork.Move, f.outcome.Reason == checker.OffTarget
	return r, forkRemark(f, fork)
}

func forkRemark(f failure, fork checker.Fork) string {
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
