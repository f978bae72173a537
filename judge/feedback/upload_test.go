package feedback_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/feedback"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

// uploader is a student as a download names them. Their attachments have the ids 901, 902 and so on.
type uploader struct {
	name, id    string
	attachments []string
}

// classOf has students who pass the open group and fail the hidden one.
func classOf(t *testing.T, layout result.Layout, class ...uploader) *result.Class {
	t.Helper()
	suite := judgetest.Suite(t, fixtureSuite)
	g := judgetest.ClassOf(suite)
	g.Layout = layout
	for _, u := range class {
		r := judgetest.Answering(suite, u.name, rightSmall, "EEEEEs")
		r.ID, r.Origin, r.Files = u.id, result.Origin{Layout: layout, Student: u.name}, []string{"main.c"}
		for i, name := range u.attachments {
			r.Origin.Attachments = append(r.Origin.Attachments, result.Attachment{ID: "90" + string(rune('1'+i)), Name: name})
		}
		g.Add(r)
	}
	return g
}

func unzipped(t *testing.T, data string) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range archive.File {
		content, err := fs.ReadFile(archive, entry.Name)
		if files[entry.Name] = string(content); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func feedbackZip(t *testing.T, class *result.Class, sight result.Sight) (files map[string]string, unreachable []string) {
	t.Helper()
	var data bytes.Buffer
	var views []*result.View
	for i := range class.Submissions {
		views = append(views, class.View(&class.Submissions[i], sight))
	}
	unreachable, err := feedback.WriteZip(&data, class.Layout, views)
	if err != nil || output.Recognise("a.zip", bytes.NewReader(data.Bytes())) != output.Feedback {
		t.Fatal("the zip is not written, or not recognised", err)
	}
	return unzipped(t, data.String()), unreachable
}

func TestFeedbackIsNamedAsTheLMSTakesIt(t *testing.T) {
	for _, row := range []struct {
		layout               result.Layout
		class                []uploader
		entries, unreachable []string
	}{
		{
			result.Moodle, []uploader{{"Student A", "101", nil}, {"~B_7", "102", nil}, {"Default group", "", nil}, {"C", "103", nil}, {"D", "103", nil}},
			[]string{"B 7_102_assignsubmission_file_feedback.html", "Student A_101_assignsubmission_file_feedback.html"}, []string{"Default group", "C", "D"},
		},
		{
			result.Canvas, []uploader{
				{"team_1", "101", []string{"essay.pdf", "main.c"}}, {"12", "102", []string{"essay.pdf", "hw.zip"}}, {"", "anon_aB3xZ", []string{"a.c"}}, {"typist", "104", nil},
			},
			[]string{"anon_aB3xZ_901_feedback.txt", "student12_102_902_feedback.zip", "team1_101_902_feedback.txt"}, []string{"typist"},
		},
		{result.Plain, []uploader{{"a.c", "", nil}}, []string{"a.c.html"}, nil},
	} {
		files, unreachable := feedbackZip(t, classOf(t, row.layout, row.class...), result.OpenGroups)
		if diff := cmp.Diff(row.entries, slices.Sorted(maps.Keys(files))) + cmp.Diff(row.unreachable, unreachable); diff != "" {
			t.Errorf("%s:\n%s", row.layout, diff)
		}
	}
}

func TestCanvasTextShowsAHiddenGroupOnlyOnceRevealed(t *testing.T) {
	g := classOf(t, result.Canvas, uploader{"a", "1", []string{"main.c"}}, uploader{"b", "2", []string{"hw.zip"}})
	want := `Feedback on Pushing Boxes for a
Score: 1.5 of 3.5
Graded: main.c

What the program does wrong.
The program fails only in hidden groups, whose inputs are not shown.

open     1.5 of 1.5  passed
=secret  0 of 2      Wrong answer. About this group: mind the edge
`
	files, _ := feedbackZip(t, g, result.OpenGroups)
	inZip := strings.Replace(unzipped(t, files["b_2_901_feedback.zip"])["feedback.txt"], "for b", "for a", 1)
	if diff := cmp.Diff(want, files["a_1_901_feedback.txt"]) + cmp.Diff(want, inZip); diff != "" {
		t.Error(diff)
	}
	files, _ = feedbackZip(t, g, result.AllGroups)
	if text := files["a_1_901_feedback.txt"]; !strings.Contains(text, "#.#.#.#.#") {
		t.Errorf("the hidden maze is missing:\n%s", text)
	}
}

func TestTextAndGradescopeTellTheScoresStepsAndTheDiagnosis(t *testing.T) {
	g := classOf(t, result.Canvas, uploader{"a", "1", []string{"main.c"}})
	s := &g.Submissions[0]
	s.RawScore, s.Score, s.ForgivenScore, s.ToMend = s.Score, new(cases.Points(1)), new(cases.Points(3.5)), []string{"Print no prompt."}
	s.Adjustments = []result.Adjustment{{What: "a penalty", Why: "One brace", Score: s.Score}}
	s.Mistake = &result.Mistake{Name: "first-arrival", Evidence: "Its costs agree.", Advice: "Keep the later one."}
	s.Fault = &result.Fault{File: "main.c", Line: 3, What: "it writes past an array", Source: "a[n] = 0;", Detail: "index 77", Hidden: true}
	files, _ := feedbackZip(t, g, result.OpenGroups)
	var gradescope strings.Builder
	if err := feedback.WriteGradescope(&gradescope, firstView(g), "1"); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{files["a_1_901_feedback.txt"], gradescope.String()} {
		for _, part := range []string{"The tests gave 1.5 of 3.5.", "Now 1: a penalty (One brace).", "would score 3.5", "Print no prompt.", "Keep the later one.", "a[n] = 0;"} {
			if !strings.Contains(text, part) || strings.Contains(text, "index 77") {
				t.Errorf("%q is missing, or a hidden value shows:\n%s", part, text)
			}
		}
	}
}
