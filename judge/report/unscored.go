package report

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/record"
)

const unscoredHeading = "These have no score, and need your eye"

// unscored lists the submissions that were judged to the end, and where a zero would be unfair.
func (g *Grading) unscored() (list []*record.Submission) {
	for i := range g.Submissions {
		if s := &g.Submissions[i]; s.Verdict != nil && s.Score == nil {
			list = append(list, s)
		}
	}
	return list
}

// whyUnscored gives the verdict and its cause in one line.
func whyUnscored(s *record.Submission) string {
	line, _, _ := strings.Cut(cmp.Or(s.Message, s.Explanation), "\n")
	return fmt.Sprintf("%v: %s", s.Outcome(), safetext.Line(safetext.Clip(line, 400)))
}
