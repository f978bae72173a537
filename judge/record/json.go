package record

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/boxjudge/reference/maze"
)

// MaxBytes is the size of the largest JSON report that can be read back.
const MaxBytes = 512 << 20

const indent = "  "

// WriteJSON writes a record of `test` or `check`, or any other document, in the layout of the reports.
func WriteJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", indent)
	return encoder.Encode(document)
}

// WriteJSON writes the JSON report. It encodes one submission at a time, so that
// the text of a large class is never in memory at once.
func (g *Grading) WriteJSON(w io.Writer) error {
	empty := *g
	empty.Submissions = []Submission{}
	text, err := json.MarshalIndent(empty, "", indent)
	if err != nil {
		return err
	}
	end, out := bytes.LastIndexByte(text, ']'), bufio.NewWriter(w)
	fmt.Fprintf(out, "%s", text[:end])
	for i := range g.Submissions {
		submission, err := json.MarshalIndent(&g.Submissions[i], indent+indent, indent)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\n%s%s", ","[:min(i, 1)], indent+indent, submission)
	}
	fmt.Fprintf(out, "\n%s%s\n", indent, text[end:])
	return out.Flush()
}

// Stored is a JSON report that was read back. One of its fields is set.
type Stored struct {
	Grading    *Grading
	Regression *Regression
}

// Read reads a JSON report of `grade` or `test`, of this release or an earlier one.
func Read(r io.Reader) (Stored, error) {
	var document struct {
		Grading
		Suites []*SuiteChecks `json:"suites"`
	}
	err := json.NewDecoder(io.LimitReader(maze.Decode(r), MaxBytes)).Decode(&document)
	switch {
	case document.Version > Version:
		return Stored{}, fmt.Errorf("the report has version %d, and this boxjudge reads up to %d; upgrade boxjudge", document.Version, Version)
	case err != nil:
		return Stored{}, fmt.Errorf("not a whole JSON report of at most %d MiB: %w", MaxBytes>>20, err)
	case document.Version >= 1 && document.Submissions != nil:
		return Stored{Grading: &document.Grading}, nil
	case document.Version >= 1 && document.Suites != nil && !slices.Contains(document.Suites, nil):
		return Stored{Regression: &Regression{document.Header, document.Suites}}, nil
	}
	return Stored{}, errors.New("not a JSON report of `boxjudge grade` or `boxjudge test`")
}

// ReadGrading reads a JSON report of `grade`.
func ReadGrading(r io.Reader) (*Grading, error) {
	stored, err := Read(r)
	if err == nil && stored.Grading == nil {
		err = errors.New("this is a report of `boxjudge test`, not of `boxjudge grade`")
	}
	return stored.Grading, err
}
