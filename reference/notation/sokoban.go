package notation

import (
	"bufio"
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

const (
	maxLineBytes = 2 << 20 // a whole level may stand on one line
	maxLines     = 1 << 20 // from one level to the next
)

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
		if err == nil && l.problem == nil && l.players.count > 0 && l.boxes.count > 0 {
			return true
		}
	}
	return false
}

// levels yields each run of rows. The lines between them are titles and comments.
func levels(name string, r io.Reader) iter.Seq2[*level, error] {
	return func(yield func(*level, error) bool) {
		lines := bufio.NewScanner(r)
		lines.Buffer(make([]byte, 512), maxLineBytes)
		lines.Split(maze.SplitLines)
		var c collection
		for lines.Scan() && lines.Err() == nil {
			if done := c.add(lines.Text()); done != nil && !yield(done, nil) {
				return
			}
			if c.line-c.lastStart > maxLines {
				yield(nil, &maze.SyntaxError{File: name, Line: c.line, Cause: fmt.Sprintf("no new level in %d lines", maxLines)})
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(nil, &maze.SyntaxError{File: name, Line: c.line + 1, Cause: fmt.Sprintf("the line is longer than %d MiB", maxLineBytes>>20)})
		case err != nil:
			yield(nil, fmt.Errorf("reading %s: %w", name, err))
		default:
			if done := c.endRows(); (done == nil || yield(done, nil)) && c.above != nil {
				yield(c.above, nil)
			}
		}
	}
}

// collection sorts the lines of a file into levels and notes. A level is
// complete only when the next begins, because its title may stand below it.
type collection struct {
	line      int
	lastStart int    // the line on which the latest level began
	rows      *level // the level whose rows are being read
	above     *level // the level before it
	next      title  // for the level that follows
	inNotes   bool
}

// title is a level's name: the text of a "Title:" line, or else the first line of the notes before the level.
type title struct {
	text   string
	tagged bool
}

// add takes the next line, and returns a level if that line completes one.
func (c *collection) add(line string) (complete *level) {
	c.line++
	// Spaces that were copied from a web page are often of the kind that does not break.
	line = strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\u00a0", " ")
	rows, isRows, err := rowsOf(line)
	if !isRows {
		complete = c.endRows()
		c.addNote(strings.Trim(line, "; \t"))
		return complete
	}
	if c.rows == nil {
		c.rows, c.inNotes = &level{line: c.line, title: c.next}, false
	}
	c.rows.addRows(rows, err)
	return nil
}

func (c *collection) endRows() (complete *level) {
	if c.rows != nil && !c.rows.isDecoration() {
		complete, c.above, c.lastStart, c.next = c.above, c.rows, c.rows.line, title{}
	}
	c.rows = nil
	return complete
}

func (c *collection) addNote(note string) {
	switch text, tagged := strings.CutPrefix(note, "Title:"); {
	case tagged && c.above != nil && !c.above.title.tagged:
		c.above.title = title{strings.TrimSpace(text), true}
	case tagged:
		c.next = title{strings.TrimSpace(text), true}
	case note != "" && !c.inNotes && !c.next.tagged && !strings.Contains(note, ":"):
		c.next = title{text: note}
	}
	c.inNotes = note != ""
}

// rowsOf tells a line of rows from a note, and writes out its run lengths. A line with
// a wall at each end counts as a row whatever is in it, so that a slip never cuts a level in two.
func rowsOf(line string) (rows string, isRows bool, err error) {
	trimmed := strings.TrimSpace(line)
	if strings.Trim(line, cellMarks) == "" {
		return line, trimmed != "", nil
	}
	walled := len(trimmed) > 1 && trimmed[0] == wallMark && trimmed[len(trimmed)-1] == wallMark
	if strings.Trim(line, cellMarks+runLengthMarks+rowSeparator) != "" || !strings.ContainsAny(line, "#@+$") {
		return line, walled, nil
	}
	expanded, err := expand(line, "", (maze.MaxSize+1)*maze.MaxSize)
	if errors.Is(err, ErrTooLong) {
		return line, true, errTooLarge
	}
	if err != nil {
		return line, walled, fmt.Errorf("has a bad run length: %w", err)
	}
	return string(expanded), true, nil
}
