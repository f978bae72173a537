package judge

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// caveats are what intake could not be sure of. They matter only if the program is rejected.
type caveats struct{ doubt *intake.Ungradable }

func caveatsOf(source *intake.Source) caveats { return caveats{source.Doubt} }

// settle completes a result. Under a doubt, a rejected program keeps any points that
// it earned, with a note, and otherwise gets no score in place of a zero.
func (j *Judge) settle(r *result.Submission, c caveats) {
	r.Note = ""
	if j.setting.Settle(r); c.doubt == nil || !r.Rejected() || r.Score == nil {
		return
	}
	if doubt := safetext.Block(c.doubt.Detail); *r.Score > 0 {
		r.Note = doubt
	} else {
		graded := j.setting.View(r, result.OpenGroups) // the student reads this message
		failure := r.Message
		if graded.Opening != nil {
			failure = graded.Opening.Message
		}
		r.Message = strings.TrimSpace(fmt.Sprintf("%s\nwhat was graded got %v and no points\n%s", doubt, graded.Outcome, failure))
		r.Outcome, r.Cases = c.doubt.Reason.Outcome(), nil
	}
	j.setting.Settle(r)
}
