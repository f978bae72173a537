package gradebook

import (
	"regexp"
	"slices"
	"strings"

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
	// students lists the rows that are students, given the column of the grades.
	students func(s *Sheet, column int) []student
	// caps is set if the LMS would skip a grade above the maximum.
	caps bool
}

// student is a row of a sheet.
type student struct {
	row
	id, name string
	// aliases are the names that the download may have for the student.
	aliases []string
	// teams are the names that the download may have for the student's team.
	teams []string
}

// kinds are tried in this order. Moodle is last, since its headers may be in any language.
func kinds() []kind {
	return []kind{
		{layout: result.Canvas, isHeader: isCanvasHeader, idColumn: canvasID, title: canvasTitle, maximum: canvasMaximum, students: canvasStudents},
		{layout: result.Blackboard, isHeader: isBlackboardHeader, idColumn: blackboardID, title: blackboardTitle, maximum: blackboardMaximum, students: blackboardStudents},
		{layout: result.Moodle, isHeader: isMoodleHeader, idColumn: moodleID, title: moodleTitle, maximum: moodleMaximum, students: moodleStudents, caps: true},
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
	for _, r := range s.rows[:min(len(s.rows), lowest)] {
		if r.find("Points Possible") >= 0 {
			return r.at(column)
		}
	}
	return ""
}

func canvasStudents(s *Sheet, _ int) (students []student) {
	id, last, first := canvasID(s.header), s.header.find("Student", "LastName"), s.header.find("FirstName")
	for _, r := range s.rows {
		if name := strings.TrimSpace(r.at(last) + " " + r.at(first)); r.at(id) != "" {
			students = append(students, student{row: r, id: strings.TrimSuffix(r.at(id), ".0"), name: name, aliases: []string{name}})
		}
	}
	return students
}

// Blackboard heads a column "Title [Total Pts: 100 Score] |55". A total has "up to" before its points.

func isBlackboardHeader(header row, _ []row) bool {
	return len(header.cells) > 1 && slices.ContainsFunc(header.cells, func(c cell) bool { return hasColumnID(c.value) })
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

func blackboardStudents(s *Sheet, _ int) (students []student) {
	id, last, first := blackboardID(s.header), orAt(0, s.header, "Last Name"), orAt(1, s.header, "First Name")
	for _, r := range s.rows {
		if r.at(id) != "" {
			students = append(students, student{row: r, id: r.at(id), name: strings.TrimSpace(r.at(first) + " " + r.at(last))})
		}
	}
	return students
}

// Moodle's columns are: "Participant 101", the name unless marking is blind, some more
// that include the group in a team assignment, the grade, and the maximum or a scale.

func isMoodleHeader(header row, below []row) bool {
	if header.find("Identifier") >= 0 {
		return true
	}
	word := func(r row) string { return strings.TrimRight(r.at(0), digits) }
	return header.countFilled() >= 3 && word(header) == header.at(0) && len(below) > 0 && word(below[0]) != "" &&
		!slices.ContainsFunc(below, func(r row) bool { return r.at(0) != "" && (word(r) != word(below[0]) || word(r) == r.at(0)) })
}

func moodleID(header row) int { return orAt(0, header, "Identifier") }

func moodleTitle(s *Sheet, column int) (string, bool) {
	return s.header.at(column), strings.EqualFold(s.header.at(column), "Grade")
}

func moodleMaximum(s *Sheet, column int) string {
	students := moodleStudents(s, column)
	if len(students) == 0 {
		return ""
	}
	return students[0].at(orAt(column+1, s.header, "Maximum grade"))
}

func moodleStudents(s *Sheet, column int) (students []student) {
	id, name, teamColumns := moodleID(s.header), s.header.find("Full name"), []int{s.header.find("Group")}
	if s.header.find("Identifier") < 0 { // translated: the group is one of the last two before the grade
		name, teamColumns = 1, slices.Compact([]int{max(2, column-1), max(2, column-2)})
	}
	for _, r := range s.rows {
		word := strings.TrimRight(r.at(id), digits)
		if word == r.at(id) {
			continue
		}
		// Under blind marking the download has the word "Participant" for a name.
		one := student{row: r, id: r.at(id)[len(word):], name: r.at(name), aliases: []string{r.at(name), word}}
		for _, team := range teamColumns {
			// Older releases give each member a folder, called "TEAM-NAME".
			one.teams, one.aliases = append(one.teams, r.at(team)), append(one.aliases, r.at(team)+"-"+one.name, r.at(team)+"-"+word)
		}
		students = append(students, one)
	}
	return students
}
