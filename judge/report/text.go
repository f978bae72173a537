package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/record"
)

// stickyWriter keeps its first error, and writes nothing after it.
type stickyWriter struct {
	w   io.Writer
	err error
}

func (s *stickyWriter) printf(format string, args ...any) {
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.w, format, args...)
	}
}

// Paint colours text by how things went.
type Paint func(status judge.Status, text string) string

// Text writes results for a terminal, each as it arrives.
type Text struct {
	stickyWriter
	paint     Paint
	nameWidth int
}

// NewText returns a Text that writes to w.
func NewText(w io.Writer, paint Paint) *Text {
	return &Text{stickyWriter: stickyWriter{w: w}, paint: paint}
}

// Err returns the first error in writing.
func (t *Text) Err() error { return t.err }

// pad fills text up to a width, in the columns that a terminal draws it in.
func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
}

const verdictWidth = len("CE unreadable-submission")

// BeginClass writes the head of the result table.
func (t *Text) BeginClass(setting *record.Setting, names []string) {
	const widestName = 40
	t.nameWidth = len("SUBMISSION")
	for _, name := range names {
		t.nameWidth = max(t.nameWidth, min(uniseg.StringWidth(name), widestName))
	}
	t.printf("%s\n\n", setting.Describe())
	t.tableRow("SUBMISSION", "LANGUAGE", pad("VERDICT", verdictWidth), "SCORE", "CPU", "MEMORY", "")
}

func (t *Text) tableRow(name, language, verdict, score, cpu, memory, remarks string) {
	row := fmt.Sprintf("%s  %-12s  %s  %7s  %7s  %7s  %s", pad(name, t.nameWidth), language, verdict, score, cpu, memory, remarks)
	t.printf("%s\n", strings.TrimRight(row, " "))
}

// Submission writes a row of the table, with the most CPU time and memory of any case but a missed bonus.
func (t *Text) Submission(r *record.Submission) {
	cpu, memory := "-", "-"
	if len(r.Groups) > 0 {
		var longest record.Millis
		var largest cases.Bytes
		for _, c := range r.Cases {
			if !c.MissesBonus() {
				longest, largest = max(longest, c.CPU), max(largest, c.MemoryKiB*cases.KiB)
			}
		}
		cpu, memory = fmt.Sprintf("%d ms", longest), fmt.Sprintf("%d MiB", (largest+cases.MiB-1)/cases.MiB)
	}
	language := string(r.Language)
	if r.Dialect != "" {
		language += " " + r.Dialect
	}
	verdict := t.paint(statusOf(r.Outcome()), pad(label(r.Outcome()), verdictWidth))
	t.tableRow(r.Name, cmp.Or(language, "-"), verdict, scoreText(r), cpu, memory, r.Remarks())
}

// EndClass explains each rejection, sums up, and lists the submissions that have no score.
func (t *Text) EndClass(g *Grading) {
	for _, r := range g.Submissions {
		if r.Rejected() {
			t.printf("\n%s\n%s%s", t.paint(statusOf(r.Outcome()), "--- "+r.Name), gradedFiles(&r), safetext.Block(r.Explanation))
			t.failedGroups(&r)
		}
	}
	if rows := g.causeRows(); len(rows) > 0 && len(g.Submissions) > 1 {
		t.printf("\n%s:\n", causesHeading)
		for _, row := range rows {
			t.printf("  %4s  %s\n", row[1], safetext.Line(row[0]))
		}
	}
	if sets := g.Identical(); len(sets) > 0 {
		t.printf("\n%s:\n", identicalHeading)
		for _, names := range sets {
			t.printf("  %s\n", safetext.Line(some(names, 20)))
		}
	}
	t.printf("\n%s%s\n", describeBonuses(g), g.Summary())
	if unscored := g.unscored(); len(unscored) > 0 {
		t.printf("\n%s:\n", t.paint(judge.Errored, unscoredHeading))
		for _, r := range unscored {
			t.printf("  %s  %s\n", pad(r.Name, t.nameWidth), whyUnscored(r))
		}
	}
}

const identicalHeading = "Identical sources"

// gradedFiles is a line, or nothing where the submission is named after its one file.
func gradedFiles(r *record.Submission) string {
	if len(r.Files) == 0 || len(r.Files) == 1 && strings.Contains(r.Name, r.Files[0]) {
		return ""
	}
	return "graded: " + safetext.Line(some(r.Files, 8)) + "\n"
}

// describeBonuses says how many earned each bonus or, of a single submission, why it did not.
func describeBonuses(g *Grading) (text string) {
	for i, group := range g.Groups {
		if !group.Bonus {
			continue
		}
		earned := 0
		for _, r := range g.Submissions {
			if i < len(r.Groups) && r.Groups[i].Outcome().Accepted() {
				earned++
			}
		}
		outcome := fmt.Sprintf("earned by %d of %d", earned, len(g.Submissions))
		if len(g.Submissions) == 1 {
			if c := g.Submissions[0].FirstFailure(group.Name); c != nil {
				outcome = "missed: " + c.Failure.Headline
			}
		}
		text += fmt.Sprintf("bonus %s (+%v): %s\n", group.Name, group.Points, outcome)
	}
	return text
}

func (t *Text) failedGroups(r *record.Submission) {
	var failed []string
	required := slices.DeleteFunc(slices.Clone(r.Groups), func(g record.GroupScore) bool { return g.Bonus })
	for _, g := range required {
		if !g.Outcome().Accepted() {
			failed = append(failed, g.Name)
		}
	}
	if c := r.Deciding(); c != nil && c.Rerun {
		t.printf("  this is from a second run, with nothing else being graded\n")
	}
	if len(failed) > 1 {
		t.printf("\n  failed %d of %d: %s\n", len(failed), len(required), some(failed, 12))
	}
}

func some(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

// Answer writes the judgement of an output or an answer.
func (t *Text) Answer(r checker.Result) {
	t.printf("%s\n", t.paint(statusOf(r.Outcome), r.Headline()))
	if r.Fault != nil {
		t.printf("%s", r.Fault.Details())
	}
}

// BeginSuite writes the head of a suite's checks.
func (t *Text) BeginSuite(setting *record.Setting) { t.printf("%s\n", setting.Describe()) }

// Check writes one check. For a wrong solution it names the cases that catch it, or if not all the first few.
func (t *Text) Check(c *record.Check, all bool) {
	status := map[judge.Status]string{judge.Passed: "ok   ", judge.Failed: "FAIL ", judge.Errored: "ERROR", judge.Interrupted: "-    "}[c.Status]
	status = t.paint(c.Status, status)
	if c.Status == judge.Passed {
		t.printf("%s %s %s: %s\n", status, c.Kind, c.Name, c.Found)
	} else {
		t.printf("%s %s %s (%s): %s\n", status, c.Kind, c.Name, safetext.Line(c.Place().String()), mismatch(c))
		t.printf("%s", safetext.Indent(c.Message, "      "))
	}
	if c.Headroom != nil {
		t.printf("      %s\n", describeHeadroom(c.Headroom))
	}
	catchers, most := catchers(c), 3
	if all {
		most = len(catchers)
	}
	if len(catchers) > 0 {
		t.printf("      caught by %s: %s\n", Count(len(catchers), "case"), some(catchers, most))
	}
}

func catchers(check *record.Check) (names []string) {
	if check.Submission == nil {
		return nil
	}
	for c := range check.Submission.Failures() {
		if c.Verdict != checker.JudgeError && !c.Bonus {
			names = append(names, c.FullName())
		}
	}
	return names
}

// EndSuite shows where the suite is thin: wrong solutions that hang on one case, and cases that catch none.
// It then suggests time limits.
func (t *Text) EndSuite(s *record.SuiteChecks) {
	var barelyCaught, idle []string
	var everyCase []record.Case
	useful := map[string]bool{}
	for _, c := range s.Checks {
		names := catchers(&c)
		if len(names) > 0 {
			everyCase = c.Submission.Cases // a solution runs on all of them
		}
		if len(names) == 1 {
			barelyCaught = append(barelyCaught, c.Name)
		}
		for _, name := range names {
			useful[name] = true
		}
	}
	for _, c := range everyCase {
		if name := c.FullName(); !useful[name] && !c.Bonus {
			idle = append(idle, name)
		}
	}
	if len(barelyCaught) > 0 {
		t.printf("caught by one case only: %s\n", some(barelyCaught, 20))
	}
	if len(idle) > 0 {
		t.printf("cases that catch no solution: %s\n", some(idle, 20))
	}
	for _, advice := range s.TimeAdvice {
		t.printf("%s", describeTimeAdvice(advice))
	}
	t.printf("\n")
}

// EndRegression sums up.
func (t *Text) EndRegression(r *Regression) { t.printf("%s\n", r.Summary()) }
