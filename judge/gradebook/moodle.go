package gradebook

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// Moodle's columns are: "Participant 101"; the name unless marking is blind; some more that include the status and, in
// a team assignment, the group; the grade; the maximum or a scale; the state of any marking workflow; whether the grade
// can be changed; the date of the submission; any typed text; the date of the grade; and any comments.
// Where the headers are translated, this order and the cells show which is which.

func isMoodleHeader(header row, below []row) bool {
	if moodleIsEnglish(header) {
		return true
	}
	word := func(r row) string { return strings.TrimRight(r.at(0), digits) }
	return header.at(2) != "" && word(header) == header.at(0) && len(below) > 0 && word(below[0]) != "" &&
		!slices.ContainsFunc(below, func(r row) bool { return r.at(0) != "" && (word(r) != word(below[0]) || word(r) == r.at(0)) })
}

func moodleIsEnglish(header row) bool { return header.find("Identifier") >= 0 }

func moodleID(header row) int { return orAt(0, header, "Identifier") }

func moodleTitle(s *Sheet, column int) (string, bool) {
	return s.header.at(column), strings.EqualFold(s.header.at(column), "Grade")
}

// firstStudent returns an empty row if there is none.
func (s *Sheet) firstStudent() row {
	for _, r := range s.sample {
		if strings.ContainsAny(r.at(moodleID(s.header)), digits) {
			return r
		}
	}
	return row{}
}

func moodleMaximum(s *Sheet, column int) string {
	return s.firstStudent().at(orAt(column+1, s.header, "Maximum grade"))
}

// moodleLimit returns the column of the maximum or the scale, or -1. It is the last one before the
// date of the submission that holds a number, or a scale's words on lines of their own.
func (s *Sheet) moodleLimit() (limit int) {
	if moodleIsEnglish(s.header) {
		return s.header.find("Maximum grade", "Scale")
	}
	r, limit := s.firstStudent(), -1
	for column := max(3, s.moodleStatus()+1); column < len(r.cells); column++ {
		_, isNumber := parseNumber(r.at(column))
		if text := strings.TrimSpace(r.cells[column]); isNumber || strings.Contains(text, "\n") || strings.Contains(text, "   ") {
			limit = column
		} else if limit >= 0 && isDate(r.at(column)) {
			break
		}
	}
	return limit
}

// isDate is also true of the dash that stands for none.
func isDate(cell string) bool { return cell == "-" || strings.ContainsFunc(cell, unicode.IsDigit) }

func (s *Sheet) moodleStatus() int {
	return orAt(s.firstStudent().first(func(cell string) bool { return strings.HasSuffix(cell, " -") }), s.header, "Status")
}

// moodleComments returns the column of the feedback comments, or -1.
func (s *Sheet) moodleComments() int {
	if last := len(s.headers()) - 1; !moodleIsEnglish(s.header) && last > s.moodleLimit()+3 && isDate(s.firstStudent().at(last-1)) {
		return last
	}
	return s.header.find("Feedback comments")
}

func moodleReader(s *Sheet, column int) func(row) student {
	id, name, status, teamColumns := moodleID(s.header), s.header.find("Full name"), s.moodleStatus(), []int{s.header.find("Group")}
	changeable, submitted, graded := s.header.find("Grade can be changed"), -1, s.header.find("Last modified (grade)")
	if !moodleIsEnglish(s.header) { // the group is one of the last two before the grade
		name, teamColumns = 1, slices.Compact([]int{max(2, column-1), max(2, column-2)})
		if i := slices.IndexFunc([]int{column + 3, column + 4}, func(c int) bool { return isDate(s.firstStudent().at(c)) }); i >= 0 {
			changeable, submitted = column+2+i, column+3+i
		}
	}
	return func(r row) student {
		word := strings.TrimRight(r.at(id), digits)
		who := student{row: r, id: r.at(id)[len(word):], pseudonym: word, standing: standing{status: r.at(status)}}
		if name != status && name != column {
			who.name = r.at(name)
		}
		for _, team := range teamColumns {
			if team != status && team != column && r.at(team) != "" {
				who.teams = append(who.teams, r.at(team))
			}
		}
		who.locked = isOneOf(r.at(changeable), "No", "Nein", "Non", "Não", "Nee", "Nej", "Nie", "Ne", "Нет", "否", "いいえ")
		who.absent = strings.HasPrefix(who.status, "No submission") || r.at(submitted) == "-"
		who.present = !who.absent && (who.isReadable() || r.at(submitted) != "")
		who.undated = r.at(graded) == "-"
		return who
	}
}

// standing is what Moodle says of a student. For other sheets it is zero.
type standing struct {
	status          string // such as "Submitted for grading - 1 day late - Graded - -"
	absent, present bool   // something was not, or was, handed in
	locked          bool   // Moodle would skip a grade
	undated         bool   // Moodle has never had a grade
}

func (s standing) parts() []string { return strings.Split(strings.TrimRight(s.status, " -"), " - ") }

func (s standing) describe() string { return strings.Join(s.parts(), ", ") }

func (s standing) isReadable() bool {
	state, _, _ := strings.Cut(s.status, " -")
	return isOneOf(state, "Submitted for grading", "Draft (not submitted)", "Reopened", "No submission")
}

// isUnsettled reports whether what was downloaded may not be the student's last word.
func (s standing) isUnsettled() bool {
	return slices.ContainsFunc(s.parts(), func(part string) bool {
		return isOneOf(part, "Draft (not submitted)", "Reopened", "resubmitted", "follow up submission received")
	})
}

var lateBy = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(\d{1,3}) years? )?(?:(\d{1,3}) days? )?((?:\d+ (?:hour|min|sec)s? )*)late$`)
})

// daysLate counts the days begun. A length of time has digits in any language, so
// a status without them is not late, and one with digits that we cannot read may be.
func (s standing) daysLate() (days int, known bool) {
	for _, part := range s.parts() {
		if match := lateBy().FindStringSubmatch(part); match != nil {
			years, _ := strconv.Atoi(match[1]) // no digits give zero
			days, _ = strconv.Atoi(match[2])
			days += 365*years + min(1, len(match[3]))
			if days == 0 || s.parts()[0] == "Reopened" { // Moodle then gives the time of the reopening
				return 0, false
			}
			return days, true
		}
		if strings.ContainsFunc(part, unicode.IsDigit) && !strings.HasPrefix(part, "Extension granted") && !strings.HasPrefix(part, "Assignment is overdue") {
			return 0, false
		}
	}
	return 0, s.status != ""
}
