package record

import (
	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
)

// Grading is the record of a class.
type Grading struct {
	Header
	Setting
	Encoding    string       `json:"encoding,omitempty"` // of sources, unless it is the default
	Shard       string       `json:"shard,omitempty"`    // such as 2/8, if this is a part of a class
	Submissions []Submission `json:"submissions"`        // WriteJSON needs this to be the last key

	texts         map[string]string
	firstWithHash map[string][]int // places in Submissions
}

// NewGrading returns a record with no submissions yet. tool is the version of boxjudge.
func NewGrading(tool string, suite *cases.Suite) *Grading {
	return &Grading{Header: Header{Version, GradeCommand, tool, true}, Setting: NewSetting(suite)}
}

// Add records a result, and returns it as it was recorded.
func (g *Grading) Add(r *judge.Result) *Submission { return g.append(g.add(r)) }

func (g *Grading) append(s Submission) *Submission {
	g.Complete = g.Complete && s.Verdict != nil
	g.share(&s.Explanation)
	for c := range s.Failures() {
		if g.share(&c.Message); c.Failure != nil {
			g.share((*string)(&c.Failure.Grid), &c.Failure.Headline, &c.Failure.Expected, &c.Failure.Found)
		}
	}
	g.markSame(&s)
	g.Submissions = append(g.Submissions, s)
	return &g.Submissions[len(g.Submissions)-1]
}

// share makes equal texts use the same memory. Students fail alike, so that keeps the record of a large class small.
func (g *Grading) share(texts ...*string) {
	if g.texts == nil {
		g.texts = map[string]string{}
	}
	for _, text := range texts {
		if known, found := g.texts[*text]; found {
			*text = known
		}
		g.texts[*text] = *text
	}
}
