package cases

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/boxjudge/reference"
)

// ChooseSeed gives the seed of a run. It is told whether the suite needs a secret one: at a known seed anyone
// can make the mazes of a built-in suite, and those that a hidden group generates or varies.
type ChooseSeed func(needsSecret bool) (uint64, error)

// choice is one random choice of a suite. Equal choices give equal mazes.
type choice struct {
	written  uint64 // its seed in the suite
	what     string
	varySize bool
}

// varied returns the seed for a choice. At the run's seed 0 that is the seed as written. Otherwise it is a one-way
// hash of both, so that the mazes that a student sees say nothing of the run's seed or of the other choices.
// A hidden group that repeats a choice of an open one gets a seed of its own, so open groups are made first.
func (l *loader) varied(c choice) uint64 {
	if l.suite.Seed == 0 {
		return c.written
	}
	text := fmt.Appendf(nil, "%d %d %s", l.suite.Seed, c.written, c.what)
	if !l.group.Hidden {
		l.openChoices[c] = true
	} else if l.openChoices[c] {
		text = fmt.Appendf(text, " hidden in %q", l.group.Name)
	}
	hash := sha256.Sum256(text)
	return binary.BigEndian.Uint64(hash[:])
}

// Exposed names the hidden cases whose mazes are all among the open ones, of this suite or of the others.
func (s *Suite) Exposed(others ...*Suite) (names []string) {
	open := map[string]bool{}
	for _, suite := range append(others, s) {
		for g, c := range suite.Cases() {
			for i := 0; i < len(c.Mazes) && !g.Hidden; i++ {
				open[c.Mazes[i].Maze.String()] = true
			}
		}
	}
	for g, c := range s.Cases() {
		if g.Hidden && !slices.ContainsFunc(c.Mazes, func(m reference.Solved) bool { return !open[m.Maze.String()] }) {
			names = append(names, g.NameOf(c))
		}
	}
	return names
}
