package result

import (
	"cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// View is all that one student may see of their result. It has nothing of other students, never the seed, and of a
// hidden group only its name, points, verdict and hint. Whatever is written for students takes a View and nothing else.
type View struct {
	Suite     string
	Isolation Isolation

	Name, ID string
	Origin
	Language cases.LanguageName
	Dialect  string
	Files    []string

	checker.Outcome
	Message, Warnings, Note string
	Marks
	Diagnosis
	// Opening is the failure to show first: the witness, or else a failed case. It is nil if none may be seen.
	Opening *ShownFailure
	Groups  []GroupView // empty if the program never ran

	short, notRun []string // the groups that were not run in full
}

// GroupView is how the program did on one group.
type GroupView struct {
	GroupScore
	Hint    string        // where it may help
	Failure *ShownFailure // its first one, if that may be seen
}

// ShownFailure is a failed run with its input.
type ShownFailure struct {
	checker.Outcome
	Failure
	Case           string // its full name; empty for the witness
	Input, Message string
	Hidden         bool // it is shown only because the view reveals hidden groups
}

// Sight says how much a view shows of hidden groups.
type Sight bool

// The sights.
const (
	OpenGroups Sight = false
	AllGroups  Sight = true // for the instructor, and for students after the deadline
)

// View is the one place that decides what a student sees. It copies what is allowed, so a new field stays private until it is named here.
func (s *Setting) View(of *Submission, sight Sight) *View {
	sees := func(hidden bool) bool { return !hidden || sight == AllGroups }
	v := &View{
		Suite: s.Suite, Isolation: s.Isolation,
		Name: of.Name, ID: of.ID, Origin: of.Origin, Language: of.Language, Dialect: of.Dialect, Files: of.Files,
		Outcome: of.Outcome, Message: of.Message, Warnings: of.Warnings, Note: of.Note, Marks: of.Marks,
		Diagnosis: Diagnosis{Mistake: of.Mistake, Causes: of.Causes, NextStep: of.NextStep},
	}
	v.short, v.notRun = of.cutShort()
	if c := of.Deciding(); c != nil && !sees(s.Groups[s.GroupOf(c)].Hidden) {
		v.Reason = ""
	}
	if f := of.Fault; f != nil {
		if v.Fault = f; !sees(f.Hidden) {
			v.Fault = &Fault{File: f.File, Line: f.Line, What: f.What, Source: f.Source, Crash: f.Crash, Hidden: true}
		}
	}
	if w := of.Witness; w != nil && sees(w.Hidden) {
		v.Witness, v.Opening = w, &ShownFailure{w.Outcome, *w.Failure, "", w.Input, w.Message, w.Hidden}
	}
	for i, g := range of.Groups {
		group := GroupView{GroupScore: g, Hint: s.Hint(of, i)}
		if !sees(g.Hidden) {
			group.Reason = ""
		} else if c := of.FirstFailure(g.Name); c != nil && !c.NotRun {
			group.Failure = &ShownFailure{c.Outcome, *c.Failure, c.FullName(), s.Inputs[cmp.Or(c.InputKey, c.FullName())], c.Message, g.Hidden}
			if !c.MissesBonus() {
				v.Opening = cmp.Or(v.Opening, group.Failure)
			}
		}
		v.Groups = append(v.Groups, group)
	}
	return v
}

// Ran reports whether the program was built and run on the suite.
func (v *View) Ran() bool { return len(v.Groups) > 0 }
