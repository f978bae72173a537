package explain

import (
	"bytes"
	"slices"
	"testing"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference/maze"
)

func lifted(bans trait.Rule) trait.Rule {
	return trait.Rule{
		RockForBox: allBans.RockForBox &^ bans.RockForBox, RockForWalks: allBans.RockForWalks &^ bans.RockForWalks,
		NeverBack: !bans.NeverBack, NeverAway: !bans.NeverAway,
	}
}

// asksOnlyFor reports whether a maze has a best answer that keeps all bans but the given ones.
func asksOnlyFor(m *maze.Maze, bans trait.Rule) bool {
	p := trait.Of(m)
	return p.Optimum().Possible() && !hasTargetInCorner(m) && !p.Breaks(lifted(bans))
}

func isDirect(m *maze.Maze) bool { return !needsDetour(m) && !trait.Of(m).Has(trait.OtherSide) }

func isSafe(m *maze.Maze) bool { return asksOnlyFor(m, trait.Rule{}) && isDirect(m) }

func isBasic(m *maze.Maze) bool { return isSafe(m) && !trait.Of(m).Has(trait.FewerWalks) }

func isTrade(m *maze.Maze) bool {
	p, moves, bound := trait.Of(m), trait.Rule{Order: trait.FewestMoves}, allBans
	bound.Order, bound.NeverAway = trait.FewestMoves, false
	return asksOnlyFor(m, trait.Rule{}) && p.Breaks(moves) && p.Solve(moves) == p.Solve(bound)
}

// isMarkProbe wants the answer under the ban to stay the same whatever other mistakes a program has.
func isMarkProbe(ban trait.Rule) func(*maze.Maze) bool {
	return func(m *maze.Maze) bool {
		p, worst := trait.Of(m), allBans
		worst.Order = trait.WalksFirst
		return asksOnlyFor(m, ban) && isSafe(pastBans(m)) && p.Breaks(ban) && isDirect(m) && !p.Has(trait.FewerWalks) &&
			p.Solve(ban) == p.Solve(worst) && p.Solve(ban) == p.Solve(trait.Rule{RockForBox: ban.RockForBox, RockForWalks: ban.RockForWalks, Order: trait.WalksFirst})
	}
}

func isAwayProbe(m *maze.Maze) bool {
	ban := trait.Rule{NeverAway: true}
	return asksOnlyFor(m, ban) && isSafe(pastBans(m)) && !trait.Of(m).Solve(ban).Possible() && !trait.Of(m).Has(trait.OtherSide)
}

func isReturnProbe(ban trait.Rule) func(*maze.Maze) bool {
	return func(m *maze.Maze) bool {
		if !asksOnlyFor(m, trait.Rule{RockForBox: ban.RockForBox, NeverBack: true, NeverAway: true}) || trait.Of(m).Solve(ban).Possible() {
			return false
		}
		return isBasic(pastBans(m))
	}
}

func TestEachProbeAsksForOneThing(t *testing.T) {
	p := probes()
	check := func(name string, mazes []*maze.Maze, holds func(*maze.Maze) bool) {
		if len(mazes) == 0 {
			t.Errorf("there are no %s", name)
		}
		for _, m := range mazes {
			if !holds(m) {
				t.Errorf("this is unfit for the %s:\n%v", name, m)
			}
		}
	}
	check("basics", slices.Concat(p.basics, p.oblong, p.fullSize, p.rooms), isBasic)
	check("walks", p.walks, func(m *maze.Maze) bool { return isSafe(m) && trait.Of(m).Has(trait.RouteChoice) })
	check("small trades", inRock(tradeProbes), isTrade)
	check("trades", p.trade, func(m *maze.Maze) bool { return trait.Of(m).Has(trait.FewerMoves) })
	check("ways away", p.away, isAwayProbe)
	check("ways back", p.back, isReturnProbe(trait.Rule{NeverBack: true}))
	check("ways back to B", p.backToStart, isReturnProbe(trait.Rule{RockForBox: trait.B}))
	check("corners", p.corner, func(m *maze.Maze) bool {
		return hasTargetInCorner(m) && trait.Of(m).Optimum().Possible() && !trait.Of(m).Breaks(allBans) && isDirect(m)
	})
	check("impossible mazes", slices.Concat(p.impossible, p.lockedOut), func(m *maze.Maze) bool {
		return trait.Of(m).Has(trait.Impossible) && isSafe(opened(m))
	})
	check("long answers", p.long, func(m *maze.Maze) bool {
		return !trait.Of(m).Breaks(lifted(trait.Rule{NeverAway: true})) && longerSide(m) < maze.ContestSize && !trait.Of(m).Has(trait.FewerWalks)
	})
	for _, mark := range p.marks {
		check("mazes where "+mark.ban, mark.mazes, isMarkProbe(mark.rule))
	}
}

func TestFreshInputsAreLegalAndLight(t *testing.T) {
	for _, input := range slices.Concat(probeInputs(), freshInputs(), (&lab{known: history{size: maze.ContestSize}}).ladder(true)) {
		if _, err := maze.Validate("input", bytes.NewReader(maze.Format(input...))); err != nil || len(generate.Pack(input)) != 1 {
			t.Errorf("an input is heavy, or: %v", err)
		}
	}
}
