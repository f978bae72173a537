package generate

import (
	"math"
	"slices"

	"example.com/boxjudge/reference/maze"
)

const unreached = math.MaxInt32

// spread returns, for each cell, the fewest steps from start. A box needs floor behind it for each step.
func spread(m *maze.Maze, start maze.Point, isBox bool) []int {
	steps := slices.Repeat([]int{unreached}, len(m.Rock))
	steps[m.Index(start)] = 0
	queue := append(make([]maze.Point, 0, maze.ContestSize*maze.ContestSize), start)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, d := range [...]maze.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			next, behind := maze.Point{Row: from.Row + d.Row, Col: from.Col + d.Col}, maze.Point{Row: from.Row - d.Row, Col: from.Col - d.Col}
			if m.IsFloor(next) && steps[m.Index(next)] == unreached && (!isBox || m.IsFloor(behind)) {
				steps[m.Index(next)] = steps[m.Index(from)] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// walkingDistances ignores the box.
func walkingDistances(m *maze.Maze, from maze.Point) []int { return spread(m, from, false) }

// jumpingPushes returns the pushes to each cell if the player could jump to any
// side of the box. The true number is never less.
func jumpingPushes(m *maze.Maze) []int { return spread(m, m.Box, true) }

func countWithin(steps []int, most int) (count int) {
	for _, n := range steps {
		if n <= most {
			count++
		}
	}
	return count
}
