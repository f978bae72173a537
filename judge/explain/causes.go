package explain

import (
	"cmp"
	"slices"
	"sync"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

// All experiments together may take so many runs, of which so many may be cut short.
const causeRuns, causeTimeOuts = 90, 9

// experiment is a row of the table of causes.
type experiment struct {
	cause cases.Cause
	try   func(*lab) conclusion
	// always is set where the experiment means something even for a program that fails the basic probes.
	always    bool
	symptomOf cases.Cause // a cause that makes a program fail this experiment too
}

// conclusion is what an experiment has shown. The zero value is nothing.
type conclusion struct {
	// evidence says what was seen, if the cause is confirmed. It cites no maze, since the witness may derive from a hidden case.
	evidence string
	advice   string // if there is better than the cause's own
	// spoils holds for the mazes that the program may fail for this cause, even if that is only
	// suspected. Later experiments leave them out, and so take no symptom for a further cause.
	spoils func(*maze.Maze) bool
}

func everyMaze(*maze.Maze) bool { return true }

// experiments returns the table of causes. A cause comes before those whose experiments it could spoil.
func experiments() []experiment {
	return []experiment{
		{cause: cases.MissingFile, try: (*lab).missingFile, always: true},
		{cause: cases.FileWrite, try: (*lab).fileWrite, always: true},
		{cause: cases.MissingModule, try: (*lab).missingModule, always: true},
		{cause: cases.EndOfInput, try: (*lab).endOfInput, always: true},
		{cause: cases.EndlessRecursion, try: (*lab).endlessRecursion, always: true},
		{cause: cases.TooSlow, try: (*lab).tooSlow, always: true},
		{cause: cases.CountForMoves, try: (*lab).countForMoves, always: true},
		{cause: cases.MovesReversed, try: (*lab).movesReversed, always: true},
		{cause: cases.DirectionsSwapped, try: (*lab).directionsSwapped, always: true},
		{cause: cases.WalksThroughBox, try: (*lab).walksThroughBox, always: true},
		{cause: cases.MovesMissing, try: (*lab).movesMissing, always: true},
		{cause: cases.DirectionUnused, try: (*lab).directionUnused, always: true},
		{cause: cases.BoxThroughRock, try: (*lab).boxThroughRock, always: true},
		{cause: cases.WalksThroughRock, try: (*lab).walksThroughRock, always: true},
		{cause: cases.PushOutOfReach, try: (*lab).pushOutOfReach, always: true},
		{cause: cases.OneMazeOnly, try: (*lab).oneMazeOnly},
		{cause: cases.NotSquare, try: (*lab).notSquare},
		// A program that swaps rows and columns loses its place in the input, and so misreads the next maze too.
		{cause: cases.LeftoverState, try: (*lab).leftoverState, symptomOf: cases.NotSquare},
		{cause: cases.ImpossibleMaze, try: (*lab).impossibleMaze, symptomOf: cases.EndlessRecursion},
		{cause: cases.MazeEdge, try: (*lab).mazeEdge},
		{cause: cases.FullSize, try: (*lab).fullSize},
		{cause: cases.TargetInCorner, try: (*lab).targetInCorner},
		{cause: cases.MarkedCellBlocked, try: (*lab).markedCellBlocked},
		{cause: cases.BoxMustGoAway, try: (*lab).boxMustGoAway},
		{cause: cases.BoxMustReturn, try: (*lab).boxMustReturn},
		{cause: cases.LargeSearch, try: (*lab).largeSearch},
		{cause: cases.LongAnswer, try: (*lab).longAnswer},
		{cause: cases.WalksOutweighPushes, try: (*lab).walksOutweighPushes},
		{cause: cases.WalksNotFewest, try: (*lab).walksNotFewest},
		{cause: cases.LetterCase, try: (*lab).letterCase},
		{cause: cases.OutputFormat, try: (*lab).outputFormat, always: true},
	}
}

// findCauses tries each experiment, and returns the causes that were confirmed. A program that both passes and
// fails one input gets only the cause "unsteady", since no experiment on it can be trusted.
func (l *lab) findCauses() (findings []result.Cause) {
	l.allowance = allowance{runs: causeRuns, timeOuts: causeTimeOuts}
	knowsBasics := sync.OnceValue(func() bool {
		knows := l.handles(l.usable(probes().basics))
		if knows {
			l.together(l.usable(probes().small())) // a few inputs for many experiments
		}
		return knows
	})
	for _, e := range experiments() {
		if !e.always && !knowsBasics() || slices.ContainsFunc(findings, func(f result.Cause) bool { return f.Name == e.symptomOf }) {
			continue
		}
		c := e.try(l)
		if c.evidence != "" {
			findings = append(findings, result.Cause{Name: e.cause, Evidence: c.evidence, Advice: cmp.Or(c.advice, e.cause.Advice())})
		}
		if c.spoils != nil {
			l.spoilers = append(l.spoilers, c.spoils)
		}
	}
	if l.unsteady {
		return []result.Cause{result.NewCause(cases.Unsteady, "It fails an input in one run, and passes the very same input in another.")}
	}
	return findings
}

// usable returns the mazes that the program has to handle, and that no cause so far spoils.
func (l *lab) usable(mazes []*maze.Maze) []*maze.Maze {
	return filtered(mazes, func(m *maze.Maze) bool {
		return l.fits(m) && !slices.ContainsFunc(l.spoilers, func(spoils func(*maze.Maze) bool) bool { return spoils(m) })
	})
}

// witnessMazes returns the witness if it is one usable maze within the contest's size, and else nothing.
func (l *lab) witnessMazes() []*maze.Maze {
	if l.witness == nil || len(l.witness.mazes) > 1 || longerSide(l.witness.mazes[0]) > maze.ContestSize {
		return nil
	}
	return l.usable(l.witness.mazes)
}
