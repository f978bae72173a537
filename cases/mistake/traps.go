package mistake

import (
	"slices"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

// Trap is a light input that catches a mistake, however it is written.
type Trap struct {
	Name  Name
	Mazes []*maze.Maze
}

// Traps returns a trap for each of the mistakes. Extreme gives the record for a goal, since only that exceeds a bound.
func Traps(names []Name, extreme func(generate.Goal) (*maze.Maze, error)) (traps []Trap, err error) {
	unused := probes()
	for _, name := range names {
		r, trap := rowOf(name), Trap{Name: name}
		switch {
		case r.bound.goal != "":
			trap.Mazes = make([]*maze.Maze, 1)
			trap.Mazes[0], err = extreme(r.bound.goal)
		case r.trap != "":
			trap.Mazes, err = maze.Parse(string(name), r.trap)
		default:
			trap.Mazes, unused = cover(r, unused)
		}
		if err != nil {
			return nil, err
		}
		traps = append(traps, trap)
	}
	return traps, nil
}

// cover takes probes until each of a row's models fails several, so that a program which is only like one of them
// fails too. Among equals it takes the first, since the probes that catch the most other programs come first.
func cover(r row, probes []*maze.Maze) (mazes, unused []*maze.Maze) {
	times := 2
	if r.searches != nil { // these come in far more shapes than a rule does
		times = 3
	}
	models, catches := r.models(), map[*maze.Maze][]int{}
	for _, m := range probes {
		p := newPuzzle(m)
		for i, model := range models {
			if model.answer(p) != p.profile.Optimum() {
				catches[m] = append(catches[m], i)
			}
		}
	}
	lacking := slices.Repeat([]int{times}, len(models))
	gain := func(m *maze.Maze) (sum int) {
		for _, i := range catches[m] {
			sum += lacking[i]
		}
		return sum
	}
	for {
		best := slices.MaxFunc(probes, func(a, b *maze.Maze) int { return gain(a) - gain(b) })
		if gain(best) == 0 {
			return mazes, probes
		}
		for _, i := range catches[best] {
			lacking[i] = max(0, lacking[i]-1)
		}
		mazes, probes = append(mazes, best), slices.DeleteFunc(probes, best.Equal)
	}
}
