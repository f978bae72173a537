package result

import (
	"iter"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// Submission is how one program did. All its text is clipped and safe to show.
type Submission struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
	Origin
	Language   cases.LanguageName `json:"language"`
	Dialect    string             `json:"dialect,omitempty"`
	Toolchain  string             `json:"toolchain,omitempty"` // the versions of the tools, if the program was built
	SourceHash string             `json:"source_sha256,omitempty"`
	Files      []string           `json:"files,omitempty"`   // those that were graded, the main one first
	SameAs     []string           `json:"same_as,omitempty"` // others with identical sources

	// Outcome is that of the deciding case, if the program ran. It is zero if grading was interrupted.
	checker.Outcome
	Message  string `json:"message,omitempty"`  // why nothing ran: the compiler's errors, or why there was nothing to build
	Warnings string `json:"warnings,omitempty"` // the compiler's, if the build succeeded
	Note     string `json:"note,omitempty"`     // what in the hand-in may have caused a rejection, such as its encoding
	Marks
	// Explanation says why it was not accepted, as a terminal shows it. It may show hidden mazes.
	Explanation string `json:"explanation,omitempty"`
	Diagnosis
	// PastDeadline is set if the time for grading ran out, so that cases or parts of the diagnosis may be missing.
	PastDeadline bool `json:"past_deadline,omitempty"`

	// Groups matches those of the [Setting], or is empty if the program never ran.
	Groups []GroupScore `json:"groups"`
	// Cases are in the suite's order. Each group ends at its first failure, unless every case was asked for.
	Cases []Case `json:"cases"`

	// Replaced is the result of the hand-in itself, if other files were graded in its place after that was known.
	Replaced *Submission `json:"replaced,omitempty"`
}

// GroupScore is how a program did on one group.
type GroupScore struct {
	Name            string        `json:"name"`
	checker.Outcome               // of its first failure, or AC
	Score           *cases.Points `json:"score"`
	MaxScore        cases.Points  `json:"max_score"`
	Hidden          bool          `json:"hidden,omitempty"`
	Bonus           bool          `json:"bonus,omitempty"`
	// Those of its first failure.
	ShortLimits bool `json:"short_limits,omitempty"`
	NotRun      bool `json:"not_run,omitempty"`
}

// Interrupted reports whether grading was stopped before the submission had a verdict.
func (s *Submission) Interrupted() bool { return s.Verdict == "" }

// Rejected reports whether the submission has a verdict other than AC.
func (s *Submission) Rejected() bool { return !s.Interrupted() && !s.Accepted() }

// Ran reports whether the program was built and run on the suite.
func (s *Submission) Ran() bool { return len(s.Groups) > 0 }

// Unexplained reports whether the program ran and was rejected, and no experiment showed why.
func (s *Submission) Unexplained() bool { return s.Rejected() && s.Ran() && !s.HasCause() }

// Failures yields each case that was not accepted.
func (s *Submission) Failures() iter.Seq[*Case] {
	return func(yield func(*Case) bool) {
		for i := range s.Cases {
			if !s.Cases[i].Accepted() && !yield(&s.Cases[i]) {
				return
			}
		}
	}
}

// JudgeError returns the first case in which the judge failed, or nil. It need not decide the verdict.
func (s *Submission) JudgeError() *Case {
	for c := range s.Failures() {
		if c.Verdict == checker.JudgeError {
			return c
		}
	}
	return nil
}

// FirstFailure returns the first case of a group that was not accepted, or nil.
func (s *Submission) FirstFailure(group string) *Case {
	for c := range s.Failures() {
		if c.Group == group {
			return c
		}
	}
	return nil
}

// Identity returns the key by which a student is recognised from one run to the next. That is the
// LMS's id if there is one, because a name changes when a namesake joins the class.
func Identity(name, id string) string {
	if id != "" {
		return "id " + id
	}
	return "name " + name
}
