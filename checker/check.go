package checker

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Result is the judgement of an answer or an output.
type Result struct {
	Outcome
	Fault *Fault // nil if accepted

	// What was accepted, before any fault.
	Mazes      int
	Impossible int       // how many of the mazes have no answer
	Cost       maze.Cost // over all of them
}

// CheckAnswer judges one answer, moves or "Impossible.", to a solved maze.
func CheckAnswer(solved reference.Solved, answer string) Result {
	o := &output{words: newWords(strings.NewReader(answer)), headerless: true}
	o.judgeNext(solved)
	result, _ := o.finish() // a string cannot fail to be read
	return result
}

// CheckOutput judges an output file against the mazes of its input, which
// usually come from [reference.Optima]. The first fault in file order decides.
//
// The jury's own answers, if not nil, are judged too, and a fault in them is a
// JE. The mazes and the jury's answers are read to their end before a rejection
// stands. An error means that a file could not be read, and there is no verdict.
func CheckOutput(mazes iter.Seq2[reference.Solved, error], contestant, jury io.Reader) (Result, error) {
	outputs := []*output{{words: newWords(contestant)}}
	if jury != nil {
		outputs = append(outputs, &output{words: newWords(jury)})
	}
	for solved, err := range mazes {
		if err != nil {
			return Result{}, err
		}
		for _, o := range outputs {
			o.judgeNext(solved)
		}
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
	headerless bool
	result     Result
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
	if fault != nil {
		fault.Number, fault.Maze, fault.Optimum = number, solved.Maze, solved.Optimum
		o.result.Fault = fault
		return
	}
	o.result.Mazes, o.result.Cost = number, o.result.Cost.Plus(solved.Cost)
	if !solved.Possible {
		o.result.Impossible++
	}
}

func (o *output) judgeHeader(number int) *Fault {
	if o.headerless {
		return nil
	}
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
	switch {
	case !o.next(&played):
		return missingAnswer()
	case o.is(maze.Impossible) && solved.Possible:
		return falseImpossible(solved.Optimum)
	case o.is(maze.Impossible):
		return nil
	case !o.isMoves():
		return badAnswer(string(o.start), o.letters)
	}
	fault := judgeReplay(&played, solved.Optimum)
	if fault != nil {
		fault.Played = &Played{
			Moves: maze.Moves(o.start), Length: o.length, Cost: played.cost, Player: played.player, Box: played.box,
		}
	}
	return fault
}

func judgeReplay(played *replay, optimum reference.Optimum) *Fault {
	switch {
	case played.broken != "":
		return illegalMove(played)
	case played.box != played.maze.Target:
		return offTarget(played)
	case !optimum.Possible || played.cost.Compare(optimum.Cost) < 0:
		return costFault(Outcome{Verdict: JudgeError}, played.cost, optimum)
	case played.cost.Pushes > optimum.Pushes:
		return costFault(ExtraPushes.Outcome(), played.cost, optimum)
	case played.cost.Walks > optimum.Walks:
		return costFault(ExtraWalks.Outcome(), played.cost, optimum)
	}
	return nil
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
	o.result.Outcome = Outcome{Verdict: Accepted}
	if o.result.Fault != nil {
		o.result.Outcome = o.result.Fault.Outcome
	}
	return o.result, nil
}
