package reference

import "example.com/boxjudge/reference/maze"

// Status says whether a maze has an answer.
type Status uint8

// The statuses. The zero value claims nothing, so no answer is accepted against it.
const (
	Unsolved Status = iota
	Solvable
	Impossible
)

// Optimum is the cost of a maze's best answers, if it has any.
type Optimum struct {
	Status Status
	maze.Cost
}

// Possible reports whether the maze is known to have an answer.
func (o Optimum) Possible() bool { return o.Status == Solvable }

func (o Optimum) String() string {
	switch o.Status {
	case Solvable:
		return o.Cost.String()
	case Impossible:
		return "impossible"
	default:
		return "unsolved"
	}
}

// Answer is a maze's canonical answer.
type Answer struct {
	Optimum
	Moves maze.Moves
}

// String returns the answer as an output file has it.
func (a Answer) String() string {
	if a.Status == Impossible {
		return maze.Impossible
	}
	return string(a.Moves)
}

// Solved is a maze with what the solver found for it.
type Solved struct {
	Maze    *maze.Maze
	Optimum Optimum
	Moves   maze.Moves // the canonical answer; empty where only the cost was asked for
}

// Answer returns the optimum together with the moves.
func (s Solved) Answer() Answer { return Answer{s.Optimum, s.Moves} }
