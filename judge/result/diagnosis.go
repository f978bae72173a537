package result

import (
	"fmt"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// Diagnosis is what experiments on a program have shown. The package explain makes them.
type Diagnosis struct {
	Witness  *Witness `json:"witness,omitempty"` // if the program ran and was rejected
	Mistake  *Mistake `json:"mistake,omitempty"`
	Causes   []Cause  `json:"causes"` // empty where none was confirmed
	Fault    *Fault   `json:"fault,omitempty"`
	NextStep string   `json:"next_step,omitempty"` // what to try where nothing is confirmed
}

// Witness is a small, complete input that a program fails, and how it fails.
type Witness struct {
	Input string `json:"input"`
	checker.Outcome
	Maze    int      `json:"maze,omitempty"`   // the number of the maze in which it fails, if one can be blamed
	Hidden  bool     `json:"hidden,omitempty"` // it derives from a hidden case, so students may not see it
	Message string   `json:"message"`          // the failure and the input, as a terminal shows them
	Failure *Failure `json:"failure"`
	Misstep *Misstep `json:"misstep,omitempty"`
}

// Cause is what an experiment confirmed. It holds nothing of a hidden case.
type Cause struct {
	Name     cases.Cause `json:"name"`
	Evidence string      `json:"evidence"` // one sentence on the experiment
	Advice   string      `json:"advice"`
}

// Mistake is a known wrong solver whose costs the program's equal. It holds nothing of a hidden case.
type Mistake struct {
	Name     string `json:"name"`
	Evidence string `json:"evidence"`
	Advice   string `json:"advice"`
}

// Misstep is where a mistake goes wrong in the witness's maze.
type Misstep struct {
	Text string `json:"text"`
	// The cell to mark, counted from one.
	Row int `json:"row"`
	Col int `json:"col"`
}

// Fault is a line of the source at which something went wrong.
type Fault struct {
	File   string `json:"file"` // as the student named it
	Line   int    `json:"line"`
	What   string `json:"what"`             // in plain words, with no values
	Source string `json:"source,omitempty"` // the text of the line
	Detail string `json:"detail,omitempty"` // with the values
	Crash  bool   `json:"crash,omitempty"`  // it is what ended the program; otherwise it need not be why that fails
	Hidden bool   `json:"hidden,omitempty"` // the input derives from a hidden case
}

// NewCause adds the advice that goes with a cause.
func NewCause(name cases.Cause, evidence string) Cause { return Cause{name, evidence, name.Advice()} }

// NewWitness takes a failed run. blamed is the number of the maze in which the program fails, or zero if that is not known.
func NewWitness(run *Case, blamed int, hidden bool) *Witness {
	failure, message := *run.Failure, run.Message+"\n"
	if failure.Maze == 0 && blamed > 0 {
		failure.Maze, failure.Grid = blamed, GridOf(run.Input.Mazes[blamed-1].Maze)
		message += fmt.Sprintf("  it fails in maze %d of %d\n", blamed, len(run.Input.Mazes))
	}
	input := string(run.Input.Input)
	return &Witness{
		Input: input, Outcome: run.Outcome, Maze: blamed, Hidden: hidden, Failure: &failure,
		Message: strings.TrimSpace(message + "\nthe whole input:\n" + input),
	}
}

// HasCause reports whether an experiment has shown why the program fails.
func (d *Diagnosis) HasCause() bool { return len(d.Causes) > 0 || d.Mistake != nil }

// Text returns the causes and then the witness, as a terminal shows them. It is "" if there are none.
func (d *Diagnosis) Text() string {
	var parts []string
	for _, c := range d.Causes {
		parts = append(parts, c.Text())
	}
	if d.Witness != nil {
		parts = append(parts, "witness: "+d.Witness.Message+"\n")
	}
	return strings.Join(parts, "\n")
}

// Text returns the cause with its evidence and advice.
func (c Cause) Text() string {
	return fmt.Sprintf("cause %s: %s\n  %s\n", c.Name, c.Evidence, c.Advice)
}
