package judge

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// settleUnder completes a result, given what intake could not be sure of, if anything. Under a doubt, a rejected
// program keeps any points that it earned, with a note, and otherwise gets no score in place of a zero.
func (j *Judge) settleUnder(doubt *intake.Ungradable, r *result.Submission) {
	r.Note = ""
	if j.setting.Settle(r); doubt == nil || !r.Rejected() || r.Score == nil {
		return
	}
	if detail := safetext.Block(doubt.Detail); *r.Score > 0 {
		r.Note = detail
	} else {
		graded := j.setting.View(r, result.OpenGroups) // the student reads this message
		failure := r.Message
		if graded.Opening != nil && graded.Witness == nil { // a witness stays with the diagnosis
			failure = graded.Opening.Message
		}
		r.Message = strings.TrimSpace(fmt.Sprintf("%s\nwhat was graded got %v and no points\n%s", detail, graded.Outcome, failure))
		r.Outcome, r.Cases = doubt.Reason.Outcome(), nil
	}
	j.setting.Settle(r)
}
