package cases

import (
	"fmt"
	"hash/fnv"
	"slices"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

// orientMode says how an entry's mazes are rotated and reflected.
type orientMode string

const (
	orientAll    orientMode = "all"
	orientRandom orientMode = "random"
)

// maxVariants is the most variants of one case. Each takes up to some hundredths of a second.
const maxVariants = 1000

// arrange applies `orient`, `variants` and `light`.
func (l *loader) arrange(e *entry, d draft) []draft {
	if (e.light || e.variants > 0) && slices.ContainsFunc(d.mazes, func(m *maze.Maze) bool { return max(m.Rows, m.Cols) > maze.ContestSize }) {
		l.failf(e.node, "`light` and `variants` need mazes within %d x %[1]d", maze.ContestSize)
	}
	variants := l.variants(e, d)
	if e.orient != "" {
		d.mazes = l.oriented(e, d)
	}
	if l.err != nil {
		return nil
	}
	d.mazes = append(d.mazes, variants...)
	if !e.light {
		return []draft{d}
	}
	var parts []draft
	for i, mazes := range generate.Pack(d.mazes) {
		parts = append(parts, draft{fmt.Sprintf("%s-%d", d.name, i+1), mazes})
	}
	if len(parts) == 1 {
		return []draft{d}
	}
	return parts
}

// mostMazes bounds the mazes in a case of a draft. The seed decides how many orientations of a generated maze
// are distinct, and which mazes share a light input.
func (e *entry) mostMazes(d draft) int {
	most := e.variants
	for _, m := range d.mazes {
		switch {
		case e.orient != orientAll:
			most++
		case e.generate != nil:
			most += int(maze.Orientations)
		default:
			most += len(maze.DistinctOrientations(m))
		}
	}
	if e.light {
		return min(most, generate.LightMazes)
	}
	return most
}

// seedFor returns the seed for one random choice about a draft's mazes, such as their
// orientations. At the run's seed 0 it follows from the draft's name.
func (l *loader) seedFor(use string, d draft) uint64 {
	name := fnv.New64()
	_, _ = name.Write([]byte(d.name))
	return l.varied(choice{written: name.Sum64(), what: use + string(maze.Format(d.mazes...))})
}

func (l *loader) variants(e *entry, d draft) []*maze.Maze {
	if l.count(e.node, e.variants, maze.ContestSize*maze.ContestSize); e.variants == 0 || l.err != nil {
		return nil
	}
	return generate.Variants(d.mazes, e.variants, l.seedFor("variants", d))
}

func (l *loader) oriented(e *entry, d draft) (mazes []*maze.Maze) {
	dice := generate.NewDice(l.seedFor("", d))
	for _, m := range d.mazes {
		if e.orient == orientRandom {
			mazes = append(mazes, m.Orient(dice.Orientation()))
			continue
		}
		if l.count(e.node, int(maze.Orientations)-1, len(m.Rock)); l.err != nil {
			return nil
		}
		mazes = append(mazes, maze.DistinctOrientations(m)...)
	}
	if l.suite.Seed != 0 {
		dice.Shuffle(mazes)
	}
	return mazes
}
