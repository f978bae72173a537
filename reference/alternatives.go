package reference

import (
	"iter"

	"example.com/boxjudge/reference/maze"
)

// Alternatives returns a sequence of every optimal answer, each once, the
// canonical one first. It is empty for an impossible maze, and may be
// astronomically long. The solver must not be used again until it has ended.
func (s *Solver) Alternatives(m *maze.Maze) (iter.Seq[maze.Moves], error) {
	optimum, err := s.Optimum(m)
	return func(yield func(maze.Moves) bool) {
		var trail forks
		for more := optimum.Possible(); more && yield(s.spellAlong(&trail)); {
			more = trail.advance()
		}
	}, err
}

// forks is an odometer over the places where an answer could go several ways.
type forks struct {
	untried []directionSet // at each fork; the first of them is the way being taken
	passed  int
}

func (f *forks) take(ways directionSet) maze.Direction {
	if ways.rest() == 0 {
		return ways.first()
	}
	if f.passed == len(f.untried) {
		f.untried = append(f.untried, ways)
	}
	f.passed++
	return f.untried[f.passed-1].first()
}

// advance moves on to the next way at the last fork that has one.
func (f *forks) advance() bool {
	f.passed = 0
	for last := len(f.untried) - 1; last >= 0; last-- {
		if f.untried[last] = f.untried[last].rest(); f.untried[last] != 0 {
			f.untried = f.untried[:last+1]
			return true
		}
	}
	return false
}

func (s *Solver) spellAlong(trail *forks) maze.Moves {
	s.moves = s.moves[:0]
	player, box, options, walks := s.player, s.box, s.firstOptions(), s.first.walks()
	for box != s.target {
		d := trail.take(s.bestOptions(player, box, options, walks))
		stance := s.behind(box, d)
		s.paths.search(player, stance, box, tooFar, allShortestWalks)
		for player != stance {
			step := trail.take(s.paths.onward(player))
			s.moves, player = append(s.moves, step.Walk()), s.ahead(player, step)
		}
		p := pushAt(box, d)
		s.moves = append(s.moves, d.Push())
		player, box, options, walks = box, s.ahead(box, d), s.options(s.after(p)), s.choices[p].walks()
	}
	return maze.Moves(s.moves)
}

// bestOptions returns the options with which the rest takes just the given number of walks.
func (s *Solver) bestOptions(player, box cell, options directionSet, walks int32) directionSet {
	var best directionSet
	for ds := options; ds != 0; ds = ds.rest() {
		d := ds.first()
		spare := walks - s.choices[pushAt(box, d)].walks()
		if s.paths.search(player, s.behind(box, d), box, spare, anyShortestWalk) == spare {
			best |= only(d)
		}
	}
	return best
}
