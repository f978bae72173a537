package course

import (
	"fmt"
	"os"
	"time"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/gradebook"
	"example.com/boxjudge/judge/result"
)

// applyRoster takes from the LMS's sheet what the download lacks: whole names, the maximum, and Moodle's lateness.
func (r *Run) applyRoster(class []student) error {
	roster, err := r.readRoster(class)
	if err != nil {
		return fmt.Errorf("%s: %w", r.options.Roster, err)
	}
	if r.outOf = roster.Maximum; r.outOf == 0 {
		r.options.Tell(r.options.Roster + " does not show one maximum, so the pages have only the suite's points; keep just this assignment's column in it")
	}
	var missing []string
	for i, entry := range roster.Entries {
		s := &class[i]
		if s.DaysLate, s.lateUnknown = entry.DaysLate, entry.LateUnknown; !entry.Found {
			missing = append(missing, s.Name)
		}
		if entry.Name != "" && s.ID != "" { // without an id, the name is how a student is known in other runs
			s.listedAs, s.Name = s.Name, entry.Name
		}
	}
	keepNamesUnique(class)
	r.tellOf(missing, "not in "+r.options.Roster)
	return nil
}

func (r *Run) readRoster(class []student) (*gradebook.Roster, error) {
	file, err := os.Open(r.options.Roster)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	sheet, err := gradebook.Read(file, nil)
	if err != nil {
		return nil, err
	}
	var handIns []gradebook.HandIn
	for _, s := range class {
		handIns = append(handIns, gradebook.HandIn{Name: s.Name, ID: s.ID, Origin: s.Origin})
	}
	return sheet.Roster(handIns)
}

func keepNamesUnique(class []student) {
	holders, taken := map[string]int{}, safetext.Names{}
	for _, s := range class {
		if holders[s.Name]++; s.listedAs == "" {
			taken.Unique(s.Name)
		}
	}
	for i := range class {
		if s := &class[i]; s.listedAs != "" {
			if holders[s.Name] > 1 {
				s.Name += " (" + s.ID + ")"
			}
			s.Name = taken.Unique(s.Name)
		}
	}
}

// settleLateness works out the days from the due time where the download has times, and notes whose lateness stays unknown.
func (r *Run) settleLateness(s *student) {
	const day = 24 * time.Hour
	switch due := r.adjustments.Due; {
	case !due.IsZero() && !s.Time.IsZero():
		s.DaysLate, s.lateUnknown = int(max(0, s.Time.Sub(due)+day-1)/day), false
	case s.Layout == result.Canvas:
		s.lateUnknown = s.Late
	case s.Layout != result.Moodle || r.options.Roster == "":
		s.lateUnknown = true
	}
	s.Late = s.Late || s.DaysLate > 0
}

// tellUnknownLateness lists those from whom nothing is taken off, where the instructor has asked for lateness to count or to be read.
func (r *Run) tellUnknownLateness() {
	var names []string
	for _, s := range r.students {
		decided := s.decision != nil && (s.decision.LateDays != nil || s.decision.Score != nil)
		asked := r.adjustments.Late != nil || r.options.Roster != "" && (s.Layout == result.Moodle || s.Late)
		if s.lateUnknown && asked && !decided {
			names = append(names, s.Name)
		}
	}
	remedy := "give their `late_days`"
	switch layout := r.Class.Layout; {
	case layout == result.Moodle && r.options.Roster == "":
		remedy = "pass the grading worksheet as --roster"
	case (layout == result.Blackboard || layout == result.Brightspace) && r.adjustments.Due.IsZero():
		remedy = "put `due` in the adjustments"
	}
	r.tellOf(names, "lateness or its length is unknown, so nothing is taken off ("+remedy+")")
}

// tellOf says what the names have in common, if there are any.
func (r *Run) tellOf(names []string, what string) {
	const mostNamed = 50
	if len(names) > 0 {
		r.options.Tell(what + ": " + safetext.List(names, mostNamed))
	}
}
