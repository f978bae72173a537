package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// writeCSV writes rows for a spreadsheet. A cell that could be taken for a formula gets an apostrophe, and
// the file starts with a byte-order mark, without which Excel does not read UTF-8.
func writeCSV(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	// Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
	formula := regexp.MustCompile(`(^|;)([\s\pZ"]*[-+=@－＋＝＠])`)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = formula.ReplaceAllString(cell, "$1'$2")
		}
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return table.WriteAll(rows)
}

// optionalColumns come last, and only where some submission has something to put there.
func optionalColumns(class *result.Class) (columns []column) {
	for _, c := range []column{
		{"forgiven_score", func(s *result.Submission) string { return cell(s.ForgivenScore) }},
		{"raw_score", func(s *result.Submission) string { return cell(s.RawScore) }},
		{"adjustments", describeAdjustments},
	} {
		if slices.ContainsFunc(class.Submissions, func(s result.Submission) bool { return c.cell(&s) != "" }) {
			columns = append(columns, c)
		}
	}
	return columns
}

type column struct {
	name string
	cell func(*result.Submission) string
}

func cell(score *cases.Points) string {
	if score == nil {
		return ""
	}
	return score.String()
}

func classRows(class *result.Class) [][]string {
	header, optional := []string{"name", "id", "language", "verdict", "reason", "score", "max_score"}, optionalColumns(class)
	after, names := []string{"seed", "isolation", "late", "attempts", "files", "same_as"}, safetext.Names{}
	for _, c := range optional {
		after = append(after, c.name)
	}
	for _, name := range slices.Concat(header, after) {
		names.Unique(name)
	}
	for _, group := range class.Groups {
		header = append(header, names.Unique(group.Name))
	}
	rows := [][]string{append(header, after...)}
	for i := range class.Submissions {
		s, late := &class.Submissions[i], ""
		if s.Late {
			late = "late"
		}
		row := append(scoreCells(s, len(class.Groups)), fmt.Sprint(class.Seed), string(class.Isolation), late, fmt.Sprint(max(s.Attempts, 1)),
			strings.Join(s.Files, ", "), strings.Join(s.SameAs, ", "))
		for _, c := range optional {
			row = append(row, c.cell(s))
		}
		rows = append(rows, row)
	}
	return rows
}

func scoreCells(s *result.Submission, groups int) []string {
	cells := []string{s.Name, s.ID, string(s.Language), label(checker.Outcome{Verdict: s.Verdict}), string(s.Reason), cell(s.Score), s.MaxScore.String()}
	if !s.Ran() {
		return append(cells, slices.Repeat([]string{cell(s.Measured())}, groups)...) // zero, or no score
	}
	for _, g := range s.Groups {
		cells = append(cells, cell(g.Score))
	}
	return cells
}

func regressionRows(r *result.Regression) [][]string {
	rows := [][]string{{"suite", "kind", "name", "place", "status", "expected", "found", "seed", "isolation"}}
	for _, s := range r.Suites {
		for _, c := range s.Checks {
			rows = append(rows, []string{
				s.Suite, string(c.Kind), c.Name, c.Place.String(), string(c.Status), c.Expected, c.Found, fmt.Sprint(s.Seed), string(s.Isolation),
			})
		}
	}
	return rows
}
