// Package record is what happened in a run, as the plain data of the JSON report.
//
// A record holds all that any other report needs, so the readers in the package
// report take nothing else, and a stored report serves them as well as a fresh
// one. docs/reports.md describes the keys.
package record

import (
	"fmt"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// Version is the version of the JSON reports. Keys may be added within a version.
const Version = 1

// Command names the command that made a record.
type Command string

// The commands that make records.
const (
	GradeCommand Command = "grade"
	TestCommand  Command = "test"
	CheckCommand Command = "check"
)

// Header starts every record.
type Header struct {
	Version  int     `json:"version"`
	Command  Command `json:"command"`
	Tool     string  `json:"tool_version"`
	Complete bool    `json:"complete"` // false after an interruption
}

// Millis is a time in milliseconds.
type Millis int64

func millis(d time.Duration) Millis { return Millis(d.Milliseconds()) }

// Duration returns the same time.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Setting is what programs were judged on.
type Setting struct {
	Suite     string            `json:"suite"`
	SuiteHash string            `json:"suite_sha256"`
	Seed      uint64            `json:"seed"`
	Limits    Limits            `json:"limits"`
	Isolation sandbox.Isolation `json:"isolation,omitempty"` // empty if no program ran
	Layout    result.Layout     `json:"layout,omitempty"`    // empty unless a class was graded
	MaxScore  cases.Points      `json:"max_score"`
	Groups    []Group           `json:"groups"`
	// Inputs holds the input of each case that some program failed, by [Case.FullName].
	Inputs map[string]string `json:"inputs"`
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
		Limits: newLimits(suite.Limits),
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
	return Limits{millis(l.Time), millis(l.WallTime(1)), l.Memory / cases.KiB, l.Output, l.Threads, l.Size}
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
func (s *Setting) keepInputs(r *judge.Result) {
	for group, c := range r.Cases() {
		if name := judge.CaseName(group, c.Case); !c.Accepted() && s.Inputs[name] == "" {
			s.Inputs[name] = string(c.Case.Input)
		}
	}
}
