package result

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// maxBytes is the size of the largest JSON report that can be read back.
const maxBytes = 512 << 20

// writing is how reports are encoded: as encoding/json would, but with [] for an empty list and null for no verdict.
func writing() json.Options {
	return json.JoinOptions(jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false),
		json.WithMarshalers(json.MarshalToFunc(func(e *jsontext.Encoder, v checker.Verdict) error {
			if v == "" {
				return e.WriteToken(jsontext.Null)
			}
			return e.WriteToken(jsontext.String(string(v)))
		})))
}

// WriteJSON writes a report, or any other document in the same layout. It streams, so the text of a large class is never in memory.
func WriteJSON[T any](w io.Writer, document T) error {
	return json.MarshalEncode(jsontext.NewEncoder(w, writing(), jsontext.WithIndent("  ")), document)
}

// Stored is a JSON report that was read back. One of its fields is set.
type Stored struct {
	Class      *Class
	Regression *Regression
}

// Read reads a JSON report of `grade` or `test`, of this release or an earlier one.
func Read(r io.Reader) (Stored, error) {
	var document struct {
		Class
		Suites []*SuiteChecks `json:"suites"`
	}
	err := json.UnmarshalDecode(jsontext.NewDecoder(io.LimitReader(maze.Decode(r), maxBytes), jsontext.AllowInvalidUTF8(true)), &document)
	if last := len(document.Submissions) - 1; err != nil && document.Checkpoint && last >= 0 {
		document.Submissions, err = document.Submissions[:last], nil // a power cut may have torn the last one
	}
	switch {
	case document.Version > Version:
		return Stored{}, fmt.Errorf("the report has version %d, and this boxjudge reads up to %d; upgrade boxjudge", document.Version, Version)
	case err != nil:
		return Stored{}, fmt.Errorf("not a whole JSON report of at most %d MiB: %w", maxBytes>>20, err)
	case document.Version >= 1 && document.Submissions != nil:
		return Stored{Class: &document.Class}, nil
	case document.Version >= 1 && document.Suites != nil && !slices.Contains(document.Suites, nil):
		return Stored{Regression: &Regression{document.Header, document.Suites}}, nil
	}
	return Stored{}, errors.New("not a JSON report of `boxjudge grade` or `boxjudge test`")
}

// ReadClass reads a JSON report of `grade`.
func ReadClass(r io.Reader) (*Class, error) {
	stored, err := Read(r)
	if err == nil && stored.Class == nil {
		err = errors.New("this is a report of `boxjudge test`, not of `boxjudge grade`")
	}
	return stored.Class, err
}
