package explain

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// bug is a change to a mutant, with the one cause that is true of it, if any is.
type bug struct {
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
	return func(p *mutant) { p.edit = func(_ *maze.Maze, moves string) string { return edit(moves) } }
}

func searches(name mistake.Name) func(*mutant) {
	return func(p *mutant) { p.search = append(p.search, name) }
}

func givesUpOn(holds func(m *maze.Maze) bool) func(*mutant) {
	return func(p *mutant) {
		p.edit = func(m *maze.Maze, moves string) string { return []string{moves, maze.Impossible}[oneIf(holds(m))] }
	}
}

// throughBox replaces each walk by the first of the shortest ones that the box does not stop.
func throughBox(p *mutant) {
	p.edit = func(m *maze.Maze, moves string) (short string) {
		done := 0
		for _, part := range regexp.MustCompile(`[nswe]*[NSWE]`).FindAllString(moves, -1) {
			steps := path(after(m, maze.Moves(moves[:done])).Player, maze.Moves(part))
			walks := map[maze.Point]string{steps[0]: ""}
			for open := []maze.Point{steps[0]}; len(open) > 0; open = open[1:] {
				for d := range maze.Directions {
					if _, seen := walks[open[0].Step(d)]; !seen && m.IsFloor(open[0].Step(d)) {
						walks[open[0].Step(d)], open = walks[open[0]]+string(d.Walk()), append(open, open[0].Step(d))
					}
				}
			}
			short, done = short+walks[steps[len(part)-1]]+part[len(part)-1:], done+len(part)
		}
		return short
	}
}

// ignoresWalls takes away the walls of an impossible maze, either where they lock the player out or where they do not.
func ignoresWalls(ofPlayer bool) func(*mutant) {
	return sees(func(m, _ *maze.Maze) {
		if isLockedOut := len(trait.Of(m).Graph(trait.Rule{}).Pushes(trait.Start, nil)) == 0; bestMoves(m) == "" && isLockedOut == ofPlayer {
			*m = *opened(m)
		}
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

// pushesFromAnywhere leaves out the first walk where there is no way to the box.
func pushesFromAnywhere(p *mutant) {
	ignoresWalls(true)(p)
	see, wasLockedOut := p.see, false
	p.see = func(m, before *maze.Maze) *maze.Maze {
		wasLockedOut = !see(m, before).Equal(m)
		return see(m, before)
	}
	printsMoves(func(moves string) string {
		return []string{moves, strings.TrimLeft(moves, "nswe")}[oneIf(wasLockedOut)]
	})(p)
}

// garbled is the kind of a change to the moves. Most experiments need moves that work, so it hides other causes.
const garbled = "moves"

func searchMistakes() map[string]bug {
	const walks, rule, moves = "walks", "rule", garbled
	all := map[string]bug{
		"220 moves":     {cases.LongAnswer, printsMoves(func(moves string) string { return moves[:min(len(moves), 220)] }), moves, true},
		"500 moves":     {cases.LongAnswer, printsMoves(func(moves string) string { return moves[:min(len(moves), 500)] }), moves, true},
		"99 pushes":     {cases.LongAnswer, givesUpOn(func(m *maze.Maze) bool { return lengthsOf(m)[1] > 99 }), moves, true},
		"walks of 99":   {cases.LongAnswer, givesUpOn(func(m *maze.Maze) bool { return lengthsOf(m)[2] > 99 }), moves, true},
		"a small queue": {cases.LargeSearch, givesUpOn(func(m *maze.Maze) bool { return floorCells(m) > 245 }), moves, true},
		"never east":    {cases.DirectionUnused, givesUpOn(func(m *maze.Maze) bool { return strings.Contains(string(bestMoves(m)), "E") }), moves, false},
		"walks backwards": {cases.MovesReversed, printsMoves(func(moves string) string {
			return regexp.MustCompile(`[nswe]+`).ReplaceAllStringFunc(moves, backwards)
		}), moves, false},
		"backwards":         {cases.MovesReversed, printsMoves(backwards), moves, false},
		"east for west":     {cases.DirectionsSwapped, printsMoves(strings.NewReplacer("e", "w", "w", "e", "E", "W", "W", "E").Replace), moves, false},
		"pushes swapped":    {cases.DirectionsSwapped, printsMoves(strings.NewReplacer("N", "S", "S", "N").Replace), moves, false},
		"north for both":    {cases.DirectionUnused, printsMoves(strings.NewReplacer("S", "N").Replace), moves, false},
		"lower case":        {cases.LetterCase, printsMoves(strings.ToLower), moves, false},
		"no first walk":     {cases.MovesMissing, printsMoves(func(moves string) string { return strings.TrimLeft(moves, "nswe") }), moves, false},
		"no first move":     {cases.MovesMissing, printsMoves(func(moves string) string { return moves[1:] }), moves, false},
		"no last push":      {cases.MovesMissing, printsMoves(func(moves string) string { return moves[:len(moves)-1] }), moves, false},
		"a count":           {cases.CountForMoves, printsMoves(func(moves string) string { return fmt.Sprint(len(moves)) }), moves, false},
		"wrapped":           {cases.OutputFormat, printsMoves(func(moves string) string { return regexp.MustCompile(`.{80}`).ReplaceAllString(moves, "$0\n") }), moves, true},
		"no way to the box": {cases.PushOutOfReach, pushesFromAnywhere, moves, false},
		"ghost":             {cases.WalksThroughBox, throughBox, moves, false},
	}
	for name, cause := range map[mistake.Name]cases.Cause{
		"first-arrival": cases.WalksNotFewest, "compared-at-target": cases.WalksNotFewest, "closed-when-queued": cases.WalksNotFewest,
		"unordered-layers": cases.WalksNotFewest, "fewest-moves": cases.WalksOutweighPushes,
	} {
		all[string(name)] = bug{cause, searches(name), walks, false}
	}
	for name, cause := range map[mistake.Name]cases.Cause{
		"box-never-returns-to-start": cases.BoxMustReturn, "box-never-reverses": cases.BoxMustReturn, "box-never-goes-away": cases.BoxMustGoAway,
		"corner-is-dead": cases.TargetInCorner, "start-blocks-box": cases.MarkedCellBlocked, "start-blocks-player": cases.MarkedCellBlocked,
		"box-leaves-rock": cases.MarkedCellBlocked, "target-blocks-player": cases.MarkedCellBlocked,
	} {
		all[string(name)] = bug{cause, searches(name), rule, false}
	}
	return all
}

func otherMistakes() map[string]bug {
	const form, reading, ending = "form", "reading", "ending"
	same := func(answer string) string { return answer }
	isImpossible := func(_ *maze.Maze, answer string) bool { return answer == maze.Impossible }
	isFull := func(m *maze.Maze, _ string) bool { return m.Cols == maze.ContestSize }
	return map[string]bug{
		"no full stop": {cases.OutputFormat, prints("Maze #%d\n%s\n", func(a string) string { return strings.TrimSuffix(a, ".") }), form, false},
		"wrong header": {cases.OutputFormat, prints("Case %d: %s\n", same), form, false},
		"debug line":   {cases.OutputFormat, prints("Maze #%d\nsee 12 new states\n%s\n", same), form, false},
		"exit code":    {cases.OutputFormat, func(p *mutant) { p.exits = true }, form, false},
		"one digit": {cases.OutputFormat, func(p *mutant) {
			p.print = func(number int, answer string) string { return fmt.Sprintf("Maze #%c\n%s\n", '0'+number, answer) }
		}, form, true},
		"header from the tenth": {cases.OutputFormat, func(p *mutant) {
			p.print = func(number int, answer string) string {
				return fmt.Sprintf("%s%d\n%s\n", []string{"Maze #", "Maze "}[oneIf(number >= 10)], number, answer)
			}
		}, form, true},
		"first header only": {cases.OutputFormat, func(p *mutant) {
			p.print = func(number int, answer string) string {
				return strings.Repeat("Maze #1\n", oneIf(number == 1)) + answer + "\n"
			}
		}, form, false},
		"no output": {"", func(p *mutant) { p.print = func(int, string) string { return "" } }, form, false},
		"one maze": {cases.OneMazeOnly, func(p *mutant) {
			p.print = func(number int, answer string) string { return strings.Repeat("Maze #1\n"+answer, oneIf(number == 1)) }
		}, form, false},
		"nothing if impossible": {cases.ImpossibleMaze, prints("Maze #%d\n%s\n", strings.NewReplacer(maze.Impossible, "").Replace), form, false},
		"box through rock":      {cases.BoxThroughRock, ignoresWalls(false), reading, false},
		"player through rock":   {cases.WalksThroughRock, ignoresWalls(true), reading, false},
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
				return strings.Repeat(fmt.Sprintf("Maze #%d\n%s\n", number, answer), oneIf(number <= 10))
			}
		}, form, true},
		"a count and arrows": {"", printsMoves(func(moves string) string {
			return fmt.Sprint(strings.Repeat("->", len(moves)), len(moves))
		}), garbled, false},
		"always impossible": {"", prints("Maze #%d\n%s\n", func(string) string { return maze.Impossible }), form, false},
	}
}

func allMistakes() map[string]bug {
	all := searchMistakes()
	maps.Copy(all, otherMistakes())
	return all
}

// newMutant tries directions in a random order.
func newMutant(dice *rand.Rand, mistakes ...bug) *mutant {
	p := &mutant{way: dice.IntN(48)}
	for _, m := range mistakes {
		m.apply(p)
	}
	return p
}
