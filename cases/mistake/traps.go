package mistake

import (
	"cmp"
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
	var unused []candidate
	for _, name := range names {
		r, trap := rowOf(name), Trap{Name: name}
		switch {
		case r.bound.goal != "":
			trap.Mazes = make([]*maze.Maze, 1)
			trap.Mazes[0], err = extreme(r.bound.goal)
		case r.trap != "":
			trap.Mazes, err = maze.Parse(string(name), r.trap)
		default:
			if unused == nil {
				unused = candidates()
			}
			trap.Mazes, unused = cover(r, unused)
		}
		if err != nil {
			return nil, err
		}
		traps = append(traps, trap)
	}
	return traps, nil
}

// candidate is a probe, with the models that fail it.
type candidate struct {
	maze    *maze.Maze
	catches map[Name][]bool // by the place of a model in its row
	worth   float64         // the shares of each row's models that it catches, added up
}

// candidates puts first those that catch the most, since they also catch most of the programs that are not in the table.
func candidates() (all []candidate) {
	for _, m := range probes() {
		p, c := newPuzzle(m), candidate{maze: m, catches: map[Name][]bool{}}
		for _, name := range Names() {
			models := rowOf(name).models()
			for _, model := range models {
				fails := model.answer(p) != p.profile.Optimum()
				if c.catches[name] = append(c.catches[name], fails); fails {
					c.worth += 1 / float64(len(models))
				}
			}
		}
		all = append(all, c)
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return all
}

// cover takes candidates until each of a row's models fails two, so that a program which is only like one of them fails too.
func cover(r row, candidates []candidate) (mazes []*maze.Maze, unused []candidate) {
	lacking := slices.Repeat([]int{2}, len(r.models()))
	gain := func(c candidate) (sum int) {
		for i, fails := range c.catches[r.name] {
			if fails {
				sum += lacking[i]
			}
		}
		return sum
	}
	for {
		best := slices.MaxFunc(candidates, func(a, b candidate) int { return gain(a) - gain(b) })
		if gain(best) == 0 {
			return mazes, candidates
		}
		for i, fails := range best.catches[r.name] {
			if fails {
				lacking[i] = max(0, lacking[i]-1)
			}
		}
		mazes, candidates = append(mazes, best.maze), slices.DeleteFunc(candidates, func(c candidate) bool { return c.maze == best.maze })
	}
}
