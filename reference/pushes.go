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

// ranking is what step 1 knows of a push.
type ranking struct {
	rank    int32        // the fewest pushes before this one
	stances directionSet // the pushes of the same box that the player can walk to from here
}

// countPushes ranks every push that can be part of a route with the fewest
// pushes, and returns that number.
func (s *Solver) countPushes() (fewest int32, possible bool) {
	d, reachable := s.paths.approach(s.player, s.box)
	if !reachable {
		return 0, false
	}
	s.now, s.later = append(s.now[:0], arrival{ready: pushAt(s.box, d)}), s.later[:0]
	for sum := s.manhattan(s.box, s.target); len(s.now) > 0; sum += 2 {
		s.rankRound()
		if s.ranked[s.target] != 0 {
			return sum, true
		}
		s.now, s.later = s.later, s.now
	}
	return 0, false
}

// rankRound ranks the pushes with the least sum of rank and Manhattan distance
// to the target. A push toward the target keeps the sum; any other adds two.
func (s *Solver) rankRound() {
	now, later := s.now, s.later
	for len(now) > 0 {
		a := now[len(now)-1]
		now = now[:len(now)-1]
		box := a.ready.box()
		if s.ranked[box].has(a.ready.direction()) {
			continue
		}
		stances := s.sides.stances(box, a.ready.direction())
		s.ranked[box] |= stances
		legal, toward := stances&s.open(box), s.toward(box, s.target)
		for ds := stances; ds != 0; ds = ds.rest() {
			s.rankings[pushAt(box, ds.first())] = ranking{a.pushes, stances}
		}
		for ds := legal & toward; ds != 0; ds = ds.rest() {
			now = append(now, arrival{s.after(pushAt(box, ds.first())), a.pushes + 1})
		}
		for ds := legal &^ toward; ds != 0; ds = ds.rest() {
			later = append(later, arrival{s.after(pushAt(box, ds.first())), a.pushes + 1})
		}
	}
	s.now, s.later = now, later
}

// after returns the push that would follow p in a straight line.
func (s *Solver) after(p push) push { return p + push(s.offsets[p&3])<<2 }

// hasRank reports whether step 1 gave p the given rank.
func (s *Solver) hasRank(p push, rank int32) bool {
	return s.ranked[p.box()].has(p.direction()) && s.rankings[p].rank == rank
}
