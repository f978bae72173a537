package result

import (
	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// Regression is the result of testing suites.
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

// CheckKind is the kind of a suite's entry that a regression run checks.
type CheckKind string

// The kinds of entry.
const (
	ExpectCheck    CheckKind = "expect"
	CandidateCheck CheckKind = "candidate"
	SolutionCheck  CheckKind = "solution"
	// Those of an audit: an input file, the jury's answers to it, and a known mistake.
	InputCheck   CheckKind = "input"
	AnswerCheck  CheckKind = "answer"
	MistakeCheck CheckKind = "mistake"
)

// Status is how a check went. The zero value is none of these.
type Status string

// The statuses.
const (
	Passed      Status = "passed"
	Failed      Status = "failed"
	Errored     Status = "error" // the judge is at fault
	Interrupted Status = "interrupted"
)

// StatusOf returns the status of a check that found an outcome, and wanted it or not.
func StatusOf(found checker.Outcome, wanted bool) Status {
	switch {
	case found.Verdict == "":
		return Interrupted
	case found.Verdict == checker.JudgeError:
		return Errored
	case wanted:
		return Passed
	}
	return Failed
}

// Check is one entry of a suite, held against what really happened.
type Check struct {
	Kind CheckKind `json:"kind"`
	Name string    `json:"name"`
	cases.Place
	Status     Status      `json:"status"`
	Expected   string      `json:"expected"`
	Found      string      `json:"found"`
	Message    string      `json:"message,omitempty"`    // unless it passed
	Grid       Grid        `json:"grid,omitempty"`       // the maze of an expect that failed
	Answer     *Answer     `json:"answer,omitempty"`     // for a candidate, or a jury's wrong answer
	Submission *Submission `json:"submission,omitempty"` // for a solution
	Headroom   *Headroom   `json:"headroom,omitempty"`   // for a right solution
}

// Headroom is how close a right solution comes to its limits, which include its language's allowances.
type Headroom struct {
	Case           string      `json:"case"` // that comes closest to the time limit
	CPU            Millis      `json:"cpu_ms"`
	TimeLimit      Millis      `json:"time_limit_ms"`
	MemoryKiB      cases.Bytes `json:"memory_kib"`
	MemoryLimitKiB cases.Bytes `json:"memory_limit_kib"`
}

// TimeOutMargin is how many times the suggested limit a solution should take if it must time out.
const TimeOutMargin = 1.5

// TimeAdvice suggests one time limit of a suite. All its times are divided by the language's time factor.
type TimeAdvice struct {
	Group     string `json:"group,omitempty"` // that has this limit; empty for the suite's
	Current   Millis `json:"current_ms"`
	Suggested Millis `json:"suggested_ms"`
	Slowest   Timing `json:"slowest"` // of the right solutions
	// MustTimeOut counts the solutions that must time out. TooFast holds those that miss [TimeOutMargin].
	MustTimeOut int      `json:"must_time_out"`
	TooFast     []Timing `json:"too_fast,omitempty"`
}

// Timing is the CPU time of a solution's slowest case.
type Timing struct {
	Solution string `json:"solution"`
	CPU      Millis `json:"cpu_ms"`
}

// NewRegression returns a result of the suites, with no checks yet. tool is the version of boxjudge.
func NewRegression(tool string, suites ...*cases.Suite) *Regression {
	r := &Regression{Header: newHeader(TestCommand, tool)}
	for _, suite := range suites {
		r.Suites = append(r.Suites, &SuiteChecks{Setting: NewSetting(suite)})
	}
	return r
}

// Add adds a check to one of the suites, and returns it as that holds it.
func (r *Regression) Add(suite *SuiteChecks, check Check) *Check {
	if check.Status == Passed {
		check.Message, check.Grid = "", ""
	}
	if check.Submission != nil {
		suite.keepInputs(check.Submission)
	}
	r.Complete, suite.Checks = r.Complete && check.Status != Interrupted, append(suite.Checks, check)
	return &suite.Checks[len(suite.Checks)-1]
}

// Count returns how many checks have a status.
func (r *Regression) Count(status Status) (count int) {
	for _, s := range r.Suites {
		for _, c := range s.Checks {
			if c.Status == status {
				count++
			}
		}
	}
	return count
}
