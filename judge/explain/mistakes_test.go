package explain

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// mistake is a change to a mutant, with the one cause that is true of it, if any is.
type mistake struct {
	cause cases.Cause
	apply func(*mutant)
	kind  string // two mistakes of one kind hide each other, or cannot both be made
	large bool   // its witness cannot be small
}

func stopsOn(verdict checker.Verdict, holds func(m *maze.Maze, answer string) bool) func(*mutant) {
	return func(p *mutant) {
		p.stop = func(m *maze.Maze, answer string) checker.Verdict {
			if holds(m, answer) {
				return verdict
			}
			return ""
		}
	}
}

func prints(format string, edit func(string) string) func(*mutant) {
	return func(p *mutant) {
		p.print = func(number int, answer string) string { return fmt.Sprintf(format, number, edit(answer)) }
	}
}

func printsMoves(edit func(string) string) func(*mutant) {
	return prints("Maze #%d\n%s\n", func(answer string) string {
		if answer == maze.Impossible {
			return answer
		}
		return edit(answer)
	})
}

func sees(edit func(m, before *maze.Maze)) func(*mutant) {
	return func(p *mutant) {
		p.see = func(m, before *maze.Maze) *maze.Maze {
			m = m.Clone()
			edit(m, before)
			return m
		}
	}
}

func rockWhere(holds func(m *maze.Maze, p maze.Point) bool) func(*mutant) {
	return sees(func(m, _ *maze.Maze) {
		for i := range m.Rock {
			m.Rock[i] = m.Rock[i] || holds(m, m.At(i))
		}
	})
}

func searchMistakes() map[string]mistake {
	const walks, cost, rule, length = "walks", "walks", "rule", "length"
	return map[string]mistake{
		"first arrival":      {cases.WalksNotFewest, func(p *mutant) { p.firstArrival = true }, walks, false},
		"closes when queued": {cases.WalksNotFewest, func(p *mutant) { p.closesWhenQueued = true }, walks, false},
		"first at target":    {cases.WalksNotFewest, func(p *mutant) { p.firstAtTarget = true }, walks, false},
		"first walk free":    {cases.WalksNotFewest, func(p *mutant) { p.firstWalkFree = true }, walks, false},
		"last walk only":     {cases.WalksNotFewest, func(p *mutant) { p.lastWalkOnly = true }, walks, false},
		"depth-first walks":  {cases.WalksNotFewest, func(p *mutant) { p.depthFirstWalks = true }, walks, false},
		"fewest moves":       {cases.WalksOutweighPushes, func(p *mutant) { p.pushWeight = 1 }, cost, false},
		"marks the box":      {cases.BoxMustReturn, func(p *mutant) { p.marksBoxCell = true }, rule, false},
		"never back":         {cases.BoxMustReturn, func(p *mutant) { p.neverBack = true }, rule, false},
		"never back to B":    {cases.BoxMustReturn, func(p *mutant) { p.rockForBox += "B" }, rule, false},
		"only closer":        {cases.BoxMustGoAway, func(p *mutant) { p.onlyCloser = true }, rule, false},
		"box not on S":       {cases.MarkedCellBlocked, func(p *mutant) { p.rockForBox += "S" }, "", false},
		"no walk on S":       {cases.MarkedCellBlocked, func(p *mutant) { p.rockForWalks += "S" }, "", false},
		"no walk on B":       {cases.MarkedCellBlocked, func(p *mutant) { p.rockForWalks += "B" }, "", false},
		"no walk on T":       {cases.MarkedCellBlocked, func(p *mutant) { p.rockForWalks += "T" }, "", false},
		"box only on dots":   {cases.MarkedCellBlocked, func(p *mutant) { p.rockForBox += "SB" }, rule, false},
		"push weighs 10":     {cases.WalksOutweighPushes, func(p *mutant) { p.pushWeight = 10 }, cost, true},
		"dead corners":       {cases.TargetInCorner, func(p *mutant) { p.deadCorners = true }, "", false},
		"ghost":              {cases.WalksThroughBox, func(p *mutant) { p.ghost = true }, "", false},
		"walks backwards":    {cases.MovesReversed, func(p *mutant) { p.walksBackwards = true }, "", false},
		"220 moves":          {cases.LongAnswer, func(p *mutant) { p.mostMoves = 220 }, length, true},
		"500 moves":          {cases.LongAnswer, func(p *mutant) { p.mostMoves = 500 }, length, true},
		"99 pushes":          {cases.LongAnswer, func(p *mutant) { p.mostPushes = 99 }, length, true},
		"walks of 99":        {cases.LongAnswer, func(p *mutant) { p.mostWalk = 99 }, length, true},
		"60,000 states":      {cases.LargeSearch, func(p *mutant) { p.mostStates = 60_000 }, length, true},
	}
}

func otherMistakes() map[string]mistake {
	const form, reading, ending = "form", "reading", "ending"
	same := func(answer string) string { return answer }
	isImpossible := func(_ *maze.Maze, answer string) bool { return answer == maze.Impossible }
	isFull := func(m *maze.Maze, _ string) bool { return m.Cols == maze.ContestSize }
	return map[string]mistake{
		"no full stop": {cases.OutputFormat, prints("Maze #%d\n%s\n", func(a string) string { return strings.TrimSuffix(a, ".") }), form, false},
		"wrong header": {cases.OutputFormat, prints("Case %d: %s\n", same), form, false},
		"debug line":   {cases.OutputFormat, prints("Maze #%d\nsee 12 new states\n%s\n", same), form, false},
		"exit code":    {cases.OutputFormat, func(p *mutant) { p.exits = true }, form, false},
		"one digit": {cases.OutputFormat, func(p *mutant) {
			p.print = func(number int, answer string) string { return fmt.Sprintf("Maze #%c\n%s\n", '0'+number, answer) }
		}, form, true},
		"header from the tenth": {cases.OutputFormat, func(p *mutant) {
			p.print = func(number int, answer string) string {
				return fmt.Sprintf("%s%d\n%s\n", []string{"Maze #", "Maze "}[rank(number >= 10)], number, answer)
			}
		}, form, true},
		"first header only": {cases.OutputFormat, func(p *mutant) {
			p.print = func(number int, answer string) string {
				return strings.Repeat("Maze #1\n", rank(number == 1)) + answer + "\n"
			}
		}, form, false},
		"no output": {"", func(p *mutant) { p.print = func(int, string) string { return "" } }, form, false},
		"one maze": {cases.OneMazeOnly, func(p *mutant) {
			p.print = func(number int, answer string) string { return strings.Repeat("Maze #1\n"+answer, rank(number == 1)) }
		}, form, false},
		"lower case": {cases.LetterCase, prints("Maze #%d\n%s\n", func(a string) string {
			return strings.Replace(strings.ToLower(a), "imp", "Imp", 1)
		}), form, false},
		"backwards":     {cases.MovesReversed, printsMoves(backwards), form, false},
		"east for west": {cases.DirectionsSwapped, printsMoves(strings.NewReplacer("e", "w", "w", "e", "E", "W", "W", "E").Replace), form, false},
		"rock stays": {cases.LeftoverState, sees(func(m, before *maze.Maze) {
			for i := range m.Rock {
				m.Rock[i] = m.Rock[i] || before != nil && before.Inside(m.At(i)) && !before.IsFloor(m.At(i))
			}
		}), reading, false},
		"last column lost": {cases.MazeEdge, rockWhere(func(m *maze.Maze, p maze.Point) bool { return p.Col == m.Cols-1 }), reading, false},
		"rows for columns": {cases.NotSquare, rockWhere(func(m *maze.Maze, p maze.Point) bool { return p.Col >= m.Rows }), reading, false},
		"loses its place": {cases.NotSquare, sees(func(m, before *maze.Maze) {
			for i := range m.Rock {
				m.Rock[i] = m.Rock[i] || m.Rows != m.Cols || before != nil && before.Rows != before.Cols
			}
		}), reading, false},
		"nineteen rows":       {cases.FullSize, rockWhere(func(_ *maze.Maze, p maze.Point) bool { return p.Row == 19 }), reading, false},
		"crash at full size":  {cases.FullSize, stopsOn(checker.RuntimeError, isFull), ending, false},
		"loop at full size":   {cases.FullSize, stopsOn(checker.TimeLimitExceeded, isFull), ending, false},
		"crash if impossible": {cases.ImpossibleMaze, stopsOn(checker.RuntimeError, isImpossible), ending, false},
		"loop if impossible":  {cases.ImpossibleMaze, stopsOn(checker.TimeLimitExceeded, isImpossible), ending, false},

		// No row of the table is true of these.
		"endless loop":    {"", stopsOn(checker.TimeLimitExceeded, func(*maze.Maze, string) bool { return true }), ending, false},
		"crash at 7 rows": {"", stopsOn(checker.RuntimeError, func(m *maze.Maze, _ string) bool { return m.Rows == 7 }), ending, false},
		"crash at 3 pushes": {"", stopsOn(checker.RuntimeError, func(m *maze.Maze, _ string) bool {
			return trait.Of(m).Optimum().Pushes == 3
		}), ending, false},
		"stops after ten": {"", func(p *mutant) {
			p.print = func(number int, answer string) string {
				return strings.Repeat(fmt.Sprintf("Maze #%d\n%s\n", number, answer), rank(number <= 10))
			}
		}, form, true},
		"always impossible": {"", prints("Maze #%d\n%s\n", func(string) string { return maze.Impossible }), form, false},
		"north for south":   {"", prints("Maze #%d\n%s\n", strings.NewReplacer("N", "S", "S", "N").Replace), form, false},
	}
}

func allMistakes() map[string]mistake {
	all := searchMistakes()
	maps.Copy(all, otherMistakes())
	return all
}

// newMutant tries directions in a random order.
func newMutant(dice *rand.Rand, mistakes ...mistake) *mutant {
	p := &mutant{}
	for _, d := range dice.Perm(int(maze.Directions)) {
		p.directions = append(p.directions, maze.Direction(d))
	}
	for _, m := range mistakes {
		m.apply(p)
	}
	return p
}
