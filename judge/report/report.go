// Package report turns the judge's results into text, JSON, JUnit XML, CSV,
// Markdown and HTML. Each format reads the same results, so they agree.
package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/sandbox"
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

// Setting is what results were obtained under.
type Setting struct {
	Tool      string // boxjudge's version
	Suite     *cases.Suite
	Isolation sandbox.Isolation // empty if no program ran
}

func (s Setting) String() string {
	text := fmt.Sprintf("suite %s, seed %d", s.Suite.Name, s.Suite.Seed)
	if s.Isolation != "" {
		text += fmt.Sprintf(", isolation %s", s.Isolation)
	}
	return text
}

// Grading is the results of a class.
type Grading struct {
	Setting
	Results []judge.Result
}

// Formats implements [Report].
func (*Grading) Formats() []Format { return []Format{JSON, JUnit, CSV, Markdown, HTML} }

// Write implements [Report].
func (g *Grading) Write(w io.Writer, format Format) error {
	switch format {
	case JSON:
		return g.writeJSON(w)
	case JUnit:
		return writeJUnit(w, g.junit())
	case CSV:
		return writeCSV(w, g.rows())
	case Markdown:
		return g.writeMarkdown(w)
	case HTML:
		return writePage(w, len(g.Results), g.page)
	}
	return unsupported(format)
}

// Complete reports whether every submission has its verdict.
func (g *Grading) Complete() bool {
	return !slices.ContainsFunc(g.Results, func(r judge.Result) bool { return r.Interrupted() })
}

// tally is how many submissions had one outcome.
type tally struct {
	checker.Outcome
	count int
}

// tallies puts the accepted first, and then the commonest mistakes.
func (g *Grading) tallies() (tallies []tally) {
	for _, r := range g.Results {
		i := slices.IndexFunc(tallies, func(t tally) bool { return t.Outcome == r.Outcome })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, tally{Outcome: r.Outcome})
		}
		tallies[i].count++
	}
	rank := func(t tally) int {
		if t.Accepted() {
			return -len(g.Results) - 1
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
	return fmt.Sprintf("%s: %s", Count(len(g.Results), "submission"), strings.Join(parts, ", "))
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func label(o checker.Outcome) string { return cmp.Or(o.String(), "interrupted") }

// scoreOf returns nil where there is no score.
func scoreOf(r *judge.Result) *cases.Points {
	if score, scored := r.Score(); scored {
		return &score
	}
	return nil
}

func scoreText(r *judge.Result, suite *cases.Suite) string {
	if score, scored := r.Score(); scored {
		return fmt.Sprintf("%v/%v", score, suite.MaxScore())
	}
	return "-"
}

// Regression is the results of testing suites.
type Regression struct {
	Suites []SuiteChecks
}

// SuiteChecks is the checks of one suite.
type SuiteChecks struct {
	Setting
	Checks []judge.Check
}

// Formats implements [Report].
func (*Regression) Formats() []Format { return (*Grading)(nil).Formats() }

// Write implements [Report].
func (r *Regression) Write(w io.Writer, format Format) error {
	switch format {
	case JSON:
		return writeJSON(w, r.json())
	case JUnit:
		return writeJUnit(w, r.junit())
	case CSV:
		return writeCSV(w, r.rows())
	case Markdown:
		return r.writeMarkdown(w)
	case HTML:
		return writePage(w, 0, r.page)
	}
	return unsupported(format)
}

// Count returns how many checks have a status.
func (r *Regression) Count(status judge.Status) (count int) {
	for _, s := range r.Suites {
		for _, c := range s.Checks {
			if c.Status == status {
				count++
			}
		}
	}
	return count
}

// Summary returns one line that counts the statuses.
func (r *Regression) Summary() string {
	text := fmt.Sprintf("%s passed, %d failed", Count(r.Count(judge.Passed), "check"), r.Count(judge.Failed))
	if n := r.Count(judge.Errored); n > 0 {
		text += ", " + Count(n, "judge error")
	}
	if n := r.Count(judge.Interrupted); n > 0 {
		text += fmt.Sprintf(", %d interrupted", n)
	}
	return text
}

func mismatch(c *judge.Check) string {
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
		return writeJSON(w, c.json())
	case HTML:
		return writePage(w, len(c.Results), c.page)
	default:
		return unsupported(format)
	}
}
