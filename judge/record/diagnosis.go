package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
)

// Witness is a small, complete input that a program fails, and how it fails.
type Witness struct {
	Input   string          `json:"input"`
	Verdict checker.Verdict `json:"verdict"`
	Reason  checker.Reason  `json:"reason,omitempty"`
	Maze    int             `json:"maze,omitempty"`   // the number of the maze in which it fails, if one can be blamed
	Hidden  bool            `json:"hidden,omitempty"` // it derives from a hidden case
	Message string          `json:"message"`          // the failure and the input, as a terminal shows them
	Failure *Failure        `json:"failure"`
}

// Cause is a mistake that an experiment confirmed. Students may see all of it.
type Cause struct {
	Name     cases.Cause `json:"name"`
	Evidence string      `json:"evidence"`
	Advice   string      `json:"advice"`
}

func newWitness(w *judge.Witness) *Witness {
	if w == nil {
		return nil
	}
	failure := failureOfRun(&w.CaseResult)
	if failure.Maze == 0 && w.Maze > 0 {
		failure.Maze, failure.Grid = w.Maze, GridOf(w.Case.Mazes[w.Maze-1].Maze)
	}
	return &Witness{
		Input: string(w.Case.Input), Verdict: w.Verdict, Reason: w.Reason, Maze: w.Maze, Hidden: w.Hidden,
		Message: strings.TrimSpace(w.Explain()), Failure: failure,
	}
}

func newCauses(findings []judge.Finding) []Cause {
	causes := []Cause{}
	for _, f := range findings {
		causes = append(causes, Cause{f.Cause, f.Evidence, f.Cause.Advice()})
	}
	return causes
}

// Outcome returns the verdict with its reason.
func (w *Witness) Outcome() checker.Outcome {
	return checker.Outcome{Verdict: w.Verdict, Reason: w.Reason}
}

// HintsMayHelp says whether to show the hints of failed groups. They would point away from the mistake
// where the cause is known, the fault is the judge's, or the program fails whatever a group's topic is.
func (s *Submission) HintsMayHelp() bool {
	passesOne := slices.ContainsFunc(s.Groups, func(g GroupScore) bool { return g.Outcome().Accepted() })
	return len(s.Causes) == 0 && s.Score != nil && (passesOne || len(s.Groups) == 1)
}

// Lesson returns the causes and, unless it is hidden, the witness as text for the student. It is "" if there are none.
func (s *Submission) Lesson() string {
	var parts []string
	for _, c := range s.Causes {
		parts = append(parts, fmt.Sprintf("cause %s: %s\n  %s\n", c.Name, c.Evidence, c.Advice))
	}
	if w := s.Witness; w != nil && !w.Hidden {
		parts = append(parts, "witness: "+w.Message+"\n")
	}
	return strings.Join(parts, "\n")
}

// CauseCount is how many submissions have one cause.
type CauseCount struct {
	Name  cases.Cause
	Count int
}

// CountCauses counts submissions by cause, the commonest first. It also
// counts those that ran and were rejected, and have no confirmed cause.
func (g *Grading) CountCauses() (counts []CauseCount, unexplained int) {
	byName := map[cases.Cause]int{}
	for _, s := range g.Submissions {
		for _, c := range s.Causes {
			byName[c.Name]++
		}
		if s.Unexplained() {
			unexplained++
		}
	}
	for name, count := range byName {
		counts = append(counts, CauseCount{name, count})
	}
	slices.SortFunc(counts, func(a, b CauseCount) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	return counts, unexplained
}
