package generate

import (
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// An input is light if it is no heavier than the contest's own file, which
// right but slow programs pass. Any one maze of the contest's size is light.
const (
	// LightMazes is the most mazes of a light input: many programs clear 20^4 cells for each.
	LightMazes = 30
	// LightStates is the most states that a plain Dijkstra search over (box, player) may settle on it.
	LightStates = 300_000
)

// Pack deals mazes of the contest's size into light inputs. Each goes into the first that has room.
func Pack(mazes []*maze.Maze) [][]*maze.Maze {
	const mostOpen = 16 // looking further back would make packing quadratic
	var solver reference.Solver
	var inputs [][]*maze.Maze
	var weights []int
	for _, m := range mazes {
		weight, i := mostStates(&solver, m), max(0, len(inputs)-mostOpen)
		for i < len(inputs) && (len(inputs[i]) == LightMazes || weights[i]+weight > LightStates) {
			i++
		}
		if i == len(inputs) {
			inputs, weights = append(inputs, nil), append(weights, 0)
		}
		inputs[i], weights[i] = append(inputs[i], m), weights[i]+weight
	}
	return inputs
}

// mostStates bounds the states that the plain search settles: the cells that
// the box might reach within the optimal pushes, times the player's cells.
func mostStates(solver *reference.Solver, m *maze.Maze) int {
	pushes := unreached - 1
	if optimum, _ := solver.Optimum(m); optimum.Possible {
		pushes = optimum.Pushes
	}
	return countWithin(jumpingPushes(m), pushes) * countWithin(walkingDistances(m, m.Player, nowhere), unreached-1)
}
