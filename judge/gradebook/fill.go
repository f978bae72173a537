package gradebook

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// Options adjusts how a sheet is filled in.
type Options struct {
	// Column is the header or the title of the column for the grades. It may be empty if only one can take them.
	Column string
	// OutOf is what full marks are worth. By default that is the sheet's maximum.
	OutOf cases.Points
}

// Filled is a sheet with the grades in it. Its text, other than Content, is safe to show.
type Filled struct {
	Content []byte
	Layout  result.Layout
	Column  string
	OutOf   cases.Points
	// Count is how many of the sheet's Students got a grade.
	Count, Students int
	// Remarks are in the order of their topics, and then of the sheet or the report.
	Remarks []Remark
}

// Remark is something about one student that the instructor should know.
type Remark struct {
	Topic           Topic
	Student, Detail string
}

// Topic is a kind of remark.
type Topic int

// The topics, with the most urgent last.
const (
	Replaced Topic = iota + 1
	Capped
	Exempt
	NoHandIn
	NoScore
	NotInSheet
)

func (t Topic) String() string {
	return map[Topic]string{
		Replaced:   "an earlier grade was replaced",
		Capped:     "capped, since the LMS skips a grade above its maximum",
		Exempt:     "excused or not assigned, so the cell is kept",
		NoHandIn:   "no hand-in, so the cell is kept",
		NoScore:    "no score, so the cell is kept",
		NotInSheet: "graded, but not filled in",
	}[t]
}

// Fill returns the sheet with the scores of the report in one column.
func (s *Sheet) Fill(report *result.Class, options Options) (*Filled, error) {
	column, err := s.gradeColumn(options.Column)
	if err != nil {
		return nil, err
	}
	scale, err := s.scaleOf(column, options.OutOf)
	if err != nil {
		return nil, err
	}
	roster := newRoster(s.kind.layout, s.kind.students(s, column))
	filled := &Filled{Layout: s.kind.layout, Column: show(s.header.at(column)), OutOf: scale.outOf, Students: len(roster.students)}
	handIns, err := filled.distribute(report, roster)
	if err != nil {
		return nil, err
	}
	var edits []edit
	for i, student := range roster.students {
		if grade := filled.gradeOf(student, student.at(column), handIns[i], scale); grade != "" {
			edits = append(edits, edit{student.row, column, grade})
		}
	}
	slices.SortStableFunc(filled.Remarks, func(a, b Remark) int { return int(a.Topic - b.Topic) })
	filled.Count = len(edits)
	filled.Content, err = s.encode(applyEdits(s.text, s.separator, edits))
	return filled, err
}

// distribute returns the submissions of each student of the roster.
func (f *Filled) distribute(report *result.Class, roster *roster) ([][]*result.Submission, error) {
	handIns, anyFromLMS := make([][]*result.Submission, len(roster.students)), false
	for i := range report.Submissions {
		s := &report.Submissions[i]
		if s.Score != nil && s.MaxScore <= 0 {
			return nil, errors.New("the report's suite gives no points, so there is nothing to scale")
		}
		places, whyNot := roster.rowsOf(s)
		for _, place := range places {
			handIns[place] = append(handIns[place], s)
		}
		if anyFromLMS = anyFromLMS || roster.comesFrom(s); whyNot != "" {
			f.remark(NotInSheet, nameWithID(s.Name, s.ID), describe(s)+"; "+whyNot)
		}
	}
	if !anyFromLMS {
		return nil, fmt.Errorf("this is a sheet of %s, and no submission in the report has an id from there; grade the download under its own file names", f.Layout)
	}
	return handIns, nil
}

// gradeOf returns the new content of a student's cell, or "" to keep the old.
func (f *Filled) gradeOf(who student, old string, handIns []*result.Submission, scale scale) string {
	switch {
	case len(handIns) == 0:
		f.remark(NoHandIn, who.String(), "")
	case slices.ContainsFunc(handIns, func(s *result.Submission) bool { return describe(s) != describe(handIns[0]) }):
		f.remark(NoScore, who.String(), fmt.Sprintf("the report has %d hand-ins, whose scores differ", len(handIns)))
	case handIns[0].Score == nil:
		f.remark(NoScore, who.String(), describe(handIns[0]))
	case strings.EqualFold(old, "EX") || old == "N/A":
		f.remark(Exempt, who.String(), describe(handIns[0]))
	default:
		earned := scale.apply(handIns[0])
		grade := min(earned, scale.ceiling)
		if grade < earned {
			f.remark(Capped, who.String(), fmt.Sprintf("%v became %v", earned, grade))
		}
		if before, isNumber := parseNumber(old); isNumber && before != grade {
			f.remark(Replaced, who.String(), fmt.Sprintf("%v became %v", before, grade))
		}
		return strings.Replace(grade.String(), ".", scale.decimalMark, 1)
	}
	return ""
}

func (f *Filled) remark(topic Topic, student, detail string) {
	f.Remarks = append(f.Remarks, Remark{topic, show(student), show(detail)})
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

// scale turns scores into the grades of one column.
type scale struct {
	outOf, ceiling cases.Points
	decimalMark    string
}

func (s *Sheet) scaleOf(column int, outOf cases.Points) (scale, error) {
	written := s.kind.maximum(s, column)
	maximum, isNumber := parseNumber(written)
	// The mark in 1,000 or 1.000 may separate thousands or decimals.
	known := isNumber && maximum > 0 && !regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`).MatchString(written)
	switch {
	case s.kind.layout == result.Moodle && s.header.find("Scale") == column+1:
		return scale{}, errors.New("the assignment is graded on a scale of words; let it take points, and download the worksheet again")
	case !known && outOf == 0:
		return scale{}, fmt.Errorf("the sheet gives no clear maximum for %q (it has %q); say what full marks are worth with --out-of",
			show(s.header.at(column)), show(written))
	case !known:
		maximum = outOf
	case outOf == 0:
		outOf = maximum
	}
	result := scale{outOf, cases.Points(math.Inf(1)), "."}
	if s.kind.caps {
		result.ceiling = maximum
	}
	if known && strings.LastIndex(written, ",") > strings.LastIndex(written, ".") {
		result.decimalMark = ","
	}
	return result, nil
}

// apply rounds to two decimals, as the LMSs show grades.
func (s scale) apply(submission *result.Submission) cases.Points {
	return cases.Points(math.Round(float64(*submission.Score/submission.MaxScore*s.outOf*100)) / 100)
}

// parseNumber takes the last comma or point for the decimal mark, and any before it for separators of thousands.
func parseNumber(text string) (cases.Points, bool) {
	if strings.Trim(text, digits+"., ") != "" && !strings.Contains(text, "E+") {
		return 0, false
	}
	whole, fraction := text, ""
	if mark := strings.LastIndexAny(text, ".,"); mark >= 0 {
		whole, fraction = text[:mark], "."+text[mark+1:]
	}
	number, err := strconv.ParseFloat(strings.NewReplacer(".", "", ",", "", " ", "").Replace(whole)+fraction, 64)
	return cases.Points(number), err == nil
}
