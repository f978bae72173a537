package explain

import (
	"cmp"
	"iter"
	"slices"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// shrink makes a failing input smaller while it gets the same verdict. It returns each input that it kept, from t on.
func (l *lab) shrink(t *trial) (kept []*trial) {
	for t != nil {
		if kept = append(kept, t); len(t.mazes) == 1 {
			t = l.firstLike(t, l.leads(simplerMazes(t.mazes[0])))
		} else {
			t = l.firstLike(t, l.fewerMazes(t), simplerSequences(t.mazes))
		}
	}
	return kept
}

// firstLike returns the run of the first input that gets the same verdict as
// t. It returns nil if none does, or the budget ends.
func (l *lab) firstLike(t *trial, sources ...iter.Seq[[]*maze.Maze]) *trial {
	for _, inputs := range sources {
		for input := range inputs {
			switch tried := l.run(input...); {
			case failAlike(tried.Verdict, t.Verdict):
				return tried
			case tried.Verdict == "":
				return nil
			}
		}
	}
	return nil
}

// leads yields an input for each maze that is worth a run of its own. It tries many in one input, and leaves out those that pass there.
func (l *lab) leads(mazes []*maze.Maze) iter.Seq[[]*maze.Maze] {
	return func(yield func([]*maze.Maze) bool) {
		for _, input := range generate.Pack(mazes) {
			for _, a := range l.run(input...).suspects() {
				if !yield([]*maze.Maze{a.maze}) {
					return
				}
			}
		}
	}
}

// suspects returns the wrong answers of a run. If the run failed and no answer is wrong, it returns them all.
func (t *trial) suspects() []answer {
	if wrong := slices.DeleteFunc(slices.Clone(t.answers), answer.isRight); len(wrong) > 0 || t.Accepted() {
		return wrong
	}
	return t.answers
}

// fewerMazes yields inputs with fewer mazes. It cuts the input off after the maze
// that fails, and then leaves out ever shorter stretches.
func (l *lab) fewerMazes(t *trial) iter.Seq[[]*maze.Maze] {
	return func(yield func([]*maze.Maze) bool) {
		mazes := t.mazes[:l.failingMaze(t)]
		last, plain := len(mazes)-1, slices.Repeat([]*maze.Maze{trivial()}, len(mazes))
		bold := [][]*maze.Maze{mazes[last:], mazes[max(last-1, 0):], plain, append(plain[:last:last], mazes[last]), mazes}
		for _, input := range bold {
			if compareSizes(input, t.mazes) < 0 && !yield(input) {
				return
			}
		}
		for run := len(t.mazes) / 2; run > 0; run /= 2 {
			for from := 0; from < len(t.mazes); from += run {
				if !yield(slices.Concat(t.mazes[:from], t.mazes[min(from+run, len(t.mazes)):])) {
					return
				}
			}
		}
	}
}

// failingMaze returns the number of the maze in which a run failed, or of a later one if the budget ends.
// A program that is ended loses its buffered output, so then ever longer parts of the input are run.
func (l *lab) failingMaze(t *trial) int {
	if t.Failure.InOutput() {
		return cmp.Or(t.Failure.Maze, len(t.mazes))
	}
	parts := 2
	if failAlike(t.Verdict, checker.TimeLimitExceeded) {
		parts = 6 // a part that passes costs far less than one that does not
	}
	passes, fails := 0, len(t.mazes)
	for fails-passes > 1 {
		count := passes + max(1, (fails-passes)/parts)
		switch verdict := l.run(t.mazes[:count]...).Verdict; {
		case verdict == "":
			return fails
		case failAlike(verdict, t.Verdict):
			fails = count
		default:
			passes = count
		}
	}
	return fails
}

// simplerSequences yields inputs in which one of the mazes is simpler. It skips
// those that less rock has made too heavy for a right program.
func simplerSequences(mazes []*maze.Maze) iter.Seq[[]*maze.Maze] {
	largestFirst := slices.SortedStableFunc(slices.Values(mazes), func(a, b *maze.Maze) int { return compareMazes(b, a) })
	return func(yield func([]*maze.Maze) bool) {
		for _, m := range largestFirst {
			at := slices.Index(mazes, m)
			for _, simpler := range simplerMazes(m) {
				input := slices.Replace(slices.Clone(mazes), at, at+1, simpler)
				if len(generate.Pack(input)) == 1 && !yield(input) {
					return
				}
			}
		}
	}
}

// simplerMazes returns valid mazes that are smaller than m or have less rock, the smallest first.
func simplerMazes(m *maze.Maze) []*maze.Maze {
	all := slices.Concat(plainMazes(m), partsOfRoute(m), shorterMazes(m), clearerMazes(m))
	for _, narrower := range filtered(shorterMazes(m.Orient(maze.Transpose)), (*maze.Maze).IsValid) {
		all = append(all, narrower.Orient(maze.Transpose))
	}
	all = filtered(all, func(simpler *maze.Maze) bool { return simpler.IsValid() && compareMazes(simpler, m) < 0 })
	slices.SortStableFunc(all, compareMazes)
	return slices.CompactFunc(all, (*maze.Maze).Equal)
}

// plainMazes returns the simplest mazes with and without an answer, and the simplest with m's rows or its columns.
func plainMazes(m *maze.Maze) []*maze.Maze {
	return []*maze.Maze{trivial(), parse("SB#T"), grown(trivial(), 1, m.Cols), grown(parse("S/B/T"), m.Rows, 1)}
}

// partsOfRoute crops the maze to the best answer, to its first half, and to its second.
func partsOfRoute(m *maze.Maze) (parts []*maze.Maze) {
	moves := bestMoves(m)
	firstHalf, secondHalf := m.Clone(), after(m, moves[:len(moves)/2])
	firstHalf.Target = secondHalf.Box
	for _, part := range filtered([]*maze.Maze{m, firstHalf, secondHalf}, (*maze.Maze).IsValid) {
		cells := route(part)
		parts = append(parts, cropped(part, cells, 0), cropped(part, cells, 1))
	}
	return parts
}

// shorterMazes leaves out bands of rows, from half of them down to one, or to a small share of a large maze.
func shorterMazes(m *maze.Maze) (shorter []*maze.Maze) {
	for count := m.Rows / 2; count > 0 && count*maze.ContestSize >= m.Rows; count /= 2 {
		for from := 0; from < m.Rows; from += count {
			shorter = append(shorter, withoutRows(m, min(from, m.Rows-count), count))
		}
	}
	return shorter
}

// clearerMazes returns the maze without any rock and, if it is small, without each single rock in turn.
func clearerMazes(m *maze.Maze) []*maze.Maze {
	const mostCells = 100
	clearer := []*maze.Maze{withoutRock(m)}
	for i, rock := range m.Rock {
		if rock && len(m.Rock) <= mostCells {
			clearer = append(clearer, m.Clone())
			clearer[len(clearer)-1].Rock[i] = false
		}
	}
	return clearer
}

func compareMazes(a, b *maze.Maze) int {
	return cmp.Or(len(a.Rock)-len(b.Rock), floorCells(b)-floorCells(a))
}

func compareSizes(a, b []*maze.Maze) int { return cells(a) - cells(b) }

func cells(mazes []*maze.Maze) (count int) {
	for _, m := range mazes {
		count += len(m.Rock)
	}
	return count
}
