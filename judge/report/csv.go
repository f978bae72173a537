package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
)

// writeCSV starts with a byte-order mark, without which Excel does not read UTF-8.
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

func (g *Grading) rows() [][]string {
	header := []string{"name", "id", "language", "verdict", "reason", "score", "max_score"}
	names := safetext.Names{"seed": 1, "isolation": 1}
	for _, column := range header {
		names.Unique(column)
	}
	for _, group := range g.Suite.Groups {
		header = append(header, names.Unique(group.Name))
	}
	rows := [][]string{append(header, "seed", "isolation")}
	for i := range g.Results {
		rows = append(rows, append(g.row(&g.Results[i]), fmt.Sprint(g.Suite.Seed), string(g.Isolation)))
	}
	return rows
}

func (g *Grading) row(r *judge.Result) []string {
	total, groups := "", make([]string, len(g.Suite.Groups))
	if score, scored := r.Score(); scored {
		total = score.String()
		for i := range groups {
			if groups[i] = "0"; i < len(r.Groups) {
				groups[i] = r.Groups[i].Score().String()
			}
		}
	}
	verdict := string(r.Verdict)
	if r.Interrupted() {
		verdict = label(r.Outcome)
	}
	return append([]string{r.Name, r.ID, string(r.Language), verdict, string(r.Reason), total, g.Suite.MaxScore().String()}, groups...)
}

func (r *Regression) rows() [][]string {
	rows := [][]string{{"suite", "kind", "name", "place", "status", "expected", "found", "seed", "isolation"}}
	for _, s := range r.Suites {
		for _, c := range s.Checks {
			rows = append(rows, []string{
				s.Suite.Name, string(c.Kind), c.Name, c.Place.String(), string(c.Status), c.Expected, c.Found, fmt.Sprint(s.Suite.Seed), string(s.Isolation),
			})
		}
	}
	return rows
}
