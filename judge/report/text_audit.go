package report

import "example.com/boxjudge/judge/result"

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
