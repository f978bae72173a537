package record

import (
	"iter"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// Submission is how one program did.
type Submission struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
	result.Origin
	Language   cases.LanguageName `json:"language"`
	Dialect    string             `json:"dialect,omitempty"`
	Toolchain  string             `json:"toolchain,omitempty"`
	SourceHash string             `json:"source_sha256,omitempty"`
	Files      []string           `json:"files,omitempty"`   // those that were graded, the main one first
	SameAs     []string           `json:"same_as,omitempty"` // others with identical sources; not for students to see

	Verdict  *checker.Verdict `json:"verdict"` // nil if grading was interrupted
	Reason   checker.Reason   `json:"reason,omitempty"`
	Message  string           `json:"message,omitempty"` // why nothing ran
	Warnings string           `json:"warnings,omitempty"`
	Note     string           `json:"note,omitempty"` // what else may have caused a rejection
	Score    *cases.Points    `json:"score"`          // nil where a zero would be unfair
	MaxScore cases.Points     `json:"max_score"`
	// Explanation says why it was not accepted. It may show hidden mazes.
	Explanation string   `json:"explanation,omitempty"`
	Witness     *Witness `json:"witness,omitempty"` // if the program ran and was rejected
	Causes      []Cause  `json:"causes"`

	// Groups matches those of the [Setting], or is empty if the program never ran.
	Groups []GroupScore `json:"groups"`
	Cases  []Case       `json:"cases"`
}

// GroupScore is how a program did on one group.
type GroupScore struct {
	Name     string          `json:"name"`
	Verdict  checker.Verdict `json:"verdict"`
	Reason   checker.Reason  `json:"reason,omitempty"`
	Score    *cases.Points   `json:"score"`
	MaxScore cases.Points    `json:"max_score"`
	Hidden   bool            `json:"hidden,omitempty"`
	Bonus    bool            `json:"bonus,omitempty"`
}

// Case is one run of a program.
type Case struct {
	Name      string          `json:"name"`
	Group     string          `json:"group"`
	Bonus     bool            `json:"bonus,omitempty"` // its group is a bonus
	Verdict   checker.Verdict `json:"verdict"`
	Reason    checker.Reason  `json:"reason,omitempty"`
	Message   string          `json:"message,omitempty"` // the failure, as a terminal shows it
	CPU       Millis          `json:"cpu_ms"`
	Wall      Millis          `json:"wall_ms"`
	MemoryKiB cases.Bytes     `json:"memory_kib"`
	Rerun     bool            `json:"rerun,omitempty"`
	Failure   *Failure        `json:"failure,omitempty"`
}

// add turns a result into its record, and keeps the inputs of its failed cases in the setting.
func (s *Setting) add(r *judge.Result) Submission {
	s.keepInputs(r)
	recorded := Submission{
		Name: r.Name, ID: r.ID, Origin: r.Origin, Language: r.Language, Dialect: r.Dialect, Toolchain: r.Toolchain, SourceHash: r.SHA256, Files: r.Files,
		Reason: r.Reason, Message: r.Message, Warnings: r.Warnings, Note: r.Note, MaxScore: s.MaxScore, Explanation: r.Explain(),
		Witness: newWitness(r.Diagnosis.Witness), Causes: newCauses(r.Diagnosis.Causes), Groups: []GroupScore{}, Cases: []Case{},
	}
	if !r.Interrupted() {
		recorded.Verdict = new(r.Verdict)
	}
	if score, scored := r.Score(); scored {
		recorded.Score = &score
	}
	for _, g := range r.Groups {
		recorded.Groups = append(recorded.Groups, newGroupScore(g, recorded.Score != nil))
	}
	for group, c := range r.Cases() {
		recorded.Cases = append(recorded.Cases, newCase(group, c))
	}
	return recorded
}

func newGroupScore(g judge.GroupResult, scored bool) GroupScore {
	outcome := g.Outcome()
	group := GroupScore{
		Name: g.Group.Name, Verdict: outcome.Verdict, Reason: outcome.Reason, MaxScore: g.Group.Points, Hidden: g.Group.Hidden, Bonus: g.Group.Bonus,
	}
	if scored {
		group.Score = new(g.Score())
	}
	return group
}

func newCase(group *cases.Group, c *judge.CaseResult) Case {
	return Case{
		Name: c.Case.Name, Group: group.Name, Bonus: group.Bonus, Verdict: c.Verdict, Reason: c.Reason, Message: strings.TrimSpace(c.Explain()),
		CPU: millis(c.CPU), Wall: millis(c.Wall), MemoryKiB: c.Memory / cases.KiB, Rerun: c.Rerun, Failure: failureOfRun(c),
	}
}

// Outcome returns the verdict with its reason. It is zero if grading was interrupted.
func (s *Submission) Outcome() checker.Outcome {
	if s.Verdict == nil {
		return checker.Outcome{}
	}
	return checker.Outcome{Verdict: *s.Verdict, Reason: s.Reason}
}

// Rejected reports whether the submission has a verdict other than AC.
func (s *Submission) Rejected() bool { return s.Verdict != nil && *s.Verdict != checker.Accepted }

// Ran reports whether the program was built and run on the suite.
func (s *Submission) Ran() bool { return len(s.Groups) > 0 }

// Unexplained reports whether the program ran and was rejected, and no experiment confirmed a cause.
func (s *Submission) Unexplained() bool { return s.Rejected() && s.Ran() && len(s.Causes) == 0 }

// Failures yields each case that was not accepted.
func (s *Submission) Failures() iter.Seq[*Case] {
	return func(yield func(*Case) bool) {
		for i := range s.Cases {
			if s.Cases[i].Verdict != checker.Accepted && !yield(&s.Cases[i]) {
				return
			}
		}
	}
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

// Deciding returns the case that gave the submission its verdict, or nil if none did.
func (s *Submission) Deciding() *Case {
	for c := range s.Failures() {
		if c.Outcome() == s.Outcome() && !c.MissesBonus() {
			return c
		}
	}
	return nil
}

// Outcome returns that of the group's first failure, or AC.
func (g *GroupScore) Outcome() checker.Outcome {
	return checker.Outcome{Verdict: g.Verdict, Reason: g.Reason}
}

// Outcome returns the verdict with its reason.
func (c *Case) Outcome() checker.Outcome {
	return checker.Outcome{Verdict: c.Verdict, Reason: c.Reason}
}

// MissesBonus reports whether the case is a failure that costs only a bonus.
func (c *Case) MissesBonus() bool {
	return c.Bonus && c.Verdict != checker.Accepted && c.Verdict != checker.JudgeError
}

// FullName names the case within its suite.
func (c *Case) FullName() string {
	return judge.CaseName(&cases.Group{Name: c.Group}, &cases.Case{Name: c.Name})
}

// Identity returns the key by which a student is recognised from one run to the next. That is the
// LMS's id if there is one, because a name changes when a namesake joins the class.
func Identity(name, id string) string {
	if id != "" {
		return "id " + id
	}
	return "name " + name
}
