package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// MaxStoredBytes is the size of the largest JSON report that can be read back.
const MaxStoredBytes = 512 << 20

// Stored is as much of a JSON report as a comparison needs.
type Stored struct {
	headerJSON
	isRegression bool
	settings     []settingJSON
	entries      []entry
}

// entry is a submission, or a check of a regression run.
type entry struct {
	key, name, result, source string
}

// storedSubmission leaves out the cases, which are most of a report.
type storedSubmission struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	checker.Outcome
	SourceHash string        `json:"source_sha256"`
	Score      *cases.Points `json:"score"`
	MaxScore   cases.Points  `json:"max_score"`
}

type storedSuite struct {
	settingJSON
	Checks []struct {
		checkJSON
		Submission *storedSubmission `json:"submission"`
	} `json:"checks"`
}

// ReadStored reads a JSON report of `grade` or `test`.
func ReadStored(r io.Reader) (*Stored, error) {
	var document struct {
		headerJSON
		settingJSON
		Submissions []storedSubmission `json:"submissions"`
		Suites      []storedSuite      `json:"suites"`
	}
	err := json.NewDecoder(io.LimitReader(maze.Decode(r), MaxStoredBytes)).Decode(&document)
	switch {
	case document.Version > JSONVersion:
		return nil, fmt.Errorf("the report has version %d, and this boxjudge reads up to %d; upgrade boxjudge", document.Version, JSONVersion)
	case err != nil:
		return nil, fmt.Errorf("not a whole JSON report of at most %d MiB: %w", MaxStoredBytes>>20, err)
	case document.Version < 1 || document.Submissions == nil && document.Suites == nil:
		return nil, errors.New("not a JSON report of `boxjudge grade` or `boxjudge test`")
	}
	stored := &Stored{headerJSON: document.headerJSON, isRegression: document.Suites != nil}
	if document.Submissions != nil {
		stored.settings = append(stored.settings, document.settingJSON)
	}
	for _, s := range document.Submissions {
		e := s.entry(s.Name)
		if s.ID != "" { // the name changes when a namesake joins the class
			e.key = "id " + s.ID
		}
		stored.entries = append(stored.entries, e)
	}
	for _, suite := range document.Suites {
		stored.addSuite(suite)
	}
	return stored, nil
}

func (s *Stored) addSuite(suite storedSuite) {
	s.settings = append(s.settings, suite.settingJSON)
	for _, c := range suite.Checks {
		name := fmt.Sprintf("%s: %s %s", suite.Suite, c.Kind, c.Name)
		e := entry{key: name, name: name, result: c.Found}
		if c.Submission != nil {
			e = c.Submission.entry(name)
		}
		e.result += fmt.Sprintf(" (%s)", c.Status)
		s.entries = append(s.entries, e)
	}
}

func (s storedSubmission) entry(name string) entry {
	score := "no score"
	if s.Score != nil {
		score = fmt.Sprintf("%v/%v", *s.Score, s.MaxScore)
	}
	return entry{name, name, label(s.Outcome) + ", " + score, s.SourceHash}
}

// Difference is what changed between two reports, in lines that are safe to show.
type Difference struct {
	Changes   []string // of a verdict or a score, or who came or went
	Notes     []string // what else differs, and may explain them
	Unchanged int
}

// Compare returns what changed from the report before to the one after.
func Compare(before, after *Stored) (Difference, error) {
	if before.isRegression != after.isRegression {
		return Difference{}, errors.New("one report is of `grade` and the other of `test`")
	}
	d := Difference{Notes: compareSettings(before, after)}
	earlier := map[string][]entry{} // a solution may be listed twice
	for _, e := range before.entries {
		earlier[e.key] = append(earlier[e.key], e)
	}
	for _, e := range after.entries {
		if len(earlier[e.key]) == 0 {
			d.Changes = append(d.Changes, fmt.Sprintf("%s: new, %s", e.name, e.result))
			continue
		}
		d.compare(earlier[e.key][0], e)
		earlier[e.key] = earlier[e.key][1:]
	}
	for _, e := range before.entries {
		for _, gone := range earlier[e.key] {
			d.Changes = append(d.Changes, fmt.Sprintf("%s: gone, was %s", gone.name, gone.result))
		}
		delete(earlier, e.key)
	}
	for _, lines := range [][]string{d.Changes, d.Notes} {
		for i, line := range lines {
			lines[i] = safetext.Line(safetext.Clip(line, 1000))
		}
	}
	return d, nil
}

func (d *Difference) compare(before, after entry) {
	source := ""
	if before.source != after.source {
		source = " (the source differs)"
	} else if after.source != "" {
		source = " (same source)"
	}
	if before.result != after.result {
		d.Changes = append(d.Changes, fmt.Sprintf("%s: %s -> %s%s", after.name, before.result, after.result, source))
		return
	}
	if d.Unchanged++; before.source != after.source {
		d.Notes = append(d.Notes, fmt.Sprintf("%s: still %s%s", after.name, after.result, source))
	}
}

func compareSettings(before, after *Stored) []string {
	join := func(s *Stored, part func(settingJSON) string) string {
		var parts []string
		for _, setting := range s.settings {
			parts = append(parts, part(setting))
		}
		return strings.Join(parts, ", ")
	}
	var notes []string
	note := func(what string, part func(settingJSON) string) {
		if old, now := join(before, part), join(after, part); old != now {
			notes = append(notes, fmt.Sprintf("the %s differs: %s -> %s", what, old, now))
		}
	}
	if note("suite", func(s settingJSON) string { return fmt.Sprintf("sha256 %.12s", s.SuiteHash) }); notes == nil {
		notes = append(notes, "the suite is the same")
	}
	note("seed", func(s settingJSON) string { return fmt.Sprint(s.Seed) })
	note("time limit", func(s settingJSON) string { return fmt.Sprintf("%d ms, wall %d ms", s.Limits.TimeMS, s.Limits.WallMS) })
	note("memory limit", func(s settingJSON) string { return (s.Limits.MemoryKiB * cases.KiB).String() })
	note("output limit", func(s settingJSON) string { return s.Limits.OutputBytes.String() })
	note("isolation", func(s settingJSON) string { return string(s.Isolation) })
	if before.Tool != after.Tool {
		notes = append(notes, fmt.Sprintf("the version of boxjudge differs: %s -> %s", before.Tool, after.Tool))
	}
	if !before.Complete || !after.Complete {
		notes = append(notes, "a report is incomplete")
	}
	return notes
}
