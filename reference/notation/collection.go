package notation

// XSB has no mark for where a level starts or ends, so a collection is read in
// three steps. Each line is a row, a note, or doubtful: a note that could be a
// row with a slip in it. Rows that follow each other make a run, and a doubtful
// line is a run of its own. Last, the walls decide: a run that shuts its player
// in is a whole level, whatever stands beside it. Any other is joined with the
// neighbours that could be the rest of it, and refused.

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/boxjudge/reference/maze"
)

const (
	maxLineBytes    = 2 << 20 // a whole level may stand on one line
	maxLines        = 1 << 20 // from one level to the next
	maxCommentBytes = 1 << 20
)

// levels yields each attempt at a level. The lines between them are titles and comments.
func levels(name string, r io.Reader) iter.Seq2[*level, error] {
	return func(yield func(*level, error) bool) {
		lines := bufio.NewScanner(r)
		lines.Buffer(make([]byte, 512), maxLineBytes)
		lines.Split(maze.SplitLines)
		var c collection
		for line := range withoutCommentBlocks(lines) {
			c.add(line)
			if !c.handOver(yield) {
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
			if c.endRun(); c.handOver(yield) && c.above != nil {
				yield(c.above, nil)
			}
		}
	}
}

// withoutCommentBlocks yields the lines, with those from "Comment:" to "Comment-End:" left blank.
// "Comment:" also starts a comment of one line, so what follows it is held back until it is known which.
func withoutCommentBlocks(lines *bufio.Scanner) iter.Seq[string] {
	return func(yield func(string) bool) {
		var held []string
		heldBytes := 0
		release := func() bool {
			for _, line := range held {
				if !yield(line) {
					return false
				}
			}
			held, heldBytes = held[:0], 0
			return true
		}
		for lines.Scan() && lines.Err() == nil {
			line := lines.Text()
			opens, closes := commentMark(line)
			if closes {
				clear(held)
				line, heldBytes = "", 0
			}
			if opens && !release() {
				return
			}
			held = append(held, line)
			if opens || heldBytes > 0 {
				heldBytes += len(line)
			}
			if (heldBytes == 0 || heldBytes > maxCommentBytes) && !release() {
				return
			}
		}
		release()
	}
}

// commentMark tells whether a line starts or ends a comment, however that is spelt.
func commentMark(line string) (opens, closes bool) {
	const word = "comment"
	key, _, hasColon := strings.Cut(strings.TrimSpace(line), ":")
	if len(key) < len(word) || !strings.EqualFold(key[:len(word)], word) {
		return false, false
	}
	rest := strings.Trim(key[len(word):], "sS -_")
	return hasColon && rest == "", strings.EqualFold(rest, "end")
}

// collection sorts the lines of a file into levels and notes. A level is
// complete only when the next begins, because its title may stand below it.
type collection struct {
	line      int
	lastBlank int
	lastStart int // the line on which the latest level began

	run      *level // the rows that are being read
	previous *level // the run before them, which may be no level
	above    *level // the latest level
	complete []*level

	next    title // for the level that follows
	inNotes bool
}

// title is a level's name: the text of a "Title:" line, or else the first line of the notes before the level.
type title struct {
	text   string
	tagged bool
}

func (c *collection) handOver(yield func(*level, error) bool) bool {
	for ; len(c.complete) > 0; c.complete = c.complete[1:] {
		if !yield(c.complete[0], nil) {
			return false
		}
	}
	return true
}

func (c *collection) add(line string) {
	c.line++
	// Spaces that were copied from a web page are often of the kind that does not break.
	line = strings.ReplaceAll(strings.TrimRight(line, "\t\r\n"), "\u00a0", " ")
	text := withoutRemark(line)
	rows, isRows, err := rowsOf(text)
	if isRows {
		if c.run == nil {
			c.run, c.inNotes = c.newRun(), false
		}
		c.run.addRows(c.line, rows, err)
		return
	}
	c.endRun()
	if isDoubtful(text) {
		c.run = c.newRun()
		c.run.addDoubtful(c.line, text)
		c.endRun()
	}
	c.addNote(strings.Trim(line, "; \t"))
}

func (c *collection) newRun() *level {
	return &level{line: c.line, lastBlank: c.lastBlank, title: c.next}
}

func (c *collection) endRun() {
	run := c.run
	if c.run = nil; run == nil {
		return
	}
	if c.previous != nil && c.previous.mayGoOnIn(run) {
		c.previous.join(run)
		run = c.previous
	}
	if c.previous = run; run == c.above || run.isDecoration() {
		return
	}
	if c.above != nil {
		c.complete = append(c.complete, c.above)
	}
	c.above, c.lastStart, c.next = run, run.line, title{}
}

func (c *collection) addNote(note string) {
	switch text, tagged := strings.CutPrefix(note, "Title:"); {
	case tagged && c.above != nil && !c.above.title.tagged:
		c.above.title = title{strings.TrimSpace(text), true}
	case tagged:
		c.next = title{strings.TrimSpace(text), true}
	case note == "":
		c.lastBlank = c.line
	case !c.inNotes && !c.next.tagged && !strings.Contains(note, ":"):
		c.next = title{text: note}
	}
	c.inNotes = note != ""
}

// withoutRemark cuts off what follows a semicolon. In the SOK dialect, a comment's line starts with two colons.
func withoutRemark(line string) string {
	if strings.HasPrefix(line, "::") {
		return ""
	}
	if text, _, hasRemark := strings.Cut(line, ";"); hasRemark {
		return strings.TrimRight(text, " \t")
	}
	return line
}

// rowsOf tells a line of rows from a note, and writes out its run lengths. A line with
// a wall at each end counts as a row whatever is in it.
func rowsOf(line string) (rows string, isRows bool, err error) {
	trimmed := strings.TrimSpace(line)
	if strings.Trim(line, cellMarks) == "" {
		return line, trimmed != "", nil
	}
	walled := len(trimmed) > 1 && trimmed[0] == wallMark && trimmed[len(trimmed)-1] == wallMark
	if strings.Trim(line, rowMarks) != "" || !strings.ContainsAny(line, "#@+$") {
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

// isDoubtful reports whether a line that is no row starts like one, or holds a wall or a whole level.
// A line of spaces could be floor. The mark in "Level #3" is no wall.
func isDoubtful(line string) bool {
	trimmed := strings.TrimSpace(line)
	if trimmed == "" {
		return line != ""
	}
	_, afterMark, hasMark := strings.Cut(trimmed, "#")
	isNumber := afterMark != "" && '0' <= afterMark[0] && afterMark[0] <= '9' && !strings.Contains(afterMark, "#")
	isRunLengths := strings.Trim(line, rowMarks) == "" && strings.ContainsAny(line, "-_*")
	return hasMark && !isNumber || isRunLengths || strings.ContainsAny(trimmed[:1], cellMarks) || holdsAllPieces(line)
}

// holdsAllPieces reports whether the player, a box and a goal stand in one stretch of a line, with no word between them.
func holdsAllPieces(line string) bool {
	for stretch := range strings.FieldsFuncSeq(line, func(char rune) bool { return !strings.ContainsRune(rowMarks, char) }) {
		if found := marksIn(stretch); found.has(playerMarks) && found.has(boxMarks) && found.has(goalMarks) {
			return true
		}
	}
	return false
}
