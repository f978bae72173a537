package explain

import (
	"slices"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that a program's answers work, but that it minimises the wrong thing.

// walksNotFewest confirms that the program finds the fewest pushes, but not the fewest walks. Its probes ask for nothing
// else, so extra walks there cannot be a detour round a cell that the program wrongly takes for rock.
func (l *lab) walksNotFewest() conclusion {
	hasExtraWalks := func(a answer) bool { return a.Reason == checker.ExtraWalks }
	if len(l.failures(l.usable(probes().walks), 1, hasExtraWalks)) == 0 &&
		!slices.ContainsFunc(l.failures(l.witnessFor(checker.ExtraWalks), 1, hasExtraWalks), l.wasChoice) {
		return conclusion{}
	}
	return conclusion{evidence: "Where several answers have the fewest pushes it gives one of them, but not always one with the fewest walks."}
}

// walksOutweighPushes confirms that the program spends pushes to save walks, as if a push were worth a fixed number of them. Each such
// answer must have the fewest walks for its pushes, and save no less than any trade that the program has turned down.
func (l *lab) walksOutweighPushes() conclusion {
	trades := l.usable(probes().trade)
	answers := l.together(trades)
	if slices.ContainsFunc(answers, wastesPushes) && len(l.failures(trades, 1, wastesPushes)) > 0 {
		return conclusion{}
	}
	turnedDown := 0
	for _, a := range answers {
		if a.isSound() {
			turnedDown = max(turnedDown, generate.BestTrade.Measure(a.maze))
		}
	}
	isTrade := func(a answer) bool { return savesWalks(a) && generate.BestTrade.Measure(a.maze) >= turnedDown }
	for _, mazes := range [][]*maze.Maze{trades, withOpposite(l.witnessFor(checker.ExtraPushes))} {
		if found := l.failures(mazes, 2, isTrade); len(found) == 2 && l.wasChoice(found[0]) {
			return conclusion{evidence: "It makes more pushes than needed where that saves enough walks, and finds the fewest once that way is blocked."}
		}
	}
	return conclusion{}
}

func (l *lab) witnessFor(reason checker.Reason) []*maze.Maze {
	if l.witness == nil || l.witness.Reason != reason {
		return nil
	}
	return l.witnessMazes()
}

// wasChoice reports whether the program could have found the best answer, and preferred its own. It blocks the program's
// answer with rock, on cells that it pushes from and that the best answer never passes, and runs it again.
func (l *lab) wasChoice(a answer) bool {
	const mostRounds = 4
	best, wrong := route(a.maze), a.Outcome
	for range mostRounds {
		blocked := a.maze.Clone()
		for i, p := range path(a.maze.Player, maze.Moves(a.text))[:len(a.text)] {
			if isPush(a.text[i]) && !slices.Contains(best, p) {
				blocked.Rock[blocked.Index(p)] = true
			}
		}
		if a = l.alone(blocked); a.Outcome != wrong {
			return a.isSound()
		}
	}
	return false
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

// withOpposite adds each maze turned by half a circle, so that a result does not
// hang on the order in which a program tries directions.
func withOpposite(mazes []*maze.Maze) []*maze.Maze {
	return append(mazes, mapped(mazes, func(m *maze.Maze) *maze.Maze { return m.Orient(maze.MirrorRows | maze.MirrorCols) })...)
}
