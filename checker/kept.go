package checker

import (
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// A [Result] keeps right answers within these bounds, so that its memory does not grow with the output.
const (
	mostKept      = 100
	mostKeptCells = 100 * 100
)

// Kept is a right answer with its maze, so that a report can replay it.
type Kept struct {
	Number int // of the maze
	Maze   *maze.Maze
	Answer string // "Impossible.", or the first KeptMoves moves in the contest's letters
	Length int    // of the whole answer
}

// hasRoomFor reports whether the answer that was just added is right, and is to be kept.
func (r *Result) hasRoomFor(m *maze.Maze) bool {
	return r.Fault == nil && len(r.Kept) < mostKept && len(m.Rock) <= mostKeptCells
}

// addText judges an answer that stands alone, and adds it.
func (r *Result) addText(number int, solved reference.Solved, answer string) {
	if r.add(number, solved, judgeText(r.Notation, solved, answer)); !r.hasRoomFor(solved.Maze) {
		return
	}
	if r.Notation.FreeForm() && answer != maze.Impossible {
		moves, _ := r.Notation.Moves(answer) // it was accepted
		answer = string(moves)
	}
	r.Kept = append(r.Kept, Kept{number, solved.Maze, strings.Clone(answer[:min(len(answer), KeptMoves)]), len(answer)})
}
