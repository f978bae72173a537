package explain

import (
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// answer is what a program meant to say of one maze. The checker stops at the first fault
// and forgives nothing; experiments need every answer, whatever the form of the output.
type answer struct {
	maze    *maze.Maze
	optimum reference.Optimum
	checker.Outcome
	text    string    // moves or "Impossible.", or empty if none was printed
	cost    maze.Cost // of the legal moves
	printed string    // text as it was printed, before any letter was put into the other case
}

func (a answer) isRight() bool { return a.Accepted() }

// isWrong reports whether the answer was rejected. One that the budget left no run for is neither right nor wrong.
func (a answer) isWrong() bool { return a.Verdict != "" && !a.Accepted() }

func (a answer) isMissing() bool { return a.isWrong() && a.text == "" }

func (a answer) hasMoves() bool { return a.text != "" && a.text != maze.Impossible }

// isSound reports whether the answer is right but for its walks.
func (a answer) isSound() bool { return a.Accepted() || a.Reason == checker.ExtraWalks }

// isUnsound reports whether the answer is wrong in more than its walks.
// Time-outs do not count, as most are runs that were cut short.
func (a answer) isUnsound() bool {
	return a.isWrong() && !a.isSound() && a.Verdict != checker.TimeLimitExceeded
}

// readAnswers returns an answer for each maze, and what is wrong with the form of the output. Where a run ended badly,
// the mazes without an answer get its verdict, or else the last one does, unless the program had gone past that.
func readAnswers(t *judge.Trial) (answers []answer, flaws forgive.Flaws) {
	found, flaws := forgive.Read(notation.Contest, t.Input.Mazes, string(t.Output))
	for i, solved := range t.Input.Mazes {
		a := answer{maze: solved.Maze, optimum: solved.Optimum, Outcome: t.Outcome}
		switch isLast := i == len(found)-1 && flaws&forgive.SurplusHeader == 0; {
		case t.Accepted():
			a.text, a.printed, a.cost = found[i].Text, found[i].Text, solved.Optimum.Cost
		case !endedBadly(t) || found[i].Text != "" && !isLast:
			a = judgeText(solved, found[i].Text)
		}
		answers = append(answers, a)
	}
	return answers, flaws
}

// failAlike reports whether two verdicts may be the same failure. A search that does not end meets whichever limit comes first.
func failAlike(a, b checker.Verdict) bool {
	atLimit := []checker.Verdict{checker.TimeLimitExceeded, checker.MemoryLimitExceeded}
	return a == b || slices.Contains(atLimit, a) && slices.Contains(atLimit, b)
}

// endedBadly reports whether a run crashed or passed a limit.
func endedBadly(t *judge.Trial) bool {
	return !t.Accepted() && t.Verdict != checker.WrongAnswer && t.Verdict != checker.PresentationError && !t.QuietExit
}

func judgeText(solved reference.Solved, text string) answer {
	a := answer{maze: solved.Maze, optimum: solved.Optimum, text: text, printed: text, cost: solved.Optimum.Cost}
	result := checker.CheckAnswer(solved, text)
	if result.Fault != nil && result.Fault.Move > 0 {
		recased := string(checker.Recase(solved.Maze, maze.Moves(text)))
		if again := checker.CheckAnswer(solved, recased); reachesTarget(again.Outcome) {
			result, a.text = again, recased
		}
	}
	if a.Outcome = result.Outcome; result.Fault != nil && result.Fault.Played != nil {
		a.cost = result.Fault.Played.Cost
	}
	return a
}

func reachesTarget(o checker.Outcome) bool {
	return o.Accepted() || o.Reason == checker.ExtraWalks || o.Reason == checker.ExtraPushes
}

func directionOf(letter byte) maze.Direction {
	return maze.Direction(strings.IndexByte("nsweNSWE", letter)) % maze.Directions
}

func isPush(letter byte) bool { return letter < 'a' }
