package maze

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLineBytes  = 64 << 10
	maxBlankLines = 1 << 20
)

// Decode returns r without its byte-order mark, as UTF-8 where the mark says UTF-16.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// lineScanner yields the lines that have text, trimmed. In strict mode it
// refuses whatever it would have skipped or trimmed.
type lineScanner struct {
	file    string
	number  int
	strict  bool
	scanner *bufio.Scanner
}

func newLineScanner(file string, r io.Reader, strict bool) *lineScanner {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, maxLineBytes)
	scanner.Split(SplitLines)
	return &lineScanner{file: file, strict: strict, scanner: scanner}
}

// SplitLines is a [bufio.SplitFunc] that ends a line after LF, CRLF or a lone CR, and keeps that ending.
func SplitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexByte(data, '\n') + 1
	if end == 0 {
		end = len(data)
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 && cr+1 < end && data[cr+1] != '\n' {
		return cr + 1, data[:cr+1], nil
	}
	if end == 0 || data[end-1] != '\n' && !atEOF {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// next returns io.EOF after the last line. The line is valid until the next call.
func (s *lineScanner) next() ([]byte, error) {
	for range maxBlankLines {
		if !s.scanner.Scan() {
			return nil, s.failure()
		}
		s.number++
		raw := s.scanner.Bytes()
		line := bytes.TrimSpace(raw)
		if s.strict {
			return line, s.refuseUntidy(raw, line)
		}
		if len(line) > 0 {
			return line, nil
		}
	}
	return nil, s.errorf("more than %d blank lines in a row", maxBlankLines)
}

func (s *lineScanner) failure() error {
	err := s.scanner.Err()
	switch {
	case err == nil:
		return io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		s.number++
		return s.errorf("the line is longer than %d bytes; a row has at most %d cells", maxLineBytes, MaxSize)
	}
	return fmt.Errorf("reading %s: %w", s.file, err)
}

func (s *lineScanner) refuseUntidy(raw, line []byte) error {
	switch {
	case bytes.HasPrefix(raw, []byte("\xef\xbb\xbf")), bytes.HasPrefix(raw, []byte("\xff\xfe")), bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return s.errorf("a byte-order mark; save the file as plain ASCII")
	case bytes.IndexByte(raw, '\r') >= 0:
		return s.errorf("a carriage return; lines must end in LF alone")
	case len(line) == 0:
		return s.errorf("a blank line")
	case raw[len(raw)-1] != '\n':
		return s.errorf("the last line does not end in a newline")
	case len(line) != len(raw)-1:
		return s.errorf("white space at the start or end of the line")
	}
	return nil
}

func (s *lineScanner) errorf(format string, args ...any) error {
	return &SyntaxError{s.file, max(s.number, 1), fmt.Sprintf(format, args...)}
}
