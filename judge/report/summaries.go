package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/record"
)

// The headings of the lists that sum up a class, in the terminal and in Markdown.
const (
	causesHeading    = "Programs by cause"
	identicalHeading = "Identical sources"
	unscoredHeading  = "These have no score, and need your eye"
)

// causeRows returns each confirmed cause with its number of programs, and last those that have none.
func (g *Grading) causeRows() (rows [][2]string) {
	counts, unexplained := g.CountCauses()
	for _, c := range counts {
		rows = append(rows, [2]string{string(c.Name), strconv.Itoa(c.Count)})
	}
	if len(rows) > 0 && unexplained > 0 {
		rows = append(rows, [2]string{"no cause confirmed", strconv.Itoa(unexplained)})
	}
	return rows
}

// unscored lists the submissions that have no score because a zero would be unfair. It leaves out interrupted ones.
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
