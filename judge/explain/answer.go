package explain

import (
	"regexp"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// answer is what a program meant to say of one maze. The checker stops at the first fault
// and forgives nothing; experiments need every answer, whatever the form of the output.
type answer struct {
	maze    *maze.Maze
	optimum reference.Optimum
	checker.Outcome
	text    string    // moves or "Impossible.", or empty if none was printed
	cost    maze.Cost // of the legal moves
	recased bool      // its letters had to be put into the other case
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

// readAnswers returns an answer for each maze. Where a run ended badly, the mazes
// without an answer get its verdict, or else the last one does.
func readAnswers(t *judge.Trial) (answers []answer) {
	texts := answerTexts(string(t.Output), len(t.Input.Mazes))
	for i, solved := range t.Input.Mazes {
		a := answer{maze: solved.Maze, optimum: solved.Optimum, Outcome: checker.MissingAnswer.Outcome()}
		switch isLast := i == len(t.Input.Mazes)-1; {
		case t.Accepted():
			a.Outcome, a.cost = t.Outcome, solved.Optimum.Cost
		case endedBadly(t) && (i >= len(texts) || texts[i] == "" || isLast):
			a.Outcome = t.Outcome
		case i < len(texts):
			a = judgeText(solved, texts[i])
		}
		answers = append(answers, a)
	}
	return answers
}

// endedBadly reports whether a run crashed or passed a limit.
func endedBadly(t *judge.Trial) bool {
	return !t.Accepted() && t.Verdict != checker.WrongAnswer && t.Verdict != checker.PresentationError && !t.QuietExit
}

func judgeText(solved reference.Solved, text string) answer {
	a := answer{maze: solved.Maze, optimum: solved.Optimum, text: text, cost: solved.Optimum.Cost}
	result := checker.CheckAnswer(solved, text)
	if result.Fault != nil && result.Fault.Move > 0 {
		recased := recase(solved.Maze, text)
		if again := checker.CheckAnswer(solved, recased); reachesTarget(again.Outcome) {
			result, a.text, a.recased = again, recased, true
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

// recase writes each move that meets the box as a push, and all others as walks.
func recase(m *maze.Maze, moves string) string {
	letters, player, box := []byte(moves), m.Player, m.Box
	for i, letter := range letters {
		d := directionOf(letter)
		if player, letters[i] = player.Step(d), d.Walk(); player == box {
			box, letters[i] = box.Step(d), d.Push()
		}
	}
	return string(letters)
}

func directionOf(letter byte) maze.Direction {
	return maze.Direction(strings.IndexByte("nsweNSWE", letter)) % maze.Directions
}

func isPush(letter byte) bool { return letter < 'a' }

// answerTexts returns what follows each header. Where headers are missing or garbled, it returns the lines that hold an answer.
func answerTexts(output string, mazes int) []string {
	var afterHeaders, onLines []string
	for _, part := range regexp.MustCompile(`(?i)maze *# *[^\sa-z]*`).Split(output, -1)[1:] {
		afterHeaders = append(afterHeaders, lastAnswer(part))
	}
	if len(afterHeaders) >= mazes {
		return afterHeaders
	}
	for line := range strings.Lines(output) {
		if text := lastAnswer(line); text != "" {
			onLines = append(onLines, text)
		}
	}
	if len(afterHeaders) == 0 || len(onLines) == mazes {
		return onLines
	}
	return afterHeaders
}

// lastAnswer returns the last answer in a part of the output, or "". It
// prefers a line that is all answer to a word among others.
func lastAnswer(part string) string {
	for _, pieces := range [][]string{strings.Split(part, "\n"), strings.Fields(part)} {
		for _, piece := range slices.Backward(pieces) {
			text := strings.Join(strings.Fields(strings.Trim(piece, "\x00")), "")
			if strings.EqualFold(strings.TrimRight(text, ".!"), "impossible") {
				return maze.Impossible
			}
			if text != "" && strings.Trim(text, "nsweNSWE") == "" {
				return text
			}
		}
	}
	return ""
}
