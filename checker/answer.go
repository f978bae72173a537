package checker

import (
	"errors"
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// Check solves a maze and judges one answer to it: moves, or "Impossible.".
// An error means that the maze is invalid or past the solver's limit, and there is no verdict.
func Check(m *maze.Maze, answer string) (Result, error) {
	optimum, err := new(reference.Solver).Optimum(m)
	if err != nil {
		return Result{}, err
	}
	return CheckAnswer(reference.Solved{Maze: m, Optimum: optimum}, answer), nil
}

// CheckAnswer is like [Check] for a maze that is solved already, which saves
// time when it has many answers. If it is not solved, the verdict is JE.
func CheckAnswer(solved reference.Solved, answer string) Result {
	return CheckAnswerIn("", solved, answer)
}

// CheckAnswerIn is like [CheckAnswer] for an answer in a notation, in which the result then explains itself.
func CheckAnswerIn(n notation.Notation, solved reference.Solved, answer string) Result {
	result := Result{Notation: n}
	if isSolved(solved) {
		result.addText(1, solved, strings.Trim(answer, whiteSpace))
	} else {
		result.Fault = notSolved()
	}
	return result.concluded()
}

func isSolved(s reference.Solved) bool {
	return s.Maze != nil && s.Maze.IsValid() && (s.Optimum.Status == reference.Solvable || s.Optimum.Status == reference.Impossible)
}

// judgeText judges an answer that stands alone, so white space in it cannot be the start of the next.
func judgeText(n notation.Notation, solved reference.Solved, answer string) *Fault {
	if answer == "" && solved.Maze.Box != solved.Maze.Target {
		return emptyAnswer()
	}
	if n.FreeForm() && answer != maze.Impossible {
		moves, err := n.Moves(answer)
		if errors.Is(err, notation.ErrTooLong) {
			return tooManyMoves()
		}
		if err != nil {
			return badAnswer(n, answer, err.Error())
		}
		answer = string(moves)
	}
	if gap := strings.IndexAny(answer, whiteSpace); gap >= 0 {
		return splitAnswer(n, answer, gap, judgeText(n, solved, answer[:gap]) == nil)
	}
	text, played := []byte(answer), newReplay(solved.Maze)
	w := word{start: text[:min(len(text), KeptMoves)], length: len(text), letters: played.play(text)}
	return judgeWord(n, &w, &played, solved.Optimum)
}

// judgeWord judges an answer whose moves, if it has any, have been played.
func judgeWord(n notation.Notation, w *word, played *replay, optimum reference.Optimum) *Fault {
	switch {
	case w.is(maze.Impossible) && optimum.Status == reference.Impossible:
		return nil
	case w.is(maze.Impossible):
		return falseImpossible(optimum)
	case !w.isMoves():
		return notMoves(n, w)
	}
	fault := judgeReplay(n, played, optimum)
	if fault != nil {
		fault.Played = &Played{
			Moves: maze.Moves(w.start), Length: w.length, Cost: played.cost, Player: played.player, Box: played.box,
		}
		if played.broken != "" && w.length == len(w.start) {
			fault.Hint = caseHint(n, played, fault.Played.Moves)
		}
	}
	return fault
}

func judgeReplay(n notation.Notation, played *replay, optimum reference.Optimum) *Fault {
	switch {
	case played.broken != "":
		return illegalMove(n, played)
	case played.box != played.maze.Target:
		return offTarget(n, played)
	case !optimum.Possible() || played.cost.Compare(optimum.Cost) < 0:
		return costFault(Outcome{Verdict: JudgeError}, played.cost, optimum)
	case played.cost.Pushes > optimum.Pushes:
		return costFault(ExtraPushes.Outcome(), played.cost, optimum)
	case played.cost.Walks > optimum.Walks:
		return costFault(ExtraWalks.Outcome(), played.cost, optimum)
	}
	return nil
}
