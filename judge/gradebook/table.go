package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

// table is the text of a sheet. Its rows are read anew on each pass, so it takes little more memory than the text.
type table struct {
	text      []byte
	separator byte
}

// row is a line of a sheet. It knows where it lies in the text, so that a cell can be replaced and no other byte changes.
type row struct {
	line       int
	start, end int
	cells      []string
}

// at returns a cell with single spaces between its words, or "" where the row has no such column.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.Join(strings.Fields(r.cells[column]), " ")
}

// first returns the first column whose cell passes the test, or -1.
func (r row) first(test func(cell string) bool) int {
	for column := range r.cells {
		if test(r.at(column)) {
			return column
		}
	}
	return -1
}

// find returns the first column that has one of the headers, in any letter case, or -1.
func (r row) find(headers ...string) int {
	return r.first(func(cell string) bool { return isOneOf(cell, headers...) })
}

func isOneOf(cell string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(cell, word) })
}

// rows yields the rows that have any text. An error is the last thing that it yields.
func (t table) rows() iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		reader := csv.NewReader(&lineFeeds{t.text})
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(t.separator), -1, t.separator != '\t'
		for {
			start := int(reader.InputOffset())
			cells, err := reader.Read()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(row{}, err)
				}
				return
			}
			r := row{end: len(bytes.TrimRight(t.text[:reader.InputOffset()], "\r\n")), cells: cells}
			r.start = len(t.text) - len(bytes.TrimLeft(t.text[start:], "\r\n"))
			if r.line, _ = reader.FieldPos(0); r.first(func(cell string) bool { return cell != "" }) >= 0 && !yield(r, nil) {
				return
			}
		}
	}
}

// lineFeeds reads text with a line feed in place of each lone carriage return, with which Excel for the Mac ends its lines.
type lineFeeds struct{ rest []byte }

func (l *lineFeeds) Read(buffer []byte) (int, error) {
	n := copy(buffer, l.rest)
	for i, char := range buffer[:n] {
		if char == '\r' && !bytes.HasPrefix(l.rest[i+1:], []byte("\n")) {
			buffer[i] = '\n'
		}
	}
	if l.rest = l.rest[n:]; len(l.rest) == 0 {
		return n, io.EOF
	}
	return n, nil
}

// edited returns the text of a row with a new value in one cell. A cell that was quoted stays so, as Blackboard asks.
func edited(text string, separator byte, column int, value string) string {
	start, end, quoted := 0, 0, false
	for ; end < len(text) && (quoted || text[end] != separator || column > 0); end++ {
		if quoted = quoted != (text[end] == '"'); text[end] == separator && !quoted {
			start, column = end+1, column-1
		}
	}
	if column > 0 { // spreadsheets may leave out empty cells at the end of a row
		text += strings.Repeat(string(separator), column)
		start, end = len(text), len(text)
	}
	old := strings.TrimLeft(text[start:end], " ")
	if strings.HasPrefix(old, `"`) || strings.ContainsAny(value, `"`+string(separator)) {
		value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	return text[:end-len(old)] + value + text[end:]
}
