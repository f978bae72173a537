package course

import (
	"cmp"
	"fmt"
	"path/filepath"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// adjusted returns a student's result with the instructor's decisions applied.
func (r *Run) adjusted(graded result.Submission, s *student) result.Submission {
	decision := *cmp.Or(s.decision, &cases.Decision{})
	if graded.OutOf, graded.Replaced = r.outOf, s.replaced; !graded.Interrupted() {
		adjust(&graded.Marks, &r.adjustments, decision, s.DaysLate)
	}
	return graded
}

// adjust leads from a measured score to the final one. The score that is earned is the measured or the
// forgiven one, and all percentages are of that, so they add up. A score that the instructor sets is final.
func adjust(marks *result.Marks, rules *cases.Adjustments, d cases.Decision, daysLate int) {
	step := func(score *cases.Points, why, format string, args ...any) {
		marks.Adjust(result.Adjustment{What: fmt.Sprintf(format, args...), Why: why, Score: score})
	}
	if d.Use != "" {
		step(marks.Score, d.Why, "%s was graded in place of the hand-in", safetext.Line(filepath.Base(d.Use)))
	}
	if d.Score != nil {
		step(d.Score, d.Why, "set to %v", d.Score)
		return
	}
	if rules.Forgive != nil && marks.ForgivenScore != nil {
		if forgiven := marks.ForgivenScore.Less(*rules.Forgive); forgiven > *cmp.Or(marks.Score, new(cases.Points)) {
			step(&forgiven, "", "%v with the format forgiven, less %v", marks.ForgivenScore, rules.Forgive)
		}
	}
	if marks.Score == nil {
		return
	}
	earned, off, whyLate := *marks.Score, cases.Percent(0), ""
	if d.LateDays != nil {
		daysLate, whyLate = *d.LateDays, d.Why
	}
	if rules.Late != nil && daysLate > 0 {
		off = *rules.Late * cases.Percent(daysLate)
		step(new(earned.Less(off)), whyLate, "%v off for %s late", min(off, 100), safetext.Count(daysLate, "day"))
	} else if d.LateDays != nil {
		step(&earned, whyLate, "not counted as late")
	}
	if d.Penalty != nil {
		step(new(earned.Less(off+*d.Penalty)), d.Why, "a penalty of %v", d.Penalty)
	}
}
