package result

import (
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// Failure is what went wrong in a run or an answer, in parts that a page can lay out.
type Failure struct {
	Headline string `json:"headline"`
	Expected string `json:"expected,omitempty"`
	Found    string `json:"found,omitempty"`
	Hint     string `json:"hint,omitempty"`
	Stderr   string `json:"stderr,omitempty"`

	Maze int  `json:"maze,omitempty"` // its number in the input, if the fault lies in one
	Grid Grid `json:"grid,omitempty"` // that maze

	Moves   maze.Moves `json:"moves,omitempty"`  // the first checker.KeptMoves of the answer
	Length  int        `json:"length,omitempty"` // of the whole answer
	Illegal int        `json:"move,omitempty"`   // the number of the illegal move, if there is one
}

func failureOfAnswer(f *checker.Fault) *Failure {
	failure := &Failure{Headline: f.Headline(), Expected: f.Expected, Found: f.Found, Hint: f.Hint, Maze: f.Number, Illegal: f.Move}
	if f.Maze != nil {
		failure.Grid = GridOf(f.Maze)
	}
	if f.Played != nil {
		failure.Moves, failure.Length = f.Played.Moves, f.Played.Length
	}
	return failure
}

// InOutput reports whether the checker rejected the output, as opposed to a crash or a limit.
func (f *Failure) InOutput() bool { return f.Expected != "" }
