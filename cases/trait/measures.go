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

const mostExtraPushes = 6

// WalksSaved returns, for each number of pushes past a maze's optimum, the walks that
// such a route saves. A program that minimises k*pushes + walks is wrong if any
// saves more than k a push. Routes that go straight back are not tried.
func WalksSaved(m *maze.Maze, optimum maze.Cost) (saved [mostExtraPushes + 1]int) {
	type arrival struct {
		at    position
		walks int
	}
	g, pushes := newGraph(m, 0), make([]push, 0, maze.Directions)
	fewestWalks := slices.Repeat([]int{optimum.Walks + 1}, len(g.known))
	layer := []arrival{{start, 0}}
	for extra := 1 - optimum.Pushes; extra <= mostExtraPushes; extra++ {
		var next []arrival
		for _, from := range layer {
			for _, p := range g.pushes(from.at, pushes) {
				walks := from.walks + p.walks
				if p.goesBack(from.at) || walks >= fewestWalks[p.to] {
					continue
				}
				fewestWalks[p.to], next = walks, append(next, arrival{p.to, walks})
				if g.boxAt(p.to) == g.target {
					saved[extra] = max(saved[extra], optimum.Walks-walks)
				}
			}
		}
		layer = next
	}
	return saved
}
