// Package explain shows why a program was rejected, by running it on inputs of its own choice.
//
// It first finds a witness: a small input that the program fails. It starts from
// an open case, or else from fresh mazes, and from a hidden case only where
// those all pass. It shrinks that input, and runs the result again.
//
// Then it tries each row of a table of causes. A row is an experiment: the program
// must fail on mazes that ask for one thing, in the way that the mistake
// predicts, and pass mazes that differ in that thing alone. Nothing is read from the source.
// Last, it compares the program's costs with those of the known mistakes.
//
// Fresh mazes are the same for every program and owe nothing to a suite or its seed.
// The work is bounded by a count of runs, so that the machine's load changes no result.
package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// Program is a program that can be experimented on. A [*judge.Runner] is one.
type Program interface {
	Try(ctx context.Context, c *cases.Case, conditions judge.Conditions) judge.Trial
	FindFault(ctx context.Context, c *cases.Case, verdict checker.Verdict) *result.Fault
	Commands(input string) (build []string, run string)
}

// Known is what has been seen of a program. At least one of Open and Hidden is set.
type Known struct {
	Open, Hidden *result.Case // a failure that the program's author may see, and one that they may not
	Simplest     *judge.Trial // a run of the maze SBT under whole limits, if there has been one
	Passed       []*cases.Case
	TimesOut     bool // it has timed out on some case
	Size         int  // the most rows and columns that the program has to handle
}

// GradingRuns is how many runs grading spends on shrinking one input.
const GradingRuns = 50

// Rejections returns the value for [judge.Options.Diagnose] that explains each rejection on a suite.
func Rejections(suite *cases.Suite) func(context.Context, *judge.Runner, *result.Submission) result.Diagnosis {
	return func(ctx context.Context, runner *judge.Runner, graded *result.Submission) result.Diagnosis {
		known := knownFrom(suite, graded)
		if known.Simplest = runner.Endless(); known.Open == nil && known.Hidden == nil {
			return result.Diagnosis{} // it fails only where it was not run
		}
		diagnosis := Diagnose(ctx, runner, known, GradingRuns)
		for c := range graded.Failures() {
			dropDisagreeingHint(&diagnosis, c.Failure, &c.Message)
		}
		return diagnosis
	}
}

func knownFrom(suite *cases.Suite, graded *result.Submission) Known {
	known, hidden := Known{Size: cmp.Or(graded.Deciding().Input.Limits, &suite.Limits).Size}, map[string]bool{}
	for _, g := range graded.Groups {
		hidden[g.Name] = g.Hidden
	}
	for _, c := range graded.Cases {
		switch {
		case c.Bonus || c.NotRun || c.ShortLimits:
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

// Diagnose finds a witness, the causes, the mistake and the faulty line. It spends at most shrinkRuns on shrinking one
// input, and a few time limits on runs that time out. There is no witness if the program never fails again.
func Diagnose(ctx context.Context, program Program, known Known, shrinkRuns int) (d result.Diagnosis) {
	l := newLab(ctx, program, known)
	d.Witness = l.findWitness(shrinkRuns)
	witness := l.witness
	d.Causes = l.findCauses()
	if match := l.findMistake(); match != nil {
		d.Mistake = &result.Mistake{Name: string(match.Name), Evidence: match.Evidence, Advice: match.Name.Advice()}
		if d.Witness != nil && d.Witness.Maze > 0 {
			d.Witness.Misstep = misstepOf(match, witness.answers[d.Witness.Maze-1])
		}
	}
	if d.Witness != nil {
		dropDisagreeingHint(&d, d.Witness.Failure, &d.Witness.Message)
	}
	if d.Fault = l.findFault(witness, d.Witness); !d.HasCause() {
		d.NextStep = l.nextStep(d.Witness, d.Fault)
	}
	return d
}

// findFault looks for the faulty line on the witness, or else on the graded case: a failure that does not repeat is often a misuse of memory.
func (l *lab) findFault(witness *trial, shown *result.Witness) *result.Fault {
	failed, hidden := l.start, l.known.Open == nil
	if witness != nil {
		failed, hidden = &witness.Case, shown.Hidden
	}
	fault := l.program.FindFault(l.ctx, failed.Input, failed.Verdict)
	if fault != nil {
		fault.Hidden = hidden
	}
	return fault
}

// dropDisagreeingHint takes out the checker's hint on an illegal move, which is about the case of its letter, where
// another cause is confirmed. A short answer may happen to work in the other case.
func dropDisagreeingHint(d *result.Diagnosis, failure *result.Failure, message *string) {
	isAboutCase := func(c result.Cause) bool { return c.Name == cases.LetterCase }
	if failure.Hint != "" && failure.Illegal > 0 && d.HasCause() && !slices.ContainsFunc(d.Causes, isAboutCase) {
		lines := slices.DeleteFunc(strings.SplitAfter(*message, "\n"), func(line string) bool { return strings.Contains(line, failure.Hint) })
		failure.Hint, *message = "", strings.Join(lines, "")
	}
}
