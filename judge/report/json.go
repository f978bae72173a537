package report

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/sandbox"
	"example.com/boxjudge/reference/maze"
)

// JSONVersion is the version of the JSON reports. Keys may be added within a version.
const JSONVersion = 1

type command string

const (
	gradeCommand command = "grade"
	testCommand  command = "test"
	checkCommand command = "check"
)

// docs/reports.md describes these types.
type (
	headerJSON struct {
		Version  int     `json:"version"`
		Command  command `json:"command"`
		Tool     string  `json:"tool_version"`
		Complete bool    `json:"complete"`
	}
	settingJSON struct {
		Suite     string            `json:"suite"`
		SuiteHash string            `json:"suite_sha256"`
		Seed      uint64            `json:"seed"`
		Limits    limitsJSON        `json:"limits"`
		Isolation sandbox.Isolation `json:"isolation,omitempty"`
	}
	limitsJSON struct {
		TimeMS      int64       `json:"time_ms"`
		WallMS      int64       `json:"wall_ms"`
		MemoryKiB   cases.Bytes `json:"memory_kib"`
		OutputBytes cases.Bytes `json:"output_bytes"`
		Threads     int         `json:"threads"`
		Size        int         `json:"size"`
	}
	gradingJSON struct {
		headerJSON
		settingJSON
		Submissions []submissionJSON `json:"submissions"`
	}
	submissionJSON struct {
		Name       string             `json:"name"`
		ID         string             `json:"id,omitempty"`
		Language   cases.LanguageName `json:"language"`
		Dialect    string             `json:"dialect,omitempty"`
		SourceHash string             `json:"source_sha256,omitempty"`
		Verdict    *checker.Verdict   `json:"verdict"`
		Reason     checker.Reason     `json:"reason,omitempty"`
		Message    string             `json:"message,omitempty"`
		Warnings   string             `json:"warnings,omitempty"`
		Score      *cases.Points      `json:"score"`
		MaxScore   cases.Points       `json:"max_score"`
		Groups     []groupJSON        `json:"groups"`
		Cases      []caseJSON         `json:"cases"`
	}
	groupJSON struct {
		Name string `json:"name"`
		checker.Outcome
		Score    *cases.Points `json:"score"`
		MaxScore cases.Points  `json:"max_score"`
		Hidden   bool          `json:"hidden,omitempty"`
	}
	caseJSON struct {
		Name  string `json:"name"`
		Group string `json:"group"`
		checker.Outcome
		Message   string      `json:"message,omitempty"`
		CPUMS     int64       `json:"cpu_ms"`
		WallMS    int64       `json:"wall_ms"`
		MemoryKiB cases.Bytes `json:"memory_kib"`
		Rerun     bool        `json:"rerun,omitempty"`
	}
	regressionJSON struct {
		headerJSON
		Suites []suiteChecksJSON `json:"suites"`
	}
	suiteChecksJSON struct {
		settingJSON
		Checks []checkJSON `json:"checks"`
	}
	checkJSON struct {
		Kind       judge.CheckKind `json:"kind"`
		Name       string          `json:"name"`
		File       string          `json:"file"`
		Line       int             `json:"line"`
		Status     judge.Status    `json:"status"`
		Expected   string          `json:"expected"`
		Found      string          `json:"found"`
		Message    string          `json:"message,omitempty"`
		Submission *submissionJSON `json:"submission,omitempty"`
	}
	checkingJSON struct {
		headerJSON
		checker.Outcome
		Results []answerJSON `json:"results"`
	}
	answerJSON struct {
		checker.Outcome
		Message  string     `json:"message"`
		Mazes    int        `json:"mazes_accepted"`
		Cost     *maze.Cost `json:"cost,omitempty"`
		Maze     int        `json:"maze,omitempty"`
		Move     int        `json:"move,omitempty"`
		Expected string     `json:"expected,omitempty"`
		Found    string     `json:"found,omitempty"`
	}
)

const indent = "  "

func writeJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", indent)
	return encoder.Encode(document)
}

// writeJSON encodes one submission at a time, because the whole text of a large class would not fit the judge's memory goal.
func (g *Grading) writeJSON(w io.Writer) error {
	empty := gradingJSON{headerJSON{JSONVersion, gradeCommand, g.Tool, g.Complete()}, g.Setting.json(), []submissionJSON{}}
	text, err := json.MarshalIndent(empty, "", indent)
	if err != nil {
		return err
	}
	end := bytes.LastIndexByte(text, ']')
	out := &stickyWriter{w: w}
	out.printf("%s", text[:end])
	for i := range g.Results {
		submission, err := json.MarshalIndent(newSubmissionJSON(&g.Results[i], g.Suite), indent+indent, indent)
		if err != nil {
			return err
		}
		out.printf("%s\n%s%s", strings.Repeat(",", min(i, 1)), indent+indent, submission)
	}
	out.printf("\n%s%s\n", indent, text[end:])
	return out.err
}

func (s Setting) json() settingJSON {
	l := s.Suite.Limits
	return settingJSON{
		Suite: s.Suite.Name, SuiteHash: s.Suite.Hash(), Seed: s.Suite.Seed, Isolation: s.Isolation,
		Limits: limitsJSON{l.Time.Milliseconds(), l.WallTime(1).Milliseconds(), l.Memory / cases.KiB, l.Output, l.Threads, l.Size},
	}
}

func newSubmissionJSON(r *judge.Result, suite *cases.Suite) submissionJSON {
	s := submissionJSON{
		Name: r.Name, ID: r.ID, Language: r.Language, Dialect: r.Dialect, SourceHash: r.SHA256,
		Reason: r.Reason, Message: r.Message, Warnings: r.Warnings, Score: scoreOf(r), MaxScore: suite.MaxScore(),
		Groups: []groupJSON{}, Cases: []caseJSON{},
	}
	if !r.Interrupted() {
		s.Verdict = &r.Verdict
	}
	for _, g := range r.Groups {
		group := groupJSON{Name: g.Group.Name, Outcome: g.Outcome(), MaxScore: g.Group.Points, Hidden: g.Group.Hidden}
		if s.Score != nil {
			group.Score = new(g.Score())
		}
		s.Groups = append(s.Groups, group)
	}
	for g, c := range r.Cases() {
		s.Cases = append(s.Cases, caseJSON{
			Name: c.Case.Name, Group: g.Name, Outcome: c.Outcome, Message: strings.TrimSpace(c.Explain()),
			CPUMS: c.CPU.Milliseconds(), WallMS: c.Wall.Milliseconds(), MemoryKiB: c.Memory / cases.KiB, Rerun: c.Rerun,
		})
	}
	return s
}

func (r *Regression) json() regressionJSON {
	document := regressionJSON{headerJSON: headerJSON{Version: JSONVersion, Command: testCommand, Complete: r.Count(judge.Interrupted) == 0}}
	for _, s := range r.Suites {
		suite := suiteChecksJSON{settingJSON: s.json()}
		for _, c := range s.Checks {
			check := checkJSON{Kind: c.Kind, Name: c.Name, File: c.Place.File, Line: c.Place.Line, Status: c.Status, Expected: c.Expected, Found: c.Found}
			if c.Status != judge.Passed {
				check.Message = strings.TrimSpace(c.Explain())
			}
			if c.Solution != nil {
				check.Submission = new(newSubmissionJSON(c.Solution, s.Suite))
			}
			suite.Checks = append(suite.Checks, check)
		}
		document.Tool, document.Suites = s.Tool, append(document.Suites, suite)
	}
	return document
}

func (c *Checking) json() checkingJSON {
	document := checkingJSON{headerJSON: headerJSON{JSONVersion, checkCommand, c.Tool, true}, Outcome: checker.Outcome{Verdict: checker.Accepted}}
	for _, r := range c.Results {
		answer := answerJSON{Outcome: r.Outcome, Message: strings.TrimSpace(r.Explain()), Mazes: r.Mazes}
		if f := r.Fault; f == nil {
			answer.Cost = &r.Cost
		} else {
			answer.Maze, answer.Move, answer.Expected, answer.Found = f.Number, f.Move, f.Expected, f.Found
		}
		if document.Accepted() || r.Verdict == checker.JudgeError {
			document.Outcome = r.Outcome
		}
		document.Results = append(document.Results, answer)
	}
	return document
}
