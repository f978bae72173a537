// Package result is what happened in a run, as the plain data of the JSON report.
//
// The engine fills in a [Case] for each run and a [Submission] for each program, and a [Class] collects those.
// Every reader takes these same types, so a stored report serves as well as a fresh one. The rules that readers
// share are here, once: the score, the deciding case, when a hint may help, and the [View] that a student may see.
// docs/reports.md describes the keys.
package result

import (
	"fmt"
	"time"

	"example.com/boxjudge/cases"
)

// Version is the version of the JSON reports. Keys may be added within a version.
const Version = 1

// Command names the command that made a report.
type Command string

// The commands that make reports.
const (
	GradeCommand Command = "grade"
	TestCommand  Command = "test"
	AuditCommand Command = "audit"
	CheckCommand Command = "check"
)

// Header starts every report.
type Header struct {
	Version  int     `json:"version"`
	Command  Command `json:"command"`
	Tool     string  `json:"tool_version"`
	Complete bool    `json:"complete"` // false after an interruption
}

// newHeader returns the header of a report that is complete so far. tool is the version of boxjudge.
func newHeader(command Command, tool string) Header { return Header{Version, command, tool, true} }

// Isolation names the sandbox that programs ran in.
type Isolation string

// Millis is a time in milliseconds.
type Millis int64

// MillisOf rounds down.
func MillisOf(d time.Duration) Millis { return Millis(d.Milliseconds()) }

// Duration returns the same time.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Setting is what programs were judged on.
type Setting struct {
	Suite     string       `json:"suite"`
	SuiteHash string       `json:"suite_sha256"`
	Seed      uint64       `json:"seed"`
	Limits    Limits       `json:"limits"`
	Isolation Isolation    `json:"isolation,omitempty"` // empty if no program ran
	Layout    Layout       `json:"layout,omitempty"`    // empty unless a class was graded
	MaxScore  cases.Points `json:"max_score"`
	Groups    []Group      `json:"groups"`
	// Inputs holds the input of each case that some program failed, by its [Case.FullName] or [Case.InputKey].
	Inputs map[string]string `json:"inputs"`

	casesNamed map[string]int // how many cases have each full name
}

// Limits are those of one run, before a language's time factor and extra memory.
type Limits struct {
	Time        Millis      `json:"time_ms"`
	Wall        Millis      `json:"wall_ms"`
	MemoryKiB   cases.Bytes `json:"memory_kib"`
	OutputBytes cases.Bytes `json:"output_bytes"`
	Threads     int         `json:"threads"`
	Size        int         `json:"size"`
}

// Group is a group of the suite.
type Group struct {
	Name   string       `json:"name"`
	Points cases.Points `json:"points"`
	Hidden bool         `json:"hidden,omitempty"`
	Hint   string       `json:"hint,omitempty"`
	Bonus  bool         `json:"bonus,omitempty"`  // its points are not in MaxScore, and it decides no verdict
	Limits *Limits      `json:"limits,omitempty"` // nil where they are the suite's
}

// NewSetting describes a suite. The caller sets the isolation once it is known.
func NewSetting(suite *cases.Suite) Setting {
	s := Setting{
		Suite: suite.Name, SuiteHash: suite.Hash(), Seed: suite.Seed, MaxScore: suite.MaxScore(), Inputs: map[string]string{},
		Limits: newLimits(suite.Limits), casesNamed: map[string]int{},
	}
	for g, c := range suite.Cases() {
		s.casesNamed[g.NameOf(c)]++
	}
	for _, g := range suite.Groups {
		group := Group{Name: g.Name, Points: g.Points, Hidden: g.Hidden, Hint: g.Hint, Bonus: g.Bonus}
		if g.Limits != nil {
			group.Limits = new(newLimits(*g.Limits))
		}
		s.Groups = append(s.Groups, group)
	}
	return s
}

func newLimits(l cases.Limits) Limits {
	return Limits{MillisOf(l.Time), MillisOf(l.WallTime(1)), l.Memory / cases.KiB, l.Output, l.Threads, l.Size}
}

// Describe names the suite, the seed and the isolation. It is not for students, because of the seed.
func (s *Setting) Describe() string {
	text := fmt.Sprintf("suite %s, seed %d", s.Suite, s.Seed)
	if s.Isolation != "" {
		text += fmt.Sprintf(", isolation %s", s.Isolation)
	}
	if s.Layout != "" {
		text += fmt.Sprintf(", layout %s", s.Layout)
	}
	return text
}

// keepInputs notes the input of each case that the program failed.
func (s *Setting) keepInputs(submission *Submission) {
	for c := range submission.Failures() {
		key := c.FullName()
		if s.casesNamed[key] > 1 { // as the case b/c of the group a, and the case c of the group a/b
			for key = fmt.Sprintf("%q/%q", c.Group, c.Name); s.casesNamed[key] > 0; {
				key += "'"
			}
			c.InputKey = key
		}
		if s.Inputs[key] == "" && c.Input != nil {
			s.Inputs[key] = string(c.Input.Input)
		}
	}
}
