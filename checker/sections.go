package checker

import (
	"cmp"
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// MaxFreeFormLength is the most bytes of one answer in an output whose answers may have white space and run lengths.
const MaxFreeFormLength = 32 << 20

// sections reads an output in which an answer is all that stands between two headers.
type sections struct {
	words    *words
	next     *section // nil at the end
	atHeader bool     // whether the latest word began a header
	// The answer to a single level needs no header, as Sokoban programs save none.
	// ifMoreMazes is the fault that such an answer becomes when a second maze comes.
	ifMoreMazes *Result
}

type section struct{ header, answer string }

func (s *section) start() string { return cmp.Or(s.header, s.answer) }

func newSections(w *words) *sections {
	w.kept, w.longest = MaxFreeFormLength+1, MaxFreeFormLength
	s := &sections{words: w}
	if s.next = (&section{answer: s.readAnswer()}); s.next.answer == "" {
		s.advance()
	}
	return s
}

func (s *sections) advance() {
	if s.next = nil; s.atHeader {
		s.words.next(nil)
		header := headerWord + " " + string(s.words.start)
		s.next = &section{header, s.readAnswer()}
	}
}

func (s *sections) readAnswer() string {
	var answer strings.Builder
	for s.words.next(nil) && !s.words.is(headerWord) {
		answer.Write(s.words.start)
		if answer.WriteByte(' '); answer.Len() > MaxFreeFormLength+1 {
			s.words.err = errWordTooLong
		}
	}
	s.atHeader = s.words.is(headerWord)
	return strings.TrimSuffix(answer.String(), " ")
}

func (s *sections) isAt(number int) bool {
	return s.next != nil && s.next.header == string(maze.AppendHeader(nil, number))
}

// skip drops the answer to a maze, if there is one.
func (s *sections) skip(number int) {
	if s.isAt(number) {
		s.advance()
	}
}

func (s *sections) judgeNext(result *Result, number int, solved reference.Solved) {
	switch {
	case s.ifMoreMazes != nil:
		*result = *s.ifMoreMazes
	case result.Fault != nil:
	case s.next == nil:
		result.add(number, solved, missingAnswer())
	case s.next.header == "":
		s.ifMoreMazes = new(*result)
		s.ifMoreMazes.add(number, solved, badHeader(number, s.next.answer))
		fallthrough
	case s.isAt(number):
		result.addText(number, solved, s.next.answer)
		s.advance()
	default:
		result.add(number, solved, badHeader(number, s.next.header))
	}
}
