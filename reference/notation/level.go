package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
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

	playerMarks, boxMarks, goalMarks = "@+", "$*", ".+*"

	solidMarks   = "#@+$*."
	cellMarks    = solidMarks + " -_"
	rowSeparator = "|"
	rowMarks     = cellMarks + runLengthMarks + rowSeparator
)

var errTooLarge = errors.New("is past the limit of 1000 x 1000")

// markSet has a bit for each of the solidMarks.
type markSet uint8

func marksIn(text string) (set markSet) {
	for i, mark := range []byte(solidMarks) {
		if strings.IndexByte(text, mark) >= 0 {
			set |= 1 << i
		}
	}
	return set
}

func (s markSet) has(anyOf string) bool { return s&marksIn(anyOf) != 0 }

// level is a run of lines in XSB, which may or may not make a maze.
type level struct {
	line, lastLine int
	lastBlank      int // the nearest blank line above it
	title          title
	rows           []string
	width          int
	problem        error // the first one; like all errors of a level, it reads on from the level's name

	// What the lines look like, even those after a problem.
	marks   markSet
	isDrawn bool // some of it is plainly a drawing, and no prose
	isTall  bool // rows follow each other
}

func (l *level) addRows(line int, rows string, err error) {
	l.isTall = l.isTall || l.lastLine > 0 || strings.Contains(strings.TrimSuffix(rows, rowSeparator), rowSeparator)
	l.isDrawn = l.isDrawn || strings.Trim(rows, rowMarks) == "" || holdsAllPieces(rows)
	l.lastLine, l.marks, l.problem = line, l.marks|marksIn(rows), cmp.Or(l.problem, err)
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
	return unknownCharacter(l.lastLine, row)
}

func (l *level) addDoubtful(line int, text string) {
	l.lastLine, l.marks, l.isDrawn = line, marksIn(text), holdsAllPieces(text)
	if l.problem = unknownCharacter(line, text); l.problem == nil {
		l.problem = fmt.Errorf("is open toward the spaces on line %d; delete them, or write floor as -", line)
	}
}

func unknownCharacter(line int, row string) error {
	for _, char := range strings.TrimLeft(row, cellMarks) {
		return fmt.Errorf("has the unknown character %q on line %d; a row holds only # @ + $ * . and floor as a space, - or _, and a remark starts with ;", char, line)
	}
	return nil
}

// isDecoration reports whether the lines are no attempt at a level, like a heading, or a rule of dashes or stars.
func (l *level) isDecoration() bool {
	hasPieces := l.isDrawn && l.marks.has("@+$") && bits.OnesCount8(uint8(l.marks)) > 1
	return !hasPieces && (!l.isTall || !l.marks.has("#"))
}

// mayGoOnIn reports whether the next run could be the rest of this one.
func (l *level) mayGoOnIn(next *level) bool {
	if l.lastLine+1 == next.line {
		return !l.isShut(len(l.rows)-1) && !next.isShut(0)
	}
	// Across other lines, it takes a player who can walk out, toward rows that have none.
	hasBlank := next.lastBlank > l.lastLine
	leadsTo := func(from *level, edge int, to *level) bool {
		return !to.marks.has(playerMarks) && to.isDrawn && (to.marks.has("#") || !hasBlank) && from.hasPlayer() && !from.isShut(edge)
	}
	return leadsTo(l, len(l.rows)-1, next) || leadsTo(next, 0, l)
}

func (l *level) join(next *level) {
	if l.problem = cmp.Or(l.problem, next.problem); l.problem == nil {
		l.problem = fmt.Errorf("is open, and may go on past line %d; close it with a wall, or put its rows together", l.lastLine+1)
	}
	l.lastLine, l.marks, l.isDrawn, l.isTall = next.lastLine, l.marks|next.marks, l.isDrawn || next.isDrawn, l.isTall || next.isTall
}

func (l *level) hasPlayer() bool { return l.problem == nil && l.marks.has(playerMarks) }

// isShut reports whether there is a player, whom walls keep out of a row.
func (l *level) isShut(row int) bool {
	return l.hasPlayer() && !slices.Contains(l.reachable(l.terrain())[row*l.width:][:l.width], true)
}

func (l *level) name(number int) string {
	const longestTitle = 60
	if l.title.text == "" || l.title.text == strconv.Itoa(number) {
		return fmt.Sprintf("level %d", number)
	}
	return fmt.Sprintf("level %d (%.*q)", number, longestTitle, l.title.text)
}

// find returns the cells that hold one of the marks.
func (l *level) find(anyOf string) (cells []maze.Point) {
	for row, marks := range l.rows {
		for _, mark := range []byte(anyOf) {
			for col := strings.LastIndexByte(marks, mark); col >= 0; col = strings.LastIndexByte(marks[:col], mark) {
				cells = append(cells, maze.Point{Row: row, Col: col})
			}
		}
	}
	return cells
}

// terrain returns the walls, with floor past the end of a short row.
func (l *level) terrain() *maze.Maze {
	m := maze.New(len(l.rows), l.width)
	for row, marks := range l.rows {
		for col, mark := range []byte(marks) {
			m.Rock[row*l.width+col] = mark == wallMark
		}
	}
	return m
}

// reachable marks the cells that no wall parts from a player.
func (l *level) reachable(m *maze.Maze) []bool {
	seen, waiting := make([]bool, len(m.Rock)), l.find(playerMarks)
	for _, at := range waiting {
		seen[m.Index(at)] = true
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		for d := range maze.Directions {
			if next := waiting[0].Step(d); m.IsFloor(next) && !seen[m.Index(next)] {
				seen[m.Index(next)], waiting = true, append(waiting, next)
			}
		}
	}
	return seen
}

func (l *level) maze() (*maze.Maze, error) {
	if l.problem != nil {
		return nil, l.problem
	}
	m, players, boxes, goals := l.terrain(), l.find(playerMarks), l.find("$"), l.find(".+")
	placed := l.find("*")
	if len(placed)+max(len(boxes), len(goals)) > 1 && len(players) > 0 { // those outside the walls are decoration
		seen := l.reachable(m)
		placed = slices.DeleteFunc(placed, func(at maze.Point) bool { return !seen[m.Index(at)] })
	}
	switch boxes, goals = append(boxes, placed...), append(goals, placed...); {
	case len(boxes) != 1:
		return nil, fmt.Errorf("has %d boxes, and must have one", len(boxes))
	case len(players) != 1:
		return nil, fmt.Errorf("has %d players, and must have one", len(players))
	case len(goals) != 1:
		return nil, fmt.Errorf("has %d goals, and must have one", len(goals))
	}
	m.Player, m.Box, m.Target, m.MayCoverTarget = players[0], boxes[0], goals[0], true
	return m, l.checkEnclosed(m)
}

// checkEnclosed makes sure that nothing depends on the cells that short rows
// leave out. They could be wall, or spaces that an editor has trimmed.
func (l *level) checkEnclosed(m *maze.Maze) error {
	if !slices.ContainsFunc(l.rows, func(row string) bool { return len(row) < l.width }) {
		return nil
	}
	seen := l.reachable(m)
	for row, marks := range l.rows {
		if slices.Contains(seen[row*l.width+len(marks):(row+1)*l.width], true) {
			return fmt.Errorf("is open past the end of row %d; close it with a wall, or write its floor as -", row+1)
		}
	}
	return nil
}
