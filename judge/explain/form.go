package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/reference/maze"
)

// The experiments in this file show that a program's output has another form than the problem asks for.

// outputFormat looks through all runs so far for answers that were rejected, and are right once the form is forgiven.
func (l *lab) outputFormat() (c conclusion) {
	var flaws forgive.Flaws
	exitsBadly := false
	for _, t := range l.trials {
		if failsForFormAlone(t) {
			flaws, exitsBadly = flaws|t.flaws, exitsBadly || t.Verdict == checker.RuntimeError
		}
	}
	toMend := flaws.Sentences()
	if exitsBadly {
		toMend = append(toMend, "End with exit code 0.")
	}
	if len(toMend) > 0 {
		c.evidence, c.advice = "Right answers are in its output, and are rejected for their form or for its exit code.", strings.Join(toMend, " ")
	}
	return c
}

func failsForFormAlone(t *trial) bool {
	if !t.failed() || t.endedBadly || t.Failure.Illegal > 0 || slices.ContainsFunc(t.answers, answer.isMissing) {
		return false
	}
	if number := t.Failure.Maze; number > 0 {
		meant := t.answers[number-1]
		return meant.isSound() && meant.Outcome != t.Outcome
	}
	return !slices.ContainsFunc(t.answers, answer.isUnsound)
}

// countForMoves confirms that the program prints one of the moves' counts, on mazes whose counts differ from each other and from the sizes.
// Its outputs may differ only in numbers, since it could otherwise print the moves too, in a form that cannot be read.
func (l *lab) countForMoves() conclusion {
	mazes, number := l.usable(inRock(".S...B.T. .S..B...T.")), regexp.MustCompile(`\d+`)
	wordsOn := func(m *maze.Maze) string { return number.ReplaceAllString(l.run(m).output, "") }
	if len(mazes) < 2 || slices.ContainsFunc(l.together(l.usable(probes().basics)), answer.hasMoves) || wordsOn(mazes[0]) != wordsOn(mazes[1]) {
		return conclusion{}
	}
	for _, count := range []struct {
		name string
		of   func(maze.Cost) int
	}{
		{"pushes", func(c maze.Cost) int { return c.Pushes }},
		{"moves", maze.Cost.Length},
		{"walks", func(c maze.Cost) int { return c.Walks }},
	} {
		lacksIt := func(m *maze.Maze) bool {
			t := l.run(m)
			numbers := number.FindAllString(t.output, -1)
			return t.endedBadly || !t.answers[0].isMissing() || !slices.Contains(numbers[max(0, len(numbers)-2):], strconv.Itoa(count.of(bestMoves(m).Cost())))
		}
		if !slices.ContainsFunc(mazes, lacksIt) {
			return conclusion{evidence: fmt.Sprintf("It prints no moves, but the number of %s in the best answer.", count.name)}
		}
	}
	return conclusion{}
}
