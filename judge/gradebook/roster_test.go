package gradebook_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/gradebook"
	"example.com/boxjudge/judge/result"
)

func rosterOf(t *testing.T, sheet string, layout result.Layout, name, id string) *gradebook.Roster {
	t.Helper()
	read, err := gradebook.Read(strings.NewReader(sheet), nil)
	if err != nil {
		t.Fatal(err)
	}
	roster, err := read.Roster([]gradebook.HandIn{{Name: name, ID: id, Origin: result.Origin{Layout: layout}}})
	if err != nil {
		t.Fatal(err)
	}
	return roster
}

func TestLatenessIsInDaysBegunOrUnknown(t *testing.T) {
	const unknown, submitted = -1, "Submitted for grading - "
	for status, want := range map[string]int{
		submitted + " - ":                                   0,
		submitted + "1 sec late -  - ":                      1,
		submitted + "23 hours 59 mins late":                 1,
		submitted + "1 day late - Graded -  - ":             1,
		submitted + "1 day 3 hours late":                    2,
		submitted + "1 year 2 days late":                    367,
		submitted + "Extension granted until: 1 May 2000":   0,
		submitted + "1 Tag late":                            unknown,
		"Zur Bewertung abgegeben -  - ":                     0,
		"Zur Bewertung abgegeben - 1 Tag zu spät -  - ":     unknown,
		"Reopened - 1 day late -  - ":                       unknown,
		"No submission - Assignment is overdue by: 1 day -": unknown,
		"": unknown,
	} {
		got := rosterOf(t, moodleHeader+"Participant 1,A,"+status+",,10,-\n", result.Moodle, "A", "1").Entries[0]
		if got.DaysLate != max(0, want) || got.LateUnknown != (want == unknown) {
			t.Errorf("%q: got %+v, want %d", status, got, want)
		}
	}
}

func TestRoster(t *testing.T) {
	const late, timely = "Submitted for grading - 2 days late -  - ", "Submitted for grading -  - "
	for _, row := range []struct {
		why, sheet string
		layout     result.Layout
		name, id   string
		maximum    float64
		want       gradebook.Entry
	}{
		{"a team has its whole name", teamHeader + "Participant 7,C,x,Other,,7\nParticipant 1,A," + late + ",A & B,,7\nParticipant 2,B," + late + ",A & B,,7\n",
			result.Moodle, "A amp; B", "7", 7, gradebook.Entry{Found: true, Name: "A & B", DaysLate: 2}},
		{"one member has an extension", teamHeader + "Participant 1,A," + timely + ",T,,7\nParticipant 2,B," + late + ",T,,7\n",
			result.Moodle, "T", "9", 7, gradebook.Entry{Found: true, Name: "T", LateUnknown: true}},
		{"translated", germanHeader + "Teilnehmer/in1,O'D," + timely + ",\"3,00\",\"20,00\",Ja,1. Mai,-,\n",
			result.Moodle, "OD", "1", 20, gradebook.Entry{Found: true, Name: "O'D"}},
		{"translated and blind", "ID,Stand,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in1,Abgegeben -  - ,,20,Ja\n",
			result.Moodle, "Teilnehmerin", "1", 20, gradebook.Entry{Found: true}},
		{"not in the sheet", moodleHeader + "Participant 1,A,x,,10,-\n", result.Moodle, "B", "2", 10, gradebook.Entry{LateUnknown: true}},
		{"Canvas, with two assignments", canvasSheet + "\"Student, A\",1,s,,,\n", result.Canvas, "studenta", "1", 0, gradebook.Entry{Found: true, Name: "Student, A"}},
		{"a Canvas team keeps its name", canvasSheet + "\"Student, A\",1,s,,,\n", result.Canvas, "team_1", "1", 0, gradebook.Entry{Found: true}},
	} {
		got := rosterOf(t, row.sheet, row.layout, row.name, row.id)
		if diff := cmp.Diff(row.want, got.Entries[0]); diff != "" || float64(got.Maximum) != row.maximum {
			t.Errorf("%s: maximum %v\n%s", row.why, got.Maximum, diff)
		}
	}
}
