package trait_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func parse(rows string) *maze.Maze {
	mazes, _ := maze.Parse("test", strings.ReplaceAll(rows, "/", "\n"))
	return mazes[0]
}

func ExampleProfile() {
	p := trait.Of(parse("#.../SB../T..."))
	fmt.Println(p.Optimum())
	fmt.Println(p.Solve(trait.Rule{Order: trait.FewestMoves}))
	// Output:
	// 2 pushes and 8 walks
	// 4 pushes and 4 walks
}

func TestTraitsInEveryOrientation(t *testing.T) {
	for _, test := range []struct {
		why, rows string
		want      []trait.Trait
	}{
		{"a straight line asks nothing", "SB.T.", nil},
		{"the box is in a corner", "BS.T", []trait.Trait{trait.Impossible}},
		{"it has 20 columns", "SB.................T", []trait.Trait{trait.FullSize, trait.EndsInCorner}},
		{"one turn, with one way round the box", "#../SB./##T/##.", nil},
		{"east first takes 3 walks, and north first 5", "S.T/.B./...", []trait.Trait{trait.EndsInCorner, trait.RouteChoice, trait.WalkChoice}},
		{"the box must go into the room and come out again", "S#.../TB...", []trait.Trait{
			trait.EndsInCorner, trait.OtherSide, trait.BoxReturns, trait.BoxGoesBack, trait.BoxGoesAway, trait.CrossesMarks, trait.BoxOverB, trait.WalkOverT}},
		{"the player goes round, and pushes the box over S", "#.../TSB.", []trait.Trait{trait.EndsInCorner, trait.CrossesMarks, trait.BoxOverS}},
	} {
		for o := range maze.Orientations {
			if diff := cmp.Diff(test.want, append([]trait.Trait(nil), trait.Of(parse(test.rows).Orient(o)).Traits()...)); diff != "" {
				t.Errorf("%s, orientation %d: %s", test.why, o, diff)
			}
		}
	}
}

func smallMazes(t testing.TB) (mazes []*maze.Maze) {
	t.Helper()
	for _, family := range []generate.Family{generate.Random, generate.Backtrack, generate.Trade, generate.Detours} {
		some, err := generate.Spec{Family: family, Rows: 6, Cols: 7, Count: 60, Seed: 1}.Mazes()
		if err != nil {
			t.Fatal(err)
		}
		mazes = slices.AppendSeq(mazes, some)
	}
	return mazes
}

// slowSolve improves the cost of every (box, player, last push), one move at a time, until none improves.
func slowSolve(m *maze.Maze, rule trait.Rule) (best reference.Optimum) {
	type state struct{ box, player, boxBefore maze.Point }
	best.Status = reference.Impossible
	marks := map[maze.Point]trait.Marks{m.Player: trait.S, m.Box: trait.B, m.Target: trait.T}
	distance := func(p maze.Point) int {
		return max(p.Row-m.Target.Row, m.Target.Row-p.Row) + max(p.Col-m.Target.Col, m.Target.Col-p.Col)
	}
	better := func(a, b maze.Cost) bool {
		lead := [...]int{trait.FewestMoves: a.Length() - b.Length(), trait.WalksFirst: a.Walks - b.Walks}[rule.Order]
		return lead < 0 || lead == 0 && a.Compare(b) < 0
	}
	queue := []state{{m.Box, m.Player, m.Box}}
	for costs := map[state]maze.Cost{queue[0]: {}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if from.box == m.Target && (!best.Possible() || better(costs[from], best.Cost)) {
			best = reference.Optimum{Status: reference.Solvable, Cost: costs[from]}
		}
		for d := range maze.Directions {
			to, cost := state{from.box, from.player.Step(d), from.boxBefore}, costs[from].Plus(maze.Cost{Walks: 1})
			forbidden := marks[to.player]&rule.RockForWalks != 0
			if to.player == from.box {
				to.box, to.boxBefore, cost = from.box.Step(d), from.box, costs[from].Plus(maze.Cost{Pushes: 1})
				forbidden = marks[to.box]&rule.RockForBox != 0 || rule.NeverBack && to.box == from.boxBefore || rule.NeverAway && distance(to.box) > distance(m.Box)
			}
			if known, seen := costs[to]; !forbidden && m.IsFloor(to.player) && m.IsFloor(to.box) && (!seen || better(cost, known)) {
				costs[to], queue = cost, append(queue, to)
			}
		}
	}
	return best
}

func TestRulesMatchASlowSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("the slow search takes seconds")
	}
	dice := generate.NewDice(1)
	for _, m := range smallMazes(t) {
		p := trait.Of(m)
		for _, rule := range []trait.Rule{
			{}, {Order: trait.Order(1 + dice.Below(2))}, {RockForWalks: trait.Marks(dice.Below(8)), RockForBox: trait.Marks(dice.Below(4))},
			{NeverBack: dice.Below(2) == 0, NeverAway: dice.Below(2) == 0, Order: trait.Order(dice.Below(3))},
		} {
			if got, want := p.Solve(rule), slowSolve(m, rule); got != want {
				t.Fatalf("%+v gives %v, want %v\n%v", rule, got, want, m)
			}
		}
	}
}

func TestTraitsAgreeWithAllBestAnswers(t *testing.T) {
	var solver reference.Solver
	for _, m := range smallMazes(t) {
		answers, _ := solver.Alternatives(m)
		some, all, p := false, true, trait.Of(m)
		ways := map[string]int{} // by the pushes alone
		for moves := range answers {
			some, all = some || trait.Revisits(moves), all && trait.Revisits(moves)
			pushes := strings.NewReplacer("n", "", "s", "", "w", "", "e", "").Replace(string(moves))
			if ways[pushes]++; ways[pushes] > 1 && !p.Has(trait.WalkChoice) {
				t.Fatalf("%s has several walks, but the maze has only %v\n%v", pushes, p.Traits(), m)
			}
		}
		if p.Has(trait.BoxReturns) != (some && all) || some && !p.Has(trait.OtherSide) {
			t.Fatalf("the box returns in some answers: %v, in all: %v; got %v\n%v", some, all, p.Traits(), m)
		}
	}
}

func TestFilter(t *testing.T) {
	returns, away, full := []trait.Trait{trait.BoxReturns}, []trait.Trait{trait.BoxGoesAway}, []trait.Trait{trait.FullSize}
	var got []bool
	for _, f := range []trait.Filter{{}, {With: returns, Without: full}, {With: full}, {With: returns, Without: away}, {With: away, Without: away}} {
		got = append(got, f.Matches(parse("S#.../TB...")))
	}
	if diff := cmp.Diff([]bool{true, true, false, false, false}, got); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkTraitsOfASmallMaze(b *testing.B) {
	mazes := smallMazes(b)
	for i := 0; b.Loop(); i++ {
		trait.Of(mazes[i%len(mazes)]).Traits()
	}
}
