package checker

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/notation"
)

const headerWord = "Maze"

// output is a file of answers that is being judged, maze by maze.
type output struct {
	*words
	sections *sections // only where answers are in free form; otherwise each is one word
	result   Result
}

func newOutput(n notation.Notation, r io.Reader) *output {
	o := &output{words: newWords(r), result: Result{Notation: n}}
	if n.FreeForm() {
		o.sections = newSections(o.words)
	}
	return o
}

func (o *output) judgeNext(number int, solved reference.Solved) {
	switch {
	case o.sections != nil:
		o.sections.judgeNext(&o.result, number, solved)
	case o.result.Fault == nil:
		fault := o.judgeHeader(number, solved)
		if fault == nil {
			fault = o.judgeAnswer(solved)
		}
		if o.result.add(number, solved, fault); o.result.hasRoomFor(solved.Maze) {
			o.result.Kept = append(o.result.Kept, Kept{number, solved.Maze, string(o.start), o.length})
		}
	}
}

// passOver stands in place of judgeNext for a maze that was refused.
func (o *output) passOver(number int) {
	if o.result.Refused++; o.sections != nil {
		o.sections.skip(number)
	}
}

func (o *output) judgeHeader(number int, solved reference.Solved) *Fault {
	if !o.next(nil) {
		return missingAnswer()
	}
	if !o.is(headerWord) {
		fault := badHeader(number, string(o.start))
		if judgeText(o.result.Notation, solved, string(o.start)) == nil {
			fault.Hint = "this is a right answer; print the header before it"
		}
		return fault
	}
	if !o.next(nil) {
		return missingAnswer()
	}
	var header [20]byte
	if string(o.start) != string(strconv.AppendInt(append(header[:0], '#'), int64(number), 10)) {
		return badHeader(number, headerWord+" "+string(o.start))
	}
	return nil
}

func (o *output) judgeAnswer(solved reference.Solved) *Fault {
	played := newReplay(solved.Maze)
	if !o.next(&played) {
		return missingAnswer()
	}
	fault := judgeWord(o.result.Notation, &o.word, &played, solved.Optimum)
	if fault != nil && fault.Reason == OffTarget && o.next(&played) && o.isMoves() && played.broken == "" {
		fault.Hint = "more moves follow after white space; print each answer as one word"
	}
	return fault
}

func (o *output) finish() (Result, error) {
	if o.result.Fault == nil {
		o.result.Fault = o.judgeRest()
	}
	switch {
	case errors.Is(o.err, errWordTooLong):
		o.result.Fault = wordTooLong(o.longest)
	case o.err != nil && !errors.Is(o.err, io.EOF):
		return Result{}, fmt.Errorf("reading answers: %w", o.err)
	}
	return o.result.concluded(), nil
}

func (o *output) judgeRest() *Fault {
	switch {
	case o.sections != nil && o.sections.next != nil:
		return extraOutput(o.sections.next.start())
	case o.next(nil):
		return extraOutput(string(o.start))
	}
	return nil
}
