package result

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
)

// Origin is what a download says about a submission. Its text is safe to show.
type Origin struct {
	// Layout is empty for a path that was named as one submission.
	Layout Layout `json:"layout,omitempty"`
	// Student is the name that the LMS gives. Unlike the name of a submission, it need not be unique.
	Student string `json:"student,omitempty"`
	Late    bool   `json:"late,omitempty"`
	// DaysLate is how many days had begun since the deadline, where that is known.
	DaysLate int `json:"days_late,omitempty"`
	// Attempts is how many the download holds, if several. The latest one counts.
	Attempts int `json:"attempts,omitempty"`
	// Attachments lists the files as Canvas knows them. Feedback is uploaded as a reply to one.
	Attachments []Attachment `json:"attachments,omitempty"`
}

// Remarks says that a hand-in was late or had several attempts, or returns "".
func (o Origin) Remarks() string {
	var remarks []string
	if o.DaysLate > 0 {
		remarks = append(remarks, safetext.Count(o.DaysLate, "day")+" late")
	} else if o.Late {
		remarks = append(remarks, "late")
	}
	if o.Attempts > 1 {
		remarks = append(remarks, fmt.Sprintf("the latest of %d attempts", o.Attempts))
	}
	return strings.Join(remarks, ", ")
}

// Attachment is a file that a student uploaded to Canvas.
type Attachment struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Layout is a way to name the students' files in a download.
type Layout string

// The layouts. In a plain class each file or folder is a student.
const (
	Plain       Layout = "plain"
	Moodle      Layout = "moodle"
	Canvas      Layout = "canvas"
	Blackboard  Layout = "blackboard"
	Brightspace Layout = "brightspace"
)

// Layouts lists all layouts.
func Layouts() []Layout { return []Layout{Plain, Moodle, Canvas, Blackboard, Brightspace} }

// Check returns an error unless the layout is known or empty.
func (l Layout) Check() error {
	if l != "" && !slices.Contains(Layouts(), l) {
		return fmt.Errorf("unknown layout %q; choose one of %v", l, Layouts())
	}
	return nil
}
