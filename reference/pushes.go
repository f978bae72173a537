package reference

import "example.com/boxjudge/reference/maze"

// push is the box's cell and the direction in which it is about to be pushed.
type push int32

func pushAt(box cell, d maze.Direction) push { return push(box)<<2 | push(d&3) }

func (p push) box() cell { return cell(p >> 2) }

func (p push) direction() maze.Direction { return maze.Direction(p & 3) }

// arrival is a box that has just been pushed. The player stands ready to push it the same way again.
type arrival struct {
	ready  push
	pushes int32
}

// ranking is what step 1 knows of a push, packed because memory is most of the cost of a large maze.
type ranking int32

func newRanking(rank int32, stances directionSet) ranking { return ranking(rank<<4 | int32(stances)) }

// rank returns the fewest pushes that can come before the push.
func (r ranking) rank() int32 { return int32(r >> 4) }

// stances returns the pushes of the same box that the player can walk to from this one.
func (r ranking) stances() directionSet { return directionSet(r & 0b1111) }

// countPushes ranks every push that can be part of a route with the fewest
// pushes, and returns that number. It works in rounds, by the sum of rank and
// Manhattan distance to the target. A push toward the target keeps that sum, and any other adds two.
func (s *Solver) countPushes() (fewest int32, possible bool) {
	d, reachable := s.paths.approach(s.player, s.box)
	if !reachable {
		return 0, false
	}
	s.waiting = append(s.waiting[:0], arrival{ready: pushAt(s.box, d)})
	for sum := s.manhattan(s.box, s.target); len(s.waiting) > 0; sum += 2 {
		if s.rankRound(); s.ranked[s.target] != 0 {
			return sum, true
		}
		s.pushAway()
	}
	return 0, false
}

// rankRound ranks the pushes of the waiting arrivals, and of all that lie toward the target from them.
func (s *Solver) rankRound() {
	waiting, round := s.waiting, s.round[:0]
	for len(waiting) > 0 {
		a := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		box := a.ready.box()
		if s.isRanked(a.ready) {
			continue
		}
		stances := s.sides.stances(box, a.ready.direction())
		s.ranked[box] |= stances
		round = append(round, a.ready)
		for ds := stances; ds != 0; ds = ds.rest() {
			s.rankings[pushAt(box, ds.first())] = newRanking(a.pushes, stances)
		}
		for ds := stances & s.open(box) & s.toward(box, s.target); ds != 0; ds = ds.rest() {
			waiting = append(waiting, arrival{s.after(pushAt(box, ds.first())), a.pushes + 1})
		}
	}
	s.waiting, s.round = waiting, round
}

// pushAway makes the arrivals wait that are a push away from the target from those of the last round.
func (s *Solver) pushAway() {
	for _, ready := range s.round {
		box, r := ready.box(), s.rankings[ready]
		for ds := r.stances() & s.open(box) &^ s.toward(box, s.target); ds != 0; ds = ds.rest() {
			if next := s.after(pushAt(box, ds.first())); !s.isRanked(next) {
				s.waiting = append(s.waiting, arrival{next, r.rank() + 1})
			}
		}
	}
}

// after returns the push that would follow p in a straight line.
func (s *Solver) after(p push) push { return p + push(s.offsets[p&3])<<2 }

func (s *Solver) isRanked(p push) bool { return s.ranked[p.box()].has(p.direction()) }

func (s *Solver) hasRank(p push, rank int32) bool {
	return s.isRanked(p) && s.rankings[p].rank() == rank
}
