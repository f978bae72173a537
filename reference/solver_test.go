package reference_test

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/plain"
)

func parse(t testing.TB, rows string) *maze.Maze {
	t.Helper()
	mazes, err := maze.Parse("test", strings.ReplaceAll(rows, "/", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return mazes[0]
}

func randomMaze(r *rand.Rand, rows, cols, rockPercent int) *maze.Maze {
	m := maze.New(rows, cols)
	for i := range m.Rock {
		m.Rock[i] = r.IntN(100) < rockPercent
	}
	for !m.IsValid() {
		m.Player, m.Box, m.Target = m.At(r.IntN(rows*cols)), m.At(r.IntN(rows*cols)), m.At(r.IntN(rows*cols))
	}
	return m
}

func smallMaze(r *rand.Rand, size int) *maze.Maze {
	for {
		m := maze.New(1+r.IntN(size), 1+r.IntN(size))
		percent := r.IntN(35)
		for i := range m.Rock {
			m.Rock[i] = r.IntN(100) < percent
		}
		m.Player, m.Box, m.Target = m.At(r.IntN(len(m.Rock))), m.At(r.IntN(len(m.Rock))), m.At(r.IntN(len(m.Rock)))
		if m.IsValid() {
			return m
		}
	}
}

// everyMaze yields all mazes of one size. It reuses the value that it yields.
func everyMaze(rows, cols int) iter.Seq[*maze.Maze] {
	return func(yield func(*maze.Maze) bool) {
		m, cells := maze.New(rows, cols), rows*cols
		for rock := range 1 << cells {
			for i := range m.Rock {
				m.Rock[i] = rock>>i&1 == 1
			}
			for places := range cells * cells * cells {
				m.Player, m.Box, m.Target = m.At(places%cells), m.At(places/cells%cells), m.At(places/cells/cells)
				if m.IsValid() && !yield(m) {
					return
				}
			}
		}
	}
}

func compareWithPlain(t *testing.T, solver *reference.Solver, m *maze.Maze) {
	t.Helper()
	slow := plain.Solve(m)
	want := reference.Answer{Optimum: reference.Optimum{Status: reference.Impossible, Cost: slow.Cost}, Moves: slow.Moves}
	if slow.Possible {
		want.Status = reference.Solvable
	}
	if got, err := solver.Solve(m); err != nil || got != want {
		t.Fatalf("\n%verror %v; (-plain +reference):\n%s", m, err, cmp.Diff(want, got))
	}
}

func TestKnownAnswers(t *testing.T) {
	for _, row := range []struct{ why, maze, want string }{
		{"a straight line needs no walk", "SB....T", "EEEEE"},
		{"rock bars the way", "SB..#.T", "Impossible."},
		{"the player may walk over the target", "STB./....", "seeenW"},
		{"fewer pushes beat fewer moves", "#.../SB../T...", "seennwSesW"},
		{"the box goes back over its first cell", "S#.../TB...", "sEEneesWWW"},
		{"of two equal routes the one that pushes north first wins", "..T/.B./S..", "eNwnE"},
	} {
		got, err := reference.Solve(parse(t, row.maze))
		if err != nil || got.String() != row.want {
			t.Errorf("%s: %s gives %v, %v; want %s", row.why, row.maze, got, err, row.want)
		}
	}
}

func TestEverySmallMazeMatchesPlainSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain search takes seconds")
	}
	var solver reference.Solver
	for _, size := range [][2]int{{1, 3}, {1, 7}, {7, 1}, {2, 4}, {4, 2}, {3, 3}, {2, 5}, {3, 4}} {
		for m := range everyMaze(size[0], size[1]) {
			compareWithPlain(t, &solver, m)
		}
	}
}

func TestStartOnTheTargetMatchesPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	var solver reference.Solver
	for range 1000 {
		m := smallMaze(r, 6)
		for _, covering := range []maze.Point{m.Player, m.Box} {
			m.Target, m.MayCoverTarget = covering, false
			if _, err := solver.Solve(m); !errors.Is(err, reference.ErrInvalidMaze) {
				t.Fatalf("\n%vgot %v for a start that the contest forbids", m, err)
			}
			m.MayCoverTarget = true
			compareWithPlain(t, &solver, m)
		}
	}
}

func TestRandomMazesMatchPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var solver reference.Solver
	for range 6000 {
		compareWithPlain(t, &solver, smallMaze(r, 8))
	}
	for range 20 {
		compareWithPlain(t, &solver, randomMaze(r, 20, 20, 15+r.IntN(20)))
	}
}

// everyAnswer tries all strings of moves that spend exactly the given cost.
func everyAnswer(m *maze.Maze, player, box maze.Point, left maze.Cost, moves string) (answers []maze.Moves) {
	if left.Pushes < 0 || left.Walks < 0 || !m.IsFloor(player) || !m.IsFloor(box) {
		return nil
	}
	if left == (maze.Cost{}) && box == m.Target {
		return []maze.Moves{maze.Moves(moves)}
	}
	for d := range maze.Directions {
		if next := player.Step(d); next == box {
			answers = append(answers, everyAnswer(m, next, box.Step(d), left.Plus(maze.Cost{Pushes: -1}), moves+string(d.Push()))...)
		} else {
			answers = append(answers, everyAnswer(m, next, box, left.Plus(maze.Cost{Walks: -1}), moves+string(d.Walk()))...)
		}
	}
	return answers
}

func TestAlternativesAreExactlyTheOptimalStrings(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	var solver reference.Solver
	for ambiguous := 0; ambiguous < 300; {
		m := smallMaze(r, 5)
		best := plain.Solve(m)
		if best.Cost.Length() > 11 {
			continue
		}
		alternatives, err := solver.Alternatives(m)
		got := slices.Collect(alternatives)
		if err != nil || best.Possible && got[0] != best.Moves {
			t.Fatalf("\n%vgot %v, %v; want %s first", m, got, err, best.Moves)
		}
		want := everyAnswer(m, m.Player, m.Box, best.Cost, "")
		slices.Sort(got)
		slices.Sort(want)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("\n%v(-brute force +alternatives):\n%s", m, diff)
		}
		if len(got) > 1 {
			ambiguous++
		}
	}
}

func TestLargestMaze(t *testing.T) {
	m := maze.New(maze.MaxSize, maze.MaxSize)
	m.Box, m.Target = maze.Point{Row: 1, Col: 1}, maze.Point{Row: 999, Col: 999}
	got, err := reference.Solve(m)
	want := "e" + strings.Repeat("S", 998) + "ws" + strings.Repeat("E", 998)
	if err != nil || got.String() != want {
		t.Errorf("got %v, %v; want one turn", got.Cost, err)
	}
}

func TestInvalidMazeIsRefused(t *testing.T) {
	if _, err := reference.Solve(maze.New(3, 3)); !errors.Is(err, reference.ErrInvalidMaze) {
		t.Errorf("got %v for a maze whose pieces share a cell", err)
	}
}

func TestRefusedMazeIsNotCalledImpossible(t *testing.T) {
	if answer, _ := reference.Solve(nil); answer.Status != reference.Unsolved || answer.String() != "" {
		t.Errorf("got %#v", answer)
	}
}

func TestSolvedPrintsItsFields(t *testing.T) {
	m := parse(t, "SBT")
	answer, _ := reference.Solve(m)
	got := fmt.Sprintf("%+v", reference.Solved{Maze: m, Optimum: answer.Optimum})
	if diff := cmp.Diff("{Maze:SBT\n Optimum:1 push and 0 walks Moves:}", got); diff != "" {
		t.Error(diff)
	}
}

func TestAnswersKeepOrderAndEndAtTheFirstError(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var want []reference.Solved
	for range 3000 {
		m := randomMaze(r, 20, 20, 15)
		answer, _ := reference.Solve(m)
		want = append(want, reference.Solved{Maze: m, Optimum: answer.Optimum, Moves: answer.Moves})
	}
	mazes := func(yield func(*maze.Maze, error) bool) {
		for _, solved := range slices.Concat(want, []reference.Solved{{Maze: maze.New(2, 2)}}, want) {
			if !yield(solved.Maze, nil) {
				return
			}
		}
	}
	var got []reference.Solved
	var last error
	for solved, err := range reference.Answers(mazes) {
		if last = err; err == nil {
			got = append(got, solved)
		}
	}
	if !slices.Equal(want, got) {
		t.Errorf("the %d results differ from the %d of a plain loop", len(got), len(want))
	}
	if !errors.Is(last, reference.ErrInvalidMaze) || !strings.HasPrefix(last.Error(), "maze 3001:") {
		t.Errorf("the stream ended with %v", last)
	}
}

func BenchmarkContestMaze(b *testing.B) {
	r := rand.New(rand.NewPCG(4, 4))
	mazes := make([]*maze.Maze, 2000)
	for i := range mazes {
		mazes[i] = randomMaze(r, 20, 20, r.IntN(31))
	}
	var solver reference.Solver
	for i := 0; b.Loop(); i++ {
		if _, err := solver.Solve(mazes[i%len(mazes)]); err != nil {
			b.Fatal(err)
		}
	}
}
