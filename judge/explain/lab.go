package explain

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

const (
	// mostTimeLimits is how much time a program that times out may cost, in its own time limits.
	mostTimeLimits = 3
	// shortShare is the part of a time limit after which such a program is stopped,
	// besides its time to start. An endless loop needs no more to show itself.
	shortShare = 1.0 / 12
)

// lab runs one program within a budget, and remembers what it has seen.
type lab struct {
	ctx     context.Context
	program Program
	known   Known
	start   *result.Case // the failure to explain

	allowance
	timeLimits float64 // left for the whole diagnosis; they count only once the program has timed out
	timesOut   bool
	shortShare float64
	broken     bool // the judge failed, so nothing more is run

	byInput  map[string]*trial
	shared   map[*maze.Maze]answer // from runs that came to their end
	trials   []*trial              // in order
	witness  *trial
	unsteady bool                    // one input gave two outcomes
	spoilers []func(*maze.Maze) bool // each holds for the mazes that a cause found so far may spoil
}

// allowance is what one stage of the work may still spend.
type allowance struct {
	runs, timeOuts int
	keepBack       float64 // time limits that later stages need
}

// trial is one run. Where the budget allowed none, it and its answers have no verdict.
type trial struct {
	result.Case
	clues      judge.Clues
	mazes      []*maze.Maze
	answers    []answer // one for each maze
	endedBadly bool     // in a crash or past a limit
	cutShort   bool     // it was stopped before its time limit, and might have passed
}

func (t *trial) failed() bool { return t.Verdict != "" && !t.Accepted() }

func newLab(ctx context.Context, program Program, known Known) *lab {
	return &lab{
		ctx: ctx, program: program, known: known, start: cmp.Or(known.Open, known.Hidden),
		timeLimits: mostTimeLimits, shortShare: shortShare, byInput: map[string]*trial{}, shared: map[*maze.Maze]answer{},
	}
}

// run gives the program an input of these mazes. If it has had that input before, the earlier trial is returned.
func (l *lab) run(mazes ...*maze.Maze) *trial {
	if t := l.byInput[string(maze.Format(mazes...))]; t != nil {
		return t
	}
	return l.runAgain(mazes...)
}

// alone returns the answer to a maze in an input of its own, which no other maze can have spoilt.
func (l *lab) alone(m *maze.Maze) answer { return l.run(m).answers[0] }

// runAgain is like run, but always starts the program. One that has timed out before is stopped early.
func (l *lab) runAgain(mazes ...*maze.Maze) *trial {
	if l.timesOut {
		return l.try(mazes, judge.Conditions{TimeShare: l.shortShare})
	}
	return l.try(mazes, judge.Conditions{TimeShare: 1})
}

func (l *lab) try(mazes []*maze.Maze, conditions judge.Conditions) *trial {
	if l.runs <= 0 || l.timeOuts <= 0 || l.timeLimits-conditions.TimeShare < l.keepBack || l.broken || l.ctx.Err() != nil {
		return notRun(mazes)
	}
	c, err := cases.NewCase("witness", mazes...)
	if err != nil {
		return notRun(mazes)
	}
	c.Limits = l.start.Input.Limits
	ran := l.program.Try(l.ctx, &c, conditions)
	if l.broken = ran.Verdict == checker.JudgeError; l.broken {
		return notRun(mazes)
	}
	t := &trial{Case: ran.Case, clues: ran.Clues, mazes: mazes, answers: readAnswers(&ran), endedBadly: endedBadly(&ran)}
	t.cutShort = t.Verdict == checker.TimeLimitExceeded && conditions.TimeShare < 1
	if l.charge(t, ran.TimeShare, conditions.TimeShare); !conditions.SmallStack {
		l.remember(t)
	}
	return t
}

func notRun(mazes []*maze.Maze) *trial {
	t := &trial{mazes: mazes}
	for _, m := range mazes {
		t.answers = append(t.answers, answer{maze: m})
	}
	return t
}

// charge takes a run off the budget. used and allowed are shares of a time limit.
func (l *lab) charge(t *trial, used, allowed float64) {
	if len(l.trials) == 0 && t.Verdict != checker.TimeLimitExceeded { // the first input is trivial
		l.shortShare = min(1, shortShare+2*used)
	}
	l.runs -= weight(t.mazes)
	if t.Verdict == checker.TimeLimitExceeded {
		l.timeOuts, l.timesOut, used = l.timeOuts-1, true, allowed
	}
	if l.timesOut || l.known.TimesOut {
		l.timeLimits, l.timesOut = l.timeLimits-used, true
	}
}

// weight returns how many runs an input counts as. It grows with the states of a search, one for each pair of floor cells.
func weight(mazes []*maze.Maze) int {
	const statesPerRun, heaviest = 60_000, 5
	states := 0
	for _, m := range mazes {
		states += floorCells(m) * floorCells(m)
	}
	return min(1+states/statesPerRun, heaviest)
}

func (l *lab) remember(t *trial) {
	input := string(t.Input.Input)
	if earlier := l.byInput[input]; earlier != nil && earlier.Accepted() != t.Accepted() {
		l.unsteady = l.unsteady || !timedOut(earlier) && !timedOut(t)
	}
	l.byInput[input], l.trials = t, append(l.trials, t)
	for _, a := range t.answers {
		if !t.endedBadly {
			l.shared[a.maze] = a
		}
	}
}

func timedOut(t *trial) bool { return t.Verdict == checker.TimeLimitExceeded }

// together returns the answers to the mazes, and puts many into one input to save runs. A right answer can be trusted.
// A wrong one is only a lead to follow up, since an earlier maze of the input may be to blame.
func (l *lab) together(mazes []*maze.Maze) (answers []answer) {
	var unseen []*maze.Maze
	for _, m := range mazes {
		if a, seen := l.shared[m]; seen {
			answers = append(answers, a)
		} else {
			unseen = append(unseen, m)
		}
	}
	for _, input := range lightInputs(unseen) {
		answers = append(answers, l.run(input...).answers...)
	}
	return answers
}

// mostLeads is how many wrong answers of shared inputs are followed up, each in a run of its own.
const mostLeads = 6

// failures returns up to `enough` wrong answers for which matches holds. Each is confirmed with its maze alone in an input.
func (l *lab) failures(mazes []*maze.Maze, enough int, matches func(answer) bool) (found []answer) {
	leads := slices.DeleteFunc(l.together(mazes), answer.isRight)
	slices.SortStableFunc(leads, func(a, b answer) int { return rank(matches(b)) - rank(matches(a)) })
	for _, lead := range leads[:min(len(leads), mostLeads)] {
		if a := l.alone(lead.maze); a.isWrong() && matches(a) {
			if found = append(found, a); len(found) == enough {
				break
			}
		}
	}
	return found
}

// handles reports whether the program finds the fewest pushes in all the mazes, of which there must be some.
// Walks are left aside, so that a mistake in them hides no other.
func (l *lab) handles(mazes []*maze.Maze) bool {
	leads := slices.DeleteFunc(l.together(mazes), answer.isSound)
	return len(mazes) > 0 && !slices.ContainsFunc(leads[:min(len(leads), mostLeads)], func(lead answer) bool {
		return !l.alone(lead.maze).isSound()
	})
}

// rank returns 1 for true and 0 for false.
func rank(first bool) int {
	if first {
		return 1
	}
	return 0
}

// passedMazes yields the mazes that the program has answered soundly, in experiments and in grading.
func (l *lab) passedMazes() iter.Seq[*maze.Maze] {
	return func(yield func(*maze.Maze) bool) {
		for _, t := range l.trials {
			for _, a := range t.answers {
				if a.isSound() && !yield(a.maze) {
					return
				}
			}
		}
		for _, c := range l.known.Passed {
			for _, solved := range c.Mazes {
				if !yield(solved.Maze) {
					return
				}
			}
		}
	}
}
