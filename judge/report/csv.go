package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strings"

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

func classRows(g *result.Class) [][]string {
	header := []string{"name", "id", "language", "verdict", "reason", "score", "max_score"}
	names := safetext.Names{"seed": 1, "isolation": 1, "late": 1, "attempts": 1, "files": 1, "same_as": 1}
	for _, column := range header {
		names.Unique(column)
	}
	for _, group := range g.Groups {
		header = append(header, names.Unique(group.Name))
	}
	rows := [][]string{append(header, "seed", "isolation", "late", "attempts", "files", "same_as")}
	for i := range g.Submissions {
		s, late := &g.Submissions[i], ""
		if s.Late {
			late = "late"
		}
		rows = append(rows, append(classRow(g, s), fmt.Sprint(g.Seed), string(g.Isolation), late, fmt.Sprint(max(s.Attempts, 1)),
			strings.Join(s.Files, ", "), strings.Join(s.SameAs, ", ")))
	}
	return rows
}

func classRow(g *result.Class, s *result.Submission) []string {
	total, groups := "", make([]string, len(g.Groups))
	if s.Score != nil {
		total = s.Score.String()
		for i := range groups {
			if groups[i] = "0"; i < len(s.Groups) {
				groups[i] = s.Groups[i].Score.String()
			}
		}
	}
	verdict := label(checker.Outcome{Verdict: s.Verdict})
	return append([]string{s.Name, s.ID, string(s.Language), verdict, string(s.Reason), total, s.MaxScore.String()}, groups...)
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
