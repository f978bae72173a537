package record

import (
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// Checking is the record of checking one output, or several answers to one maze.
type Checking struct {
	Header
	Verdict checker.Verdict `json:"verdict"` // JE if any answer has it, and else that of the first rejection
	Reason  checker.Reason  `json:"reason,omitempty"`
	// Notation is that of the messages. Grids and moves are always in the contest's.
	Notation notation.Notation `json:"notation,omitempty"`
	Results  []Answer          `json:"results"`
}

// Answer is the judgement of an output or of one answer. It has either a cost or a failure.
type Answer struct {
	Verdict checker.Verdict `json:"verdict"`
	Reason  checker.Reason  `json:"reason,omitempty"`
	Line    int             `json:"line,omitempty"` // where it stood in a list of answers
	Message string          `json:"message"`
	Mazes   int             `json:"mazes_accepted"`
	Cost    *maze.Cost      `json:"cost,omitempty"`
	*Failure
	Accepted []AcceptedAnswer `json:"accepted,omitempty"` // the first of the answers that were right
}

// AcceptedAnswer is a right answer with its maze.
type AcceptedAnswer struct {
	Maze   int    `json:"maze"` // its number in the input
	Grid   Grid   `json:"grid,omitempty"`
	Answer string `json:"answer"` // its first checker.KeptMoves letters
	Length int    `json:"length"` // of the whole answer
}

// NewChecking records the results. tool is the version of boxjudge.
func NewChecking(tool string, results []checker.Result) *Checking {
	c := &Checking{Header: Header{Version, CheckCommand, tool, true}, Verdict: checker.Accepted}
	for _, r := range results {
		if c.Verdict == checker.Accepted || r.Verdict == checker.JudgeError {
			c.Verdict, c.Reason = r.Verdict, r.Reason
		}
		c.Notation, c.Results = r.Notation, append(c.Results, newAnswer(&r))
	}
	return c
}

func newAnswer(r *checker.Result) Answer {
	answer := Answer{Verdict: r.Verdict, Reason: r.Reason, Line: r.Line, Message: strings.TrimSpace(r.Explain()), Mazes: r.Mazes}
	for _, kept := range r.Kept {
		answer.Accepted = append(answer.Accepted, AcceptedAnswer{kept.Number, GridOf(kept.Maze), kept.Answer, kept.Length})
	}
	if r.Fault == nil {
		answer.Cost = new(r.Cost)
		return answer
	}
	answer.Failure = failureOfAnswer(r.Fault)
	answer.Headline = r.Headline() // it also says if the fault is the jury's
	return answer
}

// Outcome returns the verdict with its reason.
func (a *Answer) Outcome() checker.Outcome {
	return checker.Outcome{Verdict: a.Verdict, Reason: a.Reason}
}
