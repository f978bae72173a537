package report

import (
	"errors"
	"fmt"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// Difference is what changed between two reports, in lines that are safe to show.
type Difference struct {
	Changes   []string // of a verdict or a score, who came or went, and who became slower
	Notes     []string // what else differs, and may explain them
	Unchanged int
}

// side is one of the two reports that are compared.
type side struct {
	result.Header
	settings []*result.Setting
	entries  []entry
}

// entry is a submission, or a check of a regression run.
type entry struct {
	key, name, result, source string
	cases                     []result.Case
}

func newSide(stored result.Stored) (s side) {
	if g := stored.Class; g != nil {
		s.Header, s.settings = g.Header, []*result.Setting{&g.Setting}
		for i := range g.Submissions {
			s.entries = append(s.entries, newEntry(&g.Submissions[i]))
		}
		return s
	}
	s.Header = stored.Regression.Header
	for _, suite := range stored.Regression.Suites {
		s.settings = append(s.settings, &suite.Setting)
		for _, c := range suite.Checks {
			e := entry{result: c.Found}
			if c.Submission != nil {
				e = newEntry(c.Submission)
			}
			e.name, e.result = fmt.Sprintf("%s: %s %s", suite.Suite, c.Kind, c.Name), fmt.Sprintf("%s (%s)", e.result, c.Status)
			e.key = e.name
			s.entries = append(s.entries, e)
		}
	}
	return s
}

func newEntry(s *result.Submission) entry {
	score := "no score"
	if s.Score != nil {
		score = scoreText(s)
	}
	return entry{result.Identity(s.Name, s.ID), s.Name, label(s.Outcome) + ", " + score, s.SourceHash, s.Cases}
}

// Compare returns what changed from one report to another. If slower is not
// zero, CPU time that grew by that factor is a change too.
func Compare(old, now result.Stored, slower float64) (Difference, error) {
	if (old.Class == nil) != (now.Class == nil) {
		return Difference{}, errors.New("one report is of `grade` and the other of `test`")
	}
	before, after := newSide(old), newSide(now)
	d := Difference{Notes: compareSettings(&before, &after)}
	earlier := map[string][]entry{} // a solution may be listed twice
	for _, e := range before.entries {
		earlier[e.key] = append(earlier[e.key], e)
	}
	for _, e := range after.entries {
		if len(earlier[e.key]) == 0 {
			d.Changes = append(d.Changes, fmt.Sprintf("%s: new, %s", e.name, e.result))
			continue
		}
		d.compare(earlier[e.key][0], e, slower)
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

func (d *Difference) compare(before, after entry, slower float64) {
	source := ""
	if before.source != after.source {
		source = " (the source differs)"
	} else if after.source != "" {
		source = " (same source)"
	}
	var changes []string
	if before.result != after.result {
		changes = append(changes, before.result+" -> "+after.result)
	}
	if old, now := sharedCPU(before.cases, after.cases); slower > 0 && now-old >= NoiseFloor && float64(now) >= slower*float64(old) {
		changes = append(changes, fmt.Sprintf("slower, %d ms -> %d ms of CPU time", old, now))
	}
	if len(changes) > 0 {
		d.Changes = append(d.Changes, fmt.Sprintf("%s: %s%s", after.name, strings.Join(changes, "; "), source))
		return
	}
	if d.Unchanged++; before.source != after.source {
		d.Notes = append(d.Notes, fmt.Sprintf("%s: still %s%s", after.name, after.result, source))
	}
}

// NoiseFloor is the least growth of a program's CPU time that counts as slower.
const NoiseFloor result.Millis = 100

// sharedCPU adds up the cases that both runs have, so that a case more or less is no change of speed.
// Times are recorded in whole milliseconds, so a case counts as at least one.
func sharedCPU(before, after []result.Case) (old, now result.Millis) {
	earlier := map[[2]string]result.Millis{}
	for _, c := range before {
		earlier[[2]string{c.Group, c.Name}] = c.CPU
	}
	for _, c := range after {
		if cpu, shared := earlier[[2]string{c.Group, c.Name}]; shared {
			old, now = old+max(cpu, 1), now+max(c.CPU, 1)
		}
	}
	return old, now
}

func compareSettings(before, after *side) []string {
	join := func(s *side, part func(*result.Setting) string) string {
		var parts []string
		for _, setting := range s.settings {
			parts = append(parts, part(setting))
		}
		return strings.Join(parts, ", ")
	}
	var notes []string
	note := func(what string, part func(*result.Setting) string) {
		if old, now := join(before, part), join(after, part); old != now {
			notes = append(notes, fmt.Sprintf("the %s differs: %s -> %s", what, old, now))
		}
	}
	if note("suite", func(s *result.Setting) string { return fmt.Sprintf("sha256 %.12s", s.SuiteHash) }); notes == nil {
		notes = append(notes, "the suite is the same")
	}
	note("seed", func(s *result.Setting) string { return fmt.Sprint(s.Seed) })
	note("time limit", func(s *result.Setting) string { return fmt.Sprintf("%d ms, wall %d ms", s.Limits.Time, s.Limits.Wall) })
	note("memory limit", func(s *result.Setting) string { return (s.Limits.MemoryKiB * cases.KiB).String() })
	note("output limit", func(s *result.Setting) string { return s.Limits.OutputBytes.String() })
	note("isolation", func(s *result.Setting) string { return string(s.Isolation) })
	if before.Tool != after.Tool {
		notes = append(notes, fmt.Sprintf("the version of boxjudge differs: %s -> %s", before.Tool, after.Tool))
	}
	if !before.Complete || !after.Complete {
		notes = append(notes, "a report is incomplete")
	}
	return notes
}
