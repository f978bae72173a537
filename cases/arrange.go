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

// arrange applies `orient` and `light`.
func (l *loader) arrange(e *entry, d draft) []draft {
	if e.orient != "" {
		d.mazes = l.oriented(e, d)
	}
	if e.light && slices.ContainsFunc(d.mazes, func(m *maze.Maze) bool { return max(m.Rows, m.Cols) > maze.ContestSize }) {
		l.failf(e.node, "`light` needs mazes within %d x %[1]d", maze.ContestSize)
	}
	if l.err != nil {
		return nil
	}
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

func (l *loader) oriented(e *entry, d draft) (mazes []*maze.Maze) {
	name := fnv.New64()
	_, _ = name.Write([]byte(d.name))
	dice := generate.NewDice(l.varied(name.Sum64(), string(maze.Format(d.mazes...))))
	for _, m := range d.mazes {
		if e.orient == orientRandom {
			mazes = append(mazes, m.Orient(dice.Orientation()))
			continue
		}
		if l.count(e.node, int(maze.Orientations)-1, len(m.Rock)); l.err != nil {
			return nil
		}
		mazes = append(mazes, distinctOrientations(m)...)
	}
	if l.suite.Seed != 0 {
		dice.Shuffle(mazes)
	}
	return mazes
}

func distinctOrientations(m *maze.Maze) (mazes []*maze.Maze) {
	for o := range maze.Orientations {
		if turned := m.Orient(o); !slices.ContainsFunc(mazes, turned.Equal) {
			mazes = append(mazes, turned)
		}
	}
	return mazes
}
