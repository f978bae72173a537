package reference

import "example.com/boxjudge/reference/maze"

// choice is the best way to go on from some position.
type choice struct {
	walks int32          // the fewest walks from here to the end
	next  maze.Direction // the least push that achieves them
}

// consider keeps the better of c and another way to go on.
func (c *choice) consider(walks int32, next maze.Direction) {
	if walks < c.walks || walks == c.walks && next < c.next {
		*c = choice{walks, next}
	}
}

// countWalks makes the choice that follows each push of a route with the
// fewest pushes, last pushes first, and returns the choice at the start.
func (s *Solver) countWalks(pushes int32) choice {
	s.maxWalks = MaxAnswerLength - pushes
	s.queue = s.queue[:0]
	s.enqueuePushesInto(s.target, 0b1111, pushes-1)
	for i := 0; i < len(s.queue); i++ {
		p := s.queue[i]
		s.choices[p] = s.chooseAfter(p)
		if r := s.rankings[p]; s.choices[p].walks <= s.maxWalks {
			s.enqueuePushesInto(p.box(), r.stances, r.rank-1)
		}
	}
	return s.chooseFirst()
}

// enqueuePushesInto queues the pushes of a rank that bring the box onto a cell in one of some directions.
func (s *Solver) enqueuePushesInto(box cell, directions directionSet, rank int32) {
	for ds := directions; ds != 0; ds = ds.rest() {
		d := ds.first()
		p := pushAt(s.behind(box, d), d)
		if s.hasRank(p, rank) && !s.useful[p.box()].has(d) {
			s.useful[p.box()] |= only(d)
			s.queue = append(s.queue, p)
		}
	}
}

// options returns the useful pushes that the player can walk to from where it is ready for one.
func (s *Solver) options(ready push) directionSet {
	return s.rankings[ready].stances & s.useful[ready.box()]
}

func (s *Solver) chooseAfter(p push) choice {
	ready := s.after(p)
	box, came := ready.box(), ready.direction()
	if box == s.target {
		return choice{}
	}
	// Going straight on, or round an open corner, needs no search, and bounds the searches that remain.
	best := choice{walks: tooFar}
	var detours directionSet
	for ds := s.options(ready); ds != 0; ds = ds.rest() {
		d := ds.first()
		switch later := s.choices[pushAt(box, d)].walks; {
		case d == came:
			best.consider(later, d)
		case d != came.Opposite() && !s.rock[s.behind(p.box(), d)]:
			best.consider(later+2, d)
		default:
			detours |= only(d)
		}
	}
	return s.considerWalks(best, p.box(), box, detours, shortestDetour)
}

// shortestDetour is the fewest walks between two sides of the box with no open corner between them.
const shortestDetour = 4

func (s *Solver) chooseFirst() choice {
	return s.considerWalks(choice{walks: tooFar}, s.player, s.box, s.firstOptions(), 0)
}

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
		later := s.choices[pushAt(box, d)].walks
		if limit := min(best.walks, s.maxWalks) - later; limit >= atLeast {
			best.consider(later+s.paths.search(player, s.behind(box, d), box, limit, anyShortestWalk), d)
		}
	}
	return best
}
