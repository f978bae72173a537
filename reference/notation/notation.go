// Package notation translates between the ways in which people write mazes and
// moves, and the one way that the solver and the checker know: the contest's.
package notation

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Notation is a way to write mazes and moves. The zero value stands for [Contest].
type Notation string

// The notations.
const (
	Contest Notation = "contest"
	Sokoban Notation = "sokoban" // levels in XSB, and moves in LURD
)

// All lists the notations.
func All() []Notation { return []Notation{Contest, Sokoban} }

// Named returns the notation of a name.
func Named(name string) (Notation, error) {
	for _, n := range All() {
		if strings.EqualFold(name, string(n)) {
			return n, nil
		}
	}
	return "", fmt.Errorf("unknown notation %q; choose from %v", name, All())
}

// rules is all that differs between notations.
type rules struct {
	walks, pushes string // a letter for each direction
	freeForm      bool   // an answer may have run lengths and white space
	marks         marks
	terms         []string // pairs of a term of the contest's and this notation's own
	frame         int      // how thick a wall a new maze gets round it

	read       func(name string, r io.Reader) iter.Seq2[*maze.Maze, error]
	parseOne   func(text string) (*maze.Maze, error)
	recognise  func(start []byte) bool
	appendHead func(text []byte, number int, m *maze.Maze) []byte
	afterMaze  string
	endOfFile  string
}

type marks struct{ rock, floor, player, box, target, playerOnTarget, boxOnTarget byte }

func (n Notation) rules() *rules {
	if n == Sokoban {
		return &sokobanRules
	}
	return &contestRules
}

// Read yields the mazes of a file, which it calls name in errors. An error ends
// the sequence, unless it is a [*maze.Refusal]. If the file seems to be in
// another notation, the error says so.
func (n Notation) Read(name string, r io.Reader) iter.Seq2[*maze.Maze, error] {
	return func(yield func(*maze.Maze, error) bool) {
		start, found := new(startOfFile), false
		for m, err := range n.rules().read(name, io.TeeReader(r, start)) {
			if _, malformed := errors.AsType[*maze.SyntaxError](err); malformed && !found {
				_, _ = io.CopyN(start, r, int64(sampleBytes-len(*start))) // without more of the file there is just no hint
				text, _ := io.ReadAll(maze.Decode(bytes.NewReader(*start)))
				err = n.suggestOther(suggestCommand(err, text), text)
			}
			if found = found || err == nil; !yield(m, err) {
				return
			}
		}
	}
}

// sampleBytes is how much of a file is looked at to recognise its notation.
const sampleBytes = 16 << 10

// startOfFile keeps the first sampleBytes that are written to it.
type startOfFile []byte

func (s *startOfFile) Write(text []byte) (int, error) {
	*s = append(*s, text[:min(len(text), sampleBytes-len(*s))]...)
	return len(text), nil
}

// ParseOne reads a text that holds one maze.
func (n Notation) ParseOne(text string) (*maze.Maze, error) {
	m, err := n.rules().parseOne(text)
	if err != nil {
		return nil, n.suggestOther(err, []byte(text[:min(len(text), sampleBytes)]))
	}
	return m, nil
}

func (n Notation) suggestOther(err error, start []byte) error {
	for _, other := range All() {
		if other.rules() != n.rules() && other.rules().recognise(start) {
			return fmt.Errorf("%w; this seems to be in another notation, try --notation %s", err, other)
		}
	}
	return err
}

// suggestCommand adds what to do with a file that belongs elsewhere on a command line.
func suggestCommand(err error, start []byte) error {
	switch start = bytes.TrimSpace(start); {
	case bytes.HasPrefix(start, []byte("Maze #")):
		return fmt.Errorf("%w; this seems to be an output, which `boxjudge check INPUT OUTPUT` takes after the mazes", err)
	case bytes.HasPrefix(start, []byte(`{"`)):
		return fmt.Errorf("%w; if these are JSON Lines, try `boxjudge check --batch`", err)
	}
	return err
}

// Mark returns the character that stands for a cell.
func (n Notation) Mark(m *maze.Maze, p maze.Point) byte { return n.rules().marks.at(m, p) }

func (k *marks) at(m *maze.Maze, p maze.Point) byte {
	switch onTarget := p == m.Target; {
	case onTarget && p == m.Player:
		return k.playerOnTarget
	case onTarget && p == m.Box:
		return k.boxOnTarget
	case onTarget:
		return k.target
	case p == m.Player:
		return k.player
	case p == m.Box:
		return k.box
	case m.IsFloor(p):
		return k.floor
	default:
		return k.rock
	}
}

// AppendGrid appends the rows of a maze, each ended by a newline.
func (n Notation) AppendGrid(text []byte, m *maze.Maze) []byte {
	marks := &n.rules().marks
	for row := range m.Rows {
		start := len(text)
		for col := range m.Cols {
			text = append(text, marks.at(m, maze.Point{Row: row, Col: col}))
		}
		if len(bytes.TrimSpace(text[start:])) == 0 { // a blank line would end the level
			text[start] = visibleFloor
		}
		text = append(text, '\n')
	}
	return text
}

// AppendMaze appends a maze as it stands in a file, where it has a number.
func (n Notation) AppendMaze(text []byte, number int, m *maze.Maze) []byte {
	return append(n.AppendGrid(n.rules().appendHead(text, number, m), m), n.rules().afterMaze...)
}

// EndOfFile returns what follows the last maze of a file.
func (n Notation) EndOfFile() string { return n.rules().endOfFile }

// Enclose returns a maze of the contest's with the wall round it that the notation expects, if any.
func (n Notation) Enclose(m *maze.Maze) (*maze.Maze, error) {
	frame := n.rules().frame
	if frame == 0 {
		return m, nil
	}
	if most := maze.MaxSize - 2*frame; max(m.Rows, m.Cols) > most {
		return nil, fmt.Errorf("a level gets a wall round it, so the maze may have at most %d rows and columns", most)
	}
	enclosed := maze.New(m.Rows+2*frame, m.Cols+2*frame)
	shift := func(p maze.Point, by int) maze.Point { return maze.Point{Row: p.Row + by, Col: p.Col + by} }
	for i := range enclosed.Rock {
		enclosed.Rock[i] = !m.IsFloor(shift(enclosed.At(i), -frame))
	}
	enclosed.Player, enclosed.Box, enclosed.Target = shift(m.Player, frame), shift(m.Box, frame), shift(m.Target, frame)
	return enclosed, nil
}

// Answer returns an answer as the notation writes it: moves, or "Impossible.".
func (n Notation) Answer(a reference.Answer) string {
	if !a.Possible() {
		return a.String()
	}
	return n.Spell(a.Moves)
}

// Say rewrites a message of ours in the notation's terms. The message must quote nobody.
func (n Notation) Say(message string) string {
	terms := n.rules().terms
	for i := 0; i < len(terms); i += 2 {
		message = strings.ReplaceAll(message, terms[i], terms[i+1])
	}
	return message
}
