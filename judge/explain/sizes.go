package explain

import (
	"fmt"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that a program fails for the shape or size of a maze, its search or its answer.

// failsButNotAfter reports whether the program fails on two of the mazes, and passes those after an edit.
func (l *lab) failsButNotAfter(mazes []*maze.Maze, fails func(answer) bool, edit func(*maze.Maze) *maze.Maze) bool {
	found := l.failures(l.usable(mazes), 2, fails)
	return len(found) == 2 && l.handles(l.usable([]*maze.Maze{edit(found[0].maze), edit(found[1].maze)}))
}

func (l *lab) mazeEdge() conclusion {
	if !l.failsButNotAfter(probes().edges, answer.isUnsound, framed) {
		return conclusion{}
	}
	return conclusion{evidence: "It fails mazes whose floor reaches the edge, and passes the same mazes with rock around them.", spoils: reachesEdge}
}

func reachesEdge(m *maze.Maze) bool {
	return floorCells(window(m, maze.Point{Row: 1, Col: 1}, max(m.Rows-2, 0), max(m.Cols-2, 0))) < floorCells(m)
}

func (l *lab) notSquare() conclusion {
	squared := func(m *maze.Maze) *maze.Maze { return grown(m, longerSide(m), longerSide(m)) }
	if !l.failsButNotAfter(probes().oblong, answer.isUnsound, squared) {
		return conclusion{}
	}
	return conclusion{
		evidence: "It fails mazes that have more rows than columns or fewer, and passes them once rock is added to make them square.",
		spoils:   func(m *maze.Maze) bool { return m.Rows != m.Cols },
	}
}

// fullSize confirms that the program fails for the number of rows or columns, on mazes that differ in size alone.
func (l *lab) fullSize() conclusion {
	const full, small = maze.ContestSize, 8
	isFull := func(m *maze.Maze) bool { return longerSide(m) == full }
	fails := func(a answer) bool { return a.isUnsound() || l.timesOutOn(isFull) }
	if len(l.failures(l.usable(probes().fullSize), 1, fails)) == 0 && !l.witnessNeedsFullSize() {
		return conclusion{}
	}
	if l.handles(l.usable(ofSize(full - 1))) {
		return conclusion{evidence: "It fails a maze with 20 rows or 20 columns, and passes the same maze with 19.", spoils: isFull}
	}
	if l.handles(l.usable(ofSize(small))) {
		return conclusion{
			evidence: fmt.Sprintf("It fails easy mazes with 19 or 20 rows or columns, and passes the same mazes with %d.", small),
			advice:   "A maze has up to 400 cells, and 160,000 states of box and player. Look at the sizes of arrays, and at types too small for such numbers.",
			spoils:   func(m *maze.Maze) bool { return longerSide(m) > small },
		}
	}
	return conclusion{spoils: isFull}
}

// witnessNeedsFullSize reports whether only its 20 rows or columns can be why the witness fails: it
// is narrow, its answer is not long, and it passes without any one of them.
func (l *lab) witnessNeedsFullSize() bool {
	return slices.ContainsFunc(l.witnessMazes(), func(m *maze.Maze) bool {
		if longerSide(m) != maze.ContestSize || len(m.Rock) > maze.ContestSize*maze.ContestSize/2 || l.isLongerThanPassed(m) {
			return false
		}
		turn := maze.Orientation(oneIf(m.Rows < m.Cols)) * maze.Transpose
		var shorter []*maze.Maze
		for row := range maze.ContestSize {
			if s := withoutRows(m.Orient(turn), row, 1); s.IsValid() {
				shorter = append(shorter, s.Orient(turn))
			}
		}
		return (l.alone(m).isUnsound() || timedOut(l.witness)) && l.handles(shorter)
	})
}

// largeSearch confirms that the program fails for the number of states that it searches. Filling the unused
// floor with rock takes most states away, and leaves the size and the answer as they are.
func (l *lab) largeSearch() conclusion {
	const leastFloor, safeFloor = 100, 30 // a search that breaks down in a large room may lose states in a smaller one
	suspects := l.usable(probes().rooms)
	if w := l.witness; w != nil && (w.endedBadly || w.Reason == checker.FalseImpossible) {
		suspects = append(suspects, l.witnessMazes()...)
	}
	breaksDown := func(a answer) bool {
		return a.isUnsound() && (a.isMissing() || a.Reason == checker.FalseImpossible) && floorCells(a.maze) >= leastFloor
	}
	for _, a := range l.failures(suspects, 1, breaksDown) {
		if l.alone(filled(a.maze)).isSound() {
			return conclusion{
				evidence: "It fails a large open maze, and passes it once the floor that the answer does not need is filled with rock.",
				spoils:   func(m *maze.Maze) bool { return floorCells(m) > safeFloor },
			}
		}
	}
	return conclusion{}
}

// longAnswer confirms that the program fails for the length of an answer. It first fills the unused floor
// with rock, so that the search is trivial and only the length is left to fail on.
func (l *lab) longAnswer() conclusion {
	for _, a := range l.failures(append(l.usable(probes().long), l.witnessMazes()...), 2, answer.isUnsound) {
		if l.isLongerThanPassed(a.maze) && l.failsForLength(filled(a.maze)) {
			return conclusion{
				evidence: "It fails a maze whose best answer is longer than any that it has found, and passes the same maze from a point nearer the end.",
				spoils:   l.isLongerThanPassed,
			}
		}
	}
	return conclusion{}
}

func (l *lab) failsForLength(m *maze.Maze) bool {
	var ends []*maze.Maze
	for moves, left := bestMoves(m), len(bestMoves(m))/2; left > 4; left /= 2 {
		ends = append(ends, after(m, moves[:len(moves)-left]))
	}
	ends = filtered(ends, (*maze.Maze).IsValid)
	passed := slices.IndexFunc(ends, func(end *maze.Maze) bool { return !l.alone(end).isUnsound() })
	if passed < 0 || !l.alone(ends[passed]).isSound() || len(l.failures(withOpposite([]*maze.Maze{m}), 2, answer.isUnsound)) < 2 {
		return false
	}
	return !slices.ContainsFunc(append(ends[:passed], m), func(failed *maze.Maze) bool { return !l.isLongerThanPassed(failed) })
}

// lengths is the moves, the pushes, and the steps of the longest walk.
type lengths [3]int

func lengthsOf(m *maze.Maze) lengths {
	moves := bestMoves(m)
	return lengths{len(moves), moves.Cost().Pushes, trait.LongestWalk(moves)}
}

// isLongerThanPassed reports whether in some respect the best answer is longer than any that the program has found, in experiments or in grading.
func (l *lab) isLongerThanPassed(m *maze.Maze) bool {
	var passed []*maze.Maze
	for _, t := range l.trials {
		for _, a := range t.answers {
			if a.isSound() {
				passed = append(passed, a.maze)
			}
		}
	}
	for _, c := range l.known.passed {
		passed = append(passed, mazesOf(c)...)
	}
	unreached := lengthsOf(m)
	return !slices.ContainsFunc(passed, func(other *maze.Maze) bool {
		for i, length := range lengthsOf(other) {
			if length >= unreached[i] {
				unreached[i] = 0
			}
		}
		return unreached == lengths{}
	})
}
