package result

import (
	"fmt"
	"strings"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/checker/safetext"
)

// Case is one run of a program.
type Case struct {
	Name  string `json:"name"`
	Group string `json:"group"`
	Bonus bool   `json:"bonus,omitempty"` // its group is a bonus
	checker.Outcome
	Message   string      `json:"message,omitempty"` // the failure, as a terminal shows it
	CPU       Millis      `json:"cpu_ms"`
	Wall      Millis      `json:"wall_ms"`
	MemoryKiB cases.Bytes `json:"memory_kib"`      // peak resident
	Rerun     bool        `json:"rerun,omitempty"` // this is a second run, with nothing else being graded
	// ShortLimits is set if the run was stopped early, because nothing had made the program end by itself.
	ShortLimits bool     `json:"short_limits,omitempty"`
	NotRun      bool     `json:"not_run,omitempty"`   // the deadline for grading came first; the verdict is then TLE
	Failure     *Failure `json:"failure,omitempty"`   // nil if accepted
	InputKey    string   `json:"input_key,omitempty"` // in [Setting.Inputs], where another case has the same full name

	Unstored `json:"-"`
}

// Unstored is what only the process that made a run knows of it. Only its input reaches a report, through [Setting.Inputs].
type Unstored struct {
	Input *cases.Case
	// The limits, with the time factor and extra memory of the language.
	TimeLimit, WallLimit time.Duration
	MemoryLimit          cases.Bytes
	// HouseRule is set where other judges may decide otherwise: the program slept, or was denied a process or a thread.
	HouseRule bool
	// Forgiven is the outcome with the Flaws of the output's form forgiven. It is zero if too little of the output was kept to tell.
	Forgiven checker.Outcome
	Flaws    forgive.Flaws
}

// Reject records that the checker found a fault in the output. stderr is an excerpt that is safe to show, or "".
func (c *Case) Reject(fault *checker.Fault, stderr string) {
	c.Outcome = fault.Outcome
	c.setFailure(failureOfAnswer(fault), fault.Details(), stderr)
}

// Fail records that the run ended badly. what is a phrase such as "the program exited with code 1".
func (c *Case) Fail(verdict checker.Verdict, what, stderr string) {
	c.Outcome = checker.Outcome{Verdict: verdict}
	c.setFailure(&Failure{Headline: fmt.Sprintf("%v: %s", verdict, safetext.Block(what))}, "", stderr)
}

func (c *Case) setFailure(failure *Failure, details, stderr string) {
	if failure.Stderr = stderr; stderr != "" {
		details += "  stderr:\n" + safetext.Indent(stderr, "    ")
	}
	c.Failure, c.Message = failure, strings.TrimSpace(failure.Headline+"\n"+details)
}

// MissesBonus reports whether the case is a failure that costs only a bonus.
func (c *Case) MissesBonus() bool { return c.Bonus && !c.Accepted() && c.Verdict != checker.JudgeError }

// FullName names the case within its suite. Rarely, two cases have the same one.
func (c *Case) FullName() string {
	return (&cases.Group{Name: c.Group}).NameOf(&cases.Case{Name: c.Name})
}
