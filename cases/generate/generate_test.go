package generate

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/plain"
)

var crossChecked = flag.Int("mazes", 1100, "how many mazes to compare with the plain search")

func ExampleSpec() {
	mazes, _ := Spec{Family: Rings, Rows: 5, Cols: 6, Count: 1, Seed: 1}.Mazes()
	for m := range mazes {
		answer, _ := reference.Solve(m)
		fmt.Println(answer.Cost)
	}
	// Output: 5 pushes and 14 walks
}

func collect(t testing.TB, spec Spec) []*maze.Maze {
	t.Helper()
	mazes, err := spec.Mazes()
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(mazes)
}

// Stored suites depend on these. Never change a hash: add a family instead.
func TestFamiliesNeverChange(t *testing.T) {
	want := map[Family]string{
		"backtrack":  "f19510bd8c0c8baf",
		"caves":      "a0aba38c526c90b6",
		"corridors":  "1dd348c0e9254973",
		"detours":    "8ceeac41283118a1",
		"impossible": "8cc0d090a8fb76f7",
		"random":     "841ab682ea7bdc34",
		"rings":      "6d85c0fc27547761",
		"rooms":      "fbb9bf4e66e82347",
		"thin":       "52af142da3d8f76d",
		"ties":       "f2b79db1a3e3e4d7",
		"tiny":       "122aa95d9dacfe98",
		"trade":      "2490d609737a84ab",
	}
	got := map[Family]string{}
	for _, family := range Families() {
		mazes := slices.Concat(
			collect(t, Spec{Family: family, Rows: 20, Cols: 20, Count: 10, Seed: 7}),
			collect(t, Spec{Family: family, Rows: 9, Cols: 40, Count: 10, Seed: 1 << 63, VarySize: true}))
		got[family] = fmt.Sprintf("%.8x", sha256.Sum256(maze.Format(mazes...)))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryFamilyWorksAtItsSmallestAndOddestSizes(t *testing.T) {
	for _, r := range recipes() {
		least := r.minSide
		for _, size := range [][2]int{{least, max(least, 3)}, {max(least, 3), least}, {max(least, 2), max(least, 2)}, {least, 37}, {20, least}} {
			for _, m := range collect(t, Spec{Family: r.family, Rows: size[0], Cols: size[1], Count: 10, Seed: 3}) {
				answer, err := reference.Solve(m)
				mayBeSmaller := r.family == Thin || r.family == Tiny
				if err != nil || m.Rows > size[0] || m.Cols > size[1] || !mayBeSmaller && [2]int{m.Rows, m.Cols} != size {
					t.Fatalf("%s at %v: %v\n%v", r.family, size, err, m)
				}
				if !mayBeSmaller && r.family != Random && answer.Possible() == (r.family == Impossible) {
					t.Fatalf("%s at %v gives %v\n%v", r.family, size, answer, m)
				}
			}
		}
	}
}

// "make crosscheck" runs this on a million mazes.
func TestReferenceMatchesPlainSearchOnAllFamilies(t *testing.T) {
	const fullSizeShare = 100
	each := (*crossChecked + len(Families()) - 1) / len(Families())
	for i, family := range Families() {
		t.Run(string(family), func(t *testing.T) {
			t.Parallel()
			var solver reference.Solver
			for _, spec := range []Spec{
				{Family: family, Rows: 10, Cols: 10, Count: each, Seed: uint64(i), VarySize: true},
				{Family: family, Rows: 20, Cols: 20, Count: max(1, each/fullSizeShare), Seed: uint64(i)},
			} {
				for _, m := range collect(t, spec) {
					want := plain.Solve(m)
					if got, err := solver.Solve(m); err != nil || got.Possible() != want.Possible || got.Cost != want.Cost || got.Moves != want.Moves {
						t.Fatalf("got %v, %v; want %s\n%v", got, err, want.Moves, m)
					}
					if bound := mostStates(m); want.Settled > bound {
						t.Fatalf("the plain search settles %d states, past the bound of %d\n%v", want.Settled, bound, m)
					}
				}
			}
		})
	}
}

func parse(rows string) *maze.Maze {
	mazes, _ := maze.Parse("test", rows)
	return mazes[0]
}

func TestTraits(t *testing.T) {
	var got []obstacle
	for _, rows := range []string{"S#B.T", "SB.#T", "BS.T", "SB.\n..T", "##.#\nSB.#\n##.#\n##T#"} {
		got = append(got, obstacleOf(parse(rows)))
	}
	if diff := cmp.Diff([]obstacle{playerWalledOff, targetWalledOff, boxCannotMove, boxCannotGetThere, playerCannotGetRound}, got); diff != "" {
		t.Error(diff)
	}
	// seennwSesW has 2 pushes and 8 walks, and EneSesWW has 4 and 4.
	if saved := BestTrade.Measure(parse("#...\nSB..\nT...")); saved != 2 {
		t.Errorf("got a trade of %d", saved)
	}
}

func TestAnswerPastTheLimitIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves very large mazes")
	}
	ring := collect(t, Spec{Family: Rings, Rows: 1000, Cols: 1000, Count: 1, Seed: 1})[0]
	if answer, err := reference.Solve(ring); !errors.Is(err, reference.ErrAnswerTooLong) {
		t.Errorf("got %v, %v", answer.Cost, err)
	}
}

func TestSearchImprovesEveryGoal(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches for seconds")
	}
	start := collect(t, Spec{Family: Rooms, Rows: 8, Cols: 8, Count: 1})[0]
	for _, goal := range Goals() {
		best, measure, err := Search{Goal: goal, Start: start, Steps: 5000}.Run(t.Context())
		if err != nil || measure != goal.Measure(best) || measure <= goal.Measure(start) {
			t.Errorf("%s: from %d to %d, %v", goal, goal.Measure(start), measure, err)
		}
	}
}

// The queue for SB.T gets the start, a push, and from there a walk back and the second push.
func TestEffortOfASmallMaze(t *testing.T) {
	m := parse("SB.T")
	got := []int{LongestQueue.Measure(m), LargestHeap.Measure(m), trait.Improvements(m)}
	if diff := cmp.Diff([]int{4, 2, 2}, got); diff != "" {
		t.Error(diff)
	}
}

// One maze serves all programs, whatever their order. More entries would be too slow for right ones.
func TestLongestQueueHoldsForEveryOrderOfDirections(t *testing.T) {
	if testing.Short() {
		t.Skip("it queues 50 million entries")
	}
	text, err := os.ReadFile("../standard/longest-queue.in")
	if err != nil {
		t.Fatal(err)
	}
	orders := 0
	for digits := range maze.Direction(255) {
		order := [...]maze.Direction{digits & 3, digits >> 2 & 3, digits >> 4 & 3, digits >> 6}
		if len(slices.Compact(slices.Sorted(slices.Values(order[:])))) < len(order) {
			continue
		}
		orders++
		if entries := queueEntries(parse(string(text)), order); entries <= 2_200_000 || entries > 2_250_000 {
			t.Errorf("%v queues %d entries", order, entries)
		}
	}
	if orders != 24 {
		t.Errorf("%d orders", orders)
	}
}
