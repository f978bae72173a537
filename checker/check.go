package checker

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// Result is the judgement of an answer or an output. The zero value is not accepted.
type Result struct {
	Outcome
	Fault *Fault // why it was rejected
	Line  int    // where the answer stood in a list of answers, from one; otherwise zero

	Notation notation.Notation // in which the result explains itself
	Refused  int               // mazes of the input that could not be read, and were passed over

	// What was accepted, before any fault.
	Mazes      int
	Impossible int       // how many of the mazes have no answer
	Cost       maze.Cost // over all of them
	Kept       []Kept    // the first of the answers, as far as their mazes are small
}

// CheckOutput judges an output file against the mazes of its input, which
// usually come from [reference.Optima]. The first fault in file order decides.
//
// The jury's own answers, if not nil, are judged too, and a fault in them is a
// JE. The mazes and the jury's answers are read to their end before a rejection
// stands. An error means that a file could not be read, or that the mazes are
// missing or unsolved, and there is no verdict.
func CheckOutput(mazes iter.Seq2[reference.Solved, error], contestant, jury io.Reader) (Result, error) {
	return CheckOutputIn("", mazes, contestant, jury)
}

// CheckOutputIn is like [CheckOutput] for answers in a notation. A maze that
// comes as a [*maze.Refusal] keeps its number, and needs no answer.
func CheckOutputIn(n notation.Notation, mazes iter.Seq2[reference.Solved, error], contestant, jury io.Reader) (Result, error) {
	outputs := []*output{newOutput(n, contestant)}
	if jury != nil {
		outputs = append(outputs, newOutput(n, jury))
	}
	if err := judgeAll(mazes, outputs); err != nil {
		return Result{}, err
	}
	if jury != nil {
		if result, err := outputs[1].finish(); err != nil || !result.Accepted() {
			return blameJury(result), err
		}
	}
	return outputs[0].finish()
}

func judgeAll(mazes iter.Seq2[reference.Solved, error], outputs []*output) error {
	number, judged := 0, 0
	for solved, err := range mazes {
		switch number++; {
		case err == nil && isSolved(solved):
			judged++
			for _, o := range outputs {
				o.judgeNext(number, solved)
			}
		case err == nil:
			return fmt.Errorf("maze %d has not been solved", number)
		case maze.IsRefusal(err):
			for _, o := range outputs {
				o.passOver(number)
			}
		default:
			return err
		}
	}
	if judged == 0 {
		return errors.New("there is no maze to check the output against")
	}
	return nil
}

func blameJury(result Result) Result {
	if result.Fault == nil {
		return Result{}
	}
	result.Fault.InJuryAnswer = true
	return Result{Outcome: Outcome{Verdict: JudgeError}, Fault: result.Fault, Notation: result.Notation}
}

// add counts the answer to the next maze, or notes its fault.
func (r *Result) add(number int, solved reference.Solved, fault *Fault) {
	if fault != nil {
		fault.Number, fault.Maze, fault.Optimum = number, solved.Maze, solved.Optimum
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
		r.Outcome, r.Fault.Notation = r.Fault.Outcome, r.Notation
	}
	return *r
}
