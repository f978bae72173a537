package result

import (
	"math"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// Marks is a submission's scores. Students may see all of it.
type Marks struct {
	Score    *cases.Points `json:"score"` // the final one; nil where a zero would be unfair
	MaxScore cases.Points  `json:"max_score"`
	// RawScore is what was measured, where Adjustments have led from that to Score.
	RawScore    *cases.Points `json:"raw_score,omitempty"`
	Adjustments []Adjustment  `json:"adjustments,omitempty"`
	// OutOf is what full marks are worth in the LMS, if that is known.
	OutOf cases.Points `json:"out_of,omitempty"`
	// ForgivenScore is what the program would score with its format mended, and ToMend says how.
	ForgivenScore *cases.Points `json:"forgiven_score,omitempty"`
	ToMend        []string      `json:"to_mend,omitempty"`
}

// Adjustment is one decision of the instructor's.
type Adjustment struct {
	What  string        `json:"what"` // such as "2 days late, 20% off"
	Why   string        `json:"why,omitempty"`
	Score *cases.Points `json:"score"` // after this step
}

func (a Adjustment) String() string {
	if a.Why == "" {
		return a.What
	}
	return a.What + " (" + a.Why + ")"
}

// Scaled returns the score where full marks are worth outOf, to two decimals as the LMSs show it. A bonus can take it past outOf.
func (m *Marks) Scaled(outOf cases.Points) cases.Points {
	return cases.Points(math.Round(float64(*m.Score/m.MaxScore*outOf*100)) / 100)
}

// Adjust takes one step from the measured score toward the final one.
func (m *Marks) Adjust(step Adjustment) {
	m.RawScore, m.Score = m.Measured(), step.Score
	m.Adjustments = append(m.Adjustments, step)
}

// Measured returns the score before any adjustment.
func (m *Marks) Measured() *cases.Points {
	if len(m.Adjustments) > 0 {
		return m.RawScore
	}
	return m.Score
}

// Deciding returns the case that gives the submission its verdict, or nil. Only the first failure of each group counts:
// a judge error if there is one, and else the first outside a bonus, by preference one that was run.
func (s *Submission) Deciding() (deciding *Case) {
	var first *Case // of the current group
	for c := range s.Failures() {
		if first != nil && first.Group == c.Group {
			continue
		}
		if first = c; c.Verdict == checker.JudgeError {
			return c
		}
		if !c.Bonus && (deciding == nil || deciding.NotRun && !c.NotRun) {
			deciding = c
		}
	}
	return deciding
}

// Settle fills in all that follows from a submission's cases: its groups, outcome, score and
// explanation. One that has no cases keeps its outcome. Any adjustments are undone.
func (s *Setting) Settle(submission *Submission) {
	submission.Groups = s.scoreGroups(submission.Cases)
	if deciding := submission.Deciding(); deciding != nil {
		submission.Outcome = deciding.Outcome
	} else if submission.Ran() {
		submission.Outcome = checker.Outcome{Verdict: checker.Accepted}
	}
	submission.Score, submission.MaxScore, submission.RawScore, submission.Adjustments = nil, s.MaxScore, nil, nil
	if isScored(submission.Outcome) {
		var total cases.Points
		for i := range submission.Groups {
			g := &submission.Groups[i]
			if g.Score = new(cases.Points); g.Accepted() {
				*g.Score, total = g.MaxScore, total.Plus(g.MaxScore)
			}
		}
		submission.Score = &total
	}
	submission.Explanation = s.explanation(submission)
}

// isScored lists the outcomes that are the student's own doing. With any other, a zero would be unfair.
func isScored(o checker.Outcome) bool {
	if o.Verdict == checker.CompileError {
		return o.Reason == "" || o.Reason == checker.NoSubmission
	}
	return o.Verdict != checker.JudgeError && slices.Contains(checker.Verdicts(), o.Verdict)
}

// scoreGroups gives each group the outcome of its first failure. A group passes only if some case of it ran.
func (s *Setting) scoreGroups(runs []Case) (groups []GroupScore) {
	deciding := map[string]Case{}
	for _, c := range runs {
		if soFar, seen := deciding[c.Group]; !seen || soFar.Accepted() {
			deciding[c.Group] = c
		}
	}
	for i := 0; i < len(s.Groups) && len(runs) > 0; i++ {
		g, c := &s.Groups[i], deciding[s.Groups[i].Name]
		groups = append(groups, GroupScore{
			Name: g.Name, Outcome: c.Outcome, MaxScore: g.Points, Hidden: g.Hidden, Bonus: g.Bonus, ShortLimits: c.ShortLimits, NotRun: c.NotRun,
		})
	}
	return groups
}

// Hint returns the hint of a failed group, or "" where it would point away from the mistake: the cause
// is known, the fault is the judge's, or the program fails whatever a group's topic is.
func (s *Setting) Hint(submission *Submission, group int) string {
	passesOne := func() bool { return slices.ContainsFunc(submission.Groups, GroupScore.Accepted) }
	if g := submission.Groups[group]; g.Accepted() || g.NotRun || submission.HasCause() || !isScored(submission.Outcome) || len(s.Groups) > 1 && !passesOne() {
		return ""
	}
	return s.Groups[group].Hint
}

// GroupOf returns the place of a case's group.
func (s *Setting) GroupOf(c *Case) int {
	return slices.IndexFunc(s.Groups, func(g Group) bool { return g.Name == c.Group })
}
