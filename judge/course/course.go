// Package course is one run over a class: its seed, its shard, the results that it takes over, and the files that it writes.
//
// [Prepare] checks all that can be wrong before any work. The caller then makes a judge of
// [Run.Suite], and calls [Run.Begin], [Run.Grade] and [Run.Write], in that order.
package course

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/regression"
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
	// AllCases goes on after a failure in a group, which changes no verdict and no score.
	AllCases bool
	Reuse    []Stored
	Adjust   string // the path of the instructor's decisions
	Roster   string // the path of the LMS's sheet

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
	Suite *cases.Suite
	Class *result.Class // Grade fills it in

	options     Options
	handIns     *intake.Class
	students    []student // of this shard
	adjustments cases.Adjustments
	mended      []string     // paths at the top of the class that are no students
	outOf       cases.Points // full marks in the LMS, if known
	earlier     *earlier
	files       output.Plan
	checkpoint  *checkpoint // nil without a JSON report
	judge       *judge.Judge
}

// Prepare loads the suite, lists the students and plans the outputs. It runs no program.
func Prepare(options Options) (_ *Run, err error) {
	if options.Tell == nil {
		options.Tell = func(string) {}
	}
	r := &Run{options: options, files: output.Plan{Tell: options.Tell}}
	for _, path := range options.HandIns {
		// The shell turns --reuse part-*.json into one report and several arguments, which would be graded as students.
		if len(options.Reuse) > 0 && output.KindAt(path) == output.ClassReport {
			return nil, fmt.Errorf("%s is a report, not a submission; each report needs a --reuse of its own", path)
		}
	}
	if r.earlier, err = newEarlier(options.Reuse); err != nil {
		return nil, err
	}
	if options.Adjust == "" {
		r.tellOf(r.earlier.adjustedNames(), "without --adjust, these go back to their raw scores")
	}
	if err := r.loadSuite(); err != nil {
		return nil, err
	}
	if options.Adjust != "" {
		if r.adjustments, err = cases.LoadAdjustments(options.Adjust); err != nil {
			return nil, err
		}
	}
	r.mended = r.mendedPaths()
	options.Intake.Ignore = r.ownPaths()
	if r.handIns, err = intake.Read(options.HandIns, options.Intake); err != nil {
		return nil, err
	}
	r.Class = result.NewClass(options.Tool, r.Suite)
	r.Class.Layout, r.Class.Shard = r.handIns.Layout(), options.Shard.String()
	if options.Intake.Encoding != nil {
		r.Class.Encoding, _ = htmlindex.Name(options.Intake.Encoding)
	}
	if err = r.listStudents(); err == nil {
		err = r.planOutputs()
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	r.tellOf(r.handIns.Skipped, "not taken for students")
	r.tellUnknownLateness()
	return r, nil
}

// listStudents holds the roster and the decisions against the whole class, so that every shard takes the same files.
func (r *Run) listStudents() error {
	class := make([]student, len(r.handIns.Submissions))
	for i, handIn := range r.handIns.Submissions {
		class[i].Submission = handIn
	}
	if r.options.Roster != "" {
		if err := r.applyRoster(class); err != nil {
			return err
		}
	}
	for i := range class {
		r.settleLateness(&class[i])
	}
	err := r.applyDecisions(class)
	r.students = r.options.Shard.of(class)
	return err
}

// Names returns the names of the students of this shard.
func (r *Run) Names() (names []string) {
	for _, s := range r.students {
		names = append(names, s.Name)
	}
	return names
}

// Inputs returns the paths that the run reads besides the hand-ins, which no program may see.
func (r *Run) Inputs() []string {
	paths := append([]string{r.options.Adjust, r.options.Roster}, r.Suite.Files...)
	for _, d := range r.adjustments.Students {
		paths = append(paths, d.Use)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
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

// Workload is what is known before any program runs.
type Workload struct {
	Reused, ToGrade int
	// WhyGraded has the names of those who are graded, by the reason why no earlier result holds for them.
	WhyGraded map[string][]string
	// Gaps says how many known mistakes would pass a suite of the user's own. It may be empty.
	Gaps string
}

// Begin takes over each earlier result that still holds.
func (r *Run) Begin(ctx context.Context, j *judge.Judge) Workload {
	r.judge, r.Class.Isolation = j, result.Isolation(j.Isolation())
	work := Workload{WhyGraded: map[string][]string{}}
	if len(r.Suite.Files) > 0 && r.options.Gradescope == "" { // Gradescope grades each upload by itself, and shows nobody this line
		work.Gaps = regression.DescribeGaps(ctx, r.Suite)
	}
	for i := range r.students {
		s := &r.students[i]
		if s.handedIn != nil {
			s.replaced, _ = r.takeOver(ctx, *s.handedIn)
		}
		var why error
		if s.reused, why = r.takeOver(ctx, s.Submission); why != nil {
			work.ToGrade++
			work.WhyGraded[why.Error()] = append(work.WhyGraded[why.Error()], s.Name)
		}
	}
	work.Reused = len(r.students) - work.ToGrade
	return work
}

// Grade adds reused and new results to the class, adjusts them, and yields each in the order of the students.
func (r *Run) Grade(ctx context.Context) iter.Seq[*result.Submission] {
	return func(yield func(*result.Submission) bool) {
		var entrants []judge.Entrant
		for _, s := range r.students {
			if s.reused == nil {
				keep := func(graded *result.Submission) { r.checkpoint.add(r.adjusted(*graded, &s)) }
				entrants = append(entrants, judge.Entrant{Submission: s.Submission, EveryCase: r.options.AllCases, Finished: keep})
			}
		}
		if r.checkpoint != nil && len(entrants) > 0 {
			r.beginCheckpoint()
			defer r.closeCheckpoint()
		}
		nextGraded, stop := iter.Pull(r.judge.GradeEntrants(ctx, entrants))
		defer stop()
		for _, s := range r.students {
			graded := s.reused
			if graded == nil {
				next, _ := nextGraded()
				graded = &next
			}
			if !yield(r.Class.Add(r.adjusted(*graded, &s))) {
				return
			}
		}
	}
}

// Write writes all outputs. After an interruption they get new names, so that they replace no complete result.
func (r *Run) Write() error {
	err := r.files.Write(r.Class.Complete)
	if r.checkpoint != nil {
		r.endCheckpoint(err == nil && r.Class.Complete)
	}
	return err
}
