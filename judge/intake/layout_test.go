package intake_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/result"
)

const (
	monday  = "_attempt_2000-01-03-10-00-00"
	tuesday = "_attempt_2000-01-04-09-00-00"
	uuid    = "0a1b2c3d-1111-2222-3333-444455556666"
)

func TestLayouts(t *testing.T) {
	for _, row := range []struct {
		why     string
		entries []entry
		want    []string
	}{
		{"Moodle, with folders; two students may share a name", named(
			"Student A_11_assignsubmission_file/a.c", "Student A_12_assignsubmission_file_/a.c", "学生甲_13_assignsubmission_onlinetext/onlinetext.html",
		), []string{"Student A (11) 11: a.c", "Student A (12) 12: a.c", "学生甲 13:"}},
		{"Moodle, flat and wrapped", named(
			"week 3/Student A_11_assignsubmission_file_my_main.c", "week 3/Student A_11_assignsubmission_file_b.h", "__MACOSX/week 3/._x", "week 3/.DS_Store",
		), []string{"Student A 11: b.h my_main.c"}},
		{"Moodle, one student, whose folder is no wrapping", named(
			"Student A_11_assignsubmission_file/a.c", "Student A_11_assignsubmission_file/b.c",
		), []string{"Student A 11: a.c b.c"}},
		{"Moodle's default team has no number", named(
			"Default group_assignsubmission_file/a.c", "Default group_assignsubmission_onlinetext/onlinetext.html", "Group 1_7_assignsubmission_file/b.c",
		), []string{"Default group: a.c", "Group 1 7: b.c"}},

		{"Canvas, late and resubmitted", named(
			"astudent_LATE_21_901_Main-2.java", "astudent_LATE_21_902_Cell-"+uuid+".java", "bstudent_22_903_1_2_x.py", "cstudent_23_text.html",
		), []string{"astudent 21 late: Main.java Cell.java", "bstudent 22: 1_2_x.py", "cstudent 23:"}},
		{"Canvas, anonymous, with an id of digits too", named("anon_aB3xZ_901_a.c", "anon_aB3xZ_902_a.h", "LATE_anon_12345_903_b.c", "anon_Qw7Er_link.html"),
			[]string{"anon_12345 anon_12345 late: b.c", "anon_Qw7Er anon_Qw7Er:", "anon_aB3xZ anon_aB3xZ: a.c a.h"}},
		{"Canvas, teams", named("team_1_101_9001_a.c", "team_1_101_9002_a.h", "team_2_102_9003_b.c", "team_3_103_text.html"),
			[]string{"team_1 101: a.c a.h", "team_2 102: b.c", "team_3 103:"}},
		{"Canvas, where another name shows which number is the attachment's", named("lab_101_555_9001_a.c", "b_7_9002_20001234_b.c", "c_557_9003_c.c"),
			[]string{"b 7: 20001234_b.c", "c 557: c.c", "lab_101 555: a.c"}},
		{"Canvas, where every file starts with a student number", named("a_101_9001_20001234_a.c", "b_102_9002_20001235_b.c"),
			[]string{"a 101: 20001234_a.c", "b 102: 20001235_b.c"}},
		{"Canvas, one student with two sources", named("a_101_9001_Main.java", "a_101_9002_Cell.java"), []string{"a 101: Main.java Cell.java"}},
		{"Canvas's suffix goes before a double extension", named("a_1_901_hw-3.tar.gz", "b_2_902_hw-20001234.c"), []string{"a 1: hw.tar.gz", "b 2: hw-20001234.c"}},
		{"a student's own numbering stays", append(named("a_1_902_part-1.h", "b_2_903_part-1.c", "b_2_904_part-2.c"), holding("a_1_901_a.c", `#include "Part-1.h"`)),
			[]string{"a 1: a.c part-1.h", "b 2: part-1.c part-2.c"}},
		{"a repeated name is a later attempt", named("a_1_999_a.c", "a_LATE_1_1000_a-1.c", "b_2_903_b.c"), []string{"a 1 late of 2: a.c", "b 2: b.c"}},
		{"also in a download of one student", named("a_101_9001_a.c", "a_101_9050_a-1.c"), []string{"a 101 of 2: a.c"}},
		{"Canvas repeats no attachment id", named("hw_3_1_a.py", "hw_3_1_b.c", "hw_3_2_c.py"),
			[]string{"hw_3_1_a.py: hw_3_1_a.py", "hw_3_1_b.c: hw_3_1_b.c", "hw_3_2_c.py: hw_3_2_c.py"}},
		{"nor gives one id two names", named("a_2000_1_x.py", "b_2000_2_x.py"), []string{"a_2000_1_x.py: a_2000_1_x.py", "b_2000_2_x.py: b_2000_2_x.py"}},
		{"one such name does not make a class Canvas's", named("a.py", "b_3_1_x.py"), []string{"a.py: a.py", "b_3_1_x.py: b_3_1_x.py"}},

		{"Blackboard, with attempts, and underscores in the assignment and in usernames", named(
			"HW_1_a_student"+monday+".txt", "HW_1_a_student"+monday+"_old.c", "HW_1_a_student"+tuesday+"_my_new.c", "HW_1_b_student"+monday+"_b.c",
		), []string{"a_student a_student of 2: my_new.c", "b_student b_student: b.c"}},
		{"Blackboard's receipt has the name and the username", append(named("HW_s_1"+monday+"_a.c"),
			holding("HW_s_1"+monday+".txt", "Name: Student A (s_1)\r\nThere is no student submission text data for this assignment.")),
			[]string{"Student A s_1: a.c"}},

		{"Brightspace, where 1:04 PM is after 11:30 AM", named(
			"index.html", "101-500 - Student A - Jan 1, 2000 1130 AM/old.c", "101-500 - Student A - Jan 1, 2000 104 PM/new.c", "102-500 - Student B-C - Sept 9, 2000 1205 AM/b.c",
		), []string{"Student A 101 of 2: new.c", "Student B-C 102: b.c"}},
		{"Brightspace, flat, on a 24-hour clock", named(
			"101-500 - Student A - 9 February 2000 2359 - old.c", "101-500 - Student A - 10 February 2000 0001 - my - new.c",
		), []string{"Student A 101 of 2: my - new.c"}},
		{"a year and a course are not Brightspace's numbers", named("2000-01 - Course - Fall 2000 week 3/a.c", "2000-01 - Course - Fall 2000 week 3/b.c"),
			[]string{"a.c: a.c", "b.c: b.c"}},
		{"attempts whose dates we cannot read are not guessed at", named(
			"101-500 - Student A - 1 févr. 2000 1130/a.c", "101-500 - Student A - 2 févr. 2000 1130/b.c", "102-500 - Student B - 1 févr. 2000 1130/c.c",
		), []string{"Student A 101 of 2: refused", "Student B 102: c.c"}},

		{"made by PowerShell, wrapped twice, with an empty folder", named(
			`a\b\one.c`, `a\b\two\src\x.c`, `a\b\three\`, `a\b\Thumbs.db`,
		), []string{"one.c: one.c", "three:", "two: src/x.c"}},
		{"downloads beside other files", append(named("dl/A_1_assignsubmission_file/a.c", "dl/B_2_assignsubmission_file/b.c", "grades.csv"),
			holding("late.zip", zipped(named("c_3_7_c.c", "d_4_8_d.c")...)),
		), []string{"A 1: a.c", "B 2: b.c", "grades.csv: grades.csv", "c 3: c.c", "d 4: d.c"}},
		{"a student with only litter has a row", named("A_1_assignsubmission_file/.DS_Store", "B_2_assignsubmission_file_b.c~"), []string{"A 1:", "B 2: b.c~"}},
		{"so has one whose name starts with a dot", named(". A_1_assignsubmission_file/a.c", ". B_2_assignsubmission_file_b.c"), []string{". A 1: a.c", ". B 2: b.c"}},
		{"a student's test data is no download", named("a/in_1_2_x.txt", "a/in_3_4_x.txt", "a/main.c", "b/main.c"),
			[]string{"a: in_1_2_x.txt in_3_4_x.txt main.c", "b: main.c"}},
		{"a class of one", named("one/x.c"), []string{"one: x.c"}},
		{"Cargo's output is litter, and a package called target is not", named("a/target/debug/x.rs", "a/main.rs", "b/target/Cell.java"),
			[]string{"a: main.rs", "b: target/Cell.java"}},
	} {
		wantOutline(t, row.why, intake.Options{}, []string{saved(t, "class.zip", zipped(row.entries...))}, row.want)
	}
}

func TestForcedLayout(t *testing.T) {
	class := []string{saved(t, "class.zip", zipped(named("hw_3_1_a.py", "hw_3_2_b.py")...))}
	wantOutline(t, "plain", intake.Options{Layout: result.Plain}, class, []string{"hw_3_1_a.py: hw_3_1_a.py", "hw_3_2_b.py: hw_3_2_b.py"})
	for layout, want := range map[result.Layout]string{result.Moodle: "none of its names fits the layout moodle", "sakai": "unknown layout"} {
		if _, err := outline(intake.Options{Layout: layout}, class...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWhatTheDownloadLeavesInDoubtHasNoScore(t *testing.T) {
	const program, ambiguous, unreadable = "print('Maze #1')\n", checker.AmbiguousSubmission, checker.UnreadableSubmission
	for _, row := range []struct {
		why      string
		entries  []entry
		reason   checker.Reason
		mentions string
	}{
		{"two students, or one with a copy", []entry{holding("hw_3_1_a.py", program), holding("hw_3_2_b.py", program)}, ambiguous, "--layout plain"},
		{"two students, or two attempts", []entry{holding("hw_3_1_a.py", program), holding("hw_3_2_a.py", program+"#")}, ambiguous, "--layout plain"},
		{"the same, beside another prefix", []entry{holding("hw_3_1_a.py", program), holding("hw_3_2_b.py", program), holding("lab_4_5_c.py", "")}, ambiguous, "--layout plain"},
		{"one program in two files is one student's", []entry{holding("a_3_1_a.py", "import b\n"+program), holding("a_3_2_b.py", "x = 1")}, "", ""},
		{"typed text", named("A_1_assignsubmission_onlinetext/onlinetext.html"), unreadable, "typed into the LMS"},
		{"a link", named("a_1_link.html"), unreadable, "typed into the LMS"},
		{"a receipt that may hold text", []entry{holding("HW_a"+monday+".txt", "int main")}, unreadable, "typed into the LMS"},
		{"a receipt that says it holds none", []entry{holding("HW_a"+monday+".txt", "There is no student submission text data")}, checker.NoSubmission, ""},
		{"a later attempt that only adds a file", []entry{holding("HW_a"+monday+"_a.py", program), holding("HW_a"+tuesday+"_README", "x")}, unreadable, "earlier attempt"},
	} {
		class, err := intake.Read([]string{saved(t, "class.zip", zipped(row.entries...))}, intake.Options{})
		if err != nil || len(class.Submissions) == 0 {
			t.Fatalf("%s: %v, %v", row.why, class, err)
		}
		_, err = class.Submissions[0].Source(language.Table(nil))
		got, _ := errors.AsType[*intake.Ungradable](err)
		if (err == nil) != (row.reason == "") || err != nil && (got == nil || got.Reason != row.reason || !strings.Contains(got.Detail, row.mentions)) {
			t.Errorf("%s: got %#v", row.why, err)
		}
		class.Close()
	}
}
