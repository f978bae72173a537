package checker

import (
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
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
	var result Result
	if isSolved(solved) {
		result.add(solved, judgeText(solved, strings.Trim(answer, whiteSpace)))
	} else {
		result.Fault = notSolved()
	}
	return result.concluded()
}

func isSolved(s reference.Solved) bool {
	return s.Maze != nil && s.Maze.IsValid() && (s.Optimum.Status == reference.Solvable || s.Optimum.Status == reference.Impossible)
}

// judgeText judges an answer that stands alone, so white space in it cannot be the start of the next.
func judgeText(solved reference.Solved, answer string) *Fault {
	if answer == "" && solved.Maze.Box != solved.Maze.Target {
		return missingAnswer()
	}
	if gap := strings.IndexAny(answer, whiteSpace); gap >= 0 {
		return splitAnswer(answer, gap, judgeText(solved, answer[:gap]) == nil)
	}
	text, played := []byte(answer), newReplay(solved.Maze)
	w := word{start: text[:min(len(text), KeptMoves)], length: len(text), letters: played.play(text)}
	return judgeWord(&w, &played, solved.Optimum)
}

// judgeWord judges an answer whose moves, if it has any, have been played.
func judgeWord(w *word, played *replay, optimum reference.Optimum) *Fault {
	switch {
	case w.is(maze.Impossible) && optimum.Status == reference.Impossible:
		return nil
	case w.is(maze.Impossible):
		return falseImpossible(optimum)
	case !w.isMoves():
		return badAnswer(string(w.start), w.letters)
	}
	fault := judgeReplay(played, optimum)
	if fault != nil {
		fault.Played = &Played{
			Moves: maze.Moves(w.start), Length: w.length, Cost: played.cost, Player: played.player, Box: played.box,
		}
	}
	return fault
}

func judgeReplay(played *replay, optimum reference.Optimum) *Fault {
	switch {
	case played.broken != "":
		return illegalMove(played)
	case played.box != played.maze.Target:
		return offTarget(played)
	case !optimum.Possible() || played.cost.Compare(optimum.Cost) < 0:
		return costFault(Outcome{Verdict: JudgeError}, played.cost, optimum)
	case played.cost.Pushes > optimum.Pushes:
		return costFault(ExtraPushes.Outcome(), played.cost, optimum)
	case played.cost.Walks > optimum.Walks:
		return costFault(ExtraWalks.Outcome(), played.cost, optimum)
	}
	return nil
}
