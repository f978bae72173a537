package checker

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Result is the judgement of an answer or an output. The zero value is not accepted.
type Result struct {
	Outcome
	Fault *Fault // why it was rejected
	Line  int    // where the answer stood in a list of answers, from one; otherwise zero

	// What was accepted, before any fault.
	Mazes      int
	Impossible int       // how many of the mazes have no answer
	Cost       maze.Cost // over all of them
}

// CheckOutput judges an output file against the mazes of its input, which
// usually come from [reference.Optima]. The first fault in file order decides.
//
// The jury's own answers, if not nil, are judged too, and a fault in them is a
// JE. The mazes and the jury's answers are read to their end before a rejection
// stands. An error means that a file could not be read, or that the mazes are
// missing or unsolved, and there is no verdict.
func CheckOutput(mazes iter.Seq2[reference.Solved, error], contestant, jury io.Reader) (Result, error) {
	outputs := []*output{{words: newWords(contestant)}}
	if jury != nil {
		outputs = append(outputs, &output{words: newWords(jury)})
	}
	count := 0
	for solved, err := range mazes {
		if count++; err != nil {
			return Result{}, err
		}
		if !isSolved(solved) {
			return Result{}, fmt.Errorf("maze %d has not been solved", count)
		}
		for _, o := range outputs {
			o.judgeNext(solved)
		}
	}
	if count == 0 {
		return Result{}, errors.New("there is no maze to check the output against")
	}
	if jury != nil {
		if result, err := outputs[1].finish(); err != nil || !result.Accepted() {
			return blameJury(result), err
		}
	}
	return outputs[0].finish()
}

func blameJury(result Result) Result {
	if result.Fault == nil {
		return Result{}
	}
	result.Fault.InJuryAnswer = true
	return Result{Outcome: Outcome{Verdict: JudgeError}, Fault: result.Fault}
}

// output is a file of answers that is being judged, maze by maze.
type output struct {
	*words
	result Result
}

func (o *output) judgeNext(solved reference.Solved) {
	if o.result.Fault != nil {
		return
	}
	number := o.result.Mazes + 1
	fault := o.judgeHeader(number)
	if fault == nil {
		fault = o.judgeAnswer(solved)
	}
	o.result.add(solved, fault)
}

// add counts the answer to the next maze, or notes its fault.
func (r *Result) add(solved reference.Solved, fault *Fault) {
	if fault != nil {
		fault.Number, fault.Maze, fault.Optimum = r.Mazes+1, solved.Maze, solved.Optimum
		r.Fault = fault
		return
	}
	r.Mazes, r.Cost = r.Mazes+1, r.Cost.Plus(solved.Optimum.Cost)
	if solved.Optimum.Status == reference.Impossible {
		r.Impossible++
	}
}

// concluded returns the result with its verdict, once all answers are added.
func (r *Result) concluded() Result {
	r.Outcome = Outcome{Verdict: Accepted}
	if r.Fault != nil {
		r.Outcome = r.Fault.Outcome
	}
	return *r
}

func (o *output) judgeHeader(number int) *Fault {
	if !o.next(nil) {
		return missingAnswer()
	}
	if !o.is("Maze") {
		return badHeader(number, string(o.start))
	}
	if !o.next(nil) {
		return missingAnswer()
	}
	var header [20]byte
	if string(o.start) != string(strconv.AppendInt(append(header[:0], '#'), int64(number), 10)) {
		return badHeader(number, "Maze "+string(o.start))
	}
	return nil
}

func (o *output) judgeAnswer(solved reference.Solved) *Fault {
	played := newReplay(solved.Maze)
	if !o.next(&played) {
		return missingAnswer()
	}
	return judgeWord(&o.word, &played, solved.Optimum)
}

func (o *output) finish() (Result, error) {
	if o.result.Fault == nil && o.next(nil) {
		o.result.Fault = extraOutput(string(o.start))
	}
	switch {
	case errors.Is(o.err, errWordTooLong):
		o.result.Fault = wordTooLong()
	case o.err != nil && !errors.Is(o.err, io.EOF):
		return Result{}, fmt.Errorf("reading answers: %w", o.err)
	}
	return o.result.concluded(), nil
}
