package reference_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

var prunedMazes = flag.Int("mazes", 2000, "how many mazes to solve with and without pruning")

// In these rings each turn of the box sends the player round all that lies inside them.
const rings = "" +
	"##########...###/" +
	"##########.....T/" +
	"###########.###./" +
	"#######...#..##./" +
	"#######......##./" +
	"########.##..##./" +
	"########.######./" +
	"###...##..#...#./" +
	"###.......#.#.#./" +
	"####.###..#.#.#./" +
	"####.######.#.#./" +
	"...#..#####.#.#./" +
	"......#####.#.#./" +
	"#.##..#####.#.#./" +
	"#B#########.#.#./" +
	"#S..........#..."

// inHall puts a maze in the corner of an open hall, behind a wall with doors in some rows.
func inHall(inner *maze.Maze, size int, doors ...int) *maze.Maze {
	m := maze.New(size, size)
	m.Player, m.Box, m.Target = inner.Player, inner.Box, inner.Target
	for i := range m.Rock {
		p := m.At(i)
		isDoor := p.Col == inner.Cols && slices.Contains(doors, p.Row)
		m.Rock[i] = p.Row <= inner.Rows && p.Col <= inner.Cols && !inner.IsFloor(p) && !isDoor
	}
	return m
}

func TestAHallBehindDoorsCostsLittle(t *testing.T) {
	inner, solver := parse(t, rings), reference.NewPruningSolver()
	if answer, err := solver.Solve(inner); err != nil || !answer.Possible() {
		t.Fatal(answer, err)
	}
	shut := solver.Settled()
	for _, doors := range [][]int{{8}, {7, 8, 9, 10}, {4, 12}} {
		m := inHall(inner, 100, doors...)
		got, _ := solver.Solve(m)
		if solver.Settled() > 2*shut {
			t.Errorf("with doors in rows %v the searches settle %d cells, and with none %d", doors, solver.Settled(), shut)
		}
		if want, _ := reference.Solve(inHall(inner, 20, doors...)); got != want {
			t.Errorf("with doors in rows %v: got %v, want %v", doors, got, want)
		}
	}
}

func TestAnOrdinarySolverStartsToPruneByItself(t *testing.T) {
	m, solver := inHall(parse(t, rings), 100, 8), new(reference.Solver)
	want := firstAlternatives(reference.NewPruningSolver(), m)
	answers, _ := solver.Alternatives(m)
	// Each pass over the answers searches for every walk again.
	var costs []int
	for range 10 {
		before := solver.Settled()
		for moves := range answers {
			if moves != want[0] {
				t.Fatalf("got %s, want %s", moves, want[0])
			}
			break
		}
		costs = append(costs, solver.Settled()-before)
	}
	if costs[len(costs)-1] > costs[0]/3 {
		t.Errorf("the passes settle %v cells", costs)
	}
}

func firstAlternatives(solver *reference.Solver, m *maze.Maze) (some []maze.Moves) {
	alternatives, _ := solver.Alternatives(m)
	for moves := range alternatives {
		if some = append(some, moves); len(some) == 30 {
			break
		}
	}
	return some
}

func TestPruningChangesNoAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain solver takes over a second")
	}
	r := rand.New(rand.NewPCG(6, 6))
	pruning, ordinary, inner := reference.NewPruningSolver(), new(reference.Solver), parse(t, rings)
	pruned := 0
	for i := range *prunedMazes {
		m := randomMaze(r, 4+r.IntN(8), 4+r.IntN(8), 15+r.IntN(20))
		if i%40 == 0 {
			m = inHall(inner, 20, r.IntN(16), r.IntN(32)).Orient(maze.Orientation(r.IntN(8)))
			for range r.IntN(12) {
				if at := m.At(r.IntN(len(m.Rock))); at != m.Player && at != m.Box && at != m.Target {
					m.Rock[m.Index(at)] = !m.Rock[m.Index(at)]
				}
			}
		}
		if diff := cmp.Diff(firstAlternatives(ordinary, m), firstAlternatives(pruning, m)); diff != "" {
			t.Fatalf("\n%v(-ordinary +pruning):\n%s", m, diff)
		}
		if pruning.Settled() < ordinary.Settled() {
			pruned++
			compareWithPlain(t, pruning, m)
		}
	}
	if t.Logf("pruning saved work in %d mazes", pruned); pruned < *prunedMazes/40 {
		t.Errorf("only %d mazes had a dead end to keep out of", pruned)
	}
}
