package checker

import (
	"sort"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Fork is where an answer parts from all the best ones.
type Fork struct {
	// Move is the number of the first move that is illegal or puts the best cost out of reach. It is zero if there is none.
	Move int
	// Best is a best answer that has the same moves before that one. For an impossible maze it is "Impossible.", and Move is zero.
	Best string
}

// FindFork compares moves, which may be just the start of an answer, with the best answers to a maze.
//
// The cost so far plus the best cost of the rest never falls from one move to
// the next, so a bisection finds the move at which it first rises.
func FindFork(m *maze.Maze, moves maze.Moves) (Fork, error) {
	var solver reference.Solver
	optimum, err := solver.Optimum(m)
	if err != nil || !optimum.Possible() {
		return Fork{Best: maze.Impossible}, err
	}
	good := sort.Search(len(moves), func(i int) bool {
		position, cost, legal := playTo(m, moves[:i+1])
		rest, err := solver.Optimum(position) // the only error is a rest that is longer than any best answer
		return !legal || err != nil || !rest.Possible() || cost.Plus(rest.Cost) != optimum.Cost
	})
	position, _, _ := playTo(m, moves[:good])
	rest, err := solver.Solve(position)
	fork := Fork{Best: string(moves[:good] + rest.Moves)}
	if good < len(moves) {
		fork.Move = good + 1
	}
	return fork, err
}

// playTo returns the maze as the moves leave it, and their cost. It stops at a move that is not legal.
func playTo(m *maze.Maze, moves maze.Moves) (position *maze.Maze, cost maze.Cost, legal bool) {
	played, later := newReplay(m), *m
	played.play([]byte(moves))
	later.Player, later.Box, later.MayCoverTarget = played.player, played.box, true
	return &later, played.cost, played.cost.Length() == len(moves)
}
