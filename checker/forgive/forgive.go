// Package forgive finds the answers in untidy output, whatever stands around or inside them.
//
// It cuts the output at its headers, in whatever words they are, and looks in each part for moves or for a
// word that means "Impossible.". Without headers, the output must hold just as many answers as there are mazes.
//
// It never adds, drops or changes a move, and finds nothing where a maze has two different answers.
// Its time is linear, and it holds at most [MaxBytes] of an output.
package forgive

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// MaxBytes is the longest output in which anything is forgiven. A longer one is judged as it stands.
const MaxBytes = 32 << 20

// Result is the judgement of the answers that were found.
type Result struct {
	checker.Result
	Flaws Flaws // what had to be forgiven
}

// Answer is what an output says of one maze.
type Answer struct {
	Text    string // moves in the notation's letters, or "Impossible.", or empty if there is not just one answer
	Several bool   // there is more than one
}

// Read returns an answer for each maze, and what had to be forgiven to find them.
func Read(n notation.Notation, mazes []reference.Solved, output string) ([]Answer, Flaws) {
	r := newReader(n)
	answers := r.readAll(mazes, r.visible(output))
	if n.FreeForm() && len(mazes) == 1 {
		r.flaws &^= noHeader
	}
	return answers, r.flaws
}

// CheckAnswer is like [checker.CheckAnswerIn] for the answer that is found in text.
func CheckAnswer(n notation.Notation, solved reference.Solved, text string) Result {
	strict := checker.CheckAnswerIn(n, solved, text)
	if strict.Accepted() || strict.Verdict == checker.JudgeError || len(text) > MaxBytes {
		return Result{Result: strict}
	}
	r := newReader(n)
	answer := r.readOne(solved, r.visible(text))
	switch {
	case answer.Several:
		return Result{Result: unanswered(strict, answer)}
	case answer.Text == "":
		return Result{Result: strict}
	}
	return Result{checker.CheckAnswerIn(n, solved, answer.Text), r.flaws}
}

// CheckOutput is like [checker.CheckOutputIn] for the answers that are found in the contestant's
// output. The jury's answers, if not nil, are forgiven nothing. It holds all the mazes in memory.
func CheckOutput(n notation.Notation, mazes iter.Seq2[reference.Solved, error], contestant, jury io.Reader) (Result, error) {
	output, err := io.ReadAll(io.LimitReader(contestant, MaxBytes+1))
	if err != nil {
		return Result{}, fmt.Errorf("reading answers: %w", err)
	}
	if len(output) > MaxBytes {
		strict, err := checker.CheckOutputIn(n, mazes, io.MultiReader(bytes.NewReader(output), contestant), jury)
		return Result{Result: strict}, err
	}
	input := record(mazes)
	strict, err := checker.CheckOutputIn(n, input.replay, bytes.NewReader(output), jury)
	if err != nil || strict.Accepted() || strict.Verdict == checker.JudgeError {
		return Result{Result: strict}, err
	}
	var text strings.Builder
	_, _ = io.Copy(&text, maze.Decode(bytes.NewReader(output))) // the checker has read the same bytes
	answers, flaws := Read(n, input.mazes, text.String())
	result, err := checker.CheckOutputIn(n, input.replay, bytes.NewReader(tidy(answers)), nil)
	if fault := result.Fault; fault != nil && fault.Number > 0 && answers[fault.Number-1].Text == "" {
		if answer := answers[fault.Number-1]; answer.Several || strict.Fault.Number != fault.Number {
			return Result{unanswered(result, answer), flaws}, err
		}
		return Result{Result: strict}, err // it quotes what stands in the answer's place
	}
	return Result{result, flaws}, err
}

// tidy writes the answers as the problem asks.
func tidy(answers []Answer) (output []byte) {
	for i, answer := range answers {
		if answer.Several {
			answer.Text = "?" // no text at all would be right for a box that starts on its target
		}
		output = maze.AppendAnswer(output, i+1, answer.Text)
	}
	return output
}

// unanswered rewrites a rejection for a maze that has no answer, or several.
func unanswered(result checker.Result, answer Answer) checker.Result {
	old := result.Fault
	result.Fault = &checker.Fault{
		Outcome: checker.MissingAnswer.Outcome(), Rule: "no answer was found", Expected: "one answer", Found: "none that belongs to it",
		Notation: old.Notation, Number: old.Number, Maze: old.Maze, Optimum: old.Optimum,
	}
	if answer.Several {
		result.Fault.Outcome, result.Fault.Rule, result.Fault.Found = checker.BadAnswer.Outcome(), "the answer is not clear", "more than one"
	}
	result.Outcome = result.Fault.Outcome
	return result
}

// recording is a sequence of mazes that can be gone through again.
type recording struct {
	mazes []reference.Solved
	errs  []error
}

func record(mazes iter.Seq2[reference.Solved, error]) (r recording) {
	for solved, err := range mazes {
		r.mazes, r.errs = append(r.mazes, solved), append(r.errs, err)
	}
	return r
}

func (r recording) replay(yield func(reference.Solved, error) bool) {
	for i, solved := range r.mazes {
		if !yield(solved, r.errs[i]) {
			return
		}
	}
}
