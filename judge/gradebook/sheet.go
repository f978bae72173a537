// Package gradebook writes the scores of a class into the sheet that its LMS exported.
//
// No LMS imports a sheet of our own design. So [Read] takes the instructor's, and
// [Sheet.Fill] changes the cells of one column in it, and no other byte.
package gradebook

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/checker/safetext"
)

// MaxBytes is the size of the largest sheet.
const MaxBytes = 32 << 20

// Sheet is Moodle's grading worksheet, Canvas's gradebook or Blackboard's.
type Sheet struct {
	kind      *kind
	header    row
	rows      []row // below the header
	text      []byte
	separator byte
	mark      string // the byte-order mark, as it was stored
	encoding  encoding.Encoding
}

// Read reads a sheet, as exported or as a spreadsheet saved it again. Unless it has a
// byte-order mark it is in the given encoding, where nil takes its bytes as they are.
func Read(r io.Reader, enc encoding.Encoding) (*Sheet, error) {
	stored, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(stored) > MaxBytes:
		return nil, fmt.Errorf("the sheet is larger than %d MiB", MaxBytes>>20)
	case bytes.HasPrefix(stored, []byte("PK\x03\x04")) || bytes.HasPrefix(stored, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is a workbook or a zip; export the sheet as CSV")
	}
	s := &Sheet{}
	if err := s.decode(stored, enc); err != nil {
		return nil, err
	}
	for _, s.separator = range []byte(",;\t") {
		if rows, err := readRows(s.text, s.separator); s.recognise(rows) {
			return s, err
		}
	}
	return nil, errors.New("this is neither Moodle's grading worksheet (Identifier, ...), Canvas's gradebook (Student, ID, ...) " +
		"nor Blackboard's (Username, ...); in Moodle, download the worksheet from the assignment, not from the course's grades")
}

// decode remembers how the text was stored, so that the filled sheet is stored alike.
func (s *Sheet) decode(stored []byte, enc encoding.Encoding) (err error) {
	if s.encoding = enc; enc == nil {
		s.encoding = encoding.Nop
	}
	for mark, marked := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": encoding.Nop,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		if bytes.HasPrefix(stored, []byte(mark)) {
			s.mark, s.encoding = mark, marked
		}
	}
	s.text, _ = s.encoding.NewDecoder().Bytes(stored[len(s.mark):]) // decoding replaces what it cannot read
	if again, err := s.encode(s.text); err != nil || !bytes.Equal(again, stored) {
		return fmt.Errorf("the sheet is not text in %v, so other cells would change", s.encoding)
	}
	return nil
}

func (s *Sheet) encode(text []byte) ([]byte, error) {
	stored, err := s.encoding.NewEncoder().Bytes(text)
	return append([]byte(s.mark), stored...), err
}

// recognise looks for an LMS's header. A title or a note may stand above it.
func (s *Sheet) recognise(rows []row) bool {
	const lowestHeader = 10
	for _, k := range kinds() {
		for i := range min(len(rows), lowestHeader) {
			if k.isHeader(rows[i], rows[i+1:]) {
				s.kind, s.header, s.rows = &k, rows[i], rows[i+1:]
				return true
			}
		}
	}
	return false
}

// gradeColumn finds the column with the wanted header or title, or else the only one that takes grades.
func (s *Sheet) gradeColumn(wanted string) (int, error) {
	var gradable, exact, titled []int
	wanted = strings.Join(strings.Fields(wanted), " ")
	for i, c := range s.header.cells {
		title, takesGrades := s.kind.title(s, i)
		if takesGrades {
			gradable = append(gradable, i)
		}
		if strings.EqualFold(c.value, wanted) && i != s.kind.idColumn(s.header) {
			exact = append(exact, i)
		} else if takesGrades && strings.EqualFold(title, wanted) {
			titled = append(titled, i)
		}
	}
	found := gradable
	if wanted != "" {
		if found = exact; len(exact) == 0 {
			found = titled
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, fmt.Errorf("several columns could take the grades; pick one with --column:%s", s.listHeaders(found))
	case wanted != "":
		return 0, fmt.Errorf("no column for grades is called %q; there are:%s", wanted, s.listHeaders(gradable))
	}
	return 0, fmt.Errorf("it is unclear which column takes the grades; pick one with --column:%s", s.listHeaders(nil))
}

// listHeaders lists those of the columns, or all if there are none.
func (s *Sheet) listHeaders(columns []int) string {
	var list strings.Builder
	for i, c := range s.header.cells {
		if len(columns) == 0 || slices.Contains(columns, i) {
			list.WriteString("\n  " + show(c.value))
		}
	}
	return safetext.Clip(list.String(), 8<<10)
}

func show(cell string) string { return safetext.Line(safetext.Clip(cell, 200)) }
