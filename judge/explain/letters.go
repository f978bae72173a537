package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that a program finds a way, and writes it down wrongly.

// explainsBasics reports whether one mistake accounts for the moves that fail on the basic probes. Most probes must
// have moves, and it must fit them all, since a few wrong answers may fit another mistake than their own by chance.
func (l *lab) explainsBasics(fits func(answer) bool) bool {
	basics := l.usable(probes().basics)
	answers := slices.DeleteFunc(l.together(basics), func(a answer) bool { return !a.hasMoves() })
	fails := func(a answer) bool { return a.hasMoves() && !reachesTarget(a.Outcome) && fits(a) }
	contradicts := func(a answer) bool { return !fits(a) }
	if 2*len(answers) <= len(basics) || slices.ContainsFunc(answers, contradicts) {
		return false
	}
	return slices.ContainsFunc(answers, fails) && len(l.failures(basics, 2, fails)) == 2
}

// worksAfter returns a test of whether an answer's moves reach the target once they are rewritten.
func worksAfter(rewrite func(moves string) string) func(answer) bool {
	return func(a answer) bool {
		return reachesTarget(judgeText(reference.Solved{Maze: a.maze, Optimum: a.optimum}, rewrite(a.printed)).Outcome)
	}
}

func (l *lab) movesReversed() conclusion {
	eachWalkBackwards := func(moves string) string { return regexp.MustCompile(`[nswe]+`).ReplaceAllStringFunc(moves, backwards) }
	switch {
	case l.explainsBasics(worksAfter(backwards)):
		return conclusion{evidence: "Its moves bring the box to the target when they are read backwards."}
	case l.explainsBasics(worksAfter(eachWalkBackwards)):
		return conclusion{evidence: "Its moves bring the box to the target when each walk between pushes is read backwards."}
	}
	return conclusion{}
}

func backwards(moves string) string {
	letters := []byte(moves)
	slices.Reverse(letters)
	return string(letters)
}

func (l *lab) movesMissing() conclusion {
	worksWithOneOf := func(letters, format string) func(answer) bool {
		return func(a answer) bool {
			return slices.ContainsFunc([]byte(letters), func(letter byte) bool {
				moves := fmt.Sprintf(format, a.printed, letter)
				return reachesTarget(checker.CheckAnswer(reference.Solved{Maze: a.maze, Optimum: a.optimum}, moves).Outcome)
			})
		}
	}
	switch {
	case l.explainsBasics(worksWithOneOf("NSWE", "%s%c")):
		return conclusion{evidence: "Its moves bring the box to the target once the last push is put in."}
	case l.explainsBasics(worksWithOneOf("nsweNSWE", "%[2]c%[1]s")):
		return conclusion{evidence: "Its moves bring the box to the target once the first move is put in."}
	case l.explainsBasics(lacksOnlyWalks):
		return conclusion{evidence: "Its pushes bring the box to the target, but steps of the walks before them are left out."}
	}
	return conclusion{}
}

// lacksOnlyWalks reports whether the pushes are an answer, and each walk that does not lead to its push is too short to.
func lacksOnlyWalks(a answer) bool {
	now, walked := a.maze.Clone(), 0
	for i, letter := range []byte(a.printed) {
		if !isPush(letter) {
			walked++
			continue
		}
		d := directionOf(letter)
		now.Target, now.MayCoverTarget = now.Box.Step(d), true
		best, err := reference.Solve(now)
		steps := path(now.Player, maze.Moves(a.printed[i-walked:i]))
		arrives := steps[walked] == now.Box.Step(d.Opposite())
		isBlocked := slices.ContainsFunc(steps, func(p maze.Point) bool { return !now.IsFloor(p) || p == now.Box })
		if err != nil || best.Pushes != 1 || arrives && isBlocked || !arrives && walked >= best.Walks {
			return false
		}
		now.Player, now.Box, walked = now.Box, now.Target, 0
	}
	return now.Box == a.maze.Target
}

// directionsSwapped tries each exchange of letters in all moves, then in the walks alone, and then in the pushes alone.
func (l *lab) directionsSwapped() conclusion {
	for _, printed := range []string{"nsweNSWE", "nswe", "NSWE"} {
		for _, meant := range orders(printed[:maze.Directions]) {
			meant += strings.ToUpper(meant)
			var pairs, readings []string
			for i := range len(printed) {
				if from, to := printed[i:i+1], meant[i:i+1]; from != to {
					pairs, readings = append(pairs, from, to), append(readings, from+" as "+to)
				}
			}
			if l.explainsBasics(worksAfter(strings.NewReplacer(pairs...).Replace)) {
				return conclusion{evidence: fmt.Sprintf("Its moves bring the box to the target when one reads %s.", strings.Join(readings, ", "))}
			}
		}
	}
	return conclusion{}
}

// orders returns the letters in every order.
func orders(letters string) (all []string) {
	if len(letters) == 1 {
		return []string{letters}
	}
	for i := range len(letters) {
		for _, rest := range orders(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

// letterCase confirms that the program mixes up walks and pushes. It asks for two
// mazes, each alone, and that no basic probe has another fault, since moves that are wrong for another reason may fit by chance.
func (l *lab) letterCase() conclusion {
	needsRecasing := func(a answer) bool { return a.text != a.printed && a.isSound() }
	var leads []*maze.Maze
	for _, t := range l.trials {
		for _, a := range t.answers {
			if needsRecasing(a) && len(leads) < 2 && !slices.ContainsFunc(leads, a.maze.Equal) {
				leads = append(leads, a.maze)
			}
		}
	}
	staysIllegal := func(a answer) bool { return a.hasMoves() && !reachesTarget(a.Outcome) }
	if len(leads) < 2 || slices.ContainsFunc(l.together(l.usable(probes().basics)), staysIllegal) || !needsRecasing(l.alone(leads[0])) || !needsRecasing(l.alone(leads[1])) {
		return conclusion{}
	}
	return conclusion{evidence: "Its moves bring the box to the target once each letter is put into the right case."}
}
