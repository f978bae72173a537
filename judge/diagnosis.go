package judge

import (
	"fmt"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
)

// Diagnosis is what experiments on a rejected program have shown. The package explain makes them.
type Diagnosis struct {
	Witness *Witness
	Causes  []Finding // empty where none was confirmed
}

// Witness is a run on a small input that shows a program's failure.
type Witness struct {
	CaseResult
	Maze   int  // the number of the maze in which the program fails; zero if no single one could be blamed
	Hidden bool // the input derives from a hidden case, so students may not see it
}

// Finding is a cause, with one sentence on the experiment that confirmed it.
// That sentence holds nothing of a hidden case.
type Finding struct {
	Cause    cases.Cause
	Evidence string
}

// Explain returns the failure, and the input as it can be pasted.
func (w *Witness) Explain() string {
	text := w.CaseResult.Explain()
	if w.Failure.Fault == nil && w.Maze > 0 {
		text += fmt.Sprintf("  it fails in maze %d of %d\n", w.Maze, len(w.Case.Mazes))
	}
	return text + "\nthe whole input:\n" + string(w.Case.Input)
}

// Explain returns the cause with its evidence and advice.
func (f Finding) Explain() string {
	return fmt.Sprintf("cause %s: %s\n%s", f.Cause, f.Evidence, safetext.Indent(f.Cause.Advice(), "  "))
}

// Explain returns the causes and then the witness, or "".
func (d Diagnosis) Explain() string {
	var text strings.Builder
	for _, finding := range d.Causes {
		text.WriteString("\n" + finding.Explain())
	}
	if d.Witness != nil {
		text.WriteString("\nwitness: " + d.Witness.Explain())
	}
	return text.String()
}

func (d Diagnosis) causes() (causes []cases.Cause) {
	for _, finding := range d.Causes {
		causes = append(causes, finding.Cause)
	}
	return causes
}
