package explain

import (
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/reference/maze"
)

// causeRuns is how many runs all experiments may take together.
const causeRuns = 90

// experiment is a row of the table of causes.
type experiment struct {
	cause cases.Cause
	try   func(*lab) *proof // nil unless the cause is confirmed
	// always is set where the experiment means something even for a program that fails the simplest mazes.
	always bool
	// symptomOf lists causes that make a program fail this experiment too.
	symptomOf []cases.Cause
}

// proof is what an experiment that confirmed its cause has to say.
type proof struct {
	// evidence is one sentence. It may cite probes, but never the witness, which may derive from a hidden case.
	evidence string
	// spoils holds for mazes that the cause may make the program fail. Later experiments draw nothing from them.
	spoils func(*maze.Maze) bool
}

type confirmed struct {
	cause cases.Cause
	proof
}

// experiments has the causes that spoil other experiments before those.
func experiments() []experiment {
	return []experiment{
		{cause: cases.MissingFile, try: (*lab).missingFile, always: true},
		{cause: cases.FileWrite, try: (*lab).fileWrite, always: true},
		{cause: cases.EndlessRecursion, try: (*lab).endlessRecursion, always: true},
		{cause: cases.WalksThroughBox, try: (*lab).walksThroughBox, always: true},
		{cause: cases.OneMazeOnly, try: (*lab).oneMazeOnly},
		{cause: cases.LeftoverState, try: (*lab).leftoverState, symptomOf: []cases.Cause{cases.OneMazeOnly}},
		{cause: cases.ImpossibleMaze, try: (*lab).impossibleMaze, symptomOf: []cases.Cause{cases.EndlessRecursion}},
		{cause: cases.MazeEdge, try: (*lab).mazeEdge},
		{cause: cases.NotSquare, try: (*lab).notSquare},
		{cause: cases.FullSize, try: (*lab).fullSize},
		{cause: cases.TargetInCorner, try: (*lab).targetInCorner},
		{cause: cases.MarkedCellBlocked, try: (*lab).markedCellBlocked},
		{cause: cases.BoxMustGoAway, try: (*lab).boxMustGoAway},
		{cause: cases.BoxMustReturn, try: (*lab).boxMustReturn, symptomOf: []cases.Cause{cases.BoxMustGoAway}},
		{cause: cases.LargeSearch, try: (*lab).largeSearch},
		{cause: cases.LongAnswer, try: (*lab).longAnswer},
		{cause: cases.WalksOutweighPushes, try: (*lab).walksOutweighPushes},
		{cause: cases.WalksNotFewest, try: (*lab).walksNotFewest},
		{cause: cases.LetterCase, try: (*lab).letterCase},
		{cause: cases.OutputFormat, try: (*lab).outputFormat},
	}
}

// findCauses names no other cause for a program that does not repeat itself, since no experiment on it can be trusted.
func (l *lab) findCauses() (findings []judge.Finding) {
	l.allowance = allowance{runs: causeRuns, timeOuts: stageTimeOuts}
	knowsBasics := l.handles(l.usable(probes().basics))
	if knowsBasics {
		l.together(l.usable(probes().small()))
	}
	for _, e := range experiments() {
		if !knowsBasics && !e.always || slices.ContainsFunc(e.symptomOf, l.has) {
			continue
		}
		if p := e.try(l); p != nil {
			l.causes, findings = append(l.causes, confirmed{e.cause, *p}), append(findings, judge.Finding{Cause: e.cause, Evidence: p.evidence})
		}
	}
	if l.unsteady {
		return []judge.Finding{{Cause: cases.Unsteady, Evidence: "It fails an input in one run, and passes the very same input in another."}}
	}
	return findings
}

func (l *lab) has(cause cases.Cause) bool {
	return slices.ContainsFunc(l.causes, func(c confirmed) bool { return c.cause == cause })
}

// usable returns the mazes that the program has to handle, and that no confirmed cause spoils.
func (l *lab) usable(mazes []*maze.Maze) []*maze.Maze {
	return those(mazes, func(m *maze.Maze) bool {
		return l.fits(m) && !slices.ContainsFunc(l.causes, func(c confirmed) bool { return c.spoils != nil && c.spoils(m) })
	})
}

// witnessMazes returns the witness if it is one usable maze within the contest's size, and else nothing.
func (l *lab) witnessMazes() []*maze.Maze {
	if l.witness == nil || len(l.witness.mazes) > 1 || longerSide(l.witness.mazes[0]) > maze.ContestSize {
		return nil
	}
	return l.usable(l.witness.mazes)
}
