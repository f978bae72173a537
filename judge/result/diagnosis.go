package result

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
)

// Diagnosis is what experiments on a program have shown. The package explain makes them.
type Diagnosis struct {
	Witness  *Witness  `json:"witness,omitempty"` // if the program ran and was rejected
	Mistake  *Mistake  `json:"mistake,omitempty"`
	Causes   []Cause   `json:"causes"` // empty where none was confirmed
	Fault    *Fault    `json:"fault,omitempty"`
	NextStep *NextStep `json:"next_step,omitempty"` // where nothing is confirmed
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

	NoRecursion bool `json:"-"` // the stack was full, and yet no call repeats in the trace
}

// NextStep is what the author of a rejected program can try. It holds nothing of a hidden case.
type NextStep struct {
	LookFor string   `json:"look_for"`        // under the program's verdict, in whole sentences
	Build   []string `json:"build,omitempty"` // shell commands that build it as the judge did
	Run     string   `json:"run,omitempty"`   // a shell command that runs it on WitnessFile
}

// WitnessFile is the name under which a student saves the input that their program fails.
const WitnessFile = "failing.in"

// NewCause adds the advice that goes with a cause.
func NewCause(name cases.Cause, evidence string) Cause { return Cause{name, evidence, name.Advice()} }

// NewWitness takes a failed run. blamed is the number of the maze in which the program fails, or zero if that is not known.
func NewWitness(run *Case, blamed int, hidden bool) *Witness {
	failure, message := *run.Failure, run.Message+"\n"
	if failure.Maze == 0 && blamed > 0 {
		failure.Maze, failure.Grid = blamed, GridOf(run.Input.Mazes[blamed-1].Maze)
		if count := len(run.Input.Mazes); count > 1 {
			message += fmt.Sprintf("  it fails in maze %d of %d\n", blamed, count)
		}
	}
	input := string(run.Input.Input)
	return &Witness{
		Input: input, Outcome: run.Outcome, Maze: blamed, Hidden: hidden, Failure: &failure,
		Message: strings.TrimSpace(message + "\nthe whole input:\n" + input),
	}
}

// HasCause reports whether an experiment has shown why the program fails.
func (d *Diagnosis) HasCause() bool { return len(d.Causes) > 0 || d.Mistake != nil }

// Finding is a mistake or a cause, as a reader is shown it.
type Finding struct {
	Kind, Name string // the kind is "mistake" or "cause"
	Evidence   string
	Advice     string // empty where the mistake's takes its place
}

// Findings returns the mistake, if one is named, and then the causes.
func (d *Diagnosis) Findings() (findings []Finding) {
	if m := d.Mistake; m != nil {
		findings = append(findings, Finding{"mistake", m.Name, m.Evidence, m.Advice})
	}
	for _, c := range d.Causes {
		if d.Mistake != nil && c.Name.IsOfSearch() {
			c.Advice = ""
		}
		findings = append(findings, Finding{"cause", string(c.Name), c.Evidence, c.Advice})
	}
	return findings
}

// Text returns the finding as a terminal shows it.
func (f Finding) Text() string {
	return fmt.Sprintf("%s %s: %s\n%s", f.Kind, f.Name, f.Evidence, safetext.Indent(f.Advice, "  "))
}

// Text returns the step as a terminal shows it.
func (n *NextStep) Text() string {
	text := "next step: " + n.LookFor + "\n"
	if n.Run != "" {
		text += "  To run it as the judge did, save an input as " + WitnessFile + ":\n" + safetext.Indent(strings.Join(append(slices.Clone(n.Build), n.Run), "\n"), "    ")
	}
	return text
}

// Text returns the line and what happened there, as a terminal shows them.
func (f *Fault) Text() string {
	if f.Crash {
		return f.lines()
	}
	return f.lines() + "  This is a bug, though it need not be why the program fails.\n"
}

// TextOfAccepted is Text for a program that gave the right answers.
func (f *Fault) TextOfAccepted() string {
	return f.lines() + "  The answers were right, but with this bug they may not be on another machine.\n"
}

func (f *Fault) lines() string {
	return fmt.Sprintf("fault at line %d of %s: %s\n", f.Line, f.File, f.What) + safetext.Indent(f.Source, "  | ") + safetext.Indent(f.Detail, "  ")
}

// Text returns all of the diagnosis as a terminal shows it, or "".
func (d *Diagnosis) Text() string { return d.text("witness: ") }

// TextOfFind is like [Diagnosis.Text], where the witness is the only failure and needs no label.
func (d *Diagnosis) TextOfFind() string { return d.text("") }

func (d *Diagnosis) text(witnessLabel string) string {
	var parts []string
	for _, f := range d.Findings() {
		parts = append(parts, f.Text())
	}
	if d.Fault != nil {
		parts = append(parts, d.Fault.Text())
	}
	if w := d.Witness; w != nil {
		if parts = append(parts, witnessLabel+w.Message+"\n"); w.Misstep != nil {
			parts = append(parts, "where it goes wrong: "+w.Misstep.Text+"\n")
		}
	}
	if d.NextStep != nil {
		parts = append(parts, d.NextStep.Text())
	}
	return strings.Join(parts, "\n")
}
