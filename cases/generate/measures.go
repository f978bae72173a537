package generate

import (
	"math"
	"slices"
	"strings"

	"example.com/boxjudge/reference/maze"
)

const unreached = math.MaxInt32

var nowhere = maze.Point{Row: -1, Col: -1}

// spread returns, for each cell, the fewest steps from start that avoid one
// cell. A box needs floor behind it for each step.
func spread(m *maze.Maze, start, avoid maze.Point, isBox bool) []int {
	steps := slices.Repeat([]int{unreached}, len(m.Rock))
	steps[m.Index(start)] = 0
	queue := append(make([]maze.Point, 0, maze.ContestSize*maze.ContestSize), start)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, d := range [...]maze.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			next, behind := maze.Point{Row: from.Row + d.Row, Col: from.Col + d.Col}, maze.Point{Row: from.Row - d.Row, Col: from.Col - d.Col}
			if m.IsFloor(next) && steps[m.Index(next)] == unreached && next != avoid && (!isBox || m.IsFloor(behind)) {
				steps[m.Index(next)] = steps[m.Index(from)] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func walkingDistances(m *maze.Maze, player, box maze.Point) []int {
	return spread(m, player, box, false)
}

// jumpingPushes returns the pushes to each cell if the player could jump to any
// side of the box. The true number is never less.
func jumpingPushes(m *maze.Maze) []int { return spread(m, m.Box, nowhere, true) }

func countWithin(steps []int, most int) (count int) {
	for _, n := range steps {
		if n <= most {
			count++
		}
	}
	return count
}

func longestWalk(moves maze.Moves) (longest int) {
	for walk := range strings.FieldsFuncSeq(string(moves), func(move rune) bool { return move < 'a' }) {
		longest = max(longest, len(walk))
	}
	return longest
}

// longestDetour leaves out the walk to the first push.
func longestDetour(moves maze.Moves) int {
	return longestWalk(maze.Moves(strings.TrimLeft(string(moves), "nswe")))
}

func boxRevisits(m *maze.Maze, moves maze.Moves) bool {
	path := []maze.Point{m.Box}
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

// position is where the box and the player are after some pushes.
type position struct {
	box, player maze.Point
	walks       int
}

const mostExtraPushes = 6

// walksSaved returns, for each number of pushes past the optimum, the walks that
// such a route saves. A program that minimises k*pushes + walks is wrong if any
// saves more than k a push. Routes that double back at once are not tried.
func walksSaved(m *maze.Maze, optimum maze.Cost) (saved [mostExtraPushes + 1]int) {
	fewestWalks := slices.Repeat([]int{optimum.Walks + 1}, 4*len(m.Rock)) // by box and direction of the last push
	layer := []position{{m.Box, m.Player, 0}}
	for pushes := 1; pushes <= optimum.Pushes+mostExtraPushes; pushes++ {
		var next []position
		for _, from := range layer {
			for d, walks := range walksToPush(m, from, pushes == 1) {
				box := from.box.Step(maze.Direction(d))
				if walks == unreached || from.walks+walks >= fewestWalks[4*m.Index(box)+d] {
					continue
				}
				fewestWalks[4*m.Index(box)+d] = from.walks + walks
				next = append(next, position{box, from.box, from.walks + walks})
				if extra := pushes - optimum.Pushes; box == m.Target {
					saved[extra] = max(saved[extra], optimum.Walks-from.walks-walks)
				}
			}
		}
		layer = next
	}
	return saved
}

// walksToPush returns the walk before each push, and searches only where a turn needs it.
func walksToPush(m *maze.Maze, from position, first bool) [maze.Directions]int {
	walks := [...]int{unreached, unreached, unreached, unreached}
	var distances []int
	for d := range maze.Directions {
		ahead, stance := from.box.Step(d), from.box.Step(d.Opposite())
		corner := maze.Point{Row: from.player.Row + stance.Row - from.box.Row, Col: from.player.Col + stance.Col - from.box.Col}
		switch {
		case !m.IsFloor(ahead) || !m.IsFloor(stance) || !first && ahead == from.player:
		case stance == from.player:
			walks[d] = 0
		case !first && m.IsFloor(corner):
			walks[d] = 2
		default:
			if distances == nil {
				distances = walkingDistances(m, from.player, from.box)
			}
			walks[d] = distances[m.Index(stance)]
		}
	}
	return walks
}
