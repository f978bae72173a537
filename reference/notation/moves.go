package notation

import (
	"errors"
	"fmt"
	"strings"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// MaxMoves is the most moves that an answer with run lengths may stand for. No optimal answer has more.
const MaxMoves = reference.MaxAnswerLength

// ErrTooLong is returned for a text whose run lengths take it past its limit.
var ErrTooLong = errors.New("the run lengths expand past the limit")

// Letters returns the letters of the walks and of the pushes, in the order of the directions.
func (n Notation) Letters() (walks, pushes string) { return n.rules().walks, n.rules().pushes }

// FreeForm reports whether an answer may have run lengths, and white space between its moves.
func (n Notation) FreeForm() bool { return n.rules().freeForm }

// Spell writes moves in the notation's letters.
func (n Notation) Spell(moves maze.Moves) string {
	if n.rules() == &contestRules {
		return string(moves)
	}
	return string(translate([]byte(moves), &contestRules, n.rules()))
}

// Moves is the inverse of Spell, and also takes the free form where the notation has one.
// An error is [ErrTooLong], or says which character is at fault.
func (n Notation) Moves(answer string) (maze.Moves, error) {
	r := n.rules()
	allowed := r.walks + r.pushes
	if r.freeForm {
		allowed += runLengthMarks + whiteSpace
	}
	if rest := strings.TrimLeft(answer, allowed); rest != "" {
		return "", fmt.Errorf("character %d is not a move", len(answer)-len(rest)+1)
	}
	letters, err := expand(answer, whiteSpace, MaxMoves)
	return maze.Moves(translate(letters, r, &contestRules)), err
}

// translate changes the letters in place.
func translate(letters []byte, from, to *rules) []byte {
	var table [256]byte
	for d := range maze.Directions {
		table[from.walks[d]], table[from.pushes[d]] = to.walks[d], to.pushes[d]
	}
	for i, letter := range letters {
		letters[i] = table[letter]
	}
	return letters
}

const (
	whiteSpace     = " \t\n\v\f\r"
	runLengthMarks = "0123456789()"
	maxNesting     = 100
)

// expansion is a text whose run lengths are being written out.
type expansion struct {
	text   []byte
	limit  int
	groups []group // those that are open
}

type group struct{ start, times int }

// expand writes out run lengths, as "3r2(uL)" to "rrruLuL", and drops the ignored characters.
func expand(text, ignored string, limit int) ([]byte, error) {
	e := expansion{limit: limit}
	times := 0 // the count that is being read
	for i, char := range []byte(text) {
		var err error
		switch {
		case strings.IndexByte(ignored, char) >= 0:
		case char == '0' && times == 0:
			return nil, fmt.Errorf("the count at character %d starts with 0", i+1)
		case '0' <= char && char <= '9':
			times = min(10*times+int(char-'0'), limit+1)
		case char == ')' && (times > 0 || len(e.groups) == 0):
			return nil, fmt.Errorf("the bracket at character %d closes no group, or follows a count", i+1)
		default:
			times, err = 0, e.add(char, max(times, 1))
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case times > 0:
		return nil, errors.New("the last count has nothing to repeat; a count stands before what it repeats")
	case len(e.groups) > 0:
		return nil, errors.New("a bracket is never closed")
	}
	return e.text, nil
}

func (e *expansion) add(char byte, times int) error {
	switch char {
	case '(':
		if e.groups = append(e.groups, group{len(e.text), times}); len(e.groups) > maxNesting {
			return fmt.Errorf("brackets are nested more than %d deep", maxNesting)
		}
		return nil
	case ')':
		closed := e.groups[len(e.groups)-1]
		e.groups = e.groups[:len(e.groups)-1]
		return e.repeat(closed)
	default:
		e.text = append(e.text, char)
		return e.repeat(group{len(e.text) - 1, times})
	}
}

// repeat repeats the end of the text, by doubling it.
func (e *expansion) repeat(g group) error {
	length := len(e.text) - g.start
	if length > (e.limit-g.start)/g.times {
		return ErrTooLong
	}
	for end := g.start + length*g.times; len(e.text) < end; {
		e.text = append(e.text, e.text[g.start:][:min(len(e.text)-g.start, end-len(e.text))]...)
	}
	return nil
}
