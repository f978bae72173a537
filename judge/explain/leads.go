package explain

import (
	"slices"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

// together returns the answers to the mazes, and puts many into one input to save runs. A right answer can be trusted.
// A wrong one is only a lead to follow up, since an earlier maze of the input may be to blame.
func (l *lab) together(mazes []*maze.Maze) (answers []answer) {
	var unseen []*maze.Maze
	for _, m := range mazes {
		if a, seen := l.shared[m]; seen {
			answers = append(answers, a)
		} else {
			unseen = append(unseen, m)
		}
	}
	for _, input := range generate.Pack(unseen) {
		answers = append(answers, l.run(input...).answers...)
	}
	return answers
}

// mostLeads is how many wrong answers of shared inputs are followed up, each in a run of its own.
const mostLeads = 6

// failures returns up to `enough` wrong answers for which matches holds. Each is confirmed with its maze alone in an input.
func (l *lab) failures(mazes []*maze.Maze, enough int, matches func(answer) bool) (found []answer) {
	leads := slices.DeleteFunc(l.together(mazes), answer.isRight)
	slices.SortStableFunc(leads, func(a, b answer) int { return oneIf(matches(b)) - oneIf(matches(a)) })
	for _, lead := range leads[:min(len(leads), mostLeads)] {
		if a := l.alone(lead.maze); a.isWrong() && matches(a) {
			if found = append(found, a); len(found) == enough {
				break
			}
		}
	}
	return found
}

// handles reports whether the program finds the fewest pushes in all the mazes, of which there must be some.
// Walks are left aside, so that a mistake in them hides no other.
func (l *lab) handles(mazes []*maze.Maze) bool {
	leads := slices.DeleteFunc(l.together(mazes), answer.isSound)
	return len(mazes) > 0 && !slices.ContainsFunc(leads[:min(len(leads), mostLeads)], func(lead answer) bool {
		return !l.alone(lead.maze).isSound()
	})
}

// oneIf returns 1 for true and 0 for false.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
