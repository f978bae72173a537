// Package explain shows why a program was rejected, by running it on inputs of its own choice.
//
// It first finds a witness: a small input that the program fails. It starts from
// an open case, or else from fresh mazes, and from a hidden case only where
// those all pass. It shrinks that input, and runs the result again.
//
// Then it tries each row of a table of causes. A row is an experiment: the program
// must fail on mazes that ask for one thing, in the way that the mistake
// predicts, and pass mazes that differ in that thing alone. Nothing is read from the source.
//
// Fresh mazes are the same for every program and owe nothing to a suite or its seed.
// The work is bounded by a count of runs, so that the machine's load changes no result.
package explain

import (
	"cmp"
	"context"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// Program runs one case as an experiment. A [*judge.Runner] is one.
type Program interface {
	Try(ctx context.Context, c *cases.Case, conditions judge.Conditions) judge.Trial
}

// Known is what has been seen of a program. At least one of Open and Hidden is set.
type Known struct {
	Open, Hidden *result.Case // a failure that the program's author may see, and one that they may not
	Passed       []*cases.Case
	TimesOut     bool // it has timed out on some case
	Size         int  // the most rows and columns that the program has to handle
}

// GradingRuns is how many runs grading spends on shrinking one input.
const GradingRuns = 50

// Rejections returns the value for [judge.Options.Diagnose] that explains each rejection on a suite.
func Rejections(suite *cases.Suite) func(context.Context, *judge.Runner, *result.Submission) result.Diagnosis {
	return func(ctx context.Context, runner *judge.Runner, graded *result.Submission) result.Diagnosis {
		return Diagnose(ctx, runner, knownFrom(suite, graded), GradingRuns)
	}
}

func knownFrom(suite *cases.Suite, graded *result.Submission) Known {
	known, hidden := Known{Size: cmp.Or(graded.Deciding().Input.Limits, &suite.Limits).Size}, map[string]bool{}
	for _, g := range graded.Groups {
		hidden[g.Name] = g.Hidden
	}
	for _, c := range graded.Cases {
		switch {
		case c.Bonus:
			continue
		case c.Accepted():
			known.Passed = append(known.Passed, c.Input)
		case hidden[c.Group]:
			known.Hidden = cmp.Or(known.Hidden, &c)
		default:
			known.Open = cmp.Or(known.Open, &c)
		}
		known.TimesOut = known.TimesOut || c.Verdict == checker.TimeLimitExceeded
	}
	return known
}

// Diagnose finds a witness and the causes. It spends at most shrinkRuns on shrinking one input, and
// three time limits on runs that time out. There is no witness if the program never fails again.
func Diagnose(ctx context.Context, program Program, known Known, shrinkRuns int) result.Diagnosis {
	l := newLab(ctx, program, known)
	witness := l.findWitness(shrinkRuns)
	return result.Diagnosis{Witness: witness, Causes: l.findCauses()}
}
