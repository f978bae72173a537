package reference

import "example.com/boxjudge/reference/maze"

// choice is a way to go on from some position: the walks from there to the end,
// and the next push. It is packed so that the better of two is the less.
type choice int32

func newChoice(walks int32, next maze.Direction) choice { return choice(walks<<2 | int32(next)) }

func (c choice) walks() int32 { return int32(c >> 2) }

func (c choice) next() maze.Direction { return maze.Direction(c & 3) }

const noChoice = choice(tooFar << 2)

// countWalks makes the best choice after each useful push, rank by rank from
// the last, and returns the best choice at the start.
func (s *Solver) countWalks(pushes int32) choice {
	s.maxWalks = MaxAnswerLength - pushes
	s.earlier = s.earlier[:0]
	s.findUseful(s.target, 0b1111, pushes-1)
	for rank := pushes - 1; rank >= 0; rank-- {
		s.round, s.earlier = s.earlier, s.round[:0]
		for _, p := range s.round {
			if s.choices[p] = s.chooseAfter(p); s.choices[p].walks() <= s.maxWalks {
				s.findUseful(p.box(), s.rankings[p].stances(), rank-1)
			}
		}
	}
	return s.considerWalks(noChoice, s.player, s.box, s.firstOptions(), 0)
}

// findUseful notes the pushes of a rank that bring the box onto a cell in one of some directions.
func (s *Solver) findUseful(box cell, directions directionSet, rank int32) {
	for ds := directions &^ s.entered[box]; ds != 0; ds = ds.rest() {
		d := ds.first()
		if p := pushAt(s.behind(box, d), d); s.hasRank(p, rank) {
			s.useful[p.box()] |= only(d)
			s.earlier = append(s.earlier, p)
		}
	}
	s.entered[box] |= directions
}

// options returns the useful pushes that the player can walk to from where it is ready for one.
func (s *Solver) options(ready push) directionSet {
	return s.rankings[ready].stances() & s.useful[ready.box()]
}

func (s *Solver) chooseAfter(p push) choice {
	ready := s.after(p)
	box, came := ready.box(), ready.direction()
	if box == s.target {
		return 0
	}
	// Going straight on, or round an open corner, needs no search, and bounds the searches that remain.
	best := noChoice
	var detours directionSet
	for ds := s.options(ready); ds != 0; ds = ds.rest() {
		d := ds.first()
		switch later := s.choices[pushAt(box, d)].walks(); {
		case d == came:
			best = min(best, newChoice(later, d))
		case d != came.Opposite() && !s.rock[s.behind(p.box(), d)]:
			best = min(best, newChoice(later+2, d))
		default:
			detours |= only(d)
		}
	}
	return s.considerWalks(best, p.box(), box, detours, shortestDetour)
}

// shortestDetour is the fewest walks between two sides of the box with no open corner between them.
const shortestDetour = 4

// firstOptions returns the useful pushes that the player can walk to at the start.
func (s *Solver) firstOptions() directionSet {
	var options directionSet
	for ds := s.useful[s.box]; ds != 0; ds = ds.rest() {
		if s.hasRank(pushAt(s.box, ds.first()), 0) {
			options |= only(ds.first())
		}
	}
	return options
}

// considerWalks searches for the walk, of at least atLeast steps, to each of
// some pushes, but only as far as it could be the best choice.
func (s *Solver) considerWalks(best choice, player, box cell, options directionSet, atLeast int32) choice {
	for ds := options; ds != 0; ds = ds.rest() {
		d := ds.first()
		later := s.choices[pushAt(box, d)].walks()
		if limit := min(best.walks(), s.maxWalks) - later; limit >= atLeast {
			best = min(best, newChoice(later+s.paths.search(player, s.behind(box, d), box, limit, anyShortestWalk), d))
		}
	}
	return best
}
