package explain

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that a program plays by other rules than the problem's.

// failsAll reports whether the program fails every one of the probes. That is enough to suspect a cause, but not to confirm it.
func (l *lab) failsAll(probes []*maze.Maze) bool {
	probes = l.usable(probes)
	return len(probes) > 0 && !slices.ContainsFunc(l.together(probes), answer.isRight) && !l.alone(probes[0]).isRight()
}

// keepsTo reports whether the program answers as if it were bound by a rule that the problem does not have, and solves the same probes
// once they are freed of it. The best answer to each must break that rule and no other. One that does better than the rule allows refutes it.
func (l *lab) keepsTo(rule trait.Rule, probes []*maze.Maze, freed func(*maze.Maze) *maze.Maze) bool {
	const repeated = 3
	if probes = l.usable(probes); len(probes) < repeated || !l.failsAll(probes) {
		return false
	}
	refutes := func(m *maze.Maze) bool {
		a, predicted := l.alone(m), trait.Of(m).Solve(rule)
		if !predicted.Possible() {
			return a.Reason != checker.FalseImpossible
		}
		return !reachesTarget(a.Outcome) || a.cost.Pushes != predicted.Pushes || a.cost.Walks < predicted.Walks
	}
	return !slices.ContainsFunc(probes[:repeated], refutes) && l.handles(mapped(probes, freed))
}

// allBans forbids everything that some probe is there to ask for.
var allBans = trait.Rule{RockForBox: trait.S | trait.B, RockForWalks: trait.S | trait.B | trait.T, NeverBack: true, NeverAway: true}

// pastBans starts a maze at the first point of its best answer from which the rest is direct, and keeps to all bans.
func pastBans(m *maze.Maze) *maze.Maze {
	moves := bestMoves(m)
	for i := range len(moves) {
		if later := after(m, moves[:i]); later.IsValid() && !needsDetour(later) && !trait.Of(later).Breaks(allBans) {
			return later
		}
	}
	return m
}

func needsDetour(m *maze.Maze) bool {
	rows, cols := m.Box.Row-m.Target.Row, m.Box.Col-m.Target.Col
	return trait.Of(m).Optimum().Pushes > max(rows, -rows)+max(cols, -cols)
}

func breaks(rule trait.Rule) func(*maze.Maze) bool {
	return func(m *maze.Maze) bool { return trait.Of(m).Breaks(rule) }
}

// markedCellBlocked confirms that the program takes a cell marked S, B or T for rock.
func (l *lab) markedCellBlocked() (c conclusion) {
	var suspected trait.Rule
	var bans []string
	for _, mark := range probes().marks {
		if !l.failsAll(mark.mazes) {
			continue
		}
		if suspected = suspected.And(mark.rule); l.keepsTo(mark.rule, mark.mazes, pastBans) {
			bans = append(bans, mark.ban)
		}
	}
	// A box that is kept off S and B alike is stopped by the letters, and not by having been there.
	if suspected.RockForBox != 0 && l.failsAll(probes().backToStart) {
		suspected.RockForBox |= trait.B
	}
	if suspected != (trait.Rule{}) {
		c.spoils = breaks(suspected)
	}
	if len(bans) > 0 {
		c.evidence = "Its answers are the ones it would give if " + strings.Join(bans, ", and ") + ". It solves the same mazes from a start that avoids this."
	}
	return c
}

func (l *lab) boxMustGoAway() (c conclusion) {
	if l.keepsTo(trait.Rule{NeverAway: true}, probes().away, pastBans) {
		c.evidence = `It prints "Impossible." where the box must first move away from the target, and solves the same mazes once it has.`
	}
	if l.failsAll(probes().away) {
		c.spoils = needsDetour
	}
	return c
}

// boxMustReturn confirms that the program never brings the box back to a cell. It must fail mazes that need
// that, and solve them when they start past the box's turning point. One that never moves the box away from the
// target fails for that reason already, so the cause is then only suspected.
func (l *lab) boxMustReturn() (c conclusion) {
	rule, mazes, cell := trait.Rule{NeverBack: true}, l.usable(probes().back), "a cell"
	if c.spoils = canReachTwice; len(mazes) > 0 && !l.failsAll(mazes) {
		rule, mazes, cell = trait.Rule{RockForBox: trait.B}, l.usable(probes().backToStart), "its first cell"
		if c.spoils = breaks(rule); !l.failsAll(mazes) {
			return conclusion{}
		}
	}
	if l.keepsTo(rule, mazes, pastBans) {
		c.evidence = fmt.Sprintf(`It prints "Impossible." where the box must come back to %s, and solves the same mazes once it has turned.`, cell)
	}
	return c
}

// canReachTwice reports whether a search that enters each of the box's cells once may lose the best answer.
// Two routes can meet before the target only if they have more than two pushes.
func canReachTwice(m *maze.Maze) bool {
	p := trait.Of(m)
	return p.Has(trait.OtherSide) || p.Has(trait.RouteChoice) && p.Optimum().Pushes > 2
}

func (l *lab) targetInCorner() conclusion {
	if !l.keepsTo(trait.Rule{NeverCorner: true}, probes().corner, withFreeTarget) {
		return conclusion{}
	}
	return conclusion{evidence: `It prints "Impossible." where the target lies in a corner, and solves the same mazes once the rock beside the target is gone.`, spoils: hasTargetInCorner}
}

func withFreeTarget(m *maze.Maze) *maze.Maze {
	free := m.Clone()
	for d := range maze.Directions {
		free.Rock[m.Index(m.Target.Step(d))] = false
	}
	return framed(free)
}

func hasTargetInCorner(m *maze.Maze) bool {
	isRock := func(d maze.Direction) bool { return !m.IsFloor(m.Target.Step(d)) }
	return (isRock(maze.North) || isRock(maze.South)) && (isRock(maze.West) || isRock(maze.East))
}
