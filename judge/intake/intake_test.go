package intake_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

func TestMain(m *testing.M) {
	intake.Init()
	os.Exit(m.Run())
}

func ExampleRead() {
	class, _ := intake.Read([]string{"../../cases/testdata/solutions/right"}, intake.Options{})
	defer class.Close()
	fmt.Println(class.Submissions[0].Name)
	// Output: Blocks.java
}

func ExampleFromFS() {
	upload := fstest.MapFS{"src/main.c": {Data: []byte("int main() {}")}, ".git/HEAD": {}}
	submission, _ := intake.FromFS("Student A", upload, intake.Options{})
	files, _ := submission.Files()
	fmt.Println(submission.Name, len(files), files[0].Path)
	// Output: Student A 1 src/main.c
}

type entry struct {
	zip.FileHeader
	content string
}

func holding(name, content string) entry { return entry{zip.FileHeader{Name: name}, content} }

func named(names ...string) (entries []entry) {
	for _, name := range names {
		entries = append(entries, holding(name, ""))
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

// outline gives each submission as "name id: files", with what else is known of it. A link ends in @.
func outline(options intake.Options, paths ...string) (lines []string, err error) {
	class, err := intake.Read(paths, options)
	if err != nil {
		return nil, err
	}
	defer class.Close()
	for _, s := range class.Submissions {
		line := strings.TrimSpace(s.Name + " " + s.ID)
		if s.Late {
			line += " late"
		}
		if s.Attempts > 0 {
			line += fmt.Sprintf(" of %d", s.Attempts)
		}
		files, err := s.Files()
		if line += ":"; isRefusal(err) {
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

func saved(t testing.TB, name, data string) string {
	t.Helper()
	return filepath.Join(judgetest.Files{name: data}.Write(t), name)
}

func wantOutline(t *testing.T, why string, options intake.Options, paths, want []string) {
	t.Helper()
	got, err := outline(options, paths...)
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%s: %v\n%s", why, err, diff)
	}
}

func TestFolders(t *testing.T) {
	dir := judgetest.Files{"a/x.c": "", "a/sub/y.c": "", "a/.git/z.c": "", "b/x.c": "", "lone/student/x.c": "", "lone/student/y.h": ""}.Write(t)
	if err := os.Symlink("../../b/x.c", filepath.Join(dir, "a/sub/link.c")); err != nil {
		t.Skip(err)
	}
	t.Chdir(dir)
	wantOutline(t, "links are listed and not followed, and names are made distinct", intake.Options{}, []string{"a", "b", "lone", "b/x.c"},
		[]string{"sub: link.c@ y.c", "a/x.c: x.c", "b/x.c: x.c", "student: x.c y.h", "b/x.c (2): x.c"})
}

func TestPathsPickedFromADownloadKeepTheirIDs(t *testing.T) {
	t.Chdir(judgetest.Files{
		"A_1_assignsubmission_file/a.c": "", "A_1_assignsubmission_file/a.h": "", "a_101_9001_a.c": "", "a_101_9002_a.h": "", "b_102_9003_b.c": "",
	}.Write(t))
	wantOutline(t, "a student's folder is no class", intake.Options{}, []string{"A_1_assignsubmission_file"}, []string{"A 1: a.c a.h"})
	wantOutline(t, "as a shell lists them", intake.Options{}, []string{"a_101_9001_a.c", "a_101_9002_a.h", "b_102_9003_b.c"}, []string{"a 101: a.c a.h", "b 102: b.c"})
	wantOutline(t, "one name shows no layout", intake.Options{}, []string{"b_102_9003_b.c"}, []string{"b_102_9003_b.c: b_102_9003_b.c"})
	wantOutline(t, "unless it is given", intake.Options{Layout: result.Canvas}, []string{"b_102_9003_b.c"}, []string{"b 102: b.c"})
}

func TestAStudentInTwoDownloadsCountsOnce(t *testing.T) {
	first := saved(t, "first.zip", zipped(named("a_101_9001_old.c", "b_102_9002_b.c")...))
	second := saved(t, "second.zip", zipped(named("a_LATE_101_9050_new.c", "b_102_9002_b.c")...))
	wantOutline(t, "in either order", intake.Options{}, []string{second, first}, []string{"a 101 late of 2: new.c", "b 102: b.c"})
}

func isRefusal(err error) bool {
	_, blamesHandIn := errors.AsType[*intake.Ungradable](err)
	return blamesHandIn
}
