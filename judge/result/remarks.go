package result

import (
	"fmt"
	"strings"
)

// remarks says what else a terminal shows of a score: what the format cost, and what was not run in full.
func (s *Submission) remarks() (text string) {
	if s.ForgivenScore != nil {
		text = fmt.Sprintf("\nwith the format mended, this would score %v:\n  %s\n", s.ForgivenScore, strings.Join(s.ToMend, "\n  "))
	}
	var short, notRun []string
	for _, g := range s.Groups {
		if g.ShortLimits {
			short = append(short, g.Name)
		} else if g.NotRun {
			notRun = append(notRun, g.Name)
		}
	}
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
