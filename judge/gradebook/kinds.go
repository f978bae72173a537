package gradebook

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"

	"example.com/boxjudge/judge/result"
)

// kind describes one LMS's sheet.
type kind struct {
	layout   result.Layout
	isHeader func(header row, below []row) bool
	idColumn func(header row) int
	// title returns a column's header without what the LMS adds to it, and whether the column is known to take grades.
	title func(s *Sheet, column int) (title string, takesGrades bool)
	// maximum returns the most points that a column takes, as the sheet writes it, or "".
	maximum func(s *Sheet, column int) string
	// reader returns what reads a row, given the column of the grades. A row that is no student gets no id.
	reader func(s *Sheet, column int) func(row) student
}

// student is a row of a sheet.
type student struct {
	row
	id, name string
	// pseudonym is the name that the download has under blind marking.
	pseudonym string
	// teams are the cells that may name the student's team.
	teams []string
	standing
}

// kinds are tried in this order. Moodle is last, since its headers may be in any language.
func kinds() []kind {
	return []kind{
		{result.Canvas, isCanvasHeader, canvasID, canvasTitle, canvasMaximum, canvasReader},
		{result.Blackboard, isBlackboardHeader, blackboardID, blackboardTitle, blackboardMaximum, blackboardReader},
		{result.Moodle, isMoodleHeader, moodleID, moodleTitle, moodleMaximum, moodleReader},
	}
}

// orAt returns the column that has the header or, where the headers are translated, its usual place.
func orAt(usual int, header row, name string) int {
	if column := header.find(name); column >= 0 {
		return column
	}
	return usual
}

const digits = "0123456789"

// Canvas never translates its headers. An assignment's is "Title (55)", and a row of maxima precedes the students.

func isCanvasHeader(header row, _ []row) bool {
	return header.find("Student", "LastName") >= 0 && canvasID(header) >= 0
}

func canvasID(header row) int { return header.find("ID") }

func canvasTitle(s *Sheet, column int) (string, bool) {
	inner, closed := strings.CutSuffix(s.header.at(column), ")")
	title, opened := strings.CutSuffix(strings.TrimRight(inner, digits), " (")
	// The totals of a grading period called "2000" look alike, but have "(read only)" for a maximum.
	return title, closed && opened && !strings.HasPrefix(canvasMaximum(s, column), "(")
}

func canvasMaximum(s *Sheet, column int) string {
	const lowest = 3
	for _, r := range s.sample[:min(len(s.sample), lowest)] {
		if r.find("Points Possible") >= 0 {
			return r.at(column)
		}
	}
	return ""
}

func canvasReader(s *Sheet, _ int) func(row) student {
	id, last, first := canvasID(s.header), s.header.find("Student", "LastName"), s.header.find("FirstName")
	return func(r row) student {
		return student{row: r, id: strings.TrimSuffix(r.at(id), ".0"), name: strings.TrimSpace(r.at(last) + " " + r.at(first))}
	}
}

// forCanvas returns the sheet in a form that Canvas imports, and what had to change.
func (s Sheet) forCanvas() (_ *Sheet, changes []string) {
	if s.header.start > 0 {
		s.text, changes = s.text[s.header.start:], append(changes, "without the lines above its header")
	}
	if s.mark != "" && s.encoding != encoding.Nop {
		s.mark, s.encoding, changes = "", encoding.Nop, append(changes, "in UTF-8")
	}
	if s.separator == '\t' {
		var text bytes.Buffer
		text.Grow(len(s.text))
		writer := csv.NewWriter(&text)
		for r := range s.readRows() {
			_ = writer.Write(r.cells) // a buffer takes all
		}
		writer.Flush()
		s.text, s.separator, changes = text.Bytes(), ',', append(changes, "with commas for tabs")
	}
	s.header.start = 0
	return &s, changes
}

// Blackboard heads a column "Title [Total Pts: 100 Score] |55". A total has "up to" before its points.

func isBlackboardHeader(header row, _ []row) bool {
	return len(header.cells) > 1 && header.first(hasColumnID) >= 0
}

func hasColumnID(header string) bool {
	rest := strings.TrimRight(header, digits)
	return rest != header && strings.HasSuffix(rest, "|")
}

func blackboardID(header row) int { return orAt(2, header, "Username") }

func blackboardTitle(s *Sheet, column int) (string, bool) {
	header := s.header.at(column)
	return header[:max(0, strings.LastIndex(header, " ["))], hasColumnID(header) && !strings.Contains(header, ": up to ")
}

func blackboardMaximum(s *Sheet, column int) string {
	match := regexp.MustCompile(`\[([^[]*): ?(\d[\d.,]*) ?([^[]*)\] ?\|\d+$`).FindStringSubmatch(s.header.at(column))
	switch {
	case match == nil:
		return ""
	case match[1] != "Total Pts":
		return match[2]
	case match[3] != "" && match[3] != "Score":
		return "" // the column shows percentages or letters, and may read numbers so
	}
	return strings.ReplaceAll(match[2], ",", "")
}

func blackboardReader(s *Sheet, _ int) func(row) student {
	id, last, first := blackboardID(s.header), orAt(0, s.header, "Last Name"), orAt(1, s.header, "First Name")
	return func(r row) student {
		return student{row: r, id: r.at(id), name: strings.TrimSpace(r.at(first) + " " + r.at(last))}
	}
}
