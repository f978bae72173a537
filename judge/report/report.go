// Package report turns a record into text, JSON, JUnit XML, CSV, Markdown and
// HTML. Each format reads the same record, so they agree.
package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/record"
)

// Format is a kind of report file, named by its extension.
type Format string

// The formats.
const (
	JSON     Format = ".json"
	JUnit    Format = ".xml"
	CSV      Format = ".csv"
	Markdown Format = ".md"
	HTML     Format = ".html"
)

// Report is the results of one command.
type Report interface {
	// Formats lists the formats that Write takes. The results need not be there yet.
	Formats() []Format
	Write(w io.Writer, format Format) error
}

// FormatOf returns the format that a path's extension picks.
func FormatOf(r Report, path string) (Format, error) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	if !slices.Contains(r.Formats(), format) {
		return "", fmt.Errorf("the report %s must end in one of %v", path, r.Formats())
	}
	return format, nil
}

func unsupported(format Format) error { return fmt.Errorf("this report has no format %q", format) }

// Grading writes the reports of a class.
type Grading struct {
	*record.Grading
	// Reveal puts failures in hidden groups on the students' pages too.
	Reveal bool
}

// Formats implements [Report].
func (*Grading) Formats() []Format { return []Format{JSON, JUnit, CSV, Markdown, HTML} }

// Write implements [Report].
func (g *Grading) Write(w io.Writer, format Format) error {
	switch format {
	case JSON:
		return g.WriteJSON(w)
	case JUnit:
		return writeJUnit(w, g.junit())
	case CSV:
		return writeCSV(w, g.rows())
	case Markdown:
		return g.writeMarkdown(w)
	case HTML:
		return page.Class(w, g.Grading)
	}
	return unsupported(format)
}

// tally is how many submissions had one outcome.
type tally struct {
	checker.Outcome
	count int
}

// tallies counts the submissions by outcome: the accepted first, and then the commonest mistakes.
func (g *Grading) tallies() (tallies []tally) {
	for _, r := range g.Submissions {
		i := slices.IndexFunc(tallies, func(t tally) bool { return t.Outcome == r.Outcome() })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, tally{Outcome: r.Outcome()})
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

// Summary returns one line that counts the outcomes.
func (g *Grading) Summary() string {
	var parts []string
	for _, t := range g.tallies() {
		parts = append(parts, fmt.Sprintf("%d %s", t.count, label(t.Outcome)))
	}
	return fmt.Sprintf("%s: %s", safetext.Count(len(g.Submissions), "submission"), strings.Join(parts, ", "))
}

func label(o checker.Outcome) string { return cmp.Or(o.String(), "interrupted") }

func scoreText(s *record.Submission) string {
	if s.Score == nil {
		return "-"
	}
	return fmt.Sprintf("%v/%v", *s.Score, s.MaxScore)
}

// Regression writes the reports of testing suites.
type Regression struct{ *record.Regression }

// Formats implements [Report].
func (*Regression) Formats() []Format { return (*Grading)(nil).Formats() }

// Write implements [Report].
func (r *Regression) Write(w io.Writer, format Format) error {
	switch format {
	case JSON:
		return record.WriteJSON(w, r.Regression)
	case JUnit:
		return writeJUnit(w, r.junit())
	case CSV:
		return writeCSV(w, r.rows())
	case Markdown:
		return r.writeMarkdown(w)
	case HTML:
		return page.Regression(w, r.Regression, r.Summary())
	}
	return unsupported(format)
}

// Summary returns one line that counts the statuses.
func (r *Regression) Summary() string {
	text := fmt.Sprintf("%s passed, %d failed", safetext.Count(r.Count(judge.Passed), "check"), r.Count(judge.Failed))
	if n := r.Count(judge.Errored); n > 0 {
		text += ", " + safetext.Count(n, "judge error")
	}
	if n := r.Count(judge.Interrupted); n > 0 {
		text += fmt.Sprintf(", %d interrupted", n)
	}
	return text
}

func mismatch(c *record.Check) string {
	return fmt.Sprintf("expected %s, found %s", c.Expected, cmp.Or(c.Found, "nothing yet"))
}

// Checking is the results of checking one output, or several answers to one maze.
type Checking struct {
	Tool    string
	Results []checker.Result
}

// Formats implements [Report].
func (*Checking) Formats() []Format { return []Format{JSON, HTML} }

// Write implements [Report].
func (c *Checking) Write(w io.Writer, format Format) error {
	switch format {
	case JSON:
		return record.WriteJSON(w, record.NewChecking(c.Tool, c.Results))
	case HTML:
		return page.Checking(w, record.NewChecking(c.Tool, c.Results))
	default:
		return unsupported(format)
	}
}
