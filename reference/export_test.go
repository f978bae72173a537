package reference

// NewPruningSolver returns a solver that keeps out of dead ends from its first search on, as others do only in large mazes.
func NewPruningSolver() *Solver { return &Solver{paths: pathfinder{impatient: true}} }

// Settled returns how many cells the searches for walks have settled in the latest maze.
func (s *Solver) Settled() int { return s.paths.work }
