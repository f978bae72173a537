package mistake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func parse(rows string) *maze.Maze {
	mazes, _ := maze.Parse("test", strings.ReplaceAll(rows, "/", "\n"))
	return mazes[0]
}

// modelOf returns the first model of a name that tries directions in the given order, or in any if that makes no difference.
func modelOf(t testing.TB, name Name, letters string) model {
	t.Helper()
	for _, m := range nameable() {
		if m.name == name && (!m.search.dependsOnOrder() || m.order.String() == letters) {
			return m
		}
	}
	t.Fatalf("%s has no model", name)
	return model{}
}

func (m model) program(input []*maze.Maze) (answers []reference.Optimum) {
	for _, mz := range input {
		answers = append(answers, m.answer(newPuzzle(mz)))
	}
	return answers
}

func TestIdentifyGivesTheSimplestName(t *testing.T) {
	want := map[Name]Name{
		"first-arrival+box-never-returns-to-start":       "first-arrival+box-never-returns-to-start",
		"start-blocks-box+start-blocks-player":           "start-blocks-box+start-blocks-player",
		"visited-by-box-cell+box-never-returns-to-start": "visited-by-box-cell",
	}
	for _, name := range Names() {
		want[name] = name
	}
	for name, simplest := range want {
		runs := 0
		match := Identify(func(input []*maze.Maze) []reference.Optimum {
			if runs++; runs > 3 || len(generate.Pack(input)) != 1 {
				t.Errorf("run %d is heavy, or one too many", runs)
			}
			return modelOf(t, name, "ENWS").program(input)
		})
		if match == nil || match.Name != simplest || match.Name.Check() != nil || match.Name.Advice() == "" {
			t.Errorf("%s is named %+v", name, match)
		}
	}
}

func TestEveryWayToWriteASearchIsNamed(t *testing.T) {
	dice := generate.NewDice(1)
	for _, r := range searchRows() {
		for _, s := range r.searches {
			m := model{search: s, order: allOrders()[dice.Below(len(allOrders()))]}
			if match := Identify(m.program); match == nil || match.Name != r.name {
				t.Errorf("%+v is named %+v, not %s", m, match, r.name)
			}
		}
	}
}

func TestModelsGiveTheCostsOfRealPrograms(t *testing.T) {
	for _, test := range []struct {
		name    Name
		rows    string
		printed maze.Moves
	}{
		{"first-arrival", "S.T/.B./...", "sseNwnE"},
		{"compared-at-target", "#..#/SB../...T", "seennwSwsEE"},
		{"closed-when-queued", "#..#/SB../...T", "seennwSwsEE"},
		{"unordered-layers", "#..S/..B./T...", "sWnwSesW"},
		{"fewest-moves", "#.../SB../T...", "EneSesWW"},
	} {
		want := reference.Optimum{Status: reference.Solvable, Cost: test.printed.Cost()}
		if !slices.Contains(answersOf(rowOf(test.name).models(), parse(test.rows)), want) {
			t.Errorf("no model of %s answers %v on %s", test.name, want, test.rows)
		}
	}
}

func TestIdentifyNamesNothingButAnExactMatch(t *testing.T) {
	firstArrival, last := modelOf(t, "first-arrival", "NSWE"), probes()[len(probes())-1]
	for why, program := range map[string]func([]*maze.Maze) []reference.Optimum{
		"it is right":          model{search: rightSearch(), order: allOrders()[0]}.program,
		"its answers are lost": func([]*maze.Maze) []reference.Optimum { return nil },
		"it is in no row":      decoys()[0].program,
		"one answer is another": func(input []*maze.Maze) []reference.Optimum {
			answers := firstArrival.program(input)
			if input[len(input)-1].Equal(last) {
				answers[len(answers)-1].Walks += 2
			}
			return answers
		},
	} {
		if match := Identify(program); match != nil {
			t.Errorf("%s, but it is named %s", why, match.Name)
		}
	}
}

func TestMisstep(t *testing.T) {
	for _, test := range []struct {
		name        Name
		order, rows string
		want        string
	}{
		{"first-arrival", "NSWE", "S.T/.B./...", "2 pushes and 5 walks: Your search takes an arrival at the target on row 1, column 3 after 5 walks, and so ignores one with the same pushes after 3 walks."},
		{"first-arrival", "EWSN", "S.T/.B./...", ""},
		{"compared-at-target", "NSWE", "#..#/SB../...T", "3 pushes and 8 walks: Your search first pushes the box onto row 3, column 4 from the west after 8 walks, and so ignores a later arrival after 4 walks."},
		{"closed-when-queued", "NSWE", "#..#/SB../...T",
			"3 pushes and 8 walks: With the box on row 3, column 3, your search brings the player to row 3, column 2 after 8 walks, and so ignores a later arrival after 4 walks."},
		{"fewest-moves", "NSWE", "#.../SB../T...",
			"4 pushes and 4 walks: Your search prefers a way to the target on row 3, column 1 with 4 pushes and 4 walks to one with 2 pushes and 8 walks, which has fewer pushes."},
		{"visited-by-box-cell", "NSWE", "S#.../TB...", "impossible: Your search first pushes the box onto row 2, column 3 from the west after 1 push and 1 walk, " +
			"and so ignores a later arrival from the east after 3 pushes and 5 walks, which leads to a best answer."},
		{"box-never-reverses", "NSWE", "S#.../TB...", "impossible: A best answer pushes the box straight back to row 2, column 3, which your search never does."},
		{"first-arrival+box-never-returns-to-start", "NSWE", "S#.../TB...", "impossible: A best answer pushes the box onto row 2, column 2, which your search never does."},
		{"target-blocks-player", "NSWE", "S#.../TB...", "impossible: A best answer walks onto row 2, column 1, which your search never does."},
	} {
		model, m := modelOf(t, test.name, test.order), parse(test.rows)
		answer, got := model.answer(newPuzzle(m)), ""
		if step := Identify(model.program).Misstep(m, answer); step != nil {
			got = fmt.Sprintf("%v: %s", answer, step.Sentence)
			if !strings.Contains(step.Sentence, step.Cell.String()) {
				t.Errorf("%q marks %v", step.Sentence, step.Cell)
			}
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s on %s: %s", test.name, test.rows, diff)
		}
	}
}

func TestEveryFailureOfASingleMistakeHasAMisstep(t *testing.T) {
	dice := generate.NewDice(1)
	for _, m := range probes() {
		p := newPuzzle(m)
		for _, name := range Names() {
			models := rowOf(name).models()
			match := &Match{models: models[dice.Below(len(models)):][:1]}
			answer := match.models[0].answer(p)
			if step := match.Misstep(m, answer); (step == nil) != (answer == p.profile.Optimum()) || step != nil && !m.IsFloor(step.Cell) {
				t.Errorf("%s answers %v, and its misstep is %+v\n%v", name, answer, step, m)
			}
			if answer.Walks++; match.Misstep(m, answer) != nil {
				t.Errorf("%s explains an answer that is not its own\n%v", name, m)
			}
		}
	}
}

func BenchmarkFirstIdentify(b *testing.B) {
	program := modelOf(b, "first-arrival", "NSWE").program
	for b.Loop() {
		clear(sharedPredictions().answers)
		Identify(program)
	}
}
