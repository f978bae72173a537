package gradebook

import (
	"unicode/utf8"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/result"
)

// Roster is what a sheet knows of a class, and its download does not.
type Roster struct {
	// Maximum is what the sheet gives for full marks. It is zero if that is unclear, as where several columns take grades.
	Maximum cases.Points
	// Entries has one for each hand-in, in their order.
	Entries []Entry
}

// Entry is what a sheet knows of one hand-in.
type Entry struct {
	Found bool
	// Name is the student's or the team's, whole and safe to show. It is empty where the sheet has none, as under blind marking.
	Name string
	// DaysLate counts the days begun. Only Moodle's sheet has them.
	DaysLate int
	// LateUnknown is set if the hand-in is or may be late, and Moodle's sheet does not show by how much.
	LateUnknown bool
}

// Roster finds each hand-in in the sheet, as [Sheet.Fill] would.
func (s *Sheet) Roster(class []HandIn) (*Roster, error) {
	isMoodle := s.kind.layout == result.Moodle
	roster := &Roster{Entries: make([]Entry, len(class))}
	column, err := s.gradeColumn("")
	if isMoodle && err != nil && s.moodleLimit() > 0 {
		column, err = s.moodleLimit()-1, nil
	}
	if err == nil {
		roster.Maximum = s.maximumOf(column)
	}
	found, err := s.match(class, column)
	if err != nil {
		return nil, err
	}
	for i := range class {
		roster.Entries[i].LateUnknown = isMoodle
	}
	for who := range s.students(column) {
		for _, i := range found.of(who) {
			entry := &roster.Entries[i]
			if isMoodle {
				days, known := who.daysLate()
				// A sheet that lacks the hand-in is older than it, and an extension can set team-mates apart.
				if entry.LateUnknown = !known || who.absent || entry.Found && (entry.LateUnknown || entry.DaysLate != days); entry.LateUnknown {
					days = 0
				}
				entry.DaysLate = days
			}
			name := found.teams[i]
			if name == "" && !who.isForCanvasTeam(class[i]) {
				name = who.name
			}
			if entry.Found = true; utf8.ValidString(name) {
				entry.Name = show(name)
			}
		}
	}
	return roster, nil
}
