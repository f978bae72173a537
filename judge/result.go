package judge

import (
	"fmt"
	"iter"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// Result is how one submission did. All its text is clipped and safe to show.
type Result struct {
	Name, ID  string
	Origin    result.Origin
	Language  cases.LanguageName
	Dialect   string
	Toolchain string // the versions of the tools, if the program was built
	SHA256    string
	Files     []string // those that were graded, the main one first

	// Outcome is JE if any case was, and else that of the first failure outside a bonus.
	// It is zero if grading was interrupted.
	checker.Outcome
	checker.AllFields
	// Message explains an outcome that no case caused: the compiler's errors, or why there was nothing to build.
	Message  string
	Warnings string // the compiler's, if the build succeeded
	// Groups matches the suite's groups, or is empty if the program never ran.
	Groups []GroupResult
	// Diagnosis is empty unless the program ran and was rejected.
	Diagnosis Diagnosis
	// Note says what else may have caused a rejection, such as the encoding of the source.
	Note string

	caveats caveats
}

// GroupResult holds a group's cases, in suite order. In grading they end at the first failure.
type GroupResult struct {
	Group *cases.Group
	Cases []CaseResult
}

// CaseResult is one run of a program.
type CaseResult struct {
	Case *cases.Case
	checker.Outcome
	checker.AllFields
	Limits    sandbox.Limits // with the time factor and extra memory of the language
	CPU, Wall time.Duration
	Memory    cases.Bytes // peak resident
	Rerun     bool        // this is a second run, with nothing else being graded; see Runner.Run
	Failure   *Failure    // nil if accepted
}

// Failure explains a case that was not accepted.
type Failure struct {
	Fault  *checker.Fault // if the checker rejected the output
	Cause  string         // otherwise
	Stderr string         // its start and its end, where that may help
	// HouseRule is set where other judges may decide otherwise: the program slept, or was denied a process or a thread.
	HouseRule bool
}

// Interrupted reports whether grading was stopped before the submission had a verdict.
func (r *Result) Interrupted() bool { return r.Verdict == "" }

// Score returns the points earned, bonuses included. There is no score where a zero would be
// unfair: after a judge error, an ambiguous or unreadable hand-in or an interruption.
func (r *Result) Score() (score cases.Points, scored bool) {
	if r.Interrupted() || r.Verdict == checker.JudgeError || r.Reason == checker.AmbiguousSubmission || r.Reason == checker.UnreadableSubmission {
		return 0, false
	}
	for _, g := range r.Groups {
		score = score.Plus(g.Score())
	}
	return score, true
}

// Cases yields each case that counts, with its group.
func (r *Result) Cases() iter.Seq2[*cases.Group, *CaseResult] {
	return func(yield func(*cases.Group, *CaseResult) bool) {
		for _, g := range r.Groups {
			for i := range g.Cases {
				if !yield(g.Group, &g.Cases[i]) {
					return
				}
			}
		}
	}
}

// Deciding returns the case that gave the submission its verdict, with its group. Both are nil if no case did.
func (r *Result) Deciding() (group *cases.Group, deciding *CaseResult) {
	for g, c := range r.Cases() {
		if c.Verdict == checker.JudgeError {
			return g, c
		}
		if deciding == nil && !c.Accepted() && !g.Bonus {
			group, deciding = g, c
		}
	}
	return group, deciding
}

// Explain says why the submission was not accepted, or returns "".
func (r *Result) Explain() string {
	return r.explainOutcome() + safetext.Indent(r.Note, "  note: ")
}

func (r *Result) explainOutcome() string {
	group, c := r.Deciding()
	switch {
	case r.Interrupted():
		return "grading was interrupted\n"
	case r.Accepted():
		return ""
	case c == nil:
		return fmt.Sprintf("%v: %s\n%s", r.Outcome, r.Meaning(), safetext.Indent(r.Message, "  "))
	}
	failure := c.Explain()
	if w := r.Diagnosis.Witness; w != nil && w.Outcome == c.Outcome {
		failure = c.Headline() + "\n" // the witness shows the same on a smaller input
	}
	text := fmt.Sprintf("case %s: %s", CaseName(group, c.Case), failure)
	if group.Hint != "" && c.Verdict != checker.JudgeError && len(r.Diagnosis.Causes) == 0 {
		text += "\n  about this group: " + group.Hint + "\n"
	}
	if r.Warnings != "" && c.Failure.Fault == nil {
		text += "\n  the compiler warned:\n" + safetext.Indent(r.Warnings, "    ")
	}
	return text + r.Diagnosis.Explain()
}

// CaseName names a case within its suite.
func CaseName(group *cases.Group, c *cases.Case) string {
	if group.Name == c.Name {
		return c.Name
	}
	return group.Name + "/" + c.Name
}

// FirstFailure returns the group's first case that was not accepted, or nil.
func (g GroupResult) FirstFailure() *CaseResult {
	for i := range g.Cases {
		if !g.Cases[i].Accepted() {
			return &g.Cases[i]
		}
	}
	return nil
}

// Outcome returns that of the first failure, or AC.
func (g GroupResult) Outcome() checker.Outcome {
	if failure := g.FirstFailure(); failure != nil {
		return failure.Outcome
	}
	return checker.Outcome{Verdict: checker.Accepted}
}

// Score returns all the group's points, or none.
func (g GroupResult) Score() cases.Points {
	if g.FirstFailure() != nil {
		return 0
	}
	return g.Group.Points
}

// Headline says in one line what went wrong, or returns "".
func (c *CaseResult) Headline() string {
	switch {
	case c.Failure == nil:
		return ""
	case c.Failure.Fault != nil:
		return c.Failure.Fault.Headline()
	}
	return fmt.Sprintf("%v: %s", c.Verdict, c.Failure.Cause)
}

// Explain returns the headline with its details, or "".
func (c *CaseResult) Explain() string {
	if c.Failure == nil {
		return ""
	}
	text := c.Headline() + "\n"
	if c.Failure.Fault != nil {
		text += c.Failure.Fault.Details()
	}
	if c.Failure.Stderr != "" {
		text += "  stderr:\n" + safetext.Indent(c.Failure.Stderr, "    ")
	}
	return text
}
