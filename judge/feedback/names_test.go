package feedback_test

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/boxjudge/judge/feedback"
)

func TestAPageNameDependsOnItsStudentAlone(t *testing.T) {
	class := []feedback.Student{
		{Name: "Student A.cpp"}, {Name: "Student_A.cpp"}, {Name: "Student/A.cpp"}, {Name: "Student:A.cpp"}, {Name: "Student A.cpp."},
		{Name: "Student B (7)", ID: "7"}, {Name: "Student B (8)", ID: "8"}, {Name: "Student B~7"}, {Name: "nul"}, {Name: "_nul"},
		{Name: strings.Repeat("x", 150) + "1"}, {Name: strings.Repeat("x", 150) + "2"},
	}
	taken := map[string]bool{}
	for i, name := range feedback.FileNames(class) {
		alone := feedback.Student{Name: strings.TrimSuffix(class[i].Name, " ("+class[i].ID+")"), ID: class[i].ID}
		if taken[name] || !filepath.IsLocal(name) || name != feedback.FileNames([]feedback.Student{alone})[0] {
			t.Errorf("%+v gets %q, which is taken, unsafe, or not what the student gets alone", class[i], name)
		}
		taken[name] = true
	}
	if names := feedback.FileNames([]feedback.Student{{Name: "A.c"}, {Name: "a.c"}}); strings.EqualFold(names[0], names[1]) {
		t.Errorf("%q are one file on Windows", names)
	}
}
