package page

import (
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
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
	Dialog  string // its id
	Name    string
	Facts   []string
	Search  string
	Filters string // the numbers of those that keep the row
	Score   *cases.Points
	Badge   badge
	Causes  []result.Cause
	Cells   []cell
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

// addRow adds a submission to the table, and its dialog to the page.
func (s *sheet) addRow(board *scoreboard, setting *result.Setting, sub *result.Submission, dialog string) *scoreRow {
	var facts []string
	if len(sub.SameAs) > 0 {
		facts = append(facts, "same sources as "+safetext.Clip(strings.Join(sub.SameAs, ", "), 200))
	}
	s.addDialog(dialog, s.showSubmission(setting.View(sub, result.AllGroups), facts...))
	row := scoreRow{
		Dialog: dialog, Name: sub.Name, Facts: rowFacts(sub), Search: strings.TrimSpace(sub.Name + " " + sub.ID),
		Filters: board.filtersOf(sub), Score: sub.Score, Badge: badgeOf(sub.Outcome), Causes: sub.Causes,
	}
	if sub.Score == nil {
		row.Badge.Tone = odd
	}
	for i, g := range sub.Groups {
		c := cell{Group: g.Name, Number: i + 1}
		if !g.Accepted() {
			c.Verdict = badge{string(g.Verdict), badgeOf(g.Outcome).Tone}
		}
		row.Cells = append(row.Cells, c)
	}
	board.Rows = append(board.Rows, row)
	return &board.Rows[len(board.Rows)-1]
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
	if len(sub.SameAs) > 0 {
		facts = append(facts, "same sources as another")
	}
	return facts
}
