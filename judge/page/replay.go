package page

import (
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/reference/maze"
)

// longestShown is the most moves of an answer that a page holds.
const longestShown = 20_000

// replay is a maze with the answers that are played on it, side by side.
type replay struct {
	Grid    string // empty if the maze is too large to draw
	Answers []answer
	// Fork is the number of the move at which a wrong answer leaves the best one beside it, or zero.
	Fork int
	// EndsAstray is set where the first answer leaves the box off the target.
	EndsAstray bool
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

func newReplay(m *maze.Maze, answers ...answer) replay {
	r := replay{Answers: answers}
	if canDraw(m) {
		r.Grid = m.String()
	}
	return r
}

// canDraw has the same bound as board.js.
func canDraw(m *maze.Maze) bool { return max(m.Rows, m.Cols) <= record.LargestGrid }

// file is an input that can be copied, or downloaded under its name.
type file struct{ Title, Name, Text string }

func mazeFile(m *maze.Maze) file {
	return file{"The maze as an input", "maze.in", string(maze.Format(m))}
}
