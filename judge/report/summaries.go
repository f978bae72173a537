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

// list sums up one side of a class, in the terminal and in Markdown. It is left out if it has no rows.
type list struct {
	headings []string // of its columns; the first is its title
	rows     [][]string
}

// causeList has each confirmed cause with its number of programs, and last those that have none.
func causeList(g *result.Class) list {
	l := list{headings: []string{"Programs by cause", "Count"}}
	counts, unexplained := g.CountCauses()
	for _, c := range counts {
		l.rows = append(l.rows, []string{c.Name, strconv.Itoa(c.Count)})
	}
	if len(counts) > 0 && unexplained > 0 {
		l.rows = append(l.rows, []string{"no cause confirmed", strconv.Itoa(unexplained)})
	}
	return l
}

func identicalList(g *result.Class) list {
	l := list{headings: []string{"Identical sources"}}
	for _, names := range g.Identical() {
		l.rows = append(l.rows, []string{safetext.Line(safetext.List(names, 20))})
	}
	return l
}

// unscoredList has those for whom a zero would be unfair. It leaves out interrupted ones.
func unscoredList(g *result.Class) list {
	l := list{headings: []string{"These have no score, and need your eye", "Why"}}
	for _, s := range g.Submissions {
		if !s.Interrupted() && s.Score == nil {
			l.rows = append(l.rows, []string{s.Name, whyUnscored(&s)})
		}
	}
	return l
}

// adjustedList has the way from each raw score that was adjusted to the final one.
func adjustedList(g *result.Class) list {
	l := list{headings: []string{"Adjusted", "How"}}
	for _, s := range g.Submissions {
		if len(s.Adjustments) > 0 {
			way := fmt.Sprintf("%s -> %s: %s", cmp.Or(cell(s.RawScore), "no score"), cmp.Or(cell(s.Score), "no score"), describeAdjustments(&s))
			l.rows = append(l.rows, []string{s.Name, way})
		}
	}
	return l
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
	if s.ForgivenScore != nil && *s.ForgivenScore > 0 {
		why += fmt.Sprintf("; with the format mended it would score %v", s.ForgivenScore)
	}
	return why
}

// classSummary returns one line that counts the outcomes: the accepted first, and then the commonest.
func classSummary(g *result.Class) string {
	var outcomes []checker.Outcome
	counts := map[checker.Outcome]int{}
	for _, s := range g.Submissions {
		if counts[s.Outcome]++; counts[s.Outcome] == 1 {
			outcomes = append(outcomes, s.Outcome)
		}
	}
	slices.SortStableFunc(outcomes, func(a, b checker.Outcome) int { return counts[b] - counts[a] })
	var parts []string
	for _, o := range outcomes {
		if part := fmt.Sprint(counts[o], " ", label(o)); o.Accepted() {
			parts = slices.Insert(parts, 0, part)
		} else {
			parts = append(parts, part)
		}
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
