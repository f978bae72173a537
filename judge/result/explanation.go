package result

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
)

// explanation is the terminal's text of a result. It may show hidden mazes.
func (s *Setting) explanation(submission *Submission) string {
	return s.whyRejected(submission) + submission.remarks() + safetext.Indent(submission.Note, "  note: ")
}

func (s *Setting) whyRejected(submission *Submission) string {
	switch {
	case submission.Interrupted():
		return "grading was interrupted\n"
	case submission.Accepted() && submission.Fault != nil:
		return submission.Fault.TextOfAccepted()
	case submission.Accepted():
		return ""
	}
	text := fmt.Sprintf("%v: %s\n%s", submission.Outcome, submission.Meaning(), safetext.Indent(submission.Message, "  "))
	if c := submission.Deciding(); c != nil {
		failure := c.Message
		if w := submission.Witness; w != nil && w.Outcome == c.Outcome {
			failure = c.Failure.Headline // the witness shows the same on a smaller input
		}
		text = fmt.Sprintf("case %s: %s\n", c.FullName(), failure)
		if hint := s.Hint(submission, s.GroupOf(c)); hint != "" {
			text += "\n  about this group: " + hint + "\n"
		}
	}
	if submission.Warnings != "" {
		text += "\n  the compiler warned:\n" + safetext.Indent(submission.Warnings, "    ")
	}
	if diagnosis := submission.Diagnosis.Text(); diagnosis != "" {
		text += "\n" + diagnosis
	}
	return text
}

// remarks says what else a terminal shows of a score: what the format cost, and what was not run in full.
func (s *Submission) remarks() (text string) {
	if s.ForgivenScore != nil {
		text = fmt.Sprintf("\nwith the format mended, this would score %v:\n  %s\n", s.ForgivenScore, strings.Join(s.ToMend, "\n  "))
	}
	short, notRun := s.cutShort()
	if len(short) > 0 {
		text += fmt.Sprintf("\nshort limits were used, since nothing made the program end by itself, in: %s\n", strings.Join(short, ", "))
	}
	if len(notRun) > 0 {
		text += fmt.Sprintf("\nnot run, because the time for grading ran out: %s\n", strings.Join(notRun, ", "))
	}
	if c := s.JudgeError(); c != nil && s.Verdict != c.Verdict {
		text += fmt.Sprintf("\nthe score does not depend on the case %s, where the judge failed: %s\n", c.FullName(), c.Failure.Headline)
	}
	return text
}

// cutShort names the groups that were stopped at short limits, and those that the deadline kept from running.
func (s *Submission) cutShort() (short, notRun []string) {
	for _, g := range s.Groups {
		if g.ShortLimits {
			short = append(short, g.Name)
		} else if g.NotRun {
			notRun = append(notRun, g.Name)
		}
	}
	return short, notRun
}
