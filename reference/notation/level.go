package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/boxjudge/reference/maze"
)

// The characters of a level in XSB.
const (
	wallMark         = '#'
	playerMark       = '@'
	playerOnGoalMark = '+'
	boxMark          = '$'
	boxOnGoalMark    = '*'
	goalMark         = '.'
	visibleFloor     = '-'

	cellMarks    = "#@+$*. -_"
	rowSeparator = "|"
)

var errTooLarge = errors.New("is past the limit of 1000 x 1000")

// level is a run of rows in XSB, which may or may not make a maze.
type level struct {
	line    int // of its first row
	title   title
	rows    []string
	width   int
	problem error // the first one; like all errors of a level, it reads on from the level's name

	players, boxes, goals pieces

	// What the lines look like, even those after a problem.
	lines                      int
	hasWall, hasPlayer, hasBox bool
}

// pieces counts the pieces of one kind.
type pieces struct {
	count int
	last  maze.Point
}

func (p *pieces) add(at maze.Point) { p.count, p.last = p.count+1, at }

func (l *level) addRows(rows string, err error) {
	l.lines++
	l.hasWall = l.hasWall || strings.Contains(rows, "#")
	l.hasPlayer = l.hasPlayer || strings.ContainsAny(rows, "@+")
	l.hasBox = l.hasBox || strings.ContainsAny(rows, "$*")
	if l.problem == nil {
		l.problem = err
	}
	for row := range strings.SplitSeq(strings.TrimSuffix(rows, rowSeparator), rowSeparator) {
		if l.problem != nil {
			return
		}
		l.problem = l.addRow(row)
	}
}

func (l *level) addRow(row string) error {
	if len(l.rows) == maze.MaxSize || len(row) > maze.MaxSize {
		return errTooLarge
	}
	l.rows, l.width = append(l.rows, row), max(l.width, len(row))
	for col, mark := range row {
		switch at := (maze.Point{Row: len(l.rows) - 1, Col: col}); mark {
		case wallMark, ' ', visibleFloor, '_':
		case playerOnGoalMark:
			l.goals.add(at)
			l.players.add(at)
		case playerMark:
			l.players.add(at)
		case boxOnGoalMark:
			l.goals.add(at)
			l.boxes.add(at)
		case boxMark:
			l.boxes.add(at)
		case goalMark:
			l.goals.add(at)
		default:
			return fmt.Errorf("has the unknown character %q at %v; a row holds only # @ + $ * . and floor as a space, - or _", mark, at)
		}
	}
	return nil
}

// isDecoration reports whether the rows are no attempt at a level, like a rule of dashes or stars between two levels.
func (l *level) isDecoration() bool {
	return (!l.hasPlayer || !l.hasBox) && (max(l.lines, len(l.rows)) == 1 || !l.hasWall)
}

func (l *level) name(number int) string {
	const longestTitle = 60
	if l.title.text == "" || l.title.text == strconv.Itoa(number) {
		return fmt.Sprintf("level %d", number)
	}
	return fmt.Sprintf("level %d (%.*q)", number, longestTitle, l.title.text)
}

func (l *level) maze() (*maze.Maze, error) {
	switch {
	case l.problem != nil:
		return nil, l.problem
	case l.boxes.count != 1:
		return nil, fmt.Errorf("has %d boxes, and must have one", l.boxes.count)
	case l.players.count != 1:
		return nil, fmt.Errorf("has %d players, and must have one", l.players.count)
	case l.goals.count != 1:
		return nil, fmt.Errorf("has %d goals, and must have one", l.goals.count)
	}
	m, ragged := maze.New(len(l.rows), l.width), false
	m.Player, m.Box, m.Target, m.MayCoverTarget = l.players.last, l.boxes.last, l.goals.last, true
	for row, marks := range l.rows {
		ragged = ragged || len(marks) < l.width
		for col, mark := range []byte(marks) {
			m.Rock[row*l.width+col] = mark == wallMark
		}
	}
	if !ragged {
		return m, nil
	}
	return m, l.checkEnclosed(m)
}

// checkEnclosed makes sure that nothing depends on the cells that short rows
// leave out. They could be wall, or spaces that an editor has trimmed.
func (l *level) checkEnclosed(m *maze.Maze) error {
	seen := make([]bool, len(m.Rock))
	seen[m.Index(m.Player)] = true
	for waiting := []maze.Point{m.Player}; len(waiting) > 0; waiting = waiting[1:] {
		at := waiting[0]
		if at.Col >= len(l.rows[at.Row]) {
			return fmt.Errorf("is open past the end of row %d; close it with a wall, or write its floor as -", at.Row+1)
		}
		for d := range maze.Directions {
			if next := at.Step(d); m.IsFloor(next) && !seen[m.Index(next)] {
				seen[m.Index(next)], waiting = true, append(waiting, next)
			}
		}
	}
	return nil
}
