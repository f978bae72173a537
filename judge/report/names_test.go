package report_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boxjudge/judge/report"
)

func TestAPageNameDependsOnItsStudentAlone(t *testing.T) {
	class := []report.Student{
		{Name: "Student A.cpp"}, {Name: "Student_A.cpp"}, {Name: "Student/A.cpp"}, {Name: "Student:A.cpp"}, {Name: "Student A.cpp."},
		{Name: "Student B (7)", ID: "7"}, {Name: "Student B (8)", ID: "8"}, {Name: "Student B~7"}, {Name: "nul"}, {Name: "_nul"},
		{Name: strings.Repeat("x", 150) + "1"}, {Name: strings.Repeat("x", 150) + "2"},
	}
	taken := map[string]bool{}
	for i, name := range report.FileNames(class) {
		alone := report.Student{Name: strings.TrimSuffix(class[i].Name, " ("+class[i].ID+")"), ID: class[i].ID}
		if taken[name] || !filepath.IsLocal(name) || name != report.FileNames([]report.Student{alone})[0] {
			t.Errorf("%+v gets %q, which is taken, unsafe, or not what the student gets alone", class[i], name)
		}
		taken[name] = true
	}
	if names := report.FileNames([]report.Student{{Name: "A.c"}, {Name: "a.c"}}); strings.EqualFold(names[0], names[1]) {
		t.Errorf("%q are one file on Windows", names)
	}
}

func TestOurResultsAreRecognised(t *testing.T) {
	g, dir := fixture(t), t.TempDir()
	if err := g.WriteFeedback(dir); err != nil {
		t.Fatal(err)
	}
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	for _, format := range g.Formats() {
		write("class"+string(format), render(t, g, format))
	}
	var gradescope strings.Builder
	if g.Submissions = g.Submissions[:1]; g.WriteGradescope(&gradescope) != nil {
		t.Fatal("no result for Gradescope")
	}
	write("results.json", gradescope.String())
	paths, _ := filepath.Glob(dir + "/*")
	for _, path := range append(paths, "testdata/version1.json") {
		if !report.IsResult(path) {
			t.Errorf("%s is not recognised", filepath.Base(path))
		}
	}
	for _, text := range []string{"", "## Pushing Boxes: my notes", `{"version": 1}`, "<!doctype html><p>my answer", "name,id\n"} {
		if report.IsResult(write("theirs", text)) {
			t.Errorf("%q is taken for a result", text)
		}
	}
}
