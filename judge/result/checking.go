package result

import (
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// Checking is the result of checking one output, or several answers to one maze.
type Checking struct {
	Header
	checker.Outcome // JE if any answer has it, and else that of the first rejection
	// Notation is that of the messages. Grids and moves are always in the contest's.
	Notation notation.Notation `json:"notation,omitempty"`
	Results  []Answer          `json:"results"`
}

// Answer is the judgement of an output or of one answer. It has either a cost or a failure.
type Answer struct {
	checker.Outcome
	Line    int        `json:"line,omitempty"` // where it stood in a list of answers
	Message string     `json:"message"`
	Mazes   int        `json:"mazes_accepted"`
	Cost    *maze.Cost `json:"cost,omitempty"`
	// JuryReason is set where the failure is that of the jury's answer, and says what is wrong with that.
	JuryReason checker.Reason `json:"jury_reason,omitempty"`
	Forgiven   []string       `json:"forgiven,omitempty"` // what had to be passed over to find the answers
	*Failure
	Right []AcceptedAnswer `json:"accepted,omitempty"` // the first of the answers that were right
}

// AcceptedAnswer is a right answer with its maze.
type AcceptedAnswer struct {
	Maze   int    `json:"maze"` // its number in the input
	Grid   Grid   `json:"grid,omitempty"`
	Answer string `json:"answer"` // its first checker.KeptMoves letters
	Length int    `json:"length"` // of the whole answer
}

// NewChecking returns a result with no answers yet. tool is the version of boxjudge.
func NewChecking(tool string) *Checking {
	return &Checking{Header: newHeader(CheckCommand, tool), Outcome: checker.Outcome{Verdict: checker.Accepted}}
}

// Add adds what the checker said of an output or an answer, and what was forgiven in it.
func (c *Checking) Add(r *checker.Result, forgiven ...string) {
	if c.Accepted() || r.Verdict == checker.JudgeError {
		c.Outcome = r.Outcome
	}
	answer := NewAnswer(r)
	answer.Forgiven = forgiven
	c.Notation, c.Results = r.Notation, append(c.Results, answer)
}

// NewAnswer keeps what the checker said.
func NewAnswer(r *checker.Result) Answer {
	answer := Answer{Outcome: r.Outcome, Line: r.Line, Message: strings.TrimSpace(r.Explain()), Mazes: r.Mazes}
	for _, kept := range r.Kept {
		answer.Right = append(answer.Right, AcceptedAnswer{kept.Number, GridOf(kept.Maze), kept.Answer, kept.Length})
	}
	if r.Fault == nil {
		answer.Cost = new(r.Cost)
		return answer
	}
	answer.Failure = failureOfAnswer(r.Fault)
	answer.Headline = r.Headline() // it also says if the fault is the jury's
	if r.Fault.InJuryAnswer {
		answer.JuryReason = r.Fault.Reason
	}
	return answer
}
