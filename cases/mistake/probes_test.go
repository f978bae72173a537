package mistake

import (
	"flag"
	"os"
	"slices"
	"testing"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

var searchSteps = flag.Int("search", 0, "rewrite probes.in, with this many steps for each maze; 3000 take a few minutes")

// isAlike reports whether the names have models that always answer alike: a box that enters no cell twice cannot return or reverse.
func isAlike(a, b Name) bool {
	names := []Name{"visited-by-box-cell", "visited-by-box-cell+box-never-returns-to-start", "visited-by-box-cell+box-never-reverses"}
	return a == b || slices.Contains(names, a) && slices.Contains(names, b)
}

// pair is two models that a program's answers must tell apart, by their indexes.
type pair struct{ a, b, partedBy int32 }

// pairsOf pairs each model that can be named with every other one.
func pairsOf(models []model) (pairs []pair) {
	for a := range nameable() {
		for b := a + 1; b < len(models); b++ {
			if !isAlike(models[a].name, models[b].name) {
				pairs = append(pairs, pair{a: int32(a), b: int32(b)})
			}
		}
	}
	return pairs
}

func answersOf(models []model, m *maze.Maze) (answers []reference.Optimum) {
	p := newPuzzle(m)
	for _, model := range models {
		answers = append(answers, model.answer(p))
	}
	return answers
}

// enough is how many probes should part a pair, so that a model with a small slip is not taken for another.
const enough = 4

// unparted counts a maze for the pairs that it parts, and drops those that have enough.
func unparted(pairs []pair, models []model, m *maze.Maze) []pair {
	puzzle, answers := newPuzzle(m), make([]reference.Optimum, len(models))
	answer := func(model int32) reference.Optimum {
		if answers[model].Status == reference.Unsolved {
			answers[model] = models[model].answer(puzzle)
		}
		return answers[model]
	}
	for i, p := range pairs {
		if answer(p.a) != answer(p.b) {
			pairs[i].partedBy++
		}
	}
	return slices.DeleteFunc(pairs, func(p pair) bool { return p.partedBy == enough })
}

// isFair reports whether a maze has a short answer, and one cost for its fewest moves, however a program breaks ties.
func isFair(m *maze.Maze) bool {
	a := answersOf([]model{
		{search: rightSearch(), order: allOrders()[0]},
		{search: decoy{rank: weighing(1001, 1000), marksLate: true}, order: allOrders()[0]},
		{search: decoy{rank: weighing(999, 1000), marksLate: true}, order: allOrders()[0]},
	}, m)
	return a[0].Possible() && a[0].Length() < 100 && a[1] == a[2]
}

func TestProbesPartAllModels(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every model on every probe")
	}
	models := append(nameable(), decoys()...)
	pairs := pairsOf(models)
	for _, m := range probes() {
		pairs = slices.DeleteFunc(unparted(pairs, models, m), func(p pair) bool { return p.partedBy > 0 })
		if !isFair(m) || len(m.Rock) > 81 {
			t.Errorf("this probe is large, or ties decide it:\n%v", m)
		}
	}
	if len(pairs) > 0 {
		t.Errorf("no probe parts %s from %s; search for probes again", models[pairs[0].a].name, models[pairs[0].b].name)
	}
}

// BenchmarkSearchForProbes finds one maze after another. Each is to part the models that the fewest have parted so far,
// and to get many different costs, which gives away programs that only nearly fit a model.
// It is a benchmark only so that no run of the tests includes it.
func BenchmarkSearchForProbes(b *testing.B) {
	if *searchSteps == 0 {
		b.Skip("it runs only with -search")
	}
	dice, models := generate.NewDice(1), append(nameable(), decoys()...)
	pairs, starts := pairsOf(models), smallMazes(b, 400)
	var chosen []*maze.Maze
	for len(chosen) < 3*generate.LightMazes {
		sample := closest(dice, pairs, models)
		best := climb(dice, starts, sample.score)
		pairs, chosen = unparted(pairs, models, best), append(chosen, best)
	}
	for _, p := range pairs {
		b.Logf("only %d probes part %s from %s", p.partedBy, models[p.a].name, models[p.b].name)
	}
	if err := os.WriteFile("probes.in", maze.Format(mostCatchingFirst(chosen)...), 0o644); err != nil {
		b.Fatal(err)
	}
}

// mostCatchingFirst goes by the decoys, which stand for the programs that are not in the table. A heap that
// closes states early counts most, since few mazes catch it and its ties go differently in each program.
func mostCatchingFirst(mazes []*maze.Maze) []*maze.Maze {
	models, caught := decoys(), map[*maze.Maze]int{}
	for tie := range 16 {
		rank := func(e entry) int { return 64*weighing(1000, 1)(e) + int(e.at)*(4*tie+1)%61 }
		models = append(models, row{searches: []search{decoy{rank: rank}}}.models()...)
	}
	for _, m := range mazes {
		best := newPuzzle(m).profile.Optimum()
		caught[m] = len(slices.DeleteFunc(answersOf(models, m), func(a reference.Optimum) bool { return a == best }))
	}
	return slices.SortedStableFunc(slices.Values(mazes), func(a, b *maze.Maze) int { return caught[b] - caught[a] })
}

// sample is some pairs of models, one after the other, and then some single mistakes.
type sample struct {
	models []model
	worth  []int // by pair
}

func closest(dice generate.Dice, pairs []pair, models []model) (s sample) {
	for partedBy := range int32(enough) {
		some := slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return p.partedBy != partedBy })
		for range min(len(some), 12-len(s.worth), 8) {
			p := some[dice.Below(len(some))]
			s.models, s.worth = append(s.models, models[p.a], models[p.b]), append(s.worth, 8*int(enough-partedBy))
		}
	}
	for _, r := range slices.Backward(searchRows()) {
		s.models = append(s.models, r.models()[dice.Below(len(r.models()))])
	}
	return s
}

func (s sample) score(m *maze.Maze) (score int) {
	answers, distinct := answersOf(s.models, m), map[reference.Optimum]bool{}
	for i, worth := range s.worth {
		if answers[2*i] != answers[2*i+1] {
			score += worth
		}
	}
	for _, a := range answers[2*len(s.worth):] {
		distinct[a] = true
	}
	return score + 6*len(distinct) + answers[len(answers)-1].Pushes/4
}

func climb(dice generate.Dice, starts []*maze.Maze, score func(*maze.Maze) int) (best *maze.Maze) {
	most := -1
	for step := range *searchSteps {
		m := starts[dice.Below(len(starts))].Orient(dice.Orientation())
		if best != nil && step > *searchSteps/5 {
			m = mutated(dice, best)
		}
		if m.IsValid() {
			if s := score(m); s >= most && isFair(m) {
				best, most = m, s
			}
		}
	}
	return best
}

func mutated(dice generate.Dice, parent *maze.Maze) *maze.Maze {
	m := parent.Clone()
	for range 1 + dice.Below(2) {
		if cell := dice.Below(len(m.Rock)); dice.Below(5) == 0 {
			*[]*maze.Point{&m.Player, &m.Box, &m.Target}[dice.Below(3)] = m.At(cell)
		} else {
			m.Rock[cell] = !m.Rock[cell]
		}
	}
	return m
}

func smallMazes(t testing.TB, each int) (mazes []*maze.Maze) {
	t.Helper()
	for i, family := range []generate.Family{generate.Random, generate.Backtrack, generate.Trade, generate.Detours} {
		some, err := generate.Spec{Family: family, Rows: 8 + i%2, Cols: 9 - i/2, Count: each, Seed: 1}.Mazes()
		if err != nil {
			t.Fatal(err)
		}
		mazes = slices.AppendSeq(mazes, some)
	}
	return mazes
}
