package judge

import (
	"context"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
)

// FindFault returns the line at which the program goes wrong on a case that gave it the verdict, or nil. It runs the
// program once more and, in C, C++ and Pascal, a second build with checks; a time-out gets only a moment of that.
// On a case that was accepted, only a misuse of memory counts. Of the fault, only Detail can tell of the case.
func (r *Runner) FindFault(ctx context.Context, c *cases.Case, verdict checker.Verdict) *result.Fault {
	r.judge.machine.RLock()
	defer r.judge.machine.RUnlock()
	return r.program.FindFault(ctx, c.Input, r.judge.suite.LimitsFor(c), verdict)
}

// findOverflow returns a misuse of memory in a case that the program has passed, or nil. It prefers one that students may see.
func (r *Runner) findOverflow(ctx context.Context, graded *result.Submission) *result.Fault {
	for _, hidden := range []bool{false, true} {
		for i := range graded.Cases {
			c := &graded.Cases[i]
			if !c.Accepted() || r.judge.setting.Groups[r.judge.setting.GroupOf(c)].Hidden != hidden {
				continue
			}
			if fault := r.FindFault(ctx, c.Input, checker.Accepted); fault != nil {
				fault.Hidden = hidden
				return fault
			}
		}
	}
	return nil
}

// Commands returns lines for a POSIX shell with which the program's author can build it as we did, in the folder
// of the hand-in, and a line that runs it on the file input. They hold no path of this machine, and are safe to show.
func (r *Runner) Commands(input string) (build []string, run string) {
	return r.program.Commands(input)
}

// VerifyChecks returns an error, which says what to do, if rejections in a language can name no faulty line on this machine.
func (j *Judge) VerifyChecks(ctx context.Context, l *Language) error {
	return j.builder.VerifyChecks(ctx, l)
}
