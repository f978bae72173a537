// Package report writes what instructors read: text for a terminal, JSON, JUnit XML, CSV, Markdown and
// HTML. Each is a function of the same result, so they agree. The package feedback writes for students.
package report

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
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

// FormatOf returns the format that a path's extension picks.
func FormatOf(path string) Format { return Format(strings.ToLower(filepath.Ext(path))) }

// Report is a result with the formats that it can be written in. The result is read only when it is written.
type Report struct {
	kind    output.Kind
	formats map[Format]output.Content
}

// OfClass returns the report of `grade`.
func OfClass(c *result.Class) Report {
	return Report{output.ClassReport, map[Format]output.Content{
		JSON:     func(w io.Writer) error { return result.WriteJSON(w, c) },
		JUnit:    func(w io.Writer) error { return writeClassJUnit(w, c) },
		CSV:      func(w io.Writer) error { return writeCSV(w, classRows(c)) },
		Markdown: func(w io.Writer) error { return writeClassMarkdown(w, c) },
		HTML:     func(w io.Writer) error { return page.Class(w, c) },
	}}
}

// OfRegression returns the report of `test`.
func OfRegression(r *result.Regression) Report {
	return Report{output.RegressionReport, map[Format]output.Content{
		JSON:     func(w io.Writer) error { return result.WriteJSON(w, r) },
		JUnit:    func(w io.Writer) error { return writeRegressionJUnit(w, r) },
		CSV:      func(w io.Writer) error { return writeCSV(w, regressionRows(r)) },
		Markdown: func(w io.Writer) error { return writeRegressionMarkdown(w, r) },
		HTML:     func(w io.Writer) error { return page.Regression(w, r, regressionSummary(r)) },
	}}
}

// OfChecking returns the report of `check`.
func OfChecking(c *result.Checking) Report {
	return Report{output.CheckReport, map[Format]output.Content{
		JSON: func(w io.Writer) error { return result.WriteJSON(w, c) },
		HTML: func(w io.Writer) error { return page.Checking(w, c) },
	}}
}

// Formats lists the formats that the report has.
func (r Report) Formats() []Format {
	return slices.DeleteFunc([]Format{JSON, JUnit, CSV, Markdown, HTML}, func(f Format) bool { return r.formats[f] == nil })
}

// Write writes the report in one of its formats.
func (r Report) Write(w io.Writer, format Format) error {
	if r.formats[format] == nil {
		return fmt.Errorf("this report has no format %q", format)
	}
	return r.formats[format](w)
}

// AddTo plans a file at each path, in the format of its extension.
func (r Report) AddTo(plan *output.Plan, paths []string) error {
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		content := r.formats[FormatOf(path)]
		if content == nil {
			return fmt.Errorf("the report %s must end in one of %v", path, r.Formats())
		}
		if err := plan.File(path, r.kind, content); err != nil {
			return err
		}
	}
	return nil
}
