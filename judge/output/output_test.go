package output_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/output"
)

const find = "# Found by boxjudge hunt: WA.\n"

func ExampleNames() {
	names := output.Names{}
	fmt.Println(names.For("学生 甲"), names.For("../a"), names.For("A.c"), names.For("a.c"), names.For("nul"), names.For(".."))
	// Output: 学生 甲 _a A.c a.c-2 _nul _
}

func text(content string) output.Content { return output.Bytes([]byte(content)) }

func put(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// wantFiles compares all files below the working folder, but for a tree's list.
func wantFiles(t *testing.T, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if content, readErr := os.ReadFile(path); readErr == nil && entry.Name() != ".list" {
			got[path] = string(content)
		}
		return err
	})
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestFailedWriteKeepsTheOlderFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(output.Check("find", output.Find), output.Write("find", output.Find, text(find))); err != nil {
		t.Fatal(err)
	}
	err := output.Write("find", output.Find, func(w io.Writer) error {
		return errors.Join(text(strings.Repeat("new", 9999))(w), io.ErrShortWrite)
	})
	if wantFiles(t, map[string]string{"find": find}); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	if output.Check("absent/find", output.Find) == nil || output.Check(".", output.Find) == nil {
		t.Error("a path that cannot be written passes")
	}
}

func zipped(comment string, modified time.Time, names ...string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range names {
		_, _ = archive.CreateHeader(&zip.FileHeader{Name: name, Modified: modified})
	}
	_, _ = archive.SetComment(comment), archive.Close()
	return content.String()
}

func TestOnlyEmptyFilesAndOursOfTheKindAreReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	const report = `{"version": 1, "command": "grade", "tool_version": "1.0.0"}`
	const header = "\ufeffname,id,language,verdict,reason,score,max_score,a,seed,isolation"
	for _, row := range []struct {
		why, name, old string
		kind           output.Kind
		replaced       bool
	}{
		{"nothing can be lost", "r.json", "", output.ClassReport, true},
		{"an earlier run", "r.json", report, output.ClassReport, true},
		{"a class's grades", "r.json", report, output.CheckReport, false},
		{"nor is that Gradescope's", "r.json", report, output.GradescopeResult, false},
		{"another program's", "package.json", `{"version": 1, "name": "x"}`, output.ClassReport, false},
		{"the columns of 1.0.0", "r.csv", header + "\r\n", output.ClassReport, true},
		{"somebody added a column", "r.csv", header + ",remarks\r\n", output.ClassReport, false},
		{"an LMS's sheet", "r.csv", "Identifier,Full name,Grade\n", output.ClassReport, false},
		{"notes that begin like a report", "r.md", "## Pushing Boxes: 2nd attempt\n", output.ClassReport, false},
		{"another tool's tests", "r.xml", `<?xml version="1.0"?><testsuites><testsuite name="a"><testcase/>`, output.RegressionReport, false},
		{"an earlier export", "p.zip", zipped("", output.PackageTime(), "index.html"), output.Package, true},
		{"a download", "p.zip", zipped("", time.Now(), "index.html"), output.Package, false},
		{"earlier feedback", "p.zip", zipped(output.FeedbackZipComment, time.Now(), "a.html", "a_1_2_feedback.txt"), output.Feedback, true},
		{"somebody added to it", "p.zip", zipped(output.FeedbackZipComment, time.Now(), "a.html", "notes.pdf"), output.Feedback, false},
		{"feedback is no export", "p.zip", zipped(output.FeedbackZipComment, time.Now(), "index.html"), output.Package, false},
	} {
		put(t, row.name, row.old)
		checkErr, writeErr := output.Check(row.name, row.kind), output.Write(row.name, row.kind, text("new"))
		if now, _ := os.ReadFile(row.name); (checkErr == nil) != row.replaced || (string(now) != row.old) != row.replaced {
			t.Errorf("%s: got %v and %v", row.why, checkErr, writeErr)
		}
	}
}

func TestASheetThatWouldChangeIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	fill := func(path, content string) error {
		var plan output.Plan
		isSame := func(old io.Reader) bool { start, _ := io.ReadAll(old); return bytes.HasPrefix(start, []byte("id")) }
		if err := plan.Sheet(path, isSame, text(content)); err != nil {
			return err
		}
		return plan.Write(true)
	}
	put(t, "other.csv", "other")
	if err := errors.Join(fill("f.csv", "id 1"), fill("f.csv", "id 1"), fill("f.csv", "id 2"), fill("f.csv", "id 3")); err != nil || fill("other.csv", "id") == nil {
		t.Error(err)
	}
	wantFiles(t, map[string]string{"f.csv": "id 3", "f.backup-1.csv": "id 1", "f.backup-2.csv": "id 2", "other.csv": "other"})
}

func TestATreeLosesNothingThatSomebodyAddedOrChanged(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(files map[string][]byte) error {
		var plan output.Plan
		inA := func(name string) bool { return strings.HasPrefix(name, "a/") }
		if err := plan.Tree(output.Tree{Dir: "t", List: ".list", Files: maps.All(files), Outdates: inA}); err != nil {
			return err
		}
		return plan.Write(true)
	}
	one, two := []byte("1"), []byte("2")
	if err := write(map[string][]byte{"a/kept": one, "a/x/stale": one, "a/edited": one, "b/other": one}); err != nil {
		t.Fatal(err)
	}
	put(t, "t/a/note", "mine")
	put(t, "t/a/edited", "mine")
	if write(map[string][]byte{"a/edited": two}) == nil || write(map[string][]byte{"a/note": two}) == nil {
		t.Error("a file that is not ours is not refused")
	}
	if err := write(map[string][]byte{"a/kept": two}); err != nil {
		t.Error(err)
	}
	wantFiles(t, map[string]string{"t/a/kept": "2", "t/a/edited": "mine", "t/a/note": "mine", "t/b/other": "1"})
}
