package result

import (
	"strings"

	"example.com/boxjudge/reference/maze"
)

// largestGrid is the most rows and columns of a maze that a report holds as a [Grid].
const largestGrid = 100

// Grid is the rows of a maze, as an input file has them. A Sokoban level may start with
// the player or the box on the target, which is written + or *. It is empty for a maze of over 100 rows or columns.
type Grid string

const (
	playerOnTarget = '+'
	boxOnTarget    = '*'
)

// GridOf writes a maze down.
func GridOf(m *maze.Maze) Grid {
	if max(m.Rows, m.Cols) > largestGrid {
		return ""
	}
	text := []byte(m.String())
	switch target := &text[m.Index(m.Target)+m.Target.Row]; m.Target {
	case m.Player:
		*target = playerOnTarget
	case m.Box:
		*target = boxOnTarget
	}
	return Grid(text)
}

// Maze is the inverse of [GridOf]. It returns nil if the grid is empty or is no maze.
func (g Grid) Maze() *maze.Maze {
	rows := strings.Fields(string(g))
	if len(rows) == 0 {
		return nil
	}
	m, cells := maze.New(len(rows), len(rows[0])), strings.Join(rows, "")
	if len(cells) != len(m.Rock) {
		return nil
	}
	for i := range m.Rock {
		m.Rock[i] = cells[i] == maze.RockMark
	}
	find := func(marks ...byte) maze.Point { return m.At(strings.IndexAny(cells, string(marks))) }
	m.Player, m.Box, m.Target = find(maze.PlayerMark, playerOnTarget), find(maze.BoxMark, boxOnTarget), find(maze.TargetMark, playerOnTarget, boxOnTarget)
	if m.MayCoverTarget = true; !m.IsValid() {
		return nil
	}
	return m
}
