package judge

import (
	"fmt"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
)

// caveats are what intake could not be sure of. They matter only if the program is rejected.
type caveats struct {
	doubt       *intake.Ungradable
	undecodable []string
}

// withCaveats adds the caveats to a rejection as a note. If the program earned nothing and another
// file could have been the program, the result gets no score in place of a zero.
func (r Result) withCaveats() Result {
	c := r.caveats
	if r.caveats = (caveats{}); r.Accepted() || r.Verdict == checker.JudgeError {
		return r
	}
	if len(c.undecodable) > 0 {
		r.Note = fmt.Sprintf("%s has bytes that could not be read as text, which can change the meaning of code; "+
			"save it as UTF-8, or grade with --encoding and the name of its encoding, such as big5", strings.Join(c.undecodable, ", "))
	}
	if c.doubt == nil {
		return r
	}
	if score, _ := r.Score(); score > 0 {
		r.Note = strings.TrimSpace(r.Note + "\n" + safetext.Block(c.doubt.Detail))
		return r
	}
	r.Message = strings.TrimSpace(fmt.Sprintf("%s\nwhat was graded got %v and no points\n%s", safetext.Block(c.doubt.Detail), r.Outcome, r.Message))
	r.Outcome, r.Groups = c.doubt.Reason.Outcome(), nil
	return r
}
