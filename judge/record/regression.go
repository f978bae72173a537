package record

import (
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
)

// Regression is the record of testing suites.
type Regression struct {
	Header
	Suites []*SuiteChecks `json:"suites"`
}

// SuiteChecks is the checks of one suite.
type SuiteChecks struct {
	Setting
	Checks     []Check      `json:"checks"`
	TimeAdvice []TimeAdvice `json:"time_advice,omitempty"`
}

// Check is one entry of a suite, held against what really happened.
type Check struct {
	Kind       judge.CheckKind `json:"kind"`
	Name       string          `json:"name"`
	File       string          `json:"file"`
	Line       int             `json:"line"`
	Status     judge.Status    `json:"status"`
	Expected   string          `json:"expected"`
	Found      string          `json:"found"`
	Message    string          `json:"message,omitempty"`    // unless it passed
	Grid       Grid            `json:"grid,omitempty"`       // the maze of an expect that failed
	Answer     *Answer         `json:"answer,omitempty"`     // for a candidate
	Submission *Submission     `json:"submission,omitempty"` // for a solution
	Headroom   *Headroom       `json:"headroom,omitempty"`   // for a right solution
}

// NewRegression returns a record of the suites, with no checks yet. tool is the version of boxjudge.
func NewRegression(tool string, suites ...*cases.Suite) *Regression {
	r := &Regression{Header: Header{Version, TestCommand, tool, true}}
	for _, suite := range suites {
		r.Suites = append(r.Suites, &SuiteChecks{Setting: NewSetting(suite)})
	}
	return r
}

// Add records a check of one of the suites, and returns it as it was recorded.
func (r *Regression) Add(suite *SuiteChecks, c *judge.Check) *Check {
	check := Check{Kind: c.Kind, Name: c.Name, File: c.Place.File, Line: c.Place.Line, Status: c.Status, Expected: c.Expected, Found: c.Found}
	if c.Status != judge.Passed {
		check.Message = strings.TrimSpace(c.Explain())
	}
	if c.Maze != nil && c.Status != judge.Passed {
		check.Grid = GridOf(c.Maze)
	}
	if c.Answer != nil {
		check.Answer = new(newAnswer(c.Answer))
	}
	if c.Solution != nil {
		check.Submission = new(suite.add(c.Solution))
	}
	if c.Solution != nil && c.Status == judge.Passed {
		check.Headroom = newHeadroom(c.Solution)
	}
	r.Complete, suite.Checks = r.Complete && c.Status != judge.Interrupted, append(suite.Checks, check)
	return &suite.Checks[len(suite.Checks)-1]
}

// Count returns how many checks have a status.
func (r *Regression) Count(status judge.Status) (count int) {
	for _, s := range r.Suites {
		for _, c := range s.Checks {
			if c.Status == status {
				count++
			}
		}
	}
	return count
}

// Place returns the line of the suite that asks for the check.
func (c *Check) Place() cases.Place { return cases.Place{File: c.File, Line: c.Line} }
