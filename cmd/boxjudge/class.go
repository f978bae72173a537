package main

import (
	"context"
	"iter"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

// classRun is a run of grade whose arguments have all been checked.
type classRun struct {
	suite   *cases.Suite
	class   []intake.Submission
	reuse   *reuse
	grading *report.Grading
	files   *outputs
}

// run grades the class, shows each result as it comes, and writes the files.
func (r *classRun) run(c *cli.Context) error {
	// Collect garbage sooner. The heap is mostly results that stay, so the default would double it for nothing.
	debug.SetGCPercent(40)
	ctx, stop := interruptible(c)
	defer stop()
	screen, options := &screen{}, judgeOptions(c)
	options.Progress, options.Diagnose = screen.advance, explain.Rejections(r.suite)
	j, err := newJudge(ctx, r.suite, options)
	if err != nil {
		return err
	}
	defer j.Close()
	r.grading.Isolation = j.Isolation()
	text, code := report.NewText(screen, paint), exitOK
	plan := r.reuse.plan(ctx, j, r.grading.Grading, r.class)
	if c.IsSet("reuse") {
		text.Reused(len(r.class)-len(plan.toGrade), plan.obstacles)
	}
	text.BeginClass(&r.grading.Setting, names(r.class))
	screen.startBar(len(plan.toGrade) * countCases(r.suite))
	for recorded := range r.record(ctx, j, plan) {
		if code = max(code, exitFor(recorded.Outcome())); recorded.Verdict != nil {
			text.Submission(recorded)
		}
	}
	screen.endBar()
	filesErr := r.files.write(r.grading.Complete) // first, since a pager can block the text for as long as it likes
	text.EndClass(r.grading)
	return finish(code, filesErr, text.Err())
}

// record adds reused and new results to the record, in the order of the class.
func (r *classRun) record(ctx context.Context, j *judge.Judge, plan plan) iter.Seq[*record.Submission] {
	return func(yield func(*record.Submission) bool) {
		nextGraded, stop := iter.Pull(j.Grade(ctx, plan.toGrade))
		defer stop()
		for i, student := range r.class {
			var recorded *record.Submission
			if earlier := plan.reusable[i]; earlier != nil {
				recorded = r.grading.Reuse(earlier, student)
			} else {
				result, _ := nextGraded()
				recorded = r.grading.Add(&result)
			}
			if !yield(recorded) {
				return
			}
		}
	}
}

func names(class []intake.Submission) (names []string) {
	for _, student := range class {
		names = append(names, student.Name)
	}
	return names
}
