package cases

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
)

// Adjustments is an instructor's decisions about the scores of a class. The zero value changes nothing.
type Adjustments struct {
	Late    *Percent  // off for each day begun
	Forgive *Percent  // off the score with the format mended, which then counts where it is more
	Due     time.Time // by the LMS's own clock, whose zone is unknown and given as UTC
	// Students has at most one decision for each student.
	Students []Decision
}

// Decision is about the one student who has the ID and the Name. One of those may be empty.
type Decision struct {
	Place    Place
	ID, Name string
	Score    *Points // final
	Use      string  // the path of what is graded in place of the hand-in
	Penalty  *Percent
	LateDays *int
	Why      string
}

// Percent is a share of a score, from 0 to 100.
type Percent float64

func (p Percent) String() string { return Points(p).Plus(0).String() + "%" }

// Less returns the points with a share taken off. They never fall below zero.
func (p Points) Less(share Percent) Points { return max(0, p.Plus(-p*Points(share)/100)) }

// LoadAdjustments reads a file of adjustments as strictly as a suite. Paths in it are relative to its folder.
func LoadAdjustments(path string) (a Adjustments, err error) {
	d := decoder{source: &source{file: path, files: folder(filepath.Dir(path))}}
	text, err := readText(d.files, path, maxSuiteBytes)
	if err != nil || !slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool { return !isCommentOrBlank(line) }) {
		return a, err // a file of comments alone decides nothing yet
	}
	if root := d.parse(text); d.err == nil {
		d.mapping(root, "a file of adjustments", fields{
			"late":    func(n *yaml.Node) { a.Late = d.percent(n) },
			"forgive": func(n *yaml.Node) { a.Forgive = d.percent(n) },
			"due":     func(n *yaml.Node) { a.Due = d.clockTime(n) },
			"students": func(n *yaml.Node) {
				d.list(n, "students", func(item *yaml.Node) { a.Students = append(a.Students, d.decision(item)) })
			},
		})
	}
	return a, d.err
}

func (d *decoder) decision(node *yaml.Node) Decision {
	const mostDays, longestWhy = 1000, 1000
	decision := Decision{Place: d.place(node)}
	d.mapping(node, "a student", fields{
		"id":        func(n *yaml.Node) { decision.ID = d.name(n) },
		"name":      func(n *yaml.Node) { decision.Name = d.name(n) },
		"score":     func(n *yaml.Node) { decision.Score = new(d.points(n)) },
		"penalty":   func(n *yaml.Node) { decision.Penalty = d.percent(n) },
		"late_days": func(n *yaml.Node) { decision.LateDays = new(d.integer(n, 0, mostDays)) },
		"why": func(n *yaml.Node) {
			decision.Why = safetext.Line(safetext.Clip(strings.Join(strings.Fields(d.text(n)), " "), longestWhy))
		},
		"use": func(n *yaml.Node) {
			if decision.Use = folder(filepath.Dir(d.file)).resolve(d.text(n)); d.text(n) == "" {
				d.failf(n, "`use` needs the path of a file or a folder")
			}
		},
	})
	takesOff := decision.Penalty != nil || decision.LateDays != nil
	switch {
	case decision.ID+decision.Name == "":
		d.failf(node, "a student needs `id` or `name`")
	case decision.Score != nil && takesOff:
		d.failf(node, "`score` is final, so it cannot stand beside `penalty` or `late_days`")
	case decision.Score == nil && decision.Use == "" && !takesOff:
		d.failf(node, "a student needs one of `score`, `use`, `penalty` and `late_days`")
	}
	return decision
}

// percent asks for the sign, since a bare 0.1 or 10 could be a share, a percentage or points.
func (d *decoder) percent(node *yaml.Node) *Percent {
	text := d.text(node)
	number, hasSign := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if inRange := value >= 0 && value <= 100; !hasSign || err != nil || !inRange {
		d.failf(node, "expected a percentage from 0%% to 100%%, with its sign, found %s", quote(text))
	}
	return new(Percent(value))
}

func (d *decoder) clockTime(node *yaml.Node) time.Time {
	text := d.text(node)
	clock := strings.Replace(text, "T", " ", 1)
	if strings.Count(clock, ":") == 1 {
		clock += ":59" // the whole of that minute is in time
	}
	parsed, err := time.Parse(time.DateTime, clock)
	if err != nil {
		d.fail(d.place(node), fmt.Errorf("expected a time such as 2027-03-01 23:59, as the LMS shows it and with no zone, found %s", quote(text)))
	}
	return parsed
}
