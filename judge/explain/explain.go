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

// history is what has been seen of a program. At least one of open and hidden is set.
type history struct {
	open, hidden *result.Case // a failure that the program's author may see, and one that they may not
	simplest     *judge.Trial // a run of the maze SBT under whole limits, if there has been one
	passed       []*cases.Case
	timesOut     bool // it has timed out on some case
	size         int  // the most rows and columns that the program has to handle
}

// gradingRuns is how many runs grading spends on shrinking one input.
const gradingRuns = 50

// Rejections returns the value for [judge.Options.Diagnose] that explains each rejection on a suite.
func Rejections(suite *cases.Suite) func(context.Context, *judge.Runner, *result.Submission) result.Diagnosis {
	return func(ctx context.Context, runner *judge.Runner, graded *result.Submission) result.Diagnosis {
		known := knownFrom(suite, graded)
		if known.simplest = runner.Endless(); known.open == nil && known.hidden == nil {
			return result.Diagnosis{} // it fails only where it was not run
		}
		diagnosis := investigate(ctx, runner, known, gradingRuns)
		for c := range graded.Failures() {
			dropDisagreeingHint(&diagnosis, c.Failure, &c.Message)
		}
		return diagnosis
	}
}

func knownFrom(suite *cases.Suite, graded *result.Submission) history {
	known, hidden := history{size: cmp.Or(graded.Deciding().Input.Limits, &suite.Limits).Size}, map[string]bool{}
	for _, g := range graded.Groups {
		hidden[g.Name] = g.Hidden
	}
	for _, c := range graded.Cases {
		switch {
		case c.Bonus || c.NotRun || c.ShortLimits:
			continue
		case c.Accepted():
			known.passed = append(known.passed, c.Input)
		case hidden[c.Group]:
			known.hidden = cmp.Or(known.hidden, &c)
		default:
			known.open = cmp.Or(known.open, &c)
		}
		known.timesOut = known.timesOut || c.Verdict == checker.TimeLimitExceeded
	}
	return known
}

// investigate finds a witness, the causes, the mistake and the faulty line. It spends at most shrinkRuns on shrinking one
// input, and a few time limits on runs that time out. There is no witness if the program never fails again.
func investigate(ctx context.Context, program Program, known history, shrinkRuns int) (d result.Diagnosis) {
	l := newLab(ctx, program, known)
	d.Witness = l.findWitness(shrinkRuns)
	l.fault = l.findFault(d.Witness)
	var shown answer // read before an experiment changes the setup
	if d.Witness != nil && d.Witness.Maze > 0 {
		shown = l.witness.answers[d.Witness.Maze-1]
	}
	d.Fault, d.Causes = l.fault, l.findCauses()
	if match, answers := l.findMistake(); match != nil {
		d.Mistake = &result.Mistake{Name: string(match.Name), Evidence: match.Evidence, Advice: match.Name.Advice()}
		if misstep := misstepOf(match, shown); misstep != nil {
			d.Witness.Misstep = misstep
		} else if d.Witness != nil && !d.Witness.Hidden && d.Fault == nil { // a fault is that of the first witness
			d.Witness = cmp.Or(l.witnessWithMisstep(match, answers, d.Witness.Verdict), d.Witness)
		}
	}
	if d.Witness != nil {
		dropDisagreeingHint(&d, d.Witness.Failure, &d.Witness.Message)
	}
	if !d.HasCause() {
		d.NextStep = l.nextStep(d.Witness, d.Fault)
	}
	return d
}

// findFault looks for the faulty line on the witness, or else on the graded case: a failure that does not repeat is often a misuse of memory.
func (l *lab) findFault(shown *result.Witness) *result.Fault {
	failed, hidden := l.start, l.known.open == nil
	if shown != nil {
		failed, hidden = &l.witness.Case, shown.Hidden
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
