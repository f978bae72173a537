package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// The functions in this file write what a terminal shows of a class.

// Reused says how many results were taken over, and why the other students are graded, the commonest reason first.
func (t *Text) Reused(reused int, namesByReason map[string][]string) {
	t.printf("reused %s\n", safetext.Count(reused, "result"))
	commonestFirst := func(a, b string) int { return cmp.Or(len(namesByReason[b])-len(namesByReason[a]), cmp.Compare(a, b)) }
	for _, reason := range slices.SortedFunc(maps.Keys(namesByReason), commonestFirst) {
		t.printf("grading %d (%s): %s\n", len(namesByReason[reason]), reason, safetext.List(namesByReason[reason], 5))
	}
	t.printf("\n")
}

const (
	languageWidth = 12
	verdictWidth  = len("CE unreadable-submission")
)

// BeginClass writes the head of the result table, with any remark on the suite.
func (t *Text) BeginClass(setting *result.Setting, remark string, names []string) {
	const widestName = 40
	t.nameWidth = len("SUBMISSION")
	for _, name := range names {
		t.nameWidth = max(t.nameWidth, min(uniseg.StringWidth(name), widestName))
	}
	t.printf("%s\n\n", strings.TrimSpace(setting.Describe()+"\n"+remark))
	t.tableRow("SUBMISSION", "LANGUAGE", pad("VERDICT", verdictWidth), "SCORE", "CPU", "MEMORY", "")
}

func (t *Text) tableRow(name, language, verdict, score, cpu, memory, remarks string) {
	row := fmt.Sprintf("%s  %s  %s  %7s  %7s  %7s  %s", pad(name, t.nameWidth), pad(language, languageWidth), verdict, score, cpu, memory, remarks)
	t.printf("%s\n", strings.TrimRight(row, " "))
}

// Submission writes a row of the table, with the most CPU time and memory of any case but a missed bonus.
func (t *Text) Submission(r *result.Submission) {
	cpu, memory := "-", "-"
	if r.Ran() {
		var longest result.Millis
		var largestKiB cases.Bytes
		for _, c := range r.Cases {
			if !c.MissesBonus() {
				longest, largestKiB = max(longest, c.CPU), max(largestKiB, c.MemoryKiB)
			}
		}
		cpu, memory = fmt.Sprintf("%d ms", longest), fmt.Sprintf("%d MiB", mebibytes(largestKiB))
	}
	language := string(r.Language)
	if r.Dialect != "" {
		language += " " + r.Dialect
	}
	overhang := max(0, len(language)-languageWidth) // taken from the verdict's room, so that the figures stay in their columns
	verdict := t.paint(statusOf(r.Outcome), pad(label(r.Outcome), verdictWidth-overhang))
	t.tableRow(r.Name, cmp.Or(language, "-"), verdict, scoreText(r), cpu, memory, r.Remarks())
}

// EndClass explains each rejection, sums up, and lists the submissions that have no score.
func (t *Text) EndClass(g *result.Class) {
	for _, r := range g.Submissions {
		if r.Rejected() || r.Fault != nil {
			t.printf("\n%s\n%s%s", t.paint(statusOf(r.Outcome), "--- "+r.Name), gradedFiles(&r), safetext.Block(r.Explanation))
			t.failedGroups(&r)
		}
	}
	if len(g.Submissions) > 1 {
		t.list(causeList(g), func(row []string) string { return fmt.Sprintf("%4s  %s", row[1], safetext.Line(row[0])) })
	}
	byName := func(row []string) string { return pad(row[0], t.nameWidth) + "  " + row[1] }
	t.list(identicalList(g), func(row []string) string { return row[0] })
	t.list(adjustedList(g), byName)
	t.printf("\n%s%s\n", describeBonuses(g), classSummary(g))
	unscored := unscoredList(g)
	unscored.headings[0] = t.paint(result.Errored, unscored.headings[0])
	t.list(unscored, byName)
}

func (t *Text) list(l list, line func(row []string) string) {
	if len(l.rows) > 0 {
		t.printf("\n%s:\n", l.headings[0])
	}
	for _, row := range l.rows {
		t.printf("  %s\n", line(row))
	}
}

// gradedFiles returns a line that names the files, or "" where the submission is named after its one file.
func gradedFiles(r *result.Submission) string {
	if len(r.Files) == 0 || len(r.Files) == 1 && strings.Contains(r.Name, r.Files[0]) {
		return ""
	}
	return "graded: " + safetext.Line(safetext.List(r.Files, 8)) + "\n"
}

// describeBonuses says how many submissions earned each bonus. Of a single submission that missed one, it says why.
func describeBonuses(g *result.Class) (text string) {
	for i, group := range g.Groups {
		if !group.Bonus {
			continue
		}
		earned := 0
		for _, r := range g.Submissions {
			if i < len(r.Groups) && r.Groups[i].Accepted() {
				earned++
			}
		}
		outcome := fmt.Sprintf("earned by %d of %d", earned, len(g.Submissions))
		if len(g.Submissions) == 1 {
			if c := g.Submissions[0].FirstFailure(group.Name); c != nil {
				outcome = "missed: " + c.Failure.Headline
			}
		}
		text += fmt.Sprintf("bonus %s (+%v): %s\n", group.Name, group.Points, outcome)
	}
	return text
}

func (t *Text) failedGroups(r *result.Submission) {
	var failed []string
	required := slices.DeleteFunc(slices.Clone(r.Groups), func(g result.GroupScore) bool { return g.Bonus })
	for _, g := range required {
		if !g.Accepted() {
			failed = append(failed, g.Name)
		}
	}
	if c := r.Deciding(); c != nil && c.Rerun {
		t.printf("  this is from a second run, with nothing else being graded\n")
	}
	if len(failed) > 1 {
		t.printf("\n  failed %d of %d: %s\n", len(failed), len(required), safetext.List(failed, 12))
	}
}
