package explain

import (
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// findMistake returns the known mistake whose costs the program's equal, or nil. It reads the
// answers as the experiments do, so neither their form nor the use of files hides a mistake.
func (l *lab) findMistake() *mistake.Match {
	const mostRuns = 9
	if l.allowance = (allowance{runs: mostRuns, timeOuts: 1}); l.unsteady || l.isStuck() {
		return nil
	}
	return mistake.Identify(func(input []*maze.Maze) (costs []reference.Optimum) {
		for _, a := range l.run(those(input, l.fits)...).answers {
			cost, isLegal := a.asOptimum()
			if !isLegal {
				return nil
			}
			costs = append(costs, cost)
		}
		return costs
	})
}

// asOptimum returns what an answer claims of its maze, if it is "Impossible." or brings the box to the target.
func (a answer) asOptimum() (claim reference.Optimum, isLegal bool) {
	switch {
	case a.Accepted():
		return a.optimum, true
	case a.Reason == checker.FalseImpossible:
		return reference.Optimum{Status: reference.Impossible}, true
	}
	return reference.Optimum{Status: reference.Solvable, Cost: a.cost}, reachesTarget(a.Outcome)
}

func misstepOf(match *mistake.Match, a answer) *result.Misstep {
	if cost, isLegal := a.asOptimum(); isLegal {
		if step := match.Misstep(a.maze, cost); step != nil {
			return &result.Misstep{Text: step.Sentence, Row: step.Cell.Row + 1, Col: step.Cell.Col + 1}
		}
	}
	return nil
}
