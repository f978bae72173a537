package checker

import (
	"fmt"
	"slices"

	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// Recase writes each move that meets the box as a push, and all others as walks.
func Recase(m *maze.Maze, moves maze.Moves) maze.Moves {
	letters, player, box := []byte(moves), m.Player, m.Box
	for i, letter := range letters {
		d := movesByLetter[letter].direction
		if player, letters[i] = player.Step(d), d.Walk(); player == box {
			box, letters[i] = box.Step(d), d.Push()
		}
	}
	return maze.Moves(letters)
}

// caseHint returns a hint on the illegal move's case, if the case of letters is all that keeps the moves from
// working. A short answer that is written backwards may pass that test too, and so gets none.
func caseHint(n notation.Notation, played *replay, moves maze.Moves) string {
	backwards := []byte(moves)
	if slices.Reverse(backwards); !solves(played.maze, Recase(played.maze, moves)) || solves(played.maze, maze.Moves(backwards)) {
		return ""
	}
	walks, pushes := n.Letters()
	direction := movesByLetter[played.illegal].direction
	if played.broken == WalksIntoBox {
		return fmt.Sprintf("a push is written in upper case: %c", pushes[direction])
	}
	return fmt.Sprintf("a walk is written in lower case: %c", walks[direction])
}

func solves(m *maze.Maze, moves maze.Moves) bool {
	end, _, legal := playTo(m, moves)
	return legal && end.Box == m.Target
}
