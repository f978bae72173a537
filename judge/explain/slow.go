package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// A slow program is told from one that never ends by a ladder of inputs. From rung to rung the
// mazes grow in size and in number by about the same factors, so a slow program's times do too.

// ladder returns the rungs that fit the suite's size: two rooms, and small mazes if asked. The last is as heavy as a light input can be.
func (l *lab) ladder(withSmallMazes bool) (rungs [][]*maze.Maze) {
	for _, rung := range []struct{ side, small int }{{5, 0}, {6, 1}, {8, 3}, {10, 6}, {13, 10}, {16, 17}, {20, 28}} {
		mazes := []*maze.Maze{room(rung.side), room(rung.side * 9 / 10)}
		if withSmallMazes {
			mazes = append(mazes, slices.Repeat([]*maze.Maze{room(4)}, rung.small)...)
		}
		if l.fits(mazes[0]) {
			rungs = append(rungs, mazes)
		}
	}
	return rungs
}

// These are shares of a time limit.
const (
	noise         = 0.002
	measurable    = 0.02
	considerable  = 0.05
	mostForRung   = 0.5
	clearlyLonger = 1.5
)

// slowWitness returns a run of the last rung that takes longer than the limit, if the program answers the rungs
// before it rightly, in times that foretell as much. Its cost is not counted against the search for another witness.
func (l *lab) slowWitness(simplest *trial) *trial {
	timeLimits := l.timeLimits
	l.allowance, l.timeLimits = allowance{runs: searchRuns, timeOuts: 3}, mostTimeLimits
	defer func() { l.timeLimits = timeLimits }()
	few := l.runFor(mostForRung, slices.Repeat([]*maze.Maze{room(4)}, 5)...)
	rungs := l.ladder(few.usedShare-simplest.usedShare > measurable)
	climbed := l.climb(rungs, simplest.usedShare)
	if climbed == nil {
		return nil
	}
	top := l.runFor(clearlyLonger, rungs[len(rungs)-1]...)
	if top.usedShare <= 1 || !timedOut(top) && slices.ContainsFunc(top.answers, answer.isUnsound) {
		return nil
	}
	limit, took := simplest.TimeLimit, "takes"
	timeOf := func(t *trial) time.Duration {
		return time.Duration(min(t.usedShare, clearlyLonger) * float64(limit)).Round(time.Millisecond)
	}
	if timedOut(top) {
		took = "is not done after"
	}
	var times []string
	for _, t := range climbed[max(0, len(climbed)-3):] {
		times = append(times, fmt.Sprintf("%v for mazes up to %[2]d x %[2]d", timeOf(t), t.mazes[0].Rows))
	}
	l.slowness = fmt.Sprintf("It is slow, and not stuck: its answers to smaller inputs work, and take %s. With %d mazes up to %[3]d x %[3]d it %s %v of CPU time. The limit is %v.",
		strings.Join(times, ", "), len(top.mazes), top.mazes[0].Rows, took, timeOf(top), limit)
	witness := *top
	witness.Fail(checker.TimeLimitExceeded, fmt.Sprintf("the program %s %v of CPU time, and the limit is %v", took, timeOf(top), limit), "")
	timeLimits = 1 // enough for the experiments on small mazes
	return &witness
}

// climb runs the rungs below the last until their times foretell that the last is too much, and returns those runs, or nil.
// startUp is the share of the limit that the simplest maze takes.
func (l *lab) climb(rungs [][]*maze.Maze, startUp float64) (climbed []*trial) {
	work, foretold := noise, 0.0
	for i := 0; i < len(rungs)-1 && (work < considerable || foretold < 1 || i < 2); i++ {
		t := l.runFor(mostForRung, rungs[i]...)
		if t.Verdict == "" || timedOut(t) {
			break
		}
		if slices.ContainsFunc(t.answers, func(a answer) bool { return !reachesTarget(a.Outcome) }) {
			return nil
		}
		before := work
		work, climbed = max(t.usedShare-startUp, noise), append(climbed, t)
		foretold = work * math.Pow(work/before, float64(len(rungs)-1-i))
	}
	if len(climbed) < 2 || work < measurable || foretold < mostForRung {
		return nil
	}
	return climbed
}

// tooSlow also ends the experiments on a program that is stuck, since each run would take it to a limit.
func (l *lab) tooSlow() conclusion {
	if l.isStuck() {
		return conclusion{spoils: everyMaze}
	}
	return conclusion{evidence: l.slowness}
}

// isStuck reports whether the program has to be stopped even on the simplest maze.
func (l *lab) isStuck() bool {
	t := l.run(trivial())
	return t.endedBadly && t.Verdict != checker.RuntimeError
}
