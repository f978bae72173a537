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
	report := &result.Class{}
	for _, h := range class {
		s := result.Submission{Name: h.name, ID: h.id, Origin: result.Origin{Layout: layout}, Outcome: checker.Outcome{Verdict: checker.JudgeError}, Marks: result.Marks{MaxScore: 100}}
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
	teamHeader   = "Identifier,\"Full name\",Status,Group,Grade,\"Maximum Grade\"\n"
	canvasSheet  = "Student,ID,Section,Quiz (54),HW 1 (55),Current Score (2000)\n,,,,Manual Posting,\n    Points Possible,,,5.00,20.00,(read only)\n"
	boardHeader  = `"Last Name","First Name","Username","Total [Total Pts: up to 10 Score] |54","HW [Total Pts: 1,000 Score] |55"` + "\r\n"
)

func TestFill(t *testing.T) {
	type topics = map[string]gradebook.Topic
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
			remarks: topics{"Student B (102)": gradebook.Capped, "Student C (103)": gradebook.NoScore, "Student D (104)": gradebook.NoHandIn, "Student D (999)": gradebook.NotInSheet}},
		{why: "a team's number is not a participant's", sheet: teamHeader +
			"Participant 7,Student A,x,R&D_2,«|4»,10\nParticipant 8,Student B,x,Group 1,«|9»,10\nParticipant 9,Student C,x,Group 1,«|9»,10\nParticipant 10,Student D,x,Default group,«|1»,10\n",
			report: reportOf(result.Moodle, handIn{"Group 1", "7", 90}, handIn{"Ramp;D 2", "8", 40}, handIn{"Default group", "", 10})},
		{why: "nor where the sheet has no groups", sheet: moodleHeader + "Participant 7,Student A,x,,10,-\n", report: reportOf(result.Moodle, handIn{"Group 1", "7", 90}),
			remarks: topics{"Group 1 (7)": gradebook.NotInSheet, "Student A (7)": gradebook.NoHandIn}},
		{why: "groups that a file name cannot tell apart", sheet: teamHeader + "Participant 1,A,x,T:1,,10\nParticipant 2,B,x,T1,,10\n",
			report: reportOf(result.Moodle, handIn{"T1", "7", 90}), remarks: topics{"T1 (7)": gradebook.NotInSheet, "A (1)": gradebook.NoHandIn, "B (2)": gradebook.NoHandIn}},
		{why: "an older Moodle has a folder for each member", sheet: teamHeader + "Participant 1,Student A,x,Group 1,«|9»,10\n",
			report: reportOf(result.Moodle, handIn{"Group 1-Student A", "1", 90})},
		{why: "blind marking", sheet: "Identifier,Status,Grade,Maximum grade\nParticipant 101,x,«|5»,10\n", report: reportOf(result.Moodle, handIn{"Participant", "101", 50})},
		{why: "one student in two downloads", sheet: moodleHeader + "Participant 1,A,x,,10,-\n",
			report: reportOf(result.Moodle, handIn{"A", "1", 90}, handIn{"A", "1", 10}), remarks: topics{"A (1)": gradebook.NoScore}},
		{why: "translated, with a decimal comma", options: gradebook.Options{Column: "bewertung"}, report: moodle,
			sheet: "ID,Vollständiger Name,Stand,Bewertung,Bestwertung\nTeilnehmer/in101,Student A,x,«|\"6,25\"»,\"10,00\"\n"},
		{why: "translated, with teams", options: gradebook.Options{Column: "Bewertung"}, report: reportOf(result.Moodle, handIn{"Gruppe 1", "101", 50}),
			sheet: "ID,Name,Status,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in101,A,x,Gruppe 2,,10\nTeilnehmer/in102,B,x,Gruppe 1,«|5»,10\n", remarks: topics{"A (101)": gradebook.NoHandIn}},
		{why: "saved again: a title, semicolons, empty rows, old line ends, and a short row", report: moodle, options: gradebook.Options{OutOf: 8},
			sheet: "sep=;\rGrades, week 3;;\rIdentifier; Full name; Status; Grade\r;;;\r\rParticipant 101 ; \"Student A\"«|;;5»"},
		{why: "saved in the system's encoding", sheet: moodleHeader + "Participant 1,Student \xc9,x,«|5»,10,-\n", report: reportOf(result.Moodle, handIn{"Student É", "1", 50})},
		{why: "a report of release 1.0.0", sheet: moodleHeader + "Participant 1,A,x,«|5»,10,-\n", report: reportOf("", handIn{"A (1)", "1", 50})},

		{why: "Canvas takes extra credit, goes by the id alone, and keeps an excuse", options: gradebook.Options{Column: "hw 1"},
			sheet:  canvasSheet + "\"Student, A\",101,s,1.00,«|22»,50\n\"Student, B\",102,s,,EX,\n\"Student, C\",103,s,,«3.00|10»,\n\"Student, D\",104,s,,,\n",
			report: reportOf(result.Canvas, handIn{"team_1", "101", 110}, handIn{"studentb", "102", 0}, handIn{"studentc", "103", 50}, handIn{"studentd", "9", 50}),
			remarks: topics{
				"Student, B (102)": gradebook.Exempt, "Student, C (103)": gradebook.Replaced, "Student, D (104)": gradebook.NoHandIn, "studentd (9)": gradebook.NotInSheet,
			}},
		{why: "Canvas, with names in two columns", sheet: "LastName;FirstName;ID;Section;HW (55)\nPoints Possible;;;;1.000,00\nStudent;A;101;s;«|333,3»\n",
			report: reportOf(result.Canvas, handIn{"studenta", "101", 33.33})},
		{why: "Blackboard keeps its quotes, and its total is no column for grades", sheet: boardHeader + `"A","Student","A_1","0","«Needs Grading|500»"` + "\r\n",
			report: reportOf(result.Blackboard, handIn{"Student A", "a_1", 50})},
	} {
		before, after := beforeAndAfter(row.sheet)
		filled, err := fill(before, nil, row.report, row.options)
		if err != nil {
			t.Errorf("%s: %v", row.why, err)
			continue
		}
		remarks := topics{}
		for _, remark := range filled.Remarks {
			remarks[remark.Student] = remark.Topic
		}
		if diff := cmp.Diff(after, string(filled.Content)) + cmp.Diff(fmt.Sprint(row.remarks), fmt.Sprint(remarks)); diff != "" {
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
		if filled, err := fill(sheet, told, reportOf(result.Moodle, handIn{"学生甲", "1", 50}), gradebook.Options{}); err != nil || string(filled.Content) != want {
			t.Errorf("%v: got %+v, %v", stored, filled, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	report := reportOf(result.Moodle, handIn{"A", "1", 50})
	for sheet, want := range map[string]string{
		"":           "neither Moodle's",
		"PK\x03\x04": "export the sheet as CSV",
		"First name,Last name,ID number\nA,B,1\n": "from the assignment",
		canvasSheet: "--column:\n  Quiz (54)\n  HW 1 (55)",
		"Student,ID,Section,HW (5)\nPoints Possible,,,10\n": "no submission in the report has an id from there",
		"ID,Name,Bewertung\nTeilnehmer/in1,A,\n":            "--column:\n  ID\n  Name\n  Bewertung",
		moodleHeader + "Participant 1,A,x,,1.000,-\n":       "--out-of",
		moodleHeader + "Participant 1,\"A,x,,10,-\n":        "line 2",
		"Identifier,Grade,Scale\nParticipant 1,,Good\n":     "scale of words",
		"Username,HW [Total Pts: 10 Percentage] |5\na,\n":   "--out-of",
	} {
		if _, err := fill(sheet, nil, report, gradebook.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", sheet, err, want)
		}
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
		second, err := fill(string(first.Content), nil, report, gradebook.Options{OutOf: 10})
		if err != nil || second.Students != first.Students || first.Count == 0 && string(first.Content) != sheet {
			t.Fatalf("%q became %q: %v", sheet, first.Content, err)
		}
	})
}
