package explain

import (
	"slices"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

const (
	// smallWitness is the most cells of a witness that needs no search for a better one.
	smallWitness = 24
	// searchRuns is how many runs a search among fresh mazes may take.
	searchRuns = 45
	// stageTimeOuts is how many runs of one stage may be cut short.
	stageTimeOuts = 7
)

// findWitness returns a small input that the program fails, or nil. It prefers one that students may see.
func (l *lab) findWitness(shrinkRuns int) *result.Witness {
	l.witness = l.openWitness(shrinkRuns)
	hidden := l.witness == nil && l.known.hidden != nil
	if hidden {
		l.witness = l.reduce(graded(l.known.hidden), shrinkRuns)
	}
	if l.witness == nil {
		return nil
	}
	if l.slowness != "" {
		return result.NewWitness(&l.witness.Case, 0, false)
	}
	return result.NewWitness(&l.witness.Case, l.blamedMaze(l.witness), hidden)
}

// openWitness looks for a witness that students may see. It uses nothing of a hidden case but its verdict.
func (l *lab) openWitness(shrinkRuns int) (witness *trial) {
	l.allowance = allowance{runs: 1, timeOuts: 1}
	switch simplest := l.run(trivial()); {
	case simplest.Verdict == l.start.Verdict && timedOut(simplest):
		l.timeLimits, l.timesOut = endlessTimeLimits, true
		return simplest
	case simplest.Verdict == l.start.Verdict:
		witness = l.reduce(simplest, 0)
	case l.start.Verdict == checker.TimeLimitExceeded:
		if witness = l.slowWitness(simplest); witness != nil {
			return witness
		}
	}
	if witness == nil && l.known.open != nil {
		witness = l.reduce(graded(l.known.open), shrinkRuns)
	}
	if witness == nil {
		return l.reduce(l.search(slices.Concat(probeInputs(), freshInputs())), shrinkRuns)
	}
	if cells(witness.mazes) <= smallWitness || timedOut(witness) {
		return witness
	}
	// Shrinking stops where no single step helps, so try whether a start from the probes gets further.
	other := l.reduce(l.search(probeInputs()), shrinkRuns)
	if other != nil && other.Verdict == witness.Verdict && compareSizes(other.mazes, witness.mazes) < 0 {
		return other
	}
	return witness
}

func graded(c *result.Case) *trial { return &trial{Case: *c, mazes: mazesOf(c.Input)} }

// allow gives the next stage of the work its budget. If the program was rejected for time, two whole time limits
// are kept back: one to confirm a shrunk input, and one to fall back on the graded case.
func (l *lab) allow(runs int) {
	l.allowance = allowance{runs: runs, timeOuts: stageTimeOuts, keepBack: 1}
	if l.start.Verdict == checker.TimeLimitExceeded {
		l.keepBack = 2
	}
}

// search returns the first input that gets the verdict which is to be explained, or failing that any other rejection.
func (l *lab) search(inputs [][]*maze.Maze) (found *trial) {
	l.allow(searchRuns)
	for _, input := range inputs {
		if input = filtered(input, l.fits); len(input) == 0 {
			continue
		}
		t := l.run(input...)
		if failAlike(t.Verdict, l.start.Verdict) {
			return t
		}
		if found == nil && t.failed() && !t.cutShort {
			found = t
		}
	}
	return found
}

func (l *lab) fits(m *maze.Maze) bool { return longerSide(m) <= l.known.size }

// reduce shrinks a failure, and returns a further run that confirms it under the whole limits, or nil. If the smallest input
// does not fail again, it tries the first one that had a single maze, and then the one that it started from.
func (l *lab) reduce(start *trial, runs int) *trial {
	if start == nil {
		return nil
	}
	l.allow(runs)
	kept := l.shrink(start)
	single := max(0, slices.IndexFunc(kept, func(t *trial) bool { return len(t.mazes) == 1 }))
	for _, i := range slices.Compact([]int{len(kept) - 1, single, 0}) {
		l.allowance = allowance{runs: 1, timeOuts: 1}
		if kept[i].cutShort {
			l.keepBack = 1
		}
		again := l.runFor(1, kept[i].mazes...)
		if failAlike(again.Verdict, start.Verdict) {
			return again
		}
		l.unsteady = l.unsteady || again.Accepted() && !timedOut(start) && !timedOut(kept[i])
	}
	return nil
}

// blamedMaze returns the number of the maze in which the witness fails, or zero if that cannot be shown.
func (l *lab) blamedMaze(t *trial) int {
	if t.Failure.InOutput() {
		return t.Failure.Maze
	}
	const mostRuns = 30
	l.allowance = allowance{runs: mostRuns, timeOuts: 3}
	number := l.failingMaze(t)
	if number > 1 && l.run(t.mazes[:number-1]...).Verdict == "" || number < len(t.mazes) && l.run(t.mazes[:number]...).cutShort {
		return 0
	}
	return number
}
