package explain

import (
	"slices"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file are on how a program runs, reads and prints, whatever its search.

// missingFile confirms that the program depends on a file that is not there. A program may look for a file
// and do without it, so the clue counts only where the simplest maze gets no answer.
func (l *lab) missingFile() conclusion {
	if t := l.run(trivial()); !t.clues.MissingFile || !t.answers[0].isMissing() {
		return conclusion{}
	}
	return conclusion{evidence: "It tries to read a file that does not exist, and gives no answer even to the simplest maze."}
}

func (l *lab) fileWrite() conclusion {
	if t := l.run(trivial()); !t.clues.DeniedWrite || !t.answers[0].isMissing() {
		return conclusion{}
	}
	return conclusion{evidence: "It tries to write a file, which is not allowed, and gives no answer even to the simplest maze."}
}

// endlessRecursion confirms that the program fills its stack on a witness so small that no search which ends could.
func (l *lab) endlessRecursion() conclusion {
	const mostCells = 100
	w := l.witness
	if w == nil || !w.endedBadly || cells(w.mazes) > mostCells {
		return conclusion{}
	}
	if w.Verdict == checker.MemoryLimitExceeded && !w.clues.FullStack {
		w = l.try(w.mazes, judge.Conditions{TimeShare: 1, SmallStack: true})
	}
	if !w.clues.FullStack {
		return conclusion{}
	}
	return conclusion{evidence: "It fills its whole stack on a maze that is far too small to need that."}
}

func (l *lab) oneMazeOnly() conclusion {
	if !slices.ContainsFunc(l.trials, func(t *trial) bool { return t.Reason == checker.MissingAnswer }) {
		return conclusion{}
	}
	basics := probes().basics
	for _, pair := range [][]*maze.Maze{{basics[0], basics[1]}, {basics[1], basics[1]}} {
		if t := l.run(pair...); t.Reason != checker.MissingAnswer || !t.answers[0].isSound() || !t.answers[1].isMissing() {
			return conclusion{}
		}
	}
	return conclusion{evidence: "It answers the first maze of an input and then ends, even where the second is the same maze."}
}

// leftoverState confirms that one maze spoils the answer to a later one. It tries the witness,
// and then the probes that were answered wrongly in an input with others.
func (l *lab) leftoverState() conclusion {
	var suspects [][]*maze.Maze
	if w := l.witness; w != nil && len(w.mazes) > 1 && w.Verdict != checker.OutputLimitExceeded {
		upToFault := w.mazes
		if w.Failure.Maze > 1 {
			upToFault = w.mazes[:w.Failure.Maze]
		}
		suspects = append(suspects, upToFault)
	}
	l.together(l.usable(probes().sequence))
	for _, t := range l.trials {
		// Extra walks are passed over: a program with that mistake has so many that they would fill the list.
		if i := slices.IndexFunc(t.answers, answer.isUnsound); i > 0 && !t.endedBadly && len(suspects) < mostLeads {
			suspects = append(suspects, t.mazes[:i+1])
		}
	}
	if !slices.ContainsFunc(suspects, l.failsOnlyAfterOthers) {
		return conclusion{}
	}
	return conclusion{evidence: "It passes a maze that is alone in its input, and fails the same maze when it comes after another."}
}

// failsOnlyAfterOthers reports whether the last maze of an input passes alone, and
// fails after the others. It repeats both runs, to rule out chance.
func (l *lab) failsOnlyAfterOthers(mazes []*maze.Maze) bool {
	const fewMazes = 4 // more could use up the time between them
	last := len(mazes) - 1
	alone := l.alone(mazes[last])
	if !alone.isSound() {
		return false
	}
	together := l.run(mazes...)
	if together.cutShort || timedOut(together) && len(mazes) > fewMazes {
		return false
	}
	if together.Reason == checker.BadHeader && l.run(mazes[last]).Reason != checker.BadHeader {
		return false // what goes wrong is a later header, and not an answer
	}
	if together.endedBadly {
		if before := l.run(mazes[:last]...); before.Verdict == "" || before.endedBadly {
			return false
		}
	}
	spoilt := together.answers[last]
	if spoilt.isMissing() && !together.endedBadly && l.run(append(slices.Clone(mazes), trivial())...).answers[last+1].text == "" {
		return false // it answers no further maze either, so it may simply have stopped reading
	}
	return spoilt.isWrong() && spoilt.Outcome != alone.Outcome && l.runAgain(mazes[last]).answers[0].cost == alone.cost &&
		(timedOut(together) || l.runAgain(mazes...).answers[last].isWrong()) && l.runAgain(mazes[last]).answers[0].isSound()
}

// impossibleMaze confirms that the program fails where there is no answer. In its probes even a careless search finds no way.
func (l *lab) impossibleMaze() conclusion {
	isImpossible := func(m *maze.Maze) bool { return bestMoves(m) == "" }
	found := l.failures(l.usable(probes().impossible), 2, func(a answer) bool {
		return a.isUnsound() || l.timesOutOn(isImpossible)
	})
	if len(found) < 2 {
		return conclusion{}
	}
	return conclusion{`It solves mazes that have an answer, and fails to print "Impossible." where the target is walled off.`, isImpossible}
}

// timesOutOn reports whether the witness is a time-out on a kind of maze. Then a run that is cut short on that kind counts as failed.
func (l *lab) timesOutOn(kind func(*maze.Maze) bool) bool {
	return slices.ContainsFunc(l.witnessMazes(), kind) && timedOut(l.witness)
}

// outputFormat confirms that only the form of the output is wrong. It looks
// through all runs so far for a right answer that was rejected.
func (l *lab) outputFormat() conclusion {
	for _, t := range l.trials {
		if flaw := flawOfForm(t); flaw != "" {
			return conclusion{evidence: "A right answer is in its output, but " + flaw + "."}
		}
	}
	return conclusion{}
}

func flawOfForm(t *trial) string {
	if t.Accepted() || t.endedBadly {
		return ""
	}
	if t.Failure.Maze > 0 {
		switch meant := t.answers[t.Failure.Maze-1]; {
		case !meant.isSound() || meant.recased || meant.Outcome == t.Outcome:
			return ""
		case t.Reason == checker.BadHeader:
			return "what stands before it is not the header alone"
		}
		return "it is misspelt, or other text stands between it and its header"
	}
	switch {
	case slices.ContainsFunc(t.answers, func(a answer) bool { return !a.isSound() }):
		return ""
	case t.Failure.InOutput():
		return "more text follows the last answer"
	}
	return "it ends with an exit code other than 0"
}
