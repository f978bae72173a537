package explain

import (
	"bytes"
	"cmp"
	"context"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

const (
	// mostTimeLimits is how much time a program that times out may cost, in its own time limits.
	mostTimeLimits = 3
	// endlessTimeLimits is what is left of that for a program that does not end on the simplest maze.
	endlessTimeLimits = 0.4
	// shortShare is the part of a time limit after which such a program is stopped,
	// besides its time to start. An endless loop needs no more to show itself.
	shortShare = 1.0 / 12
)

// lab runs one program within a budget, and remembers what it has seen.
type lab struct {
	ctx     context.Context
	program Program
	known   history
	start   *result.Case // the failure to explain

	setup setup // of all runs, once an experiment has shown that the program needs it
	allowance
	timeLimits float64 // left for the whole diagnosis; they count only once the program has timed out
	timesOut   bool
	shortShare float64
	broken     bool // the judge failed, so nothing more is run

	byInput  map[string]*trial
	shared   map[*maze.Maze]answer // from runs that came to their end
	trials   []*trial              // in order
	witness  *trial
	fault    *result.Fault
	slowness string                  // the times that show it to be slow, if they do
	unsteady bool                    // one input gave two outcomes
	spoilers []func(*maze.Maze) bool // each holds for the mazes that a cause found so far may spoil
}

// setup is how a program is run.
type setup struct {
	judge.Conditions
	noEnd    bool   // the input lacks its last line, "0 0"
	otherEnd string // which stands in its place
}

// allowance is what one stage of the work may still spend.
type allowance struct {
	runs, timeOuts int
	keepBack       float64 // time limits that later stages need
}

// trial is one run. Where the budget allowed none, it and its answers have no verdict.
type trial struct {
	result.Case
	clues                 judge.Clues
	mazes                 []*maze.Maze
	answers               []answer // one for each maze
	flaws                 forgive.Flaws
	output                string // its start
	fileRead, fileWritten string
	usedShare             float64 // of the limit on CPU time
	endedBadly            bool    // in a crash or past a limit
	cutShort              bool    // it was stopped before its time limit, and might have passed
}

func (t *trial) failed() bool { return t.Verdict != "" && !t.Accepted() }

func newLab(ctx context.Context, program Program, known history) *lab {
	l := &lab{
		ctx: ctx, program: program, known: known, start: cmp.Or(known.open, known.hidden),
		timeLimits: mostTimeLimits, shortShare: shortShare, byInput: map[string]*trial{}, shared: map[*maze.Maze]answer{},
	}
	if known.simplest != nil {
		l.remember(newTrial(known.simplest, []*maze.Maze{trivial()}))
	}
	return l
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
func (l *lab) runAgain(mazes ...*maze.Maze) *trial { return l.try(mazes, l.setup) }

// runFor is like runAgain, but allows so many time limits.
func (l *lab) runFor(share float64, mazes ...*maze.Maze) *trial {
	how := l.setup
	how.TimeShare = share
	return l.try(mazes, how)
}

// try runs the program if the budget allows it. A run is remembered unless its setup is a change from the lab's own.
func (l *lab) try(mazes []*maze.Maze, how setup) *trial {
	share := cmp.Or(how.TimeShare, 1)
	if l.timesOut && how.TimeShare == 0 {
		share = l.shortShare
	}
	if l.runs <= 0 || l.timeOuts <= 0 || l.timeLimits-share < l.keepBack || l.broken || l.ctx.Err() != nil {
		return notRun(mazes)
	}
	c, err := cases.NewCase("witness", mazes...)
	if err != nil {
		return notRun(mazes)
	}
	if c.Limits, how.TimeShare = l.start.Input.Limits, share; how.noEnd {
		c.Input = append(bytes.TrimSuffix(c.Input, []byte(maze.EndOfInput)), how.otherEnd...)
	}
	ran := l.program.Try(l.ctx, &c, how.Conditions)
	if l.broken = ran.Verdict == checker.JudgeError; l.broken {
		return notRun(mazes)
	}
	t := newTrial(&ran, mazes)
	t.cutShort = timedOut(t) && share < 1
	l.charge(t, share)
	if how.TimeShare = 0; how == l.setup {
		l.remember(t)
	}
	return t
}

func newTrial(ran *judge.Trial, mazes []*maze.Maze) *trial {
	const keptOutput = 4096
	t := &trial{
		Case: ran.Case, clues: ran.Clues, mazes: mazes, usedShare: ran.TimeShare, endedBadly: endedBadly(ran),
		output: string(ran.Output[:min(len(ran.Output), keptOutput)]), fileRead: ran.FileRead, fileWritten: ran.FileWritten,
	}
	t.answers, t.flaws = readAnswers(ran)
	return t
}

// adopt makes a setup that of all further runs, and forgets those before.
func (l *lab) adopt(how setup) {
	l.setup, l.trials, l.witness = how, nil, nil
	clear(l.byInput)
	clear(l.shared)
}

func notRun(mazes []*maze.Maze) *trial {
	t := &trial{mazes: mazes}
	for _, m := range mazes {
		t.answers = append(t.answers, answer{maze: m})
	}
	return t
}

// charge takes a run off the budget. allowed is its share of a time limit.
func (l *lab) charge(t *trial, allowed float64) {
	used := t.usedShare
	if len(l.trials) == 0 && t.Verdict != checker.TimeLimitExceeded { // the first input is trivial
		l.shortShare = min(1, shortShare+2*used)
	}
	l.runs -= weight(t.mazes)
	if t.Verdict == checker.TimeLimitExceeded {
		l.timeOuts, l.timesOut, used = l.timeOuts-1, true, allowed
	}
	if l.timesOut || l.known.timesOut {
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
	input := string(maze.Format(t.mazes...))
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
