// Package batch judges a stream of answers to different mazes, as JSON Lines.
//
// One goroutine reads lines, and hands them on as a chunk when it has enough or
// when no further line is waiting. Chunks are judged on all cores, and written
// in order as each is done. So a program at the other end of a pipe has each
// result before it must send the next line.
package batch

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// maxLineBytes is the longest line. It has room for the largest maze with the longest optimal answer.
const maxLineBytes = 32 << 20

// chunkBytes is large enough that handing a chunk to another core costs little beside judging it.
const chunkBytes = 64 << 10

// longLineBytes is the length past which a line is judged alone, so that memory holds one such line and not several.
const longLineBytes = 2 << 20

// Summary counts the lines by what became of them.
type Summary struct {
	Accepted, Rejected, JudgeErrors, Unreadable int
}

// Lines returns how many lines got a result.
func (s Summary) Lines() int { return s.Accepted + s.Rejected + s.JudgeErrors + s.Unreadable }

func (s *Summary) add(other Summary) {
	*s = Summary{s.Accepted + other.Accepted, s.Rejected + other.Rejected, s.JudgeErrors + other.JudgeErrors, s.Unreadable + other.Unreadable}
}

func (s *Summary) count(verdict checker.Verdict) {
	switch verdict {
	case checker.Accepted:
		s.Accepted++
	case checker.JudgeError:
		s.JudgeErrors++
	default:
		s.Rejected++
	}
}

// Check writes a result for each line of r that is not blank. A line that
// cannot be read gets a result that says why. An error means that r or w failed;
// after a failure of w, a read of r may still be under way.
func Check(n notation.Notation, r io.Reader, w io.Writer) (Summary, error) {
	return check(worker{notation: n}, r, w)
}

// CheckForgiving is like [Check] for answers that may stand in a code fence or among other words.
func CheckForgiving(n notation.Notation, r io.Reader, w io.Writer) (Summary, error) {
	return check(worker{notation: n, forgives: true}, r, w)
}

// check gives each core a copy of an unused worker.
func check(unused worker, r io.Reader, w io.Writer) (summary Summary, err error) {
	cores := runtime.GOMAXPROCS(0)
	work, inOrder, stop := make(chan *chunk, 2*cores), make(chan *chunk, 2*cores), make(chan struct{})
	defer close(stop)
	for range cores {
		go judgeChunks(unused, work)
	}
	var readErr error
	go func() {
		defer close(inOrder)
		defer close(work)
		readErr = readChunks(r, func(c *chunk) bool {
			select {
			case inOrder <- c:
				work <- c
				return true
			case <-stop:
				return false
			}
		})
	}()
	for c := range inOrder {
		<-c.done
		if _, err := w.Write(c.results); err != nil {
			return summary, err
		}
		summary.add(c.summary)
	}
	return summary, readErr
}

// chunk is a run of lines that one goroutine judges.
type chunk struct {
	firstLine int
	lines     []byte
	tooLong   bool // the first line is past the limit, and stands alone

	results []byte
	summary Summary
	done    chan struct{}
}

func readChunks(r io.Reader, send func(*chunk) bool) error {
	input := bufio.NewReaderSize(maze.Decode(r), chunkBytes)
	// One buffer serves all long lines, and takes up memory only as far as they fill it.
	longLine := sync.OnceValue(func() []byte { return make([]byte, 0, maxLineBytes+2*chunkBytes) })
	for line := 1; ; {
		c := &chunk{firstLine: line, done: make(chan struct{})}
		err := c.read(input, longLine)
		if line += bytes.Count(c.lines, []byte("\n")); c.tooLong {
			line++
		}
		if (len(c.lines) > 0 || c.tooLong) && !send(c) {
			return nil
		}
		if len(c.lines) > longLineBytes {
			<-c.done
		}
		for errors.Is(err, bufio.ErrBufferFull) { // the rest of a line that is too long
			_, err = input.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("reading line %d: %w", line, err)
		}
	}
}

// read waits for one line, and adds all others that have arrived with it.
func (c *chunk) read(input *bufio.Reader, longLine func() []byte) (err error) {
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull) && !c.tooLong; {
		var part []byte
		part, err = input.ReadSlice('\n')
		if len(c.lines) <= longLineBytes && len(c.lines)+len(part) > longLineBytes {
			c.lines = append(longLine(), c.lines...)
		}
		c.lines = append(c.lines, part...)
		c.tooLong = len(c.lines) > maxLineBytes
	}
	if c.tooLong || err != nil && !errors.Is(err, io.EOF) {
		c.lines = nil
		return err
	}
	arrived, _ := input.Peek(input.Buffered()) // neither call can fail on what is buffered
	arrived = arrived[:bytes.LastIndexByte(arrived, '\n')+1]
	c.lines = append(c.lines, arrived...)
	_, _ = input.Discard(len(arrived))
	return err
}

func judgeChunks(w worker, work <-chan *chunk) {
	for c := range work {
		number := c.firstLine
		for line := range bytes.Lines(c.lines) {
			if len(bytes.TrimSpace(line)) > 0 {
				w.judge(c, number, line)
			}
			number++
		}
		if c.tooLong {
			c.refuse(number, nil, fmt.Errorf("the line is longer than %d MiB", maxLineBytes>>20))
		}
		close(c.done)
	}
}
