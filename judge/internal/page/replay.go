package page

import (
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// longestShown is the most moves of an answer that a page holds.
const longestShown = 20_000

// replay is a maze with the answers that are played on it, side by side.
type replay struct {
	Grid    result.Grid
	Walks   string // the letters of north, south, west and east
	Answers []answer
	// Fork is the number of the move at which a wrong answer leaves the best one beside it, or zero.
	Fork int
	// EndsAstray is set where the first answer leaves the box off the target.
	EndsAstray bool
	Misstep    *result.Misstep
}

// answer is moves, or "Impossible.", cut in three around a move that stands out.
type answer struct {
	Title                 string
	IsBest                bool
	Before, Marked, After string
	Length                int // of all the moves, where the page has only their start
}

// newAnswer marks the move with the given number, unless that is zero.
func newAnswer(title, text string, length, marked int) answer {
	a := answer{Title: title, Before: text[:min(len(text), longestShown)]}
	if length > len(a.Before) {
		a.Length = length
	}
	if 0 < marked && marked <= len(a.Before) {
		a.Before, a.Marked, a.After = a.Before[:marked-1], a.Before[marked-1:marked], a.Before[marked:]
	}
	return a
}

func bestAnswer(title, text string, marked int) answer {
	a := newAnswer(title, text, len(text), marked)
	a.IsBest = true
	return a
}

// newReplay takes answers in the contest's letters, and shows them in those of the notation.
func newReplay(n notation.Notation, m *maze.Maze, answers ...answer) replay {
	for i := range answers {
		a := &answers[i]
		a.Before, a.Marked, a.After = spell(n, a.Before), spell(n, a.Marked), spell(n, a.After)
	}
	walks, _ := n.Letters()
	return replay{Grid: result.GridOf(m), Walks: walks, Answers: answers}
}

func spell(n notation.Notation, answer string) string {
	if answer == maze.Impossible {
		return answer
	}
	return n.Spell(maze.Moves(answer))
}

// file is an input that can be copied, or downloaded under its name.
type file struct{ Title, Name, Text string }

func mazeFile(n notation.Notation, m *maze.Maze) file {
	return file{"The maze as an input", "maze.in", string(n.AppendMaze(nil, 1, m)) + n.EndOfFile()}
}
