package gradebook

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// scale turns scores into the grades of one column.
type scale struct {
	outOf, ceiling cases.Points
	decimalMark    string
}

// maximumOf returns the most points that a column takes, or zero if that is unclear.
func (s *Sheet) maximumOf(column int) cases.Points {
	written := s.kind.maximum(s, column)
	// The mark in 1,000 or 1.000 may separate thousands or decimals.
	if maximum, isNumber := parseNumber(written); isNumber && !regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`).MatchString(written) {
		return maximum
	}
	return 0
}

// checkForScale refuses a Moodle assignment that takes words for grades. The column is -1 if none was chosen.
func (s *Sheet) checkForScale(column int) error {
	if s.kind.layout != result.Moodle {
		return nil
	}
	limit := s.moodleLimit()
	if limit < 0 && column >= 0 && !moodleIsEnglish(s.header) {
		limit = column + 1
	}
	written := s.firstStudent().at(limit)
	if _, isNumber := parseNumber(written); s.header.find("Scale") >= 0 || !moodleIsEnglish(s.header) && written != "" && !isNumber {
		return errors.New("the assignment is graded on a scale of words; let it take points, and download the worksheet again")
	}
	return nil
}

func (s *Sheet) scaleOf(column int, outOf cases.Points) (scale, error) {
	written, maximum := s.kind.maximum(s, column), s.maximumOf(column)
	chosen := scale{outOf, cases.Points(math.Inf(1)), "."}
	switch {
	case maximum == 0 && outOf == 0:
		return scale{}, fmt.Errorf("the sheet gives no clear maximum for %q (it has %q); say what full marks are worth with --out-of",
			show(s.header.at(column)), show(written))
	case maximum == 0:
		maximum, written = outOf, ""
	case outOf > maximum:
		return scale{}, fmt.Errorf("--out-of %v is above the sheet's maximum of %v, so less than all points would give full marks; "+
			"leave it out, or raise the maximum in the LMS and export the sheet again", outOf, maximum)
	case outOf == 0:
		chosen.outOf = maximum
	}
	if s.kind.layout == result.Moodle { // it skips a grade above the maximum
		chosen.ceiling = maximum
	}
	if strings.LastIndex(written, ",") > strings.LastIndex(written, ".") {
		chosen.decimalMark = ","
	}
	return chosen, nil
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
