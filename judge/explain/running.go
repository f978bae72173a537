package explain

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// The experiments in this file are on how a program runs and reads, whatever its search.

// withFiles returns the run of the simplest maze under [judge.Conditions.Files], if the program is refused a file and does
// better once it is not. A program may look for a file and do without it. All further runs then get their files too.
func (l *lab) withFiles() *trial {
	plain := l.run(trivial())
	if l.setup.Files {
		return plain
	}
	how := l.setup
	if how.Files = true; !plain.answers[0].isMissing() || !plain.clues.MissingFile && !plain.clues.DeniedWrite {
		return notRun(plain.mazes)
	}
	control := l.try(plain.mazes, how)
	if control.Verdict == "" || control.answers[0].text == "" && (control.endedBadly || !plain.endedBadly) {
		return notRun(plain.mazes)
	}
	l.adopt(how)
	l.remember(control)
	return control
}

func (l *lab) missingFile() (c conclusion) {
	if name := l.withFiles().fileRead; name != "" {
		c.evidence = fmt.Sprintf("It reads the file %s, which does not exist, and gets further once the input is put there.", safetext.Quote(name, nameLength))
	}
	return c
}

func (l *lab) fileWrite() (c conclusion) {
	if name := l.withFiles().fileWritten; name != "" {
		c.evidence = fmt.Sprintf("It writes the file %s, which is not allowed, and gets further once it may.", safetext.Quote(name, nameLength))
	}
	return c
}

// nameLength is how much of the name of a file or a module is quoted.
const nameLength = 60

// missingModule confirms that the program ends with the error of Python or Node for a module that is not there.
func (l *lab) missingModule() conclusion {
	t := l.run(trivial())
	if t.Verdict != checker.RuntimeError {
		return conclusion{}
	}
	name := regexp.MustCompile(`(?m)^(?:ModuleNotFoundError: No module named ('.+')\z|Error.*: Cannot find (?:module|package) ('.+?'))`).
		FindStringSubmatch(t.Failure.Stderr)
	if name == nil {
		return conclusion{}
	}
	return conclusion{evidence: fmt.Sprintf("It ends where it imports %s, which is neither installed nor handed in.", safetext.Clip(name[1]+name[2], nameLength))}
}

// endOfInput confirms that the program takes the line "0 0" for a maze. One that reads until the input ends does well
// without that line. One that never stops prints a header too many, or crashes just as it does on a maze
// without pieces. No size in that input could stop it, so the crash is not one on its way out.
func (l *lab) endOfInput() conclusion {
	goesOn := func(t *trial) bool { return t.flaws&forgive.SurplusHeader != 0 }
	plain, how := l.run(trivial()), l.setup
	if how.noEnd = true; !plain.endedBadly && !goesOn(plain) {
		return conclusion{}
	}
	control := l.try(plain.mazes, how)
	switch {
	case control.answers[0].text != "" && !control.endedBadly && !goesOn(control):
		l.adopt(how)
		return conclusion{evidence: `It fails after the last maze, and ends properly once the line "0 0" is taken out of the input.`}
	case plain.endedBadly && goesOn(plain) && goesOn(l.run(trivial(), trivial())):
		return conclusion{evidence: `It answers the mazes of an input, and then starts on a further one at the line "0 0".`}
	}
	answered, _ := forgive.Read(notation.Contest, plain.Input.Mazes, plain.output)
	if how.otherEnd = "1 1\n.\n"; answered[0].Text != "" && control.failed() && !crashAlike(plain, control) && crashAlike(plain, l.try(plain.mazes, how)) {
		return conclusion{evidence: `It answers the last maze, and then crashes on the line "0 0" just as it does on a maze without pieces.`}
	}
	return conclusion{}
}

func crashAlike(a, b *trial) bool {
	return a.Verdict == checker.RuntimeError && b.Verdict == checker.RuntimeError && a.Failure.Stderr != "" && a.Failure.Stderr == b.Failure.Stderr
}

// endlessRecursion confirms that the program fills its stack on a witness so small that no search which ends could.
// A huge local array does that too, which only a trace tells.
func (l *lab) endlessRecursion() conclusion {
	const mostFloor = 30
	w, how := l.witness, l.setup
	if w == nil || !w.endedBadly || len(w.mazes) > 1 || floorCells(w.mazes[0]) > mostFloor || l.fault != nil && l.fault.NoRecursion {
		return conclusion{}
	}
	if how.SmallStack = true; w.Verdict == checker.MemoryLimitExceeded && !w.clues.FullStack {
		w = l.try(w.mazes, how)
	}
	if !w.clues.FullStack {
		return conclusion{}
	}
	return conclusion{evidence: "It fills its whole stack on a maze that is far too small to need that."}
}

// oneMazeOnly confirms that a second maze adds nothing to the output, not even a header.
func (l *lab) oneMazeOnly() conclusion {
	basics := probes().basics
	if !slices.ContainsFunc(l.together(l.usable(basics)), answer.isMissing) {
		return conclusion{}
	}
	for _, pair := range [][]*maze.Maze{{basics[0], basics[1]}, {basics[1], basics[1]}} {
		if t, first := l.run(pair...), l.run(pair[0]); !t.failed() || t.endedBadly || !first.answers[0].isSound() || t.output != first.output {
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

// impossibleMaze confirms that the program fails where there is no answer. One that finds a way through the rock has another fault.
func (l *lab) impossibleMaze() conclusion {
	isImpossible := func(m *maze.Maze) bool { return bestMoves(m) == "" }
	fails := func(a answer) bool { return a.isUnsound() && !ignoresRock(a) || l.timesOutOn(isImpossible) }
	if !l.failsButNotAfter(probes().impossible, fails, opened) {
		return conclusion{}
	}
	return conclusion{evidence: `It fails to print "Impossible." where the target is walled off, and solves the same mazes once the wall is gone.`, spoils: isImpossible}
}

// timesOutOn reports whether the witness runs out of time or memory on a kind of maze. Then a run that is cut short on that kind counts as failed.
func (l *lab) timesOutOn(kind func(*maze.Maze) bool) bool {
	return slices.ContainsFunc(l.witnessMazes(), kind) && failAlike(l.witness.Verdict, checker.TimeLimitExceeded)
}
