package judge

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// caveats are what intake could not be sure of. They matter only if the program is rejected.
type caveats struct {
	doubt       *intake.Ungradable
	undecodable []string
}

func caveatsOf(source *intake.Source) caveats { return caveats{source.Doubt, source.Undecodable} }

// settle completes a result, and adds the caveats to a rejection as a note. If the program earned
// nothing and another file could have been the program, the result gets no score in place of a zero.
func (j *Judge) settle(r *result.Submission, c caveats) {
	r.Note = ""
	if j.setting.Settle(r); !r.Rejected() || r.Score == nil {
		return
	}
	if len(c.undecodable) > 0 {
		r.Note = fmt.Sprintf("%s has bytes that could not be read as text, which can change the meaning of code; "+
			"save it as UTF-8, or grade with --encoding and the name of its encoding, such as big5", strings.Join(c.undecodable, ", "))
	}
	if c.doubt != nil && *r.Score > 0 {
		r.Note = strings.TrimSpace(r.Note + "\n" + safetext.Block(c.doubt.Detail))
	} else if c.doubt != nil {
		graded := j.setting.View(r, result.OpenGroups).Outcome // the student reads this message
		r.Message = strings.TrimSpace(fmt.Sprintf("%s\nwhat was graded got %v and no points\n%s", safetext.Block(c.doubt.Detail), graded, r.Message))
		r.Outcome, r.Cases = c.doubt.Reason.Outcome(), nil
	}
	j.setting.Settle(r)
}
