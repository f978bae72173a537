package checker

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
)

// Headline returns one line: the cost of what was accepted, or the verdict, reason and place of the fault.
func (r Result) Headline() string {
	if r.Line > 0 {
		return fmt.Sprintf("%s (line %d)", r.summary(), r.Line)
	}
	return r.summary()
}

func (r Result) summary() string {
	switch {
	case r.Verdict == "":
		return "not judged"
	case r.Fault != nil && r.Fault.InJuryAnswer:
		return fmt.Sprintf("%v: the jury's answer is wrong: %s", r.Verdict, r.Fault.Headline())
	case r.Fault != nil:
		return r.Fault.Headline()
	case r.Refused > 0:
		return r.Notation.Say(fmt.Sprintf("%v: %s; %d more not judged", r.Verdict, r.accepted(), r.Refused))
	}
	return r.Notation.Say(fmt.Sprintf("%v: %s", r.Verdict, r.accepted()))
}

func (r Result) accepted() string {
	switch {
	case r.Mazes == 1 && r.Impossible == 1:
		return "the maze is impossible"
	case r.Mazes == 1:
		return r.Cost.String()
	}
	return fmt.Sprintf("%d mazes, %d of them impossible; %v in all", r.Mazes, r.Impossible, r.Cost)
}

// Explain returns the headline and, after a fault, its details. It ends in a newline.
func (r Result) Explain() string {
	if r.Fault == nil {
		return r.Headline() + "\n"
	}
	return r.Headline() + "\n" + r.Fault.Details()
}

// Brief returns the verdict, the reason and the maze's number, and nothing that would give an answer away.
func (f *Fault) Brief() string {
	if f.Maze == nil {
		return f.Outcome.String()
	}
	return fmt.Sprintf("%v in %s %d", f.Outcome, f.Notation.Say("maze"), f.Number)
}

// Headline adds the move's position and the broken rule to Brief.
func (f *Fault) Headline() string {
	if f.Move > 0 {
		return fmt.Sprintf("%s, move %d: %s", f.Brief(), f.Move, f.Notation.Say(f.Meaning()))
	}
	return f.Brief() + ": " + f.Notation.Say(f.Meaning())
}

// Sentence says on one line what is wrong, without the verdict or the place.
func (f *Fault) Sentence() string {
	sentence := f.Notation.Say(f.Meaning()) + ": expected " + f.Expected + "; found " + f.Found
	if f.Hint != "" {
		sentence += "; " + f.Hint
	}
	return sentence
}

// Optimal returns the canonical answer to the fault's maze. It solves the maze again.
func (f *Fault) Optimal() reference.Answer {
	answer, _ := reference.Solve(f.Maze) // it was solved before
	return answer
}

// Details returns indented lines that say what was expected and what was found, and draw the board.
func (f *Fault) Details() string {
	var text strings.Builder
	line := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&text, "  %-9s %s\n", label, value)
		}
	}
	line("expected", f.Expected)
	line("found", f.Found)
	line("hint", f.Hint)
	if f.Maze == nil {
		return text.String()
	}
	if f.Played != nil {
		line("answer", excerpt(f.Notation.Spell(f.Played.Moves), f.Move))
	}
	line("optimal", safetext.Clip(f.Notation.Answer(f.Optimal()), excerptLength))
	return text.String() + "\n" + f.draw()
}

const excerptLength = 100

// excerpt shows the moves, with the illegal one, if any, in brackets.
func excerpt(moves string, illegal int) string {
	if illegal == 0 || illegal > len(moves) {
		return safetext.Clip(moves, excerptLength)
	}
	before, after := moves[:illegal-1], moves[illegal:]
	return safetext.Tail(before, excerptLength*3/4) + "[" + moves[illegal-1:illegal] + "]" + safetext.Clip(after, excerptLength/4)
}

func (f *Fault) draw() string {
	start := board{f.Notation.Say("the maze"), f.Maze}
	if f.Played == nil || f.Played.Cost.Length() == 0 || f.Move == 0 && f.Reason != OffTarget {
		return drawBoards(f.Notation, f.Maze.Box, start)
	}
	later := *f.Maze
	later.Player, later.Box = f.Played.Player, f.Played.Box
	if f.Move == 0 {
		return drawBoards(f.Notation, later.Box, start, board{"after the last move", &later})
	}
	return drawBoards(f.Notation, later.Player, start, board{fmt.Sprintf("before move %d", f.Move), &later})
}
