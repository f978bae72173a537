package explain

import (
	"fmt"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that a program's answers work, but that it minimises the wrong thing.

// walksNotFewest uses mazes whose best answer no narrower rule forbids, so that extra walks are no detour round one.
func (l *lab) walksNotFewest() *proof {
	const sentence = "It makes the fewest pushes, but not the fewest walks"
	hasExtraWalks := func(a answer) bool { return a.Reason == checker.ExtraWalks }
	if found := l.failures(l.usable(probes().walks), 1, hasExtraWalks); len(found) > 0 {
		return &proof{evidence: fmt.Sprintf("%s: on a small maze it walks %d steps where %d would do.", sentence, found[0].cost.Walks, found[0].optimum.Walks)}
	}
	isOrdinary := func(m *maze.Maze) bool { return longerSide(m) < maze.ContestSize && !l.isLongerThanPassed(m) }
	if l.witness == nil || l.witness.Reason != checker.ExtraWalks {
		return nil
	}
	if len(l.failures(those(mapped(l.witnessMazes(), framed), isOrdinary), 1, hasExtraWalks)) == 0 {
		return nil
	}
	return &proof{evidence: sentence + "."}
}

// walksOutweighPushes wants answers that have the fewest walks for their pushes. A search that is merely careless gives others.
func (l *lab) walksOutweighPushes() *proof {
	const sentence = "It spends pushes to save walks"
	trades := l.usable(probes().trade)
	if slices.ContainsFunc(l.together(trades), wastesPushes) && len(l.failures(trades, 1, wastesPushes)) > 0 {
		return nil
	}
	chosen := func(a answer) bool { return savesWalks(a) && !l.isLongerThanPassed(a.maze) }
	if found := l.failures(trades, 2, chosen); len(found) == 2 {
		return &proof{evidence: fmt.Sprintf("%s: it answers one maze with %v, where the best answer has %v.", sentence, found[0].cost, found[0].optimum.Cost)}
	}
	if l.witness == nil || l.witness.Reason != checker.ExtraPushes || len(l.failures(withOpposite(l.witnessMazes()), 2, chosen)) < 2 {
		return nil
	}
	return &proof{evidence: sentence + ", and its answer is the best one if a push costs only so many walks."}
}

func wastesPushes(a answer) bool {
	return a.Reason == checker.ExtraPushes && a.cost.Walks >= a.optimum.Walks
}

func savesWalks(a answer) bool {
	if a.Reason != checker.ExtraPushes || wastesPushes(a) {
		return false
	}
	most, extra := trait.WalksSaved(a.maze, a.optimum.Cost), a.cost.Pushes-a.optimum.Pushes
	return extra >= len(most) || a.optimum.Walks-a.cost.Walks >= most[extra]
}

// withOpposite adds each maze with all directions changed, which a program's order of directions treats otherwise.
func withOpposite(mazes []*maze.Maze) []*maze.Maze {
	return append(mazes, mapped(mazes, func(m *maze.Maze) *maze.Maze { return m.Orient(maze.MirrorRows | maze.MirrorCols) })...)
}
