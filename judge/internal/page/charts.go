package page

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// chart counts the submissions of a class in several ways. Each of its bars is also a filter of the scoreboard.
type chart struct {
	Title, Note string
	Bars        []bar
	OnlyFilters bool // the chart itself is not drawn
}

type bar struct {
	Label, Meaning string
	has            func(*result.Submission) bool

	Number  int // of its filter, from one
	Count   int
	Percent int // of the chart's longest bar
}

// newCharts leaves out a chart that counts nobody.
func newCharts(g *result.Class) []chart {
	counted := func(bars []bar) []bar {
		longest := 1
		for i := range bars {
			bars[i].Count = countWhere(g, bars[i].has)
			longest = max(longest, bars[i].Count)
		}
		for i := range bars {
			bars[i].Percent = 100 * bars[i].Count / longest
		}
		return bars
	}
	commonest := func(bars []bar) []bar {
		bars = slices.DeleteFunc(counted(bars), func(b bar) bool { return b.Count == 0 })
		slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.Count, a.Count) })
		return bars
	}
	charts := slices.DeleteFunc([]chart{
		{Title: "Scores", Bars: counted(scoreBars(g.MaxScore))},
		{Title: "Mistakes", Note: "Each program has exactly the costs of this wrong search.", Bars: commonest(mistakeBars(g))},
		{Title: "Causes", Note: "Each was confirmed by an experiment. A program may have several.", Bars: commonest(causeBars())},
		{Title: "Verdicts", Note: "WA is a wrong answer, and PE an output of the wrong form. Each program counts by its first failure.", Bars: commonest(verdictBars())},
		{Title: "Failed groups", Note: neverRanNote(g), Bars: commonest(groupBars(g.Groups))},
		{Title: "Hand-ins", Bars: commonest(handInBars()), OnlyFilters: true},
	}, func(c chart) bool { return len(c.Bars) == 0 })
	number := 0
	for _, c := range charts {
		for i := range c.Bars {
			number++
			c.Bars[i].Number = number
		}
	}
	return charts
}

func countWhere(g *result.Class, has func(*result.Submission) bool) (n int) {
	for i := range g.Submissions {
		if has(&g.Submissions[i]) {
			n++
		}
	}
	return n
}

func scoreBars(full cases.Points) []bar {
	scored := func(label string, within func(cases.Points) bool) bar {
		return bar{Label: label, has: func(s *result.Submission) bool { return s.Score != nil && within(*s.Score) }}
	}
	const bands = 5
	edge := func(band int) cases.Points { return (full * cases.Points(band) / bands).Plus(0) }
	bars := []bar{scored("Full marks", func(p cases.Points) bool { return p >= full })}
	for band := bands - 1; band >= 0 && full > 0; band-- {
		label := fmt.Sprintf("%v to under %v", edge(band), edge(band+1))
		if band == 0 {
			label = fmt.Sprintf("Over 0, under %v", edge(1))
		}
		bars = append(bars, scored(label, func(p cases.Points) bool { return p > 0 && edge(band) <= p && p < edge(band+1) }))
	}
	return append(bars,
		scored("Zero", func(p cases.Points) bool { return p == 0 && full > 0 }),
		bar{Label: "No score", has: func(s *result.Submission) bool { return s.Score == nil }})
}

func mistakeBars(g *result.Class) (bars []bar) {
	for _, s := range g.Submissions {
		if m := s.Mistake; m != nil && !slices.ContainsFunc(bars, func(b bar) bool { return b.Label == m.Name }) {
			bars = append(bars, bar{Label: m.Name, Meaning: m.Advice, has: func(s *result.Submission) bool { return s.Mistake != nil && s.Mistake.Name == m.Name }})
		}
	}
	return bars
}

func causeBars() (bars []bar) {
	for _, cause := range cases.Causes() {
		bars = append(bars, bar{Label: string(cause), Meaning: cause.Advice(), has: func(s *result.Submission) bool {
			return slices.ContainsFunc(s.Causes, func(c result.Cause) bool { return c.Name == cause })
		}})
	}
	return append(bars, bar{Label: "None confirmed", Meaning: "The program ran and was rejected, and no experiment showed why.",
		has: (*result.Submission).Unexplained})
}

func verdictBars() (bars []bar) {
	outcomes := []checker.Outcome{{}} // an interruption
	for _, verdict := range checker.Verdicts() {
		outcomes = append(outcomes, checker.Outcome{Verdict: verdict})
	}
	for _, reason := range checker.Reasons() {
		outcomes = append(outcomes, reason.Outcome())
	}
	for _, o := range outcomes {
		bars = append(bars, bar{Label: badgeOf(o).Text, Meaning: result.MeaningOf(o), has: func(s *result.Submission) bool { return s.Outcome == o }})
	}
	return bars
}

func groupBars(groups []result.Group) (bars []bar) {
	for i, group := range groups {
		bars = append(bars, bar{Label: group.Name, has: func(s *result.Submission) bool {
			return i < len(s.Groups) && !s.Groups[i].Accepted() && !s.Groups[i].NotRun
		}})
	}
	return bars
}

func handInBars() []bar {
	return []bar{
		{Label: "Late", has: func(s *result.Submission) bool { return s.Late }},
		{Label: "Several attempts", has: func(s *result.Submission) bool { return s.Attempts > 1 }},
		{Label: "Adjusted", has: func(s *result.Submission) bool { return len(s.Adjustments) > 0 }},
		{Label: "The format costs points", has: losesByFormat},
		{Label: "A faulty line", has: func(s *result.Submission) bool { return s.Fault != nil }},
		{Label: "Short limits", has: hasShortLimits},
		{Label: "Not run to the end", has: hasUnrunGroups},
		{Label: "Same sources", has: func(s *result.Submission) bool { return len(s.SameAs) > 0 }},
	}
}

func neverRanNote(g *result.Class) string {
	n := countWhere(g, func(s *result.Submission) bool { return !s.Ran() })
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("This leaves out %s that never ran.", safetext.Count(n, "submission"))
}
