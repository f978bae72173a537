// Package course is one run over a class: its seed, its shard, the results that it takes over, and the files that it writes.
//
// [Prepare] checks all that can be wrong before any work. The caller then makes a judge of
// [Run.Suite], and calls [Run.Begin], [Run.Grade] and [Run.Write], in that order.
package course

import (
	"context"
	"fmt"
	"iter"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

// Options says what to grade, and what to write. Only HandIns and Suite are needed.
type Options struct {
	Tool    string   // the version of boxjudge
	HandIns []string // paths
	Intake  intake.Options
	Suite   string  // a path, or the name of a built-in suite
	Seed    *uint64 // nil for that of the reused reports, or else as [ChooseSeed] picks
	Shard   Shard
	Reuse   []Stored

	Reports    []string     // paths, whose extensions pick the formats
	Feedback   string       // a folder, or a zip for the LMS
	Sight      result.Sight // of the feedback
	Gradescope string
	Sources    string // a folder

	// Tell is given each thing that the user should know, as a line that may hold any text.
	Tell func(string)
}

// Run is a run whose options have all been checked. The caller closes it.
type Run struct {
	Suite    *cases.Suite
	Students []intake.Submission // of this shard
	Class    *result.Class       // Grade fills it in

	options Options
	handIns *intake.Class
	earlier *earlier
	files   output.Plan
	judge   *judge.Judge
	reused  []*result.Submission // by place in Students; nil for those to grade
}

// Prepare loads the suite, lists the students and plans the outputs. It runs no program.
func Prepare(options Options) (_ *Run, err error) {
	if options.Tell == nil {
		options.Tell = func(string) {}
	}
	r := &Run{options: options}
	for _, path := range options.HandIns {
		// The shell turns --reuse part-*.json into one report and several arguments, which would be graded as students.
		if len(options.Reuse) > 0 && output.KindAt(path) == output.ClassReport {
			return nil, fmt.Errorf("%s is a report, not a submission; each report needs a --reuse of its own", path)
		}
	}
	if r.earlier, err = newEarlier(options.Reuse); err != nil {
		return nil, err
	}
	if err := r.loadSuite(); err != nil {
		return nil, err
	}
	options.Intake.Ignore = r.ownPaths()
	if r.handIns, err = intake.Read(options.HandIns, options.Intake); err != nil {
		return nil, err
	}
	r.Students, r.Class = options.Shard.of(r.handIns.Submissions), result.NewClass(options.Tool, r.Suite)
	r.Class.Layout, r.Class.Shard = r.handIns.Layout(), options.Shard.String()
	if options.Intake.Encoding != nil {
		r.Class.Encoding, _ = htmlindex.Name(options.Intake.Encoding)
	}
	if err := r.planOutputs(); err != nil {
		r.Close()
		return nil, err
	}
	if skipped := r.handIns.Skipped; len(skipped) > 0 {
		const mostNamed = 50
		options.Tell("not taken for students: " + safetext.List(skipped, mostNamed))
	}
	return r, nil
}

// Close releases the class's archives.
func (r *Run) Close() { r.handIns.Close() }

// loadSuite takes the seed of the reused reports unless the user gave one, since results hold only at their own seed.
func (r *Run) loadSuite() (err error) {
	r.Suite, err = cases.LoadWith(r.options.Suite, func(needsSecret bool) (uint64, error) {
		if seed, err := r.earlier.seed(); r.options.Seed == nil && (seed != 0 || err != nil) {
			return seed, err
		}
		return ChooseSeed(r.options.Seed, r.options.Tell)(needsSecret)
	})
	if err != nil {
		return err
	}
	if warning := exposedInGrading(r.options.Suite, r.Suite); warning != "" {
		r.options.Tell(warning)
	}
	return r.Suite.CheckExpectations()
}

// Workload says how a class divides.
type Workload struct {
	Reused, ToGrade int
	// WhyGraded has the names of those who are graded, by the reason why no earlier result holds for them.
	WhyGraded map[string][]string
}

// Begin takes over each earlier result that still holds.
func (r *Run) Begin(ctx context.Context, j *judge.Judge) Workload {
	r.judge, r.Class.Isolation = j, result.Isolation(j.Isolation())
	work := Workload{WhyGraded: map[string][]string{}}
	for _, student := range r.Students {
		reused, why := r.takeOver(ctx, j, student)
		if r.reused = append(r.reused, reused); why != nil {
			work.ToGrade++
			work.WhyGraded[why.Error()] = append(work.WhyGraded[why.Error()], student.Name)
		}
	}
	work.Reused = len(r.Students) - work.ToGrade
	return work
}

// Grade adds reused and new results to the class, and yields each in the order of the students.
func (r *Run) Grade(ctx context.Context) iter.Seq[*result.Submission] {
	return func(yield func(*result.Submission) bool) {
		var entrants []judge.Entrant
		for i, student := range r.Students {
			if r.reused[i] == nil {
				entrants = append(entrants, judge.Entrant{Submission: student})
			}
		}
		nextGraded, stop := iter.Pull(r.judge.GradeEntrants(ctx, entrants))
		defer stop()
		for _, s := range r.reused {
			if s == nil {
				graded, _ := nextGraded()
				s = &graded
			}
			if !yield(r.Class.Add(*s)) {
				return
			}
		}
	}
}

// Write writes all outputs. After an interruption they get new names, so that they replace no complete result.
func (r *Run) Write() error {
	notes, err := r.files.Write(r.Class.Complete)
	for _, note := range notes {
		r.options.Tell(note)
	}
	return err
}
