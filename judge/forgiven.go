package judge

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// readForgivingly judges a run once more with the forgiving reader, if only its output was at fault.
func (o *observation) readForgivingly(run *result.Case) {
	run.Forgiven = run.Outcome
	if !o.Succeeded() || run.Verdict != checker.WrongAnswer && run.Verdict != checker.PresentationError {
		return
	}
	if o.outputIsCut {
		run.Forgiven = checker.Outcome{}
		return
	}
	found, err := forgive.CheckOutput("", run.Input.Optima(), bytes.NewReader(o.output), nil)
	if err == nil && hasAnswers(found.Outcome) && found.Outcome != run.Outcome {
		run.Forgiven, run.Flaws = found.Outcome, found.Flaws
	}
}

// hasAnswers reports whether an outcome is one of answers that were found and replayed.
func hasAnswers(o checker.Outcome) bool {
	return o.Accepted() || o.Verdict == checker.WrongAnswer && o.Reason != checker.MissingAnswer
}

// forgiveFormat gives a result the score that it would have with its format mended, if that changes anything.
// It runs only the cases that grading has left out, unless the program needs files.
func (r *Runner) forgiveFormat(ctx context.Context, graded *result.Submission) {
	known := map[*cases.Case]result.Case{}
	for _, run := range graded.Cases {
		if run.Forgiven.Verdict != "" {
			known[run.Input] = run
		}
	}
	var toMend []string
	if !slices.ContainsFunc(graded.Cases, func(c result.Case) bool { return c.Forgiven.Accepted() }) {
		toMend = r.filesToMend(ctx)
	}
	conditions := Conditions{Files: toMend != nil, wholeOutput: true}
	if conditions.Files {
		clear(known)
	}
	var flaws forgive.Flaws
	s := newSchedule(r.judge.suite)
	for b := range s.untaken() {
		b.complete(func(c *cases.Case) result.Case {
			run, found := known[c]
			if !found {
				run = r.runUnder(ctx, c, conditions)
			}
			if flaws |= run.Flaws; run.Forgiven.Accepted() {
				run.Outcome = run.Forgiven
			}
			return run
		})
	}
	mended := result.Submission{Cases: s.results()}
	r.judge.setting.Settle(&mended)
	if toMend = append(toMend, flaws.Sentences()...); len(toMend) > 0 && mended.Score != nil && ctx.Err() == nil {
		graded.ForgivenScore, graded.ToMend = mended.Score, toMend
	}
}

// filesToMend says which files the program must do without, if it answers the simplest
// maze with them and not otherwise. So no name can give a hidden case away.
func (r *Runner) filesToMend(ctx context.Context) (sentences []string) {
	const shareOfEndless, longestName = 0.1, 60
	c, conditions := r.judge.simplestCase(), Conditions{Files: true}
	if r.endless != nil {
		conditions.TimeShare = shareOfEndless
	}
	with := r.Try(ctx, c, conditions)
	if with.FileRead+with.FileWritten == "" || !hasAnswers(with.Forgiven) {
		return nil
	}
	if r.endless == nil {
		if without := r.Try(ctx, c, Conditions{}); without.Forgiven == with.Forgiven {
			return nil
		}
	}
	if with.FileRead != "" {
		sentences = append(sentences, fmt.Sprintf("Read the mazes from standard input, not from the file %s.", safetext.Quote(with.FileRead, longestName)))
	}
	if with.FileWritten != "" {
		sentences = append(sentences, fmt.Sprintf("Print the answers on standard output, and do not write the file %s.", safetext.Quote(with.FileWritten, longestName)))
	}
	return sentences
}

// takeWrittenFile makes the private file the run's output, unless stdout has answers: the file may be a log.
func (o *observation) takeWrittenFile(c *cases.Case) (err error) {
	if o.Written == "" {
		return nil
	}
	if printed, _ := forgive.Read("", c.Mazes, string(o.output)); printed[0].Text == "" {
		o.output, o.outputIsCut = []byte(o.Written), false
		o.checked, err = checker.CheckOutput(c.Optima(), bytes.NewReader(o.output), nil)
	}
	return err
}
