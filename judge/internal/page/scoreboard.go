package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// mostColumns is how many groups fit across a printed page. With more, one cell names a submission's failed groups.
const mostColumns = 22

// scoreboard is a table of submissions, with the charts that filter it.
type scoreboard struct {
	Title, NameTitle string
	MaxScore         cases.Points
	Columns          []result.Group // empty where there are too many
	Rows             []scoreRow
	Charts           []chart
}

type scoreRow struct {
	Dialog      string // its id
	Name        string
	Facts       []string
	Search      string
	Filters     string // the numbers of those that keep the row
	Score       *cases.Points
	Badge       badge
	OtherScores []string
	Findings    []result.Finding
	Cells       []cell
}

// cell is a submission's result in a group. Verdict is empty if the group was passed.
type cell struct {
	Group   string
	Number  int
	Verdict badge
}

func newScoreboard(title, nameTitle string, setting *result.Setting) *scoreboard {
	board := &scoreboard{Title: title, NameTitle: nameTitle, MaxScore: setting.MaxScore}
	if len(setting.Groups) <= mostColumns {
		board.Columns = setting.Groups
	}
	return board
}

// addRow adds a submission to the table. Its links open a dialog.
func (b *scoreboard) addRow(sub *result.Submission, dialog string) *scoreRow {
	row := scoreRow{
		Dialog: dialog, Name: sub.Name, Facts: rowFacts(sub), Search: strings.TrimSpace(sub.Name + " " + sub.ID),
		Filters: b.filtersOf(sub), Score: sub.Score, Badge: badgeOf(sub.Outcome), Findings: sub.Findings(),
		OtherScores: otherScores(sub),
	}
	if sub.Score == nil {
		row.Badge.Tone = odd
	}
	for i, g := range sub.Groups {
		c := cell{Group: g.Name, Number: i + 1}
		if g.NotRun {
			c.Verdict = badge{"–", odd}
		} else if !g.Accepted() {
			c.Verdict = badge{string(g.Verdict), badgeOf(g.Outcome).Tone}
		}
		row.Cells = append(row.Cells, c)
	}
	b.Rows = append(b.Rows, row)
	return &b.Rows[len(b.Rows)-1]
}

// filtersOf starts with filter 0, which keeps everyone.
func (b *scoreboard) filtersOf(sub *result.Submission) string {
	numbers := []string{"0"}
	for _, c := range b.Charts {
		for _, bar := range c.Bars {
			if bar.has(sub) {
				numbers = append(numbers, strconv.Itoa(bar.Number))
			}
		}
	}
	return strings.Join(numbers, " ")
}

func rowFacts(sub *result.Submission) []string {
	facts := handInFacts(sub.ID, sub.Origin)
	if sub.Language != "" {
		facts = append(facts, string(sub.Language))
	}
	if hasShortLimits(sub) {
		facts = append(facts, "short limits")
	}
	if hasUnrunGroups(sub) {
		facts = append(facts, "not run to the end")
	}
	if len(sub.SameAs) > 0 {
		facts = append(facts, "same sources as another")
	}
	return facts
}

func otherScores(sub *result.Submission) (scores []string) {
	if sub.RawScore != nil && len(sub.Adjustments) > 0 {
		scores = append(scores, fmt.Sprint("raw ", *sub.RawScore))
	}
	if losesByFormat(sub) {
		scores = append(scores, fmt.Sprint(*sub.ForgivenScore, " if mended"))
	}
	return scores
}

func losesByFormat(sub *result.Submission) bool {
	return sub.ForgivenScore != nil && (sub.Measured() == nil || *sub.ForgivenScore > *sub.Measured())
}

func hasShortLimits(sub *result.Submission) bool {
	return slices.ContainsFunc(sub.Groups, func(g result.GroupScore) bool { return g.ShortLimits })
}

func hasUnrunGroups(sub *result.Submission) bool {
	return slices.ContainsFunc(sub.Groups, func(g result.GroupScore) bool { return g.NotRun })
}
