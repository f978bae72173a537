package checker

import (
	"bufio"
	"errors"
	"io"

	"example.com/boxjudge/reference/maze"
)

const (
	// MaxWordLength is the most bytes of one answer, or of white space in a row.
	MaxWordLength = 256 << 20
	// KeptMoves is how much of a rejected answer a [Fault] keeps.
	KeptMoves = 4096
)

var errWordTooLong = errors.New("word too long")

const whiteSpace = " \t\n\v\f\r"

var isSpace = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true}

// word is what is kept of a run of characters between white space.
type word struct {
	start   []byte // its first bytes
	length  int    // as far as it was read
	letters int    // how many bytes from its start are moves
}

func (w *word) isMoves() bool { return w.letters == w.length }

func (w *word) is(text string) bool { return string(w.start) == text }

// words reads the words of an output, however long, in bounded memory.
type words struct {
	input *bufio.Reader
	err   error // why reading stopped; io.EOF at the end
	word        // the latest

	kept, longest int // how many bytes of a word are kept, and how many it may have
}

func newWords(r io.Reader) *words {
	return &words{input: bufio.NewReader(maze.Decode(r)), kept: KeptMoves, longest: MaxWordLength}
}

// buffered returns unread bytes, or none once reading has stopped.
func (w *words) buffered() []byte {
	if w.err == nil && w.input.Buffered() == 0 {
		_, w.err = w.input.Peek(1)
	}
	if w.err != nil {
		return nil
	}
	chunk, _ := w.input.Peek(w.input.Buffered())
	return chunk
}

// take consumes one buffer's worth of white space, or of anything else, and reports whether more of it may follow.
func (w *words) take(space bool) (run []byte, more bool) {
	chunk, n := w.buffered(), 0
	for n < len(chunk) && isSpace[chunk[n]] == space {
		n++
	}
	_, _ = w.input.Discard(n) // cannot fail: the bytes are in the buffer
	return chunk[:n], n > 0 && n == len(chunk)
}

func (w *words) skipSpace() {
	for skipped, more := 0, true; more; {
		var run []byte
		run, more = w.take(true)
		if skipped += len(run); skipped > w.longest {
			w.err = errWordTooLong
		}
	}
}

// next reads a word and plays it on r, if that is not nil. It leaves a long
// word unfinished once it cannot be moves.
func (w *words) next(r *replay) (found bool) {
	w.skipSpace()
	w.start, w.length, w.letters = w.start[:0], 0, 0
	for more := true; more && (w.isMoves() || w.length < w.kept); {
		var run []byte
		run, more = w.take(false)
		if r != nil && w.isMoves() {
			w.letters += r.play(run)
		}
		w.start = append(w.start, run[:min(len(run), w.kept-len(w.start))]...)
		if w.length += len(run); w.length > w.longest {
			w.err = errWordTooLong
		}
	}
	return w.length > 0
}
