package result

import (
	"cmp"
	"slices"

	"example.com/boxjudge/cases"
)

// Class is the result of grading a class.
type Class struct {
	Header
	Setting
	Encoding    string       `json:"encoding,omitempty"`   // of sources, unless it is the default
	Shard       string       `json:"shard,omitempty"`      // such as 2/8, if this is a part of a class
	Checkpoint  bool         `json:"checkpoint,omitempty"` // it has only the submissions that were finished, in the order of their ends
	Submissions []Submission `json:"submissions"`          // a [Journal] needs this to be the last key

	texts         map[string]string
	firstWithHash map[string][]int // places in Submissions
}

// NewClass returns a class with no submissions yet. tool is the version of boxjudge.
func NewClass(tool string, suite *cases.Suite) *Class {
	return &Class{Header: newHeader(GradeCommand, tool), Setting: NewSetting(suite)}
}

// Add adds a submission, and returns it as the class holds it.
func (c *Class) Add(s Submission) *Submission {
	c.Complete = c.Complete && !s.Interrupted()
	c.keepInputs(&s)
	c.share(&s.Explanation)
	for run := range s.Failures() {
		c.share(&run.Message, (*string)(&run.Failure.Grid), &run.Failure.Headline, &run.Failure.Expected, &run.Failure.Found)
	}
	c.markSame(&s)
	c.Submissions = append(c.Submissions, s)
	return &c.Submissions[len(c.Submissions)-1]
}

// share makes equal texts use the same memory. Students fail alike, so that keeps a large class small.
func (c *Class) share(texts ...*string) {
	if c.texts == nil {
		c.texts = map[string]string{}
	}
	for _, text := range texts {
		if known, found := c.texts[*text]; found {
			*text = known
		}
		c.texts[*text] = *text
	}
}

// CauseCount is how many submissions have one mistake or cause.
type CauseCount struct {
	Name  string
	Count int
}

// CountCauses counts submissions by mistake and by cause, the commonest first. It also
// counts those that ran and were rejected, and have no confirmed cause.
func (c *Class) CountCauses() (counts []CauseCount, unexplained int) {
	byName := map[string]int{}
	for _, s := range c.Submissions {
		for _, finding := range s.Findings() {
			byName[finding.Name]++
		}
		if s.Unexplained() {
			unexplained++
		}
	}
	for name, count := range byName {
		counts = append(counts, CauseCount{name, count})
	}
	slices.SortFunc(counts, func(a, b CauseCount) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	return counts, unexplained
}
