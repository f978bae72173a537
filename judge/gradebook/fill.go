package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// Options adjusts how a sheet is filled in.
type Options struct {
	// Column is the header or the title of the column for the grades. It may be empty if only one can take them.
	Column string
	// OutOf is what full marks are worth. By default that is the sheet's maximum, which it may not exceed.
	OutOf cases.Points
	// Missing, unless nil, is the grade for an empty cell of a student who is known to have handed in nothing.
	Missing *cases.Points
	// Comments puts the reason for each score into Moodle's empty feedback comments.
	Comments bool
}

// Filled is a sheet with the grades in it.
type Filled struct {
	// Count is how many of the sheet's Students have their grade in it.
	Count, Students int

	sheet            *Sheet
	report           *result.Class
	options          Options
	scale            scale
	column, comments int
	edits            []edit
	findings
}

// edit holds the new cells of a row. One that is empty stays as it was.
type edit struct {
	start, end     int
	grade, comment string
}

// Fill returns the sheet with the scores of the report in one column.
func (s *Sheet) Fill(report *result.Class, options Options) (*Filled, error) {
	f := &Filled{sheet: s, report: report, options: options}
	if err := f.prepare(); err != nil {
		return nil, err
	}
	class := make([]HandIn, len(report.Submissions))
	for i, s := range report.Submissions {
		if class[i] = (HandIn{s.Name, s.ID, s.Origin}); s.Score != nil && s.MaxScore <= 0 {
			return nil, errors.New("the report's suite gives no points, so there is nothing to scale")
		}
	}
	found, err := f.sheet.match(class, f.column)
	if err != nil {
		return nil, err
	}
	for i, whyNone := range found.whyNone {
		if s := &report.Submissions[i]; whyNone != "" {
			f.remark(notInSheet, nameWithID(s.Name, s.ID), describe(s)+"; "+whyNone)
			if s.Score != nil {
				f.undeliverable++
			}
		}
	}
	guessedAbsent := false
	for who := range f.sheet.students(f.column) {
		f.Students++
		f.noteOldGrade(who.at(f.column))
		if places := found.of(who); len(places) > 0 {
			f.fillHandIn(who, places, class[places[0]])
		} else if f.fillMissing(who) && !who.absent {
			guessedAbsent = true
		}
	}
	if guessedAbsent && f.counts[notInSheet]+f.counts[canvasTeam] > 0 {
		return nil, errors.New("the sheet does not say who handed in nothing, and some hand-ins are a team's or have no row, " +
			"so --missing could hit a student who did hand in; run without it to see them")
	}
	return f, nil
}

// prepare finds the columns and the scale, and refuses what the sheet cannot take.
func (f *Filled) prepare() (err error) {
	if f.sheet.kind.layout == result.Canvas {
		f.sheet, f.conversions = f.sheet.forCanvas()
	}
	s, missing := f.sheet, f.options.Missing
	if f.column, err = s.gradeColumn(f.options.Column); err != nil {
		return cmp.Or(s.checkForScale(-1), err)
	}
	f.scale, err = s.scaleOf(f.column, f.options.OutOf)
	switch err = cmp.Or(s.checkForScale(f.column), err); {
	case err != nil:
		return err
	case missing != nil && !(*missing >= 0 && *missing <= f.scale.outOf):
		return fmt.Errorf("--missing takes a grade from 0 to %v", f.scale.outOf)
	case missing != nil && !f.report.Complete:
		return errors.New("the report is incomplete, so --missing cannot tell who handed in nothing; finish it with `grade --reuse`")
	}
	if f.comments = s.moodleComments(); f.options.Comments && (s.kind.layout != result.Moodle || f.comments < 0) {
		return errors.New("--comments needs Moodle's column \"Feedback comments\"; turn on that feedback type, and download the worksheet again")
	}
	return nil
}

func (f *Filled) fillHandIn(who student, places []int, handIn HandIn) {
	submission := &f.report.Submissions[places[0]]
	f.unreadStatus = f.unreadStatus || who.status != "" && !who.isReadable()
	switch old := who.at(f.column); {
	case slices.ContainsFunc(places, func(i int) bool { return describe(&f.report.Submissions[i]) != describe(submission) }):
		f.remark(noScore, who.String(), fmt.Sprintf("the report has %d hand-ins, whose scores differ", len(places)))
		return
	case submission.Score == nil:
		f.remark(noScore, who.String(), describe(submission))
		return
	case who.absent:
		f.remark(notSubmitted, who.String(), describe(submission))
		f.undeliverable++
		return
	case who.isUnsettled():
		f.remark(unsettled, who.String(), who.describe())
	case isExempt(old):
		f.remark(exempt, who.String(), describe(submission))
	}
	if who.isForCanvasTeam(handIn) {
		f.remark(canvasTeam, who.String(), handIn.owner()+", "+describe(submission))
	} else if handIn.ID == "" {
		f.remark(defaultTeam, who.String(), describe(submission))
	}
	if earned := submission.Scaled(f.scale.outOf); !isExempt(who.at(f.column)) {
		if earned > f.scale.ceiling {
			f.remark(capped, who.String(), fmt.Sprintf("%v became %v", earned, f.scale.ceiling))
		}
		f.give(who, min(earned, f.scale.ceiling), func() string { return reasonFor(f.report.View(submission, result.OpenGroups)) })
	}
}

func isExempt(cell string) bool { return isOneOf(cell, "EX", "N/A") }

// fillMissing handles a student whom the report lacks, and reports whether it gave a grade.
func (f *Filled) fillMissing(who student) bool {
	old, grade := who.at(f.column), f.options.Missing
	before, isNumber := parseNumber(old)
	switch {
	case who.present:
		f.remark(notInReport, who.String(), who.describe())
	case grade == nil || old != "" && (!isNumber || before != *grade):
		f.remark(noHandIn, who.String(), old)
	default:
		f.remark(missing, who.String(), "")
		f.give(who, *grade, func() string { return "Nothing was handed in." })
		return true
	}
	return false
}

// give puts a grade into a student's row, unless it is there or cannot arrive.
func (f *Filled) give(who student, grade cases.Points, reason func() string) {
	old, change := who.at(f.column), edit{start: who.start, end: who.end}
	before, isNumber := parseNumber(old)
	same := isNumber && before == grade
	if who.locked {
		f.remark(locked, who.String(), fmt.Sprintf("has %s, and earned %v", cmp.Or(old, "no grade"), grade))
	}
	switch {
	case same && !who.undated:
		f.arrived++
	case who.locked:
		f.undeliverable++
		return
	case same:
		f.remark(undated, who.String(), "")
	default:
		f.remark(notArrived, who.String(), fmt.Sprintf("has %s, and should have %v", cmp.Or(old, "no grade"), grade))
		if change.grade = strings.Replace(grade.String(), ".", f.scale.decimalMark, 1); old != "" {
			f.remark(replaced, who.String(), fmt.Sprintf("%s became %v", old, grade))
		}
	}
	switch f.Count++; {
	case !f.options.Comments || who.locked:
	case who.at(f.comments) == "":
		change.comment, f.commented = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(reason()), true // Moodle takes it for HTML
	case old != "" && change.grade != "":
		f.remark(oldComment, who.String(), who.at(f.comments))
	}
	if change.grade != "" || change.comment != "" {
		f.edits = append(f.edits, change)
	}
}

// reasonFor gives the reason for a score in one line.
func reasonFor(v *result.View) string {
	passed := 0
	for _, g := range v.Groups {
		if g.Accepted() {
			passed++
		}
	}
	reasons := []string{v.Meaning()}
	if v.Ran() && passed < len(v.Groups) {
		reasons = append(reasons, fmt.Sprintf("%d of %d groups of tests passed", passed, len(v.Groups)))
	}
	for _, step := range v.Adjustments {
		reasons = append(reasons, step.String())
	}
	return fmt.Sprintf("%v of %v points: %s.", *v.Score, v.MaxScore, strings.Join(strings.Fields(strings.Join(reasons, "; ")), " "))
}

// describe gives a submission's score or, if it has none, its verdict.
func describe(s *result.Submission) string {
	switch {
	case s.Score != nil:
		return fmt.Sprintf("%v/%v", *s.Score, s.MaxScore)
	case s.Interrupted():
		return "grading was interrupted"
	}
	return s.Outcome.String()
}

// Write writes the filled sheet, in the encoding in which it was read.
func (f *Filled) Write(w io.Writer) error {
	s, done := f.sheet, 0
	_, err := io.WriteString(w, s.mark)
	encoded := transform.NewWriter(w, encoding.HTMLEscapeUnsupported(s.encoding.NewEncoder())) // only a comment can need that
	write := func(text []byte) {
		if err == nil {
			_, err = encoded.Write(text)
		}
	}
	for _, e := range f.edits {
		text := string(s.text[e.start:e.end])
		if e.grade != "" {
			text = edited(text, s.separator, f.column, e.grade)
		}
		if e.comment != "" {
			text = edited(text, s.separator, f.comments, e.comment)
		}
		write(s.text[done:e.start])
		write([]byte(text))
		done = e.end
	}
	write(s.text[done:])
	return cmp.Or(err, encoded.Close())
}
