// Package gradebook writes the scores of a class into the sheet that its LMS exported.
//
// No LMS imports a sheet of our own design. So [Read] takes the instructor's, and
// [Sheet.Fill] changes the cells of one column in it, and no other byte. [Sheet.Roster] gives
// what the sheet knows of the students, and a download does not.
package gradebook

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/checker/safetext"
)

const (
	maxBytes   = 32 << 20
	maxColumns = 100_000
	separators = ",;\t"
)

// Sheet is Moodle's grading worksheet, Canvas's gradebook or Blackboard's.
type Sheet struct {
	table
	kind     *kind
	header   row
	sample   []row  // the first rows below the header
	mark     string // the byte-order mark, as it was stored
	encoding encoding.Encoding
}

// Read reads a sheet, as exported or as a spreadsheet saved it again. Unless it has a
// byte-order mark it is in the given encoding, where nil takes its bytes as they are.
func Read(r io.Reader, enc encoding.Encoding) (*Sheet, error) {
	stored, err := readAll(r)
	switch {
	case err != nil:
		return nil, err
	case len(stored) > maxBytes:
		return nil, fmt.Errorf("the sheet is larger than %d MiB", maxBytes>>20)
	case bytes.HasPrefix(stored, []byte("PK\x03\x04")) || bytes.HasPrefix(stored, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is a workbook or a zip; export the sheet as CSV")
	}
	s := &Sheet{}
	if err := cmp.Or(s.decode(stored, enc), s.checkUsable()); err != nil {
		return nil, err
	}
	for line := range bytes.FieldsFuncSeq(s.text, func(char rune) bool { return char == '\n' || char == '\r' }) {
		if len(line) > maxColumns && slices.ContainsFunc([]byte(separators), func(b byte) bool { return bytes.Count(line, []byte{b}) > maxColumns }) {
			return nil, fmt.Errorf("the sheet has more than %d columns", maxColumns)
		}
	}
	if !s.recognise() {
		return nil, errors.New("this is neither Moodle's grading worksheet (Identifier, ...), Canvas's gradebook (Student, ID, ...) " +
			"nor Blackboard's (Username, ...); in Moodle, download the worksheet from the assignment, not from the course's grades")
	}
	for _, err := range s.rows() {
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// readAll reads a file into a buffer of its size, where that is known.
func readAll(r io.Reader) ([]byte, error) {
	var stored bytes.Buffer
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			stored.Grow(int(min(info.Size(), maxBytes)) + 2*bytes.MinRead)
		}
	}
	_, err := stored.ReadFrom(io.LimitReader(r, maxBytes+1))
	return stored.Bytes(), err
}

// IsSheet reports whether a file that starts so is an LMS's sheet of students, be it one that cannot be filled in.
func IsSheet(start []byte) bool {
	s := &Sheet{}
	_ = s.decode(start, nil) // it may end within a character
	return s.recognise() && len(s.sample) > 0 || s.checkUsable() != nil
}

// checkUsable refuses the sheets that name students in a way that no download does.
func (s *Sheet) checkUsable() error {
	switch header, _, _ := bytes.Cut(s.text, []byte("\n")); {
	case bytes.Contains(header, []byte("End-of-Line Indicator")):
		return errors.New("this is Brightspace's sheet, whose usernames its download lacks; copy the scores by name from `grade --report grades.csv`")
	case bytes.Contains(header, []byte("Last downloaded from this course")):
		return errors.New("these are the grades of a Moodle course; download the grading worksheet from the assignment")
	}
	return nil
}

// IsLike reports whether another sheet has this one's header and students, in any order.
func (s *Sheet) IsLike(other *Sheet) bool {
	seed := maphash.MakeSeed()
	sumOfIDs := func(s *Sheet) (sum uint64) {
		for who := range s.students(-1) {
			sum += maphash.String(seed, who.id)
		}
		return sum
	}
	return slices.Equal(s.headers(), other.headers()) && sumOfIDs(s) == sumOfIDs(other)
}

func (s *Sheet) headers() (headers []string) {
	for column := range s.header.cells {
		headers = append(headers, s.header.at(column))
	}
	for len(headers) > 0 && headers[len(headers)-1] == "" {
		headers = headers[:len(headers)-1]
	}
	return headers
}

// readRows yields the rows of a sheet in which [Read] has found no error.
func (s *Sheet) readRows() iter.Seq[row] {
	return func(yield func(row) bool) {
		for r, err := range s.rows() {
			if err != nil || !yield(r) {
				return
			}
		}
	}
}

// students yields the rows that are students, given the column of the grades.
func (s *Sheet) students(column int) iter.Seq[student] {
	read := s.kind.reader(s, column)
	return func(yield func(student) bool) {
		for r := range s.readRows() {
			if who := read(r); r.start > s.header.start && who.id != "" && !yield(who) {
				return
			}
		}
	}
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
	if s.text = stored[len(s.mark):]; s.encoding == encoding.Nop {
		return nil
	}
	s.text, _ = s.encoding.NewDecoder().Bytes(s.text) // decoding replaces what it cannot read
	if again, err := s.encoding.NewEncoder().Bytes(s.text); err != nil || !bytes.Equal(again, stored[len(s.mark):]) {
		return fmt.Errorf("the sheet is not text in %v, so other cells would change", s.encoding)
	}
	return nil
}

// recognise looks for an LMS's header, under each separator. A title or a note may stand above it.
func (s *Sheet) recognise() bool {
	const lowestHeader, sampled = 10, 50
	for _, s.separator = range []byte(separators) {
		var rows []row
		for r, err := range s.rows() {
			if err != nil || len(rows) == sampled {
				break
			}
			rows = append(rows, r)
		}
		for _, k := range kinds() {
			for i := range min(len(rows), lowestHeader) {
				if k.isHeader(rows[i], rows[i+1:]) {
					s.kind, s.header, s.sample = &k, rows[i], rows[i+1:]
					return true
				}
			}
		}
	}
	return false
}

// gradeColumn finds the column with the wanted header or title, or else the only one that takes grades.
func (s *Sheet) gradeColumn(wanted string) (int, error) {
	var gradable, exact, titled []int
	wanted = strings.Join(strings.Fields(wanted), " ")
	for i, header := range s.headers() {
		title, takesGrades := s.kind.title(s, i)
		if takesGrades {
			gradable = append(gradable, i)
		}
		if strings.EqualFold(header, wanted) && i != s.kind.idColumn(s.header) {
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
	for i, header := range s.headers() {
		if len(columns) == 0 || slices.Contains(columns, i) {
			list.WriteString("\n  " + show(header))
		}
	}
	return safetext.Clip(list.String(), 8<<10)
}

func show(cell string) string { return safetext.Line(safetext.Clip(cell, 200)) }
