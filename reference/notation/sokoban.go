package notation

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/boxjudge/reference/maze"
)

var sokobanRules = rules{
	walks: "udlr", pushes: "UDLR", freeForm: true,
	marks: marks{wallMark, ' ', playerMark, boxMark, goalMark, playerOnGoalMark, boxOnGoalMark},
	terms: []string{
		"rock", "a wall", "target", "goal", "maze", "level",
		"north of", "above", "south of", "below", "west of", "left of", "east of", "right of",
	},
	frame: 1,

	read:       readLevels,
	parseOne:   parseLevel,
	recognise:  holdsLevel,
	appendHead: appendTitle,
	afterMaze:  "\n",
}

func appendTitle(text []byte, number int, _ *maze.Maze) []byte {
	return fmt.Appendf(text, "; %d\n\n", number)
}

// readLevels yields each level of a collection, or its refusal.
func readLevels(name string, r io.Reader) iter.Seq2[*maze.Maze, error] {
	return func(yield func(*maze.Maze, error) bool) {
		count, playable := 0, 0
		for l, err := range levels(name, maze.Decode(r)) {
			if err != nil {
				yield(nil, err)
				return
			}
			count++
			m, err := l.maze()
			if err == nil {
				playable++
			} else {
				err = &maze.Refusal{SyntaxError: maze.SyntaxError{File: name, Line: l.line, Cause: l.name(count) + " " + err.Error()}}
			}
			if !yield(m, err) {
				return
			}
		}
		if playable == 0 {
			yield(nil, &maze.SyntaxError{File: name, Line: 1, Cause: "the file holds no level with one player, one box and one goal"})
		}
	}
}

func parseLevel(text string) (*maze.Maze, error) {
	var only *level
	for l, err := range levels("maze", strings.NewReader(strings.TrimPrefix(text, "\ufeff"))) {
		if err != nil {
			return nil, err
		}
		if only != nil {
			return nil, errors.New("expected one level, found more")
		}
		only = l
	}
	if only == nil {
		return nil, errors.New("expected a level, found none")
	}
	m, err := only.maze()
	if err != nil {
		return nil, fmt.Errorf("the level %w", err)
	}
	return m, nil
}

func holdsLevel(start []byte) bool {
	for l, err := range levels("", bytes.NewReader(start)) {
		if err == nil && l.problem == nil && l.marks.has(playerMarks) && l.marks.has(boxMarks) {
			return true
		}
	}
	return false
}
