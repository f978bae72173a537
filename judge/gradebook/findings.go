package gradebook

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// topic is a kind of remark on a student.
type topic int

// The topics, with the most urgent last.
const (
	missing topic = iota
	noHandIn
	exempt
	capped
	oldComment
	notArrived
	replaced
	undated
	defaultTeam
	canvasTeam
	unsettled
	noScore
	notInReport
	locked
	notSubmitted
	notInSheet
	topics
)

// headings has those of the topics in a sheet that is being filled.
var headings = [topics]string{
	missing:      "no hand-in, so the grade is that of --missing",
	noHandIn:     "no hand-in, so the cell is kept",
	exempt:       "excused or not assigned, so the cell is kept",
	capped:       "a bonus was capped, since Moodle skips a grade above its maximum",
	oldComment:   "the grade changed, and its earlier comment is kept",
	notArrived:   "not arrived",
	replaced:     "an earlier grade was replaced",
	undated:      "the grade is in the sheet without a date, so Moodle did not put it there",
	defaultTeam:  "in no group, so Moodle counts them as one team, and one hand-in gives them all this grade",
	canvasTeam:   "the hand-in is named like a team's and carries only this id, so team-mates need the grade too",
	unsettled:    "a draft, reopened or resubmitted, so what was graded may not be the final hand-in",
	noScore:      "no score, so the cell is kept",
	notInReport:  "the sheet has a hand-in and the report has none, so the cell is kept; download and grade the submissions again",
	locked:       "locked, so Moodle would skip the grade, and the cell is kept",
	notSubmitted: `graded, but the sheet says "No submission", so the cell is kept`,
	notInSheet:   "graded, but not filled in",
}

// findings is what the instructor should know of a filling. All its text is safe to show.
type findings struct {
	remarks       [topics][]string // the first few
	counts        [topics]int
	undeliverable int // scores that no row of the sheet can take
	arrived       int // grades that the LMS has

	conversions             []string
	wordGrade               string // a grade in the column that is no number
	unreadStatus, commented bool
}

func (f *findings) remark(t topic, student, detail string) {
	most := 500 // so that a list that calls for a look at each student is whole in any real class
	if t == missing || t == noHandIn || t == notInReport || t == undated {
		most = 30
	}
	if f.counts[t]++; f.counts[t] <= most {
		f.remarks[t] = append(f.remarks[t], strings.TrimSuffix(show(student)+": "+show(detail), ": "))
	}
}

func (f *findings) noteOldGrade(cell string) {
	if f.wordGrade != "" || cell == "" || isExempt(cell) || isOneOf(cell, "Excused", "Needs Grading", "In Progress") {
		return
	}
	if _, isNumber := parseNumber(cell); !isNumber {
		f.wordGrade = show(cell)
	}
}

// list writes the remarks of each topic that has a heading, and then the notes.
func (f *Filled) list(text *strings.Builder, headings [topics]string) {
	for t, remarks := range f.remarks {
		if len(remarks) == 0 || headings[t] == "" {
			continue
		}
		fmt.Fprintf(text, "\n%s:\n  %s\n", headings[t], strings.Join(remarks, "\n  "))
		if more := f.counts[t] - len(remarks); more > 0 {
			fmt.Fprintf(text, "  and %d more\n", more)
		}
	}
	for _, note := range f.notes() {
		text.WriteString("\nnote: " + note + "\n")
	}
}

// toUpload counts the grades in the filled sheet that the LMS lacks.
func (f *Filled) toUpload() int { return f.Count - f.arrived }

// AllArrived reports whether the sheet had every grade before it was filled.
func (f *Filled) AllArrived() bool { return f.arrived > 0 && f.toUpload()+f.undeliverable == 0 }

func (f *Filled) arrival() string {
	if f.AllArrived() {
		return fmt.Sprintf("all grades have arrived: %d of %d", f.arrived, f.arrived)
	}
	return fmt.Sprintf("%d of %s arrived", f.arrived, safetext.Count(f.Count+f.undeliverable, "grade"))
}

// DescribeArrival says whether the grades are in a sheet that was downloaded after the upload, and names those that are not.
func (f *Filled) DescribeArrival() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, in the column %q, out of %v\n", f.arrival(), show(f.sheet.header.at(f.column)), f.scale.outOf)
	changed := headings
	changed[missing], changed[capped], changed[oldComment], changed[replaced] = "", "", "", ""
	f.list(&text, changed)
	if f.toUpload() > 0 {
		text.WriteString("\nTo send the rest, fill this sheet by adding --out FILE, and upload that.\n")
		if f.sheet.kind.layout == result.Moodle {
			text.WriteString(moodleBox + "\n")
		}
	}
	return text.String()
}

// Describe says what was filled in and what was not, and ends with the next steps. path is where the sheet was written.
func (f *Filled) Describe(path string) string {
	var text strings.Builder
	path = safetext.Line(path)
	fmt.Fprintf(&text, "wrote %s for %s: %d of %d grades in the column %q, out of %v\n",
		path, f.sheet.kind.layout, f.Count, f.Students, show(f.sheet.header.at(f.column)), f.scale.outOf)
	changed := headings
	if f.arrived > 0 {
		text.WriteString("by the sheet that was read, " + f.arrival() + "\n")
	}
	if f.arrived == 0 || f.counts[notArrived] == f.counts[replaced] { // it would list all, or repeat a list
		changed[notArrived] = ""
	}
	f.list(&text, changed)
	if len(f.conversions) > 0 {
		text.WriteString("\nnote: Canvas would not import the sheet as it was, so it is written " + strings.Join(f.conversions, ", and ") + "\n")
	}
	if f.toUpload() > 0 || f.commented {
		text.WriteString("\nNext:\n")
		for i, step := range f.steps(path) {
			fmt.Fprintf(&text, "  %d. %s\n", i+1, strings.ReplaceAll(step, "\n", "\n     "))
		}
	}
	return text.String()
}
