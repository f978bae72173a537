package maze

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

// SyntaxError says where and why a file is not a list of mazes.
type SyntaxError struct {
	File  string
	Line  int
	Cause string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// Refusal is the fault of one maze of a file whose other mazes can still be read.
// In a sequence of mazes it takes that maze's place, and the sequence goes on.
type Refusal struct{ SyntaxError }

// IsRefusal reports whether err is a [*Refusal].
func IsRefusal(err error) bool {
	_, is := errors.AsType[*Refusal](err)
	return is
}

// Reader reads mazes one at a time, in constant memory.
//
// Line endings, blank lines, white space around a line and a byte-order mark
// change nothing. It also takes lower-case s, b and t, a missing "0 0", and a
// file that is one bare grid.
type Reader struct {
	lines *lineScanner
	size  int // the most rows and columns; zero for MaxSize
	count int // mazes begun so far
	start int // line on which the latest one began
}

// NewReader reads from r, and calls it name in errors.
func NewReader(name string, r io.Reader) *Reader {
	return &Reader{lines: newLineScanner(name, Decode(r), false)}
}

// Parse reads all mazes of a text.
func Parse(name, text string) ([]*Maze, error) {
	var mazes []*Maze
	for m, err := range NewReader(name, strings.NewReader(text)).All() {
		if err != nil {
			return nil, err
		}
		mazes = append(mazes, m)
	}
	return mazes, nil
}

// ParseOne reads a text that holds one maze, with or without its size line.
func ParseOne(text string) (*Maze, error) {
	// Small texts come in bulk, so this spares the buffers that a file needs.
	r := Reader{lines: newLineScanner("maze", strings.NewReader(strings.TrimPrefix(text, "\ufeff")), false)}
	r.lines.scanner.Buffer(make([]byte, min(len(text)+1, maxLineBytes)), maxLineBytes)
	m, err := r.read()
	if err != nil {
		return nil, err
	}
	if _, err = r.read(); errors.Is(err, io.EOF) {
		return m, nil
	}
	return nil, cmp.Or(err, errors.New("expected one maze, found more"))
}

// All yields each maze. An error, usually a [*SyntaxError], ends the sequence.
func (r *Reader) All() iter.Seq2[*Maze, error] {
	return func(yield func(*Maze, error) bool) {
		for {
			m, err := r.read()
			if errors.Is(err, io.EOF) || !yield(m, err) || err != nil {
				return
			}
		}
	}
}

func (r *Reader) read() (*Maze, error) {
	line, err := r.lines.next()
	if errors.Is(err, io.EOF) {
		return nil, r.endWithoutMark()
	}
	if err != nil {
		return nil, err
	}
	if !looksLikeSize(line) {
		return r.readWithoutSize(line)
	}
	rows, cols, err := r.parseSize(line)
	if err != nil {
		return nil, err
	}
	if rows == 0 {
		return nil, r.endAtMark()
	}
	r.count, r.start = r.count+1, r.lines.number
	return r.readRows(rows, cols)
}

func looksLikeSize(line []byte) bool {
	return len(line) > 0 && (line[0] == '-' || '0' <= line[0] && line[0] <= '9')
}

func (r *Reader) parseSize(line []byte) (rows, cols int, err error) {
	first, second := line, line[:0]
	if gap := bytes.IndexAny(line, " \t"); gap >= 0 {
		first, second = line[:gap], bytes.TrimSpace(line[gap:])
	}
	rows, rowsErr := strconv.Atoi(string(first))
	cols, colsErr := strconv.Atoi(string(second))
	limit := cmp.Or(r.size, MaxSize)
	switch {
	case errors.Is(rowsErr, strconv.ErrSyntax) || errors.Is(colsErr, strconv.ErrSyntax):
		err = r.lines.errorf(`expected a size line "rows cols", found %s`, excerpt(line))
	case rows > limit || cols > limit:
		err = r.lines.errorf("the size %s is past the limit of %d x %d", excerpt(line), limit, limit)
	case (rows < 1 || cols < 1) && (rows != 0 || cols != 0):
		err = r.lines.errorf(`the size %s has no cells; only "0 0" ends the file`, excerpt(line))
	case r.lines.strict && string(line) != fmt.Sprintf("%d %d", rows, cols):
		err = r.lines.errorf(`the size line must be exactly "%d %d", found %s`, rows, cols, excerpt(line))
	}
	return rows, cols, err
}

func (r *Reader) readRows(rows, cols int) (*Maze, error) {
	g := newGrid(rows, cols, r.lines.strict)
	for g.Rows < rows {
		line, err := r.lines.next()
		if err == nil && looksLikeSize(line) || err != nil && errors.Is(err, io.EOF) {
			return nil, r.lines.errorf("maze %d ends after %s, but its size on line %d says %d",
				r.count, count(g.Rows, "row", "rows"), r.start, rows)
		}
		if err != nil {
			return nil, err
		}
		if err := g.addRow(line); err != nil {
			return nil, r.lines.errorf("maze %d: %v", r.count, err)
		}
	}
	return r.finish(g)
}

// readWithoutSize handles a line that stands where a size line should.
func (r *Reader) readWithoutSize(line []byte) (*Maze, error) {
	switch {
	case r.count > 0 && IsRow(string(line)):
		return nil, r.lines.errorf("maze %d has more rows than its size on line %d says", r.count, r.start)
	case r.count > 0 || r.lines.strict:
		return nil, r.lines.errorf(`expected a size line "rows cols", found %s`, excerpt(line))
	}
	r.count, r.start = 1, r.lines.number
	return r.readBareGrid(line)
}

func (r *Reader) readBareGrid(line []byte) (*Maze, error) {
	g := newGrid(min(len(line), ContestSize), len(line), false)
	for {
		if g.Rows == MaxSize || g.Cols > MaxSize {
			return nil, r.lines.errorf("the grid is past the limit of %d x %d", MaxSize, MaxSize)
		}
		err := g.addRow(line)
		if err != nil {
			return nil, r.lines.errorf("%v", err)
		}
		line, err = r.lines.next()
		if err == nil && looksLikeSize(line) {
			err = r.endBareGrid(line)
		}
		if errors.Is(err, io.EOF) {
			return r.finish(g)
		}
		if err != nil {
			return nil, err
		}
	}
}

func (r *Reader) endBareGrid(line []byte) error {
	if rows, _, err := r.parseSize(line); err != nil || rows != 0 {
		return r.lines.errorf("found %s after a grid with no size line; in a file of several mazes each needs one", excerpt(line))
	}
	return r.endAtMark()
}

func (r *Reader) finish(g *grid) (*Maze, error) {
	if piece := g.missingPiece(); piece != "" {
		cause := fmt.Sprintf("maze %d has no %s in its %s", r.count, piece, count(g.Rows, "row", "rows"))
		return nil, &SyntaxError{r.lines.file, r.start, cause}
	}
	return &g.Maze, nil
}

// dosEndOfFile is the Ctrl-Z that the copy command of Windows appends.
const dosEndOfFile = "\x1a"

// endAtMark returns io.EOF if the file may end at the "0 0" just read.
func (r *Reader) endAtMark() error {
	if r.count == 0 {
		return r.lines.errorf("the file holds no maze")
	}
	line, err := r.lines.next()
	if err == nil && string(line) == dosEndOfFile && !r.lines.strict {
		line, err = r.lines.next()
	}
	if err != nil {
		return err
	}
	return r.lines.errorf(`text after the closing "0 0": %s`, excerpt(line))
}

// endWithoutMark returns io.EOF if the file may end without "0 0".
func (r *Reader) endWithoutMark() error {
	switch {
	case r.count == 0:
		return r.lines.errorf("the file holds no maze")
	case r.lines.strict:
		return r.lines.errorf(`the closing "0 0" is missing`)
	}
	return io.EOF
}

// Validate holds a file to the contest's format and limits, byte for byte, and
// returns how many mazes it has.
func Validate(name string, input io.Reader) (int, error) {
	return ValidateSize(name, input, ContestSize)
}

// ValidateSize is like [Validate], for mazes of up to size rows and columns.
func ValidateSize(name string, input io.Reader, size int) (int, error) {
	r := &Reader{lines: newLineScanner(name, input, true), size: min(size, MaxSize)}
	for _, err := range r.All() {
		if err != nil {
			return 0, err
		}
	}
	return r.count, nil
}

func excerpt(line []byte) string {
	const limit = 40
	if bytes.IndexByte(line, 0) >= 0 {
		return "NUL bytes; save the file as UTF-8"
	}
	if len(line) > limit {
		return fmt.Sprintf("%q...", line[:limit])
	}
	return fmt.Sprintf("%q", line)
}
