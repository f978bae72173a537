package explain

import (
	"slices"

	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// findMistake returns the known mistake whose costs the program's equal, or nil, and the answers that show it. It reads
// them as the experiments do, so neither their form nor the use of files hides a mistake.
func (l *lab) findMistake() (match *mistake.Match, answers []answer) {
	const mostRuns = 9
	if l.allowance = (allowance{runs: mostRuns, timeOuts: 1}); l.unsteady || l.isStuck() {
		return nil, nil
	}
	match = mistake.Identify(func(input []*maze.Maze) (costs []reference.Optimum) {
		for _, a := range l.run(filtered(input, l.fits)...).answers {
			cost, isLegal := a.asOptimum()
			if !isLegal {
				return nil
			}
			costs, answers = append(costs, cost), append(answers, a)
		}
		return costs
	})
	return match, answers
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

// witnessWithMisstep returns a witness that shows the mistake too, in place of one that shows only another failure, such as
// a wrong header. It shrinks a maze of the answers while that keeps a misstep, and returns nil unless the result gets the same verdict.
func (l *lab) witnessWithMisstep(match *mistake.Match, answers []answer, verdict checker.Verdict) *result.Witness {
	var smallest *maze.Maze
	for l.allow(searchRuns); ; answers = l.together(simplerMazes(smallest)) {
		slices.SortStableFunc(answers, func(a, b answer) int { return compareMazes(a.maze, b.maze) })
		i := slices.IndexFunc(answers, func(a answer) bool { return misstepOf(match, a) != nil })
		if i < 0 {
			break
		}
		smallest = answers[i].maze
	}
	if smallest == nil {
		return nil
	}
	l.allowance = allowance{runs: 2, timeOuts: 1}
	misstep := misstepOf(match, l.alone(smallest))
	asGraded := l.try([]*maze.Maze{smallest}, setup{Conditions: judge.Conditions{TimeShare: 1}})
	if misstep == nil || asGraded.Verdict != verdict {
		return nil
	}
	witness := result.NewWitness(&asGraded.Case, 1, false)
	witness.Misstep = misstep
	return witness
}

func misstepOf(match *mistake.Match, a answer) *result.Misstep {
	if cost, isLegal := a.asOptimum(); isLegal {
		if step := match.Misstep(a.maze, cost); step != nil {
			return &result.Misstep{Text: step.Sentence, Row: step.Cell.Row + 1, Col: step.Cell.Col + 1}
		}
	}
	return nil
}
