package intake_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
)

func ExampleRead() {
	class, _ := intake.Read([]string{"../../cases/testdata/solutions/right"}, intake.Options{})
	defer class.Close()
	fmt.Println(class.Submissions[0].Name)
	// Output: Strings.java
}

type entry struct {
	zip.FileHeader
	content string
}

func named(names ...string) (entries []entry) {
	for _, name := range names {
		entries = append(entries, entry{FileHeader: zip.FileHeader{Name: name}})
	}
	return entries
}

func zipped(entries ...entry) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, e := range entries {
		e.Method = zip.Deflate
		w, _ := archive.CreateHeader(&e.FileHeader)
		_, _ = w.Write([]byte(e.content))
	}
	_ = archive.Close()
	return data.String()
}

// outline gives each submission as "name id: files".
func outline(paths ...string) (lines []string, err error) {
	class, err := intake.Read(paths, intake.Options{})
	if err != nil {
		return nil, err
	}
	defer class.Close()
	for _, s := range class.Submissions {
		line := strings.TrimSpace(s.Name+" "+s.ID) + ":"
		files, err := s.Files()
		if errors.Is(err, intake.ErrRefused) {
			line += " refused"
		}
		for _, f := range files {
			if line += " " + f.Path; f.Open == nil {
				line += "@"
			}
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func outlineOfZip(t testing.TB, data string) ([]string, error) {
	t.Helper()
	return outline(filepath.Join(judgetest.Files{"class.zip": data}.Write(t), "class.zip"))
}

func TestArchives(t *testing.T) {
	for _, row := range []struct {
		why     string
		entries []entry
		want    []string
	}{
		{"Moodle, with folders; two students may share a name", named(
			"Student One_11_assignsubmission_file/a.c", "Student One_12_assignsubmission_file_/a.c", "学生甲_13_assignsubmission_onlinetext/onlinetext.html",
		), []string{"Student One (11) 11: a.c", "Student One (12) 12: a.c", "学生甲 13: onlinetext.html"}},
		{"Moodle, flat and wrapped", named(
			"week 3/Student One_11_assignsubmission_file_my_main.c", "week 3/Student One_11_assignsubmission_file_b.h", "__MACOSX/week 3/._x", "week 3/.DS_Store",
		), []string{"Student One 11: b.h my_main.c"}},
		{"Moodle, one student, whose folder is no wrapping", named(
			"Student One_11_assignsubmission_file/a.c", "Student One_11_assignsubmission_file/b.c",
		), []string{"Student One 11: a.c b.c"}},
		{"Canvas, late and resubmitted", named(
			"onestudent_LATE_21_901_Main-2.java", "onestudent_LATE_21_902_Cell.java", "twostudent_22_903_1_2_x.py", "threestudent_23_text.html",
		), []string{"onestudent 21: Main.java Cell.java", "threestudent 23: text.html", "twostudent 22: 1_2_x.py"}},
		{"made by PowerShell, wrapped twice, with an empty folder", named(
			`a\b\one.c`, `a\b\two\src\x.c`, `a\b\three\`, `a\b\Thumbs.db`,
		), []string{"one.c: one.c", "three:", "two: src/x.c"}},
		{"a shared prefix is not Canvas", named("hw_3_1_a.py", "hw_3_1_b.py"), []string{"hw_3_1_a.py: hw_3_1_a.py", "hw_3_1_b.py: hw_3_1_b.py"}},
		{"downloads beside other files", append(named("dl/A_1_assignsubmission_file/a.c", "dl/B_2_assignsubmission_file/b.c", "grades.csv"),
			entry{zip.FileHeader{Name: "late.zip"}, zipped(named("c_3_7_c.c", "d_4_8_d.c")...)},
		), []string{"A 1: a.c", "B 2: b.c", "grades.csv: grades.csv", "c 3: c.c", "d 4: d.c"}},
		{"a student with only litter has a row", named("A_1_assignsubmission_file/.c", "b_2_9_b.c~"), []string{"A 1:", "b 2: b.c~"}},
		{"a student's test data is no download", named("a/in_1_2_x.txt", "a/out_1_2_x.txt", "a/main.c", "b/main.c"),
			[]string{"a: in_1_2_x.txt main.c out_1_2_x.txt", "b: main.c"}},
		{"a class of one", named("one/x.c"), []string{"one: x.c"}},
		{"a student's own zip is opened, and a bad one costs only that student", []entry{
			{zip.FileHeader{Name: "bad.zip"}, zipped(named("../x.c")...)}, {zip.FileHeader{Name: "good.zip"}, zipped(named("p/x.c", "__MACOSX/x.c")...)},
		}, []string{"bad.zip: refused", "good.zip: p/x.c"}},
		{"names stay harmless and distinct", named("\x1b[2J.c", "\xb0\xa1.c", "\xb0\xa2.c"), []string{"\\x1b[2J.c: \x1b[2J.c", "\\xb0\\xa1.c: \xb0\xa1.c", "\\xb0\\xa2.c: \xb0\xa2.c"}},
	} {
		got, err := outlineOfZip(t, zipped(row.entries...))
		if diff := cmp.Diff(row.want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", row.why, err, diff)
		}
	}
}

func TestUnsafeArchivesAreRefused(t *testing.T) {
	link := entry{content: "elsewhere", FileHeader: zip.FileHeader{Name: "a.c"}}
	link.SetMode(fs.ModeSymlink)
	for data, want := range map[string]string{
		zipped(named("a/../../x.c")...): "leads out",
		zipped(named("/x.c")...):        "leads out",
		zipped(named(`C:\x.c`)...):      "leads out",
		zipped(link):                    "is a link",
		zipped(entry{zip.FileHeader{Name: "a.c", Flags: 1}, ""}):                     "is encrypted",
		zipped(entry{zip.FileHeader{Name: "a.c"}, strings.Repeat("\x00", 64<<20+1)}): "unpacks to more than 64 MiB",
		"half a download": "not a valid zip",
	} {
		if _, err := outlineOfZip(t, data); !errors.Is(err, intake.ErrRefused) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFolders(t *testing.T) {
	dir := judgetest.Files{"a/x.c": "", "a/sub/y.c": "", "a/.git/z.c": "", "b/x.c": "", "lone/student/x.c": "", "lone/student/y.h": ""}.Write(t)
	if err := os.Symlink("../../b/x.c", filepath.Join(dir, "a/sub/link.c")); err != nil {
		t.Skip(err)
	}
	t.Chdir(dir)
	got, err := outline("a", "b", "lone", "b/x.c")
	want := []string{"sub: link.c@ y.c", "a/x.c: x.c", "b/x.c: x.c", "student: x.c y.h", "b/x.c (2): x.c"}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%v\n%s", err, diff)
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(zipped(named("w/Student_1_assignsubmission_file/a.c", "w/b_1_2_c.c", "w/d/")...))
	f.Add(zipped(entry{zip.FileHeader{Name: "a.zip"}, zipped(named("x.c")...)}))
	path := filepath.Join(f.TempDir(), "class.zip")
	f.Fuzz(func(t *testing.T, data string) {
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
		class, err := intake.Read([]string{path}, intake.Options{})
		if err != nil {
			return
		}
		defer class.Close()
		names := map[string]bool{"": true}
		for _, s := range class.Submissions {
			files, _ := s.Files()
			for _, file := range files {
				if content, _ := file.Read(100); len(content) > 100 || strings.Contains("/"+file.Path+"/", "/../") {
					t.Fatalf("%q has %d bytes", file.Path, len(content))
				}
			}
			if names[s.Name] {
				t.Fatalf("the name %q is empty or taken", s.Name)
			}
			names[s.Name] = true
		}
	})
}
