package result

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
)

// The sentences in this file are the same on a student's page and in the other forms of feedback.

// MeaningOf says in a sentence what an outcome stands for.
func MeaningOf(o checker.Outcome) string {
	return safetext.Sentence(cmp.Or(o.Meaning(), "grading was interrupted"))
}

// IsOfHandIn reports whether an outcome says that the hand-in gave no program to grade. No compiler is behind such a CE.
func IsOfHandIn(o checker.Outcome) bool { return o.Verdict == checker.CompileError && o.Reason != "" }

// Summary heads a result. Its text is empty where a failure can be shown in its place.
func (v *View) Summary() (title, text string) {
	switch {
	case v.Accepted() && slices.ContainsFunc(v.Groups, func(g GroupView) bool { return !g.Accepted() }):
		return "Accepted", "Every answer is right, except in a bonus."
	case v.Accepted():
		return "Accepted", "Every answer is right."
	case v.Score == nil:
		return "No score yet", MeaningOf(v.Outcome) + " This is not a zero: the instructor has to look at it."
	case v.Measured() == nil:
		return "Scored by the instructor", MeaningOf(v.Outcome)
	case v.Reason == checker.NoSubmission:
		return "The hand-in is empty", "There was nothing to grade."
	case !v.Ran():
		return "The program did not run", MeaningOf(v.Outcome)
	case !slices.ContainsFunc(v.Groups, func(g GroupView) bool { return !g.Accepted() && !g.NotRun && !g.Bonus }):
		return "The time for grading ran out", "No answer was wrong until then."
	case v.Opening == nil:
		text = "The program fails only in hidden groups, whose inputs are not shown."
	}
	return "What the program does wrong", text
}

// ScoreSteps leads from the measured score to the final one. It is empty where nothing was adjusted.
func (m *Marks) ScoreSteps() (steps []string) {
	if len(m.Adjustments) == 0 {
		return nil
	}
	if steps = []string{"The tests gave no score."}; m.RawScore != nil {
		steps[0] = fmt.Sprintf("The tests gave %v of %v.", *m.RawScore, m.MaxScore)
	}
	for _, a := range m.Adjustments {
		now := "No score"
		if a.Score != nil {
			now = fmt.Sprint("Now ", *a.Score)
		}
		steps = append(steps, safetext.WithPeriod(now+": "+a.String()))
	}
	return steps
}

// ScaledScore gives the score as the LMS has it, or "" where that is the same or unknown.
func (v *View) ScaledScore() string {
	if v.Score == nil || v.OutOf == 0 || v.MaxScore == 0 || v.OutOf == v.MaxScore {
		return ""
	}
	scaled := v.Scaled(v.OutOf)
	if v.Layout == Moodle {
		scaled = min(scaled, v.OutOf) // it takes no bonus
	}
	return fmt.Sprintf("%v of %v in the gradebook", scaled, v.OutOf)
}

// CutShort says which groups were not run in full, and why.
func (v *View) CutShort() (remarks []string) {
	if v.short != nil {
		remarks = append(remarks, "The program did not end by itself even on the simplest maze, so these groups were tried under short limits: "+strings.Join(v.short, ", ")+".")
	}
	if v.notRun != nil {
		remarks = append(remarks, "The time for grading ran out, so these groups were not run to their end and earn no points: "+strings.Join(v.notRun, ", ")+
			". Make the program faster, or ask the staff to grade it again with more time.")
	}
	return remarks
}

// HowFailed says how a group was failed.
func (g GroupScore) HowFailed() string {
	switch {
	case g.NotRun:
		return "Not run, because the time for grading ran out."
	case g.ShortLimits:
		return "Stopped at a short limit."
	}
	return MeaningOf(g.Outcome)
}

// FormatCost says what a program would score with its format mended, or returns "".
func (m *Marks) FormatCost() string {
	switch measured := m.Measured(); {
	case m.ForgivenScore == nil:
		return ""
	case measured != nil && *m.ForgivenScore <= *measured:
		return "The format is wrong too, though mending only that would not raise the score."
	}
	return fmt.Sprintf("With the format mended, this would score %v of %v.", *m.ForgivenScore, m.MaxScore)
}

// OtherOutcome explains why the failure that is shown first is not of the kind that the verdict names, or returns "".
func (v *View) OtherOutcome() string {
	if f := v.Opening; f != nil && v.Ran() && (f.Verdict != v.Verdict || v.Reason != "" && f.Reason != v.Reason) {
		return fmt.Sprintf("The verdict, %v, is that of the first graded case that failed. This is another input, on which the program gets %v.", v.Outcome, f.Outcome)
	}
	return ""
}
