package generate

import (
	"example.com/boxjudge/reference/maze"
)

// An input is light if it is no heavier than the contest's own file, which
// right but slow programs pass. Any one maze of the contest's size is light.
const (
	// LightMazes is the most mazes of a light input: many programs clear 20^4 cells for each.
	LightMazes = 30
	// lightStates is the most states that a plain Dijkstra search over (box, player) may settle on it.
	lightStates = 300_000
)

// Pack deals mazes of the contest's size into light inputs. Each goes into the first that has room.
func Pack(mazes []*maze.Maze) [][]*maze.Maze {
	const mostOpen = 16 // looking further back would make packing quadratic
	var inputs [][]*maze.Maze
	var weights []int
	for _, m := range mazes {
		weight, i := mostStates(m), max(0, len(inputs)-mostOpen)
		for i < len(inputs) && (len(inputs[i]) == LightMazes || weights[i]+weight > lightStates) {
			i++
		}
		if i == len(inputs) {
			inputs, weights = append(inputs, nil), append(weights, 0)
		}
		inputs[i], weights[i] = append(inputs[i], m), weights[i]+weight
	}
	return inputs
}

// mostStates bounds the states that a search can reach: the box's cells times
// the player's. Some right programs go on after the target, so that is not counted on.
func mostStates(m *maze.Maze) int {
	return countWithin(jumpingPushes(m), unreached-1) * countWithin(walkingDistances(m, m.Player), unreached-1)
}
