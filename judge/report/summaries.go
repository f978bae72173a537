package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// The headings of the lists that sum up a class, in the terminal and in Markdown.
const (
	causesHeading    = "Programs by cause"
	identicalHeading = "Identical sources"
	adjustedHeading  = "Adjusted"
	unscoredHeading  = "These have no score, and need your eye"
)

// causeRows returns each confirmed cause with its number of programs, and last those that have none.
func causeRows(g *result.Class) (rows [][2]string) {
	counts, unexplained := g.CountCauses()
	for _, c := range counts {
		rows = append(rows, [2]string{c.Name, strconv.Itoa(c.Count)})
	}
	if len(rows) > 0 && unexplained > 0 {
		rows = append(rows, [2]string{"no cause confirmed", strconv.Itoa(unexplained)})
	}
	return rows
}

// unscored lists the submissions that have no score because a zero would be unfair. It leaves out interrupted ones.
func unscored(g *result.Class) (list []*result.Submission) {
	for i := range g.Submissions {
		if s := &g.Submissions[i]; !s.Interrupted() && s.Score == nil {
			list = append(list, s)
		}
	}
	return list
}

// adjustedRows returns the name of each submission that was adjusted, and the way from its raw score to its final one.
func adjustedRows(g *result.Class) (rows [][2]string) {
	for i := range g.Submissions {
		if s := &g.Submissions[i]; len(s.Adjustments) > 0 {
			way := fmt.Sprintf("%s -> %s: %s", cmp.Or(cell(s.RawScore), "no score"), cmp.Or(cell(s.Score), "no score"), describeAdjustments(s))
			rows = append(rows, [2]string{s.Name, way})
		}
	}
	return rows
}

func describeAdjustments(s *result.Submission) string {
	var steps []string
	for _, step := range s.Adjustments {
		steps = append(steps, step.String())
	}
	return strings.Join(steps, "; ")
}

// whyUnscored gives the verdict and its cause in one line.
func whyUnscored(s *result.Submission) string {
	line, _, _ := strings.Cut(cmp.Or(s.Message, s.Explanation), "\n")
	why := fmt.Sprintf("%v: %s", s.Outcome, safetext.Line(safetext.Clip(line, 400)))
	if s.ForgivenScore != nil {
		why += fmt.Sprintf("; with the format mended it would score %v", s.ForgivenScore)
	}
	return why
}

// tally is how many submissions had one outcome.
type tally struct {
	checker.Outcome
	count int
}

// tallies counts the submissions by outcome: the accepted first, and then the commonest mistakes.
func tallies(g *result.Class) (tallies []tally) {
	for _, r := range g.Submissions {
		i := slices.IndexFunc(tallies, func(t tally) bool { return t.Outcome == r.Outcome })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, tally{Outcome: r.Outcome})
		}
		tallies[i].count++
	}
	rank := func(t tally) int {
		if t.Accepted() {
			return -len(g.Submissions) - 1
		}
		return -t.count
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(rank(a), rank(b)) })
	return tallies
}

// classSummary returns one line that counts the outcomes.
func classSummary(g *result.Class) string {
	var parts []string
	for _, t := range tallies(g) {
		parts = append(parts, fmt.Sprintf("%d %s", t.count, label(t.Outcome)))
	}
	return fmt.Sprintf("%s: %s", safetext.Count(len(g.Submissions), "submission"), strings.Join(parts, ", "))
}

func label(o checker.Outcome) string { return cmp.Or(o.String(), "interrupted") }

func scoreText(s *result.Submission) string {
	if s.Score == nil {
		return "-"
	}
	return fmt.Sprintf("%v/%v", *s.Score, s.MaxScore)
}

// regressionSummary returns one line that counts the statuses.
func regressionSummary(r *result.Regression) string {
	text := fmt.Sprintf("%s passed, %d failed", safetext.Count(r.Count(result.Passed), "check"), r.Count(result.Failed))
	if n := r.Count(result.Errored); n > 0 {
		text += ", " + safetext.Count(n, "judge error")
	}
	if n := r.Count(result.Interrupted); n > 0 {
		text += fmt.Sprintf(", %d interrupted", n)
	}
	return text
}

func mismatch(c *result.Check) string {
	return fmt.Sprintf("expected %s, found %s", c.Expected, cmp.Or(c.Found, "nothing yet"))
}
