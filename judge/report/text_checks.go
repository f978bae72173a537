package report

import (
	"fmt"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// The functions in this file write what a terminal shows of a regression run.

// BeginSuite writes the head of a suite's checks.
func (t *Text) BeginSuite(setting *result.Setting) { t.printf("%s\n", setting.Describe()) }

// Check writes one check. For a wrong solution it names the first few cases that catch it, or every one if all is set.
func (t *Text) Check(c *result.Check, all bool) {
	status := map[result.Status]string{result.Passed: "ok   ", result.Failed: "FAIL ", result.Errored: "ERROR", result.Interrupted: "-    "}[c.Status]
	status = t.paint(c.Status, status)
	if c.Status == result.Passed {
		t.printf("%s %s %s: %s\n", status, c.Kind, c.Name, c.Found)
	} else {
		t.printf("%s %s %s (%s): %s\n", status, c.Kind, c.Name, safetext.Line(c.Place.String()), mismatch(c))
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
		t.printf("      caught by %s: %s\n", safetext.Count(len(catchers), "case"), safetext.List(catchers, most))
	}
}

// catchers names the cases that a solution fails, outside bonuses.
func catchers(check *result.Check) (names []string) {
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

// EndSuite shows where the suite is thin: wrong solutions that only one case
// catches, and cases that catch none. It then suggests time limits.
func (t *Text) EndSuite(s *result.SuiteChecks) {
	var barelyCaught, idle []string
	var everyCase []result.Case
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
		t.printf("caught by one case only: %s\n", safetext.List(barelyCaught, 20))
	}
	if len(idle) > 0 {
		t.printf("cases that catch no solution: %s\n", safetext.List(idle, 20))
	}
	for _, advice := range s.TimeAdvice {
		t.printf("%s", describeTimeAdvice(advice))
	}
	t.printf("\n")
}

// EndRegression sums up.
func (t *Text) EndRegression(r *result.Regression) { t.printf("%s\n", regressionSummary(r)) }

// EndAudit sums up an audit.
func (t *Text) EndAudit(r *result.Regression) {
	known, caught := 0, 0
	for _, c := range r.Suites[0].Checks {
		if c.Kind == result.MistakeCheck {
			if known++; c.Status == result.Passed {
				caught++
			}
		}
	}
	switch {
	case caught == known:
		t.printf("All %d known mistakes are caught. That proves nothing about unknown mistakes.\n", known)
	case r.Complete:
		t.printf("\n%d of %d known mistakes are not caught.\n", known-caught, known)
	}
	t.EndRegression(r)
}

func describeHeadroom(h *result.Headroom) string {
	return fmt.Sprintf("uses %d%% of the time (%d of %d ms, on %s) and %d%% of the memory (%d of %d MiB)",
		100*h.CPU/h.TimeLimit, h.CPU, h.TimeLimit, h.Case, int64(100*h.MemoryKiB/max(h.MemoryLimitKiB, 1)), mebibytes(h.MemoryKiB), mebibytes(h.MemoryLimitKiB))
}

func describeTimeAdvice(a result.TimeAdvice) string {
	text := "suggested time limit"
	if a.Group != "" {
		text += " for " + a.Group
	}
	text += fmt.Sprintf(": %v (now %v), at least twice the %d ms of %s after its language's factor\n",
		a.Suggested.Duration(), a.Current.Duration(), a.Slowest.CPU, a.Slowest.Solution)
	for _, t := range a.TooFast {
		text += fmt.Sprintf("  but %s must time out and takes only %d ms, under %g times that; add a case that is harder for it\n", t.Solution, t.CPU, result.TimeOutMargin)
	}
	if a.MustTimeOut > 0 && len(a.TooFast) == 0 {
		text += fmt.Sprintf("  every solution that must time out takes over %g times that\n", result.TimeOutMargin)
	}
	return text
}
