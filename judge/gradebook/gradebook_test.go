package gradebook_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/gradebook"
	"example.com/boxjudge/judge/result"
)

// handIn is a student with a score out of 100. A negative one stands for none.
type handIn struct {
	name, id string
	score    cases.Points
}

func reportOf(layout result.Layout, class ...handIn) *result.Class {
	report := &result.Class{Header: result.Header{Complete: true}}
	for _, h := range class {
		s := result.Submission{Name: h.name, ID: h.id, Origin: result.Origin{Layout: layout}, Marks: result.Marks{MaxScore: 100}}
		s.Verdict = checker.WrongAnswer
		if h.score >= 0 {
			s.Score = &h.score
		}
		report.Submissions = append(report.Submissions, s)
	}
	return report
}

func fill(sheet string, enc encoding.Encoding, report *result.Class, options gradebook.Options) (*gradebook.Filled, error) {
	read, err := gradebook.Read(strings.NewReader(sheet), enc)
	if err != nil {
		return nil, err
	}
	return read.Fill(report, options)
}

func content(t *testing.T, filled *gradebook.Filled) string {
	t.Helper()
	var text strings.Builder
	if err := filled.Write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// topics gives the first two words of the last heading under which each student is listed.
type topics = map[string]string

func topicsIn(text string) topics {
	found := topics{}
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		lines := strings.Split(strings.TrimSpace(paragraph), "\n  ")
		for _, line := range lines[1:] {
			if student, _, _ := strings.Cut(line, ": "); lines[0] != "Next:" {
				found[student] = strings.Trim(strings.Join(strings.Fields(lines[0])[:2], " "), ",:")
			}
		}
	}
	return found
}

// In these sheets «old|new» is a cell that must change. All else must stay, byte for byte.
func beforeAndAfter(marked string) (before, after string) {
	for {
		same, rest, found := strings.Cut(marked, "«")
		if before, after = before+same, after+same; !found {
			return before, after
		}
		change, rest, _ := strings.Cut(rest, "»")
		old, filled, _ := strings.Cut(change, "|")
		before, after, marked = before+old, after+filled, rest
	}
}

const (
	moodleHeader = "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\"\n"
	fullHeader   = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n"
	germanHeader = "ID,Name,Stand,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung),Kommentar\n"
	teamHeader   = "Identifier,\"Full name\",Status,Group,Grade,\"Maximum Grade\"\n"
	canvasSheet  = "Student,ID,Section,Quiz (54),HW 1 (55),Current Score (2000)\n,,,,Manual Posting,\n    Points Possible,,,5.00,20.00,(read only)\n"
	boardHeader  = `"Last Name","First Name","Username","Total [Total Pts: up to 10 Score] |54","HW [Total Pts: 1,000 Score] |55"` + "\r\n"
)

func TestFill(t *testing.T) {
	moodle := reportOf(result.Moodle, handIn{"Student A", "101", 62.5})
	for _, row := range []struct {
		why     string
		sheet   string
		report  *result.Class
		options gradebook.Options
		remarks topics
	}{
		{why: "Moodle skips a grade above its maximum, and only a score may change a cell", sheet: "\ufeff" + moodleHeader +
			"\"Participant 101\",\"Student A\",\"two\nlines\",«|6.67»,10.00,-\n\"Participant 102\",\"Student B\",x,«9.00|10»,10.00,-\n" +
			"\"Participant 103\",\"Student C\",x,4.00,10.00,-\n\"Participant 104\",\"Student D\",x,5.00,10.00,-\n\"Participant 105\",\"Student E\",x,«|0»,10.00,-\n",
			report: reportOf(result.Moodle, handIn{"Student A", "101", 66.666}, handIn{"Student B", "102", 110}, handIn{"Student C", "103", -1},
				handIn{"Student E", "105", 0}, handIn{"Student D", "999", 50}),
			remarks: topics{"Student B (102)": "an earlier", "Student C (103)": "no score", "Student D (104)": "no hand-in", "Student D (999)": "graded, but"}},
		{why: "a team's number is not a participant's", sheet: teamHeader +
			"Participant 7,Student A,x,R&D_2,«|4»,10\nParticipant 8,Student B,x,Group 1,«|9»,10\nParticipant 9,Student C,x,Group 1,«|9»,10\nParticipant 10,Student D,x,Default group,«|1»,10\n",
			report: reportOf(result.Moodle, handIn{"Group 1", "7", 90}, handIn{"Ramp;D 2", "8", 40}, handIn{"Default group", "", 10}), remarks: topics{"Student D (10)": "in no"}},
		{why: "nor where the sheet has no groups", sheet: moodleHeader + "Participant 7,Student A,x,,10,-\n", report: reportOf(result.Moodle, handIn{"Group 1", "7", 90}),
			remarks: topics{"Group 1 (7)": "graded, but", "Student A (7)": "no hand-in"}},
		{why: "groups that a file name cannot tell apart", sheet: teamHeader + "Participant 1,A,x,T:1,,10\nParticipant 2,B,x,T1,,10\n",
			report: reportOf(result.Moodle, handIn{"T1", "7", 90}), remarks: topics{"T1 (7)": "graded, but", "A (1)": "no hand-in", "B (2)": "no hand-in"}},
		{why: "an older Moodle has a folder for each member", sheet: teamHeader + "Participant 1,Student A,x,Group 1,«|9»,10\n",
			report: reportOf(result.Moodle, handIn{"Group 1-Student A", "1", 90})},
		{why: "blind marking", sheet: "Identifier,Status,Grade,Maximum grade\nParticipant 101,x,«|5»,10\n", report: reportOf(result.Moodle, handIn{"Participant", "101", 50})},
		{why: "one student in two downloads", sheet: moodleHeader + "Participant 1,A,x,,10,-\n",
			report: reportOf(result.Moodle, handIn{"A", "1", 90}, handIn{"A", "1", 10}), remarks: topics{"A (1)": "no score"}},
		{why: "translated, with a decimal comma", options: gradebook.Options{Column: "bewertung"}, report: moodle,
			sheet: "ID,Vollständiger Name,Stand,Bewertung,Bestwertung\nTeilnehmer/in101,Student A,x,«|\"6,25\"»,\"10,00\"\n"},
		{why: "translated, with teams", options: gradebook.Options{Column: "Bewertung"}, report: reportOf(result.Moodle, handIn{"Gruppe 1", "101", 50}),
			sheet: "ID,Name,Status,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in101,A,x,Gruppe 2,,10\nTeilnehmer/in102,B,x,Gruppe 1,«|5»,10\n", remarks: topics{"A (101)": "no hand-in"}},
		{why: "saved again: a title, semicolons, empty rows, old line ends, and a short row", report: moodle, options: gradebook.Options{OutOf: 8},
			sheet: "sep=;\rGrades, week 3;;\rIdentifier; Full name; Status; Grade\r;;;\r\rParticipant 101 ; \"Student A\"«|;;5»"},
		{why: "saved in the system's encoding", sheet: moodleHeader + "Participant 1,Student \xc9,x,«|5»,10,-\n", report: reportOf(result.Moodle, handIn{"Student É", "1", 50})},
		{why: "a report of release 1.0.0", sheet: moodleHeader + "Participant 1,A,x,«|5»,10,-\n", report: reportOf("", handIn{"A (1)", "1", 50})},

		{why: "Canvas takes extra credit, goes by the id alone, and keeps an excuse", options: gradebook.Options{Column: "hw 1"},
			sheet:  canvasSheet + "\"Student, A\",101,s,1.00,«|22»,50\n\"Student, B\",102,s,,EX,\n\"Student, C\",103,s,,«3.00|10»,\n\"Student, D\",104,s,,,\n",
			report: reportOf(result.Canvas, handIn{"team_1", "101", 110}, handIn{"studentb", "102", 0}, handIn{"studentc", "103", 50}, handIn{"studentd", "9", 50}),
			remarks: topics{
				"Student, A (101)": "the hand-in", "Student, B (102)": "excused or", "Student, C (103)": "an earlier", "Student, D (104)": "no hand-in", "studentd (9)": "graded, but",
			}},
		{why: "Canvas, with names in two columns", sheet: "LastName;FirstName;ID;Section;HW (55)\nPoints Possible;;;;1.000,00\nStudent;A;101;s;«|333,3»\n",
			report: reportOf(result.Canvas, handIn{"studenta", "101", 33.33})},
		{why: "Blackboard keeps its quotes, and its total is no column for grades", sheet: boardHeader + `"A","Student","A_1","0","«Needs Grading|500»"` + "\r\n",
			report: reportOf(result.Blackboard, handIn{"Student A", "a_1", 50}), remarks: topics{"Student A (A_1)": "an earlier"}},

		{why: "a row's state is listed, and what cannot arrive is not filled in", sheet: fullHeader +
			"Participant 1,A,Draft (not submitted) - Not marked -  - ,«|5»,10,Yes,x,-,\nParticipant 2,B,Reopened - 1 day late -  - ,«|5»,10,Yes,x,-,\n" +
			"Participant 3,C,Submitted for grading - Graded - resubmitted -  - ,5.00,10,Yes,x,x,\nParticipant 4,D,Submitted for grading -  - ,1.00,10,No,x,x,\n" +
			"Participant 5,E,No submission -  - ,,10,Yes,-,-,\n",
			report:  reportOf(result.Moodle, handIn{"A", "1", 50}, handIn{"B", "2", 50}, handIn{"C", "3", 50}, handIn{"D", "4", 50}, handIn{"E", "5", 50}),
			remarks: topics{"A (1)": "a draft", "B (2)": "a draft", "C (3)": "a draft", "D (4)": "locked, so", "E (5)": "graded, but"}},
		{why: "also where it is translated, as far as the cells show it", options: gradebook.Options{Column: "Bewertung", Comments: true}, sheet: germanHeader +
			"Teilnehmer/in1,A,Keine Abgabe -  - ,,10,Ja,-,-,\nTeilnehmer/in2,B,Abgegeben -  - ,,10,Nein,1. Mai,-,\nTeilnehmer/in3,C,Abgegeben -  - ,«|5»,10,Ja,1. Mai,-,«|50 of 100 points: wrong answer.»\n",
			report:  reportOf(result.Moodle, handIn{"A", "1", 50}, handIn{"B", "2", 50}, handIn{"C", "3", 50}),
			remarks: topics{"A (1)": "graded, but", "B (2)": "locked, so"}},
		{why: "only who handed in nothing gets the grade for that, and only an empty comment is filled", options: gradebook.Options{Missing: new(cases.Points), Comments: true},
			sheet: fullHeader + "Participant 1,A,Submitted for grading,«|5»,10,Yes,x,-,Well done\nParticipant 2,B,No submission,«|0»,10,Yes,-,-«|,Nothing was handed in.»\n" +
				"Participant 3,C,No submission,7.00,10,Yes,-,x,\nParticipant 4,D,Submitted for grading,,10,Yes,x,-,\nParticipant 5,E,Submitted for grading,,10,Yes,x,-,\n",
			report:  reportOf(result.Moodle, handIn{"A", "1", 50}, handIn{"E", "5", -1}),
			remarks: topics{"B (2)": "no hand-in", "C (3)": "no hand-in", "D (4)": "the sheet", "E (5)": "no score"}},
		{why: "every replaced cell is listed", sheet: "Student,ID,Section,HW (5)\nPoints Possible,,,10\nA,1,s,«B+|5»\nB,2,s,«85%|5»\nC,3,s,«Excused|5»\n",
			report:  reportOf(result.Canvas, handIn{"a", "1", 50}, handIn{"b", "2", 50}, handIn{"c", "3", 50}),
			remarks: topics{"A (1)": "an earlier", "B (2)": "an earlier", "C (3)": "an earlier"}},
	} {
		before, after := beforeAndAfter(row.sheet)
		filled, err := fill(before, nil, row.report, row.options)
		if err != nil {
			t.Errorf("%s: %v", row.why, err)
			continue
		}
		if diff := cmp.Diff(after, content(t, filled)) + cmp.Diff(fmt.Sprint(row.remarks), fmt.Sprint(topicsIn(filled.Describe("out.csv")))); diff != "" {
			t.Errorf("%s:\n%s", row.why, diff)
		}
	}
}

func TestTheEncodingIsKept(t *testing.T) {
	before, after := beforeAndAfter("Identifier\tFull name\tGrade\tMaximum Grade\r\nParticipant 1\t学生甲\t«|5»\t10\r\n")
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	for stored, told := range map[encoding.Encoding]encoding.Encoding{utf16: nil, simplifiedchinese.GBK: simplifiedchinese.GBK} {
		sheet, _ := stored.NewEncoder().String(before)
		want, _ := stored.NewEncoder().String(after)
		if filled, err := fill(sheet, told, reportOf(result.Moodle, handIn{"学生甲", "1", 50}), gradebook.Options{}); err != nil || content(t, filled) != want {
			t.Errorf("%v: got %+v, %v", stored, filled, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	report := reportOf(result.Moodle, handIn{"A", "1", 50})
	for sheet, want := range map[string]string{
		"":           "neither Moodle's",
		"PK\x03\x04": "export the sheet as CSV",
		"First name,Last name,ID number\nA,B,1\n":                "from the assignment",
		"OrgDefinedId,Username,End-of-Line Indicator\n#1,#a,#\n": "Brightspace's sheet",
		canvasSheet: "--column:\n  Quiz (54)\n  HW 1 (55)",
		"Student,ID,Section,HW (5)\nPoints Possible,,,10\n":                 "no submission in the report has an id from there",
		"ID,Name,Bewertung\nTeilnehmer/in1,A,\n":                            "--column:\n  ID\n  Name\n  Bewertung",
		moodleHeader + "Participant 1,A,x,,1.000,-\n":                       "--out-of",
		moodleHeader + "Participant 1,\"A,x,,10,-\n":                        "line 2",
		"Identifier,Grade,Scale\nParticipant 1,,Good\n":                     "scale of words",
		germanHeader + "Teilnehmer/in1,A,x -  - ,,Gut   Schlecht,Ja,-,-,\n": "scale of words",
		"Username,HW [Total Pts: 10 Percentage] |5\na,\n":                   "--out-of",
	} {
		if _, err := fill(sheet, nil, report, gradebook.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", sheet, err, want)
		}
	}
}

func TestOptionsThatWouldGiveWrongGradesAreRefused(t *testing.T) {
	const canvas = "Student,ID,Section,HW (5)\nPoints Possible,,,20\nA,1,s,\nB,2,s,\n"
	whole, zero := reportOf(result.Canvas, handIn{"a", "1", 50}), new(cases.Points)
	for _, row := range []struct {
		report  *result.Class
		options gradebook.Options
		want    string
	}{
		{whole, gradebook.Options{OutOf: 100}, "above the sheet's maximum of 20"},
		{whole, gradebook.Options{Missing: new(cases.Points(21))}, "from 0 to 20"},
		{whole, gradebook.Options{Comments: true}, "needs Moodle's column"},
		{&result.Class{Submissions: whole.Submissions}, gradebook.Options{Missing: zero}, "incomplete"},
		{reportOf(result.Canvas, handIn{"team_1", "1", 50}), gradebook.Options{Missing: zero}, "a student who did hand in"},
		{reportOf(result.Canvas, handIn{"anon_aB3xZ", "anon_aB3xZ", 50}), gradebook.Options{Missing: zero}, "a student who did hand in"},
	} {
		if _, err := fill(canvas, nil, row.report, row.options); err == nil || !strings.Contains(err.Error(), row.want) {
			t.Errorf("got %v, want %s", err, row.want)
		}
	}
}

func TestAnIncompleteReportIsCalledSo(t *testing.T) {
	report := reportOf(result.Moodle, handIn{"A", "1", 50})
	for _, report.Complete = range []bool{true, false} {
		filled, err := fill(moodleHeader+"Participant 1,A,x,,10,-\n", nil, report, gradebook.Options{})
		if err != nil || strings.Contains(filled.Describe("out.csv"), "incomplete") == report.Complete {
			t.Errorf("complete %v: no fitting note, or %v", report.Complete, err)
		}
	}
}

func TestCanvasGetsAFormThatItImports(t *testing.T) {
	sheet, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"Week 3\r\nStudent\tID\tSection\tHW (5)\r\nPoints Possible\t\t\t20\r\nÄ, B\t1\ts\tcomplete\r\n")
	filled, err := fill(sheet, nil, reportOf(result.Canvas, handIn{"äb", "1", 50}), gradebook.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("Student,ID,Section,HW (5)\nPoints Possible,,,20\n\"Ä, B\",1,s,10\n", content(t, filled)); diff != "" {
		t.Error(diff)
	}
	for _, want := range []string{"without the lines above its header, and in UTF-8, and with commas", "any score above 0 as complete"} {
		if text := filled.Describe("out.csv"); !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func TestACommentShowsOnlyWhatTheStudentMaySee(t *testing.T) {
	report := reportOf(result.Moodle, handIn{"A", "1", 45})
	report.Groups = []result.Group{{Name: "secret", Hidden: true}}
	s := &report.Submissions[0]
	s.Reason, s.Groups = checker.ExtraWalks, []result.GroupScore{{Name: "secret", Hidden: true}}
	s.Cases = []result.Case{{Group: "secret", Outcome: s.Outcome}}
	s.Adjustments = []result.Adjustment{{What: "10% off", Why: "<b>\"late\",\nagain"}}
	filled, err := fill(fullHeader+"Participant 1,A,x,,10,Yes,x,-,\n", nil, report, gradebook.Options{Comments: true})
	if err != nil {
		t.Fatal(err)
	}
	want := `Participant 1,A,x,4.5,10,Yes,x,-,"45 of 100 points: wrong answer; 0 of 1 groups of tests passed; 10% off (&lt;b&gt;""late"", again)."` + "\n"
	if diff := cmp.Diff(fullHeader+want, content(t, filled)); diff != "" {
		t.Error(diff)
	}
}

func TestLongListsAreCutShort(t *testing.T) {
	sheet := moodleHeader
	for id := range 2000 {
		sheet += fmt.Sprintf("Participant %d,A,x,,10,-\n", id)
	}
	filled, err := fill(sheet, nil, reportOf(result.Moodle, handIn{"A", "1", 50}), gradebook.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if text := filled.Describe("out.csv"); strings.Count(text, "\n") > 50 || !strings.Contains(text, "and 1969 more") {
		t.Error(text)
	}
}

// FuzzSheet holds a filled sheet to being a sheet with the same students, in which filling again changes no grade.
func FuzzSheet(f *testing.F) {
	f.Add(teamHeader + "Participant 1,A,x,G,,10\r\n")
	f.Add("Student;ID;Section;HW (5)\nPoints Possible;;;10,0\nA;1\n")
	f.Add(boardHeader + `"A","B","1","0",""`)
	report := reportOf("", handIn{"A", "1", 62.5})
	f.Fuzz(func(t *testing.T, sheet string) {
		first, err := fill(sheet, nil, report, gradebook.Options{OutOf: 10})
		if err != nil {
			return
		}
		second, err := fill(content(t, first), nil, report, gradebook.Options{OutOf: 10})
		if err != nil || second.Students != first.Students || second.Count != first.Count {
			t.Fatalf("%q became %q: %v", sheet, content(t, first), err)
		}
	})
}
