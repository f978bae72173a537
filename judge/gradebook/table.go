package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// row is a line of a sheet. It knows where its cells lie in the text, so that one can be replaced and no other byte changes.
type row struct {
	line  int
	cells []cell
}

type cell struct {
	value      string // without quotes, or spaces around it
	start, end int
}

// at returns "" where the row has no such column.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column].value
}

// find returns the first column that has one of the headers, in any letter case, or -1.
func (r row) find(headers ...string) int {
	return slices.IndexFunc(r.cells, func(c cell) bool {
		return slices.ContainsFunc(headers, func(header string) bool { return strings.EqualFold(c.value, header) })
	})
}

func (r row) countFilled() (filled int) {
	for _, c := range r.cells {
		if c.value != "" {
			filled++
		}
	}
	return filled
}

// readRows returns the rows that have any text. With an error come the rows before it.
func readRows(text []byte, separator byte) (rows []row, err error) {
	text, lineStarts := bytes.Clone(text), []int{0}
	for i := range text {
		if text[i] == '\r' && !bytes.HasPrefix(text[i+1:], []byte("\n")) {
			text[i] = '\n' // as Excel for the Mac ends its lines
		}
		if text[i] == '\n' {
			lineStarts = append(lineStarts, i+1)
		}
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(separator), -1, separator != '\t'
	for {
		values, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		r, end := row{cells: make([]cell, len(values))}, len(bytes.TrimRight(text[:reader.InputOffset()], "\r\n"))
		for i, value := range slices.Backward(values) {
			line, column := reader.FieldPos(i)
			start := min(lineStarts[line-1]+column-1, end)
			r.line, r.cells[i] = line, cell{strings.Join(strings.Fields(value), " "), start, end}
			if i > 0 {
				end = bytes.LastIndexByte(text[:start], separator)
			}
		}
		if r.countFilled() > 0 {
			rows = append(rows, r)
		}
	}
}

// edit gives a cell a new value.
type edit struct {
	row    row
	column int
	value  string
}

// applyEdits takes them in the order of their rows. A cell that was quoted stays so, as Blackboard asks.
func applyEdits(text []byte, separator byte, edits []edit) (edited []byte) {
	done := 0
	for _, e := range edits {
		last := len(e.row.cells) - 1
		old, value := e.row.cells[min(e.column, last)], e.value
		if e.column > last { // spreadsheets may leave out empty cells at the end of a row
			old.start = old.end
		}
		if bytes.HasPrefix(text[old.start:old.end], []byte(`"`)) || strings.IndexByte(value, separator) >= 0 {
			value = `"` + value + `"`
		}
		edited = append(edited, text[done:old.start]...)
		edited = append(edited, strings.Repeat(string(separator), max(0, e.column-last))+value...)
		done = old.end
	}
	return append(edited, text[done:]...)
}
