package trait

import (
	"slices"
	"strings"

	"example.com/boxjudge/reference/maze"
)

// LongestWalk returns the most walks in a row.
func LongestWalk(moves maze.Moves) (longest int) {
	for walk := range strings.FieldsFuncSeq(string(moves), func(move rune) bool { return move < 'a' }) {
		longest = max(longest, len(walk))
	}
	return longest
}

// LongestDetour is like LongestWalk, but leaves out the walk to the first push.
func LongestDetour(moves maze.Moves) int {
	return LongestWalk(maze.Moves(strings.TrimLeft(string(moves), "nswe")))
}

// Revisits reports whether the moves bring the box back to a cell where it has been.
func Revisits(moves maze.Moves) bool {
	path := []maze.Point{{}}
	for _, move := range moves {
		if d := strings.IndexRune("NSWE", move); d >= 0 {
			next := path[len(path)-1].Step(maze.Direction(d))
			if slices.Contains(path, next) {
				return true
			}
			path = append(path, next)
		}
	}
	return false
}

// arrival is one way to a position.
type arrival struct {
	at Position
	maze.Cost
}

// spread offers every way on from the start, in order of pushes, and follows those that keep accepts.
func (g *Graph) spread(keep func(from Position, p Push, cost maze.Cost) bool) {
	pushes := make([]Push, 0, maze.Directions)
	for layer, next := []arrival{{at: Start}}, []arrival(nil); len(layer) > 0; layer, next = next, layer[:0] {
		for _, from := range layer {
			for _, p := range g.Pushes(from.at, pushes) {
				if cost := from.Plus(p.Cost); keep(from.at, p, cost) {
					next = append(next, arrival{p.To, cost})
				}
			}
		}
	}
}

const mostExtraPushes = 6

// WalksSaved returns, for each number of pushes past a maze's optimum, the walks that
// such a route saves. A program that minimises k*pushes + walks is wrong if any
// saves more than k a push. Routes that go straight back are not tried.
func WalksSaved(m *maze.Maze, optimum maze.Cost) (saved [mostExtraPushes + 1]int) {
	g := Of(m).Graph(Rule{NeverBack: true})
	fewestWalks := slices.Repeat([]int{optimum.Walks + 1}, len(g.known))
	g.spread(func(_ Position, p Push, cost maze.Cost) bool {
		extra := cost.Pushes - optimum.Pushes
		if extra > mostExtraPushes || cost.Walks >= fewestWalks[p.To] {
			return false
		}
		if fewestWalks[p.To] = cost.Walks; g.boxAt(p.To) == g.target {
			saved[extra] = max(saved[extra], optimum.Walks-cost.Walks)
		}
		return true
	})
	return saved
}

// Improvements adds up, over all positions after a push, the numbers of pushes that get there in fewer moves
// than any smaller number does. A search in order of moves finds the position again for each of them.
func Improvements(m *maze.Maze) (count int) {
	g := Of(m).Graph(Rule{})
	shortest := make([]maze.Cost, len(g.known))
	g.spread(func(from Position, p Push, cost maze.Cost) bool {
		known := shortest[p.To]
		if known.Pushes > 0 && cost.Length() >= known.Length() || g.boxAt(from) == g.target {
			return false
		}
		if shortest[p.To] = cost; cost.Pushes > known.Pushes {
			count++
		}
		return true
	})
	return count
}
