package judge

import (
	"context"
	"errors"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/result"
)

var errDeadline = errors.New("the time for grading ran out")

// untilDeadline returns the context of all work on one submission.
func (j *Judge) untilDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if j.options.Deadline.IsZero() {
		return context.WithCancel(ctx)
	}
	return context.WithDeadlineCause(ctx, j.options.Deadline, errDeadline)
}

func isPastDeadline(ctx context.Context) bool { return errors.Is(context.Cause(ctx), errDeadline) }

// orNotRun returns the run, or marks its case as not run if the deadline has broken it off.
func orNotRun(ctx context.Context, run result.Case) result.Case {
	if run.Verdict != checker.JudgeError || !isPastDeadline(ctx) {
		return run
	}
	notRun := result.Case{Name: run.Name, NotRun: true}
	notRun.Input = run.Input
	notRun.Fail(checker.TimeLimitExceeded, "not run, because "+errDeadline.Error(), "")
	return notRun
}

// LongestGrading returns how long one job can take to grade one program in a language, on the given share of a CPU:
// the build, a close call and its second run on every case, the runs for the forgiven score, and the diagnosis.
func LongestGrading(suite *cases.Suite, l *Language, cpuShare float64) time.Duration {
	const experiments = 3 + 3 // time limits: for the simplest maze, and for the diagnosis
	longest := func(limits cases.Limits) float64 {
		return max(float64(limits.CPUTime(l.TimeFactor))/cpuShare, float64(limits.WallTime(l.TimeFactor)))
	}
	const builds = 2 // the second one looks for the faulty line
	total := builds*float64(language.DefaultCompilerLimits().CPU)/cpuShare + experiments*longest(suite.Limits)
	for g, c := range suite.Cases() {
		runs := loadFactor + 1
		if c == &g.Cases[0] { // a program that needs files fails it first
			runs *= 2
		}
		total += runs * longest(suite.LimitsFor(c))
	}
	return time.Duration(total)
}
