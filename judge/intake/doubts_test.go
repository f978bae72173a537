package intake_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/language"
)

func readClass(t *testing.T, path string) *intake.Class {
	t.Helper()
	class, err := intake.Read([]string{path}, intake.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return class
}

// againstAZero returns what keeps the first student of a class from getting a zero, or "".
func againstAZero(t *testing.T, entries ...entry) string {
	t.Helper()
	source, err := readClass(t, saved(t, "class.zip", zipped(entries...))).Submissions[0].Source(language.Table(nil))
	ungradable, _ := errors.AsType[*intake.Ungradable](err)
	if err == nil {
		ungradable = source.Doubt
	} else if ungradable == nil {
		t.Fatal(err)
	}
	if ungradable == nil || ungradable.Reason == checker.NoSubmission {
		return ""
	}
	return ungradable.Detail
}

func TestAnythingWithContentIsNamedInPlaceOfAZero(t *testing.T) {
	const folder = "A_1_assignsubmission_file/"
	for name, e := range map[string]entry{
		"README.md": holding("README.md", "x"), "Makefile": holding("Makefile", "x"), "sample.in": holding("sample.in", "0 0"),
		"Main.kt": holding("Main.kt", "x"), "b.py~": holding("b.py~", "x"), ".b.py": holding(".b.py", "x"), ".b.c.swp": holding(".b.c.swp", "x"),
		".git": holding(".git/objects/1", "x"), "node_modules": holding("node_modules/b.js", "x"), "src~": holding("src~/b.c", "x"),
		"unused.h": holding("unused.h", "x"), "link.c": link("link.c"), "bad.zip": holding("bad.zip", "x"),
		"notes.pdf":         holding("hw.zip", zipped(holding("notes.pdf", "x"))),
		"rest of the tar":   holding("hw.tar", tarred(holding("empty.c", ""))+tarred(holding("b.c", "x"))),
		"for-a-mainframe":   holding("for-a-mainframe", "\x7fELF"+strings.Repeat("\x00", 15)+"\x16"),
		"nested too deeply": holding(strings.Repeat("d/", 3000)+"b.c", "x"),
	} {
		e.Name = folder + e.Name
		if got := againstAZero(t, e); !strings.Contains(got, name) {
			t.Errorf("%s alone: got %q", name, got)
		}
		if got := againstAZero(t, e, holding(folder+"a.c", cOther)); !strings.Contains(got, name) {
			t.Errorf("%s beside a program: got %q", name, got)
		}
	}
}

func TestWhereAZeroIsProven(t *testing.T) {
	const moodle, noText = "A_1_assignsubmission_file", "Submission Field:\nThere is no student submission text data"
	program := holding(moodle+"/a.c", cOther)
	for _, row := range []struct {
		why     string
		entries []entry
		against string
	}{
		{"droppings, empty files and copies hide nothing", []entry{
			program, holding(moodle+"_.DS_Store", "x"), holding(moodle+"/._a.c", "x"), holding(moodle+"/README", ""), holding(moodle+"/a.c~", cOther),
		}, ""},
		{"a name in GBK", []entry{holding(moodle+"/A.java", "class \xcd\xc6 {}")}, `"A.java" has bytes`},
		{"UTF-16 without a mark", []entry{holding(moodle+"/a.py", "p\x00r\x00")}, `"a.py" has bytes`},
		{"rich text", []entry{holding(moodle+"/a.py", `{\rtf1 print(1)}`)}, `"a.py" has bytes`},
		{"typed text", []entry{program, holding("A_1_assignsubmission_onlinetext/onlinetext.html", "x")}, "typed into the LMS"},
		{"a receipt with text", []entry{holding("HW_a"+monday+"_a.c", cOther), holding("HW_a"+monday+".txt", "Submission Field:\nint main")}, "typed into the LMS"},
		{"a receipt without", []entry{holding("HW_a"+monday+"_a.c", cOther), holding("HW_a"+monday+".txt", noText)}, ""},
		{"an attempt that replaces every file", []entry{holding("HW_a"+monday+"_a.c", cProgram), holding("HW_a"+tuesday+"_a.c", cOther)}, ""},
		{"one that only adds a part", []entry{holding("HW_a"+monday+"_a.c", cProgram), holding("HW_a"+tuesday+"_b.c", "int b;")}, `earlier attempt has "a.c"`},
		{"a loose backup", []entry{holding("a.c", cOther), holding("a.c~", cProgram)}, `"a.c~"`},
	} {
		if got := againstAZero(t, row.entries...); !strings.Contains(got, row.against) || row.against == "" && got != "" {
			t.Errorf("%s: got %q, want %q", row.why, got, row.against)
		}
	}
}

func TestAllAtTheTopOfAClassGetsARowOrIsListed(t *testing.T) {
	const page = `<!doctype html><html><head><meta name="color-scheme" content="light dark">` +
		`<meta http-equiv="Content-Security-Policy" content="default-src 'none'"><title>A · feedback</title>`
	files := judgetest.Files{
		"a.py": "## Pushing Boxes: 2nd attempt\n", "a.py~": "x", "b.py~": "x", ".c.py": "x", "d/.git/HEAD": "x", "e/a.html": page, "e/a.c": "x",
		"f.py": "# Found by boxjudge hunt: WA.\n", "g.csv": "x", "h~/a.c": "x",
		".git/HEAD": "x", ".gitignore": "x", ".DS_Store": "x", "__pycache__/a.pyc": "x", "pages/a.html": page, "sheet.csv~": "x",
		"results/r.json": `{"version": 1, "command": "grade", "tool_version": "1"}`, "results/pages/a.html": page,
		"r.json": `{"version": 1, "command": "grade", "tool_version": "1"}`, "sheet.csv": "Identifier,Full name,Grade\nParticipant 1,A,\n",
	}
	var wrapped []entry
	for name, content := range files {
		wrapped = append(wrapped, holding("class/"+name, content))
	}
	for _, path := range []string{files.Write(t), saved(t, "class.zip", zipped(wrapped...))} {
		class, rows := readClass(t, path), []string{}
		for _, s := range class.Submissions {
			rows = append(rows, s.Name)
		}
		want := [][]string{
			{".c.py", "a.py", "b.py~", "d", "e", "f.py", "g.csv", "h~"},
			{".git", ".gitignore", "__pycache__", "a.py~", "pages", "r.json", "results", "sheet.csv", "sheet.csv~"},
		}
		if diff := cmp.Diff(want, [][]string{rows, class.Skipped}); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
}

func TestAnIgnoredFileAndItsBackupAreListed(t *testing.T) {
	dir := judgetest.Files{"a.c": "x", "suite.yaml": "x", "suite.yaml~": "x"}.Write(t)
	class, err := intake.Read([]string{dir}, intake.Options{Ignore: []string{filepath.Join(dir, "suite.yaml")}})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"suite.yaml", "suite.yaml~"}, class.Skipped); diff != "" || len(class.Submissions) != 1 {
		t.Errorf("%d rows\n%s", len(class.Submissions), diff)
	}
}

func TestAFolderNestedPastTheSystemsLimitIsTheHandInsProblem(t *testing.T) {
	dir := t.TempDir()
	root, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	if err := root.MkdirAll("a/"+strings.Repeat(strings.Repeat("d", 99)+"/", 50), 0o777); err != nil {
		t.Skip(err)
	}
	_, err = readClass(t, dir).Submissions[0].Source(language.Table(nil))
	if got, _ := errors.AsType[*intake.Ungradable](err); got == nil || !strings.Contains(got.Detail, "nested too deeply") || len(got.Detail) > 300 {
		t.Errorf("got %v", err)
	}
}

func TestOtherFilesKeepTheStudentAndTheTime(t *testing.T) {
	mended := judgetest.Files{"b.c": cProgram}.Write(t)
	for _, name := range []string{"HW_a_attempt_2000-01-03-13-04-00_a.zip", "1-5 - a - Jan 3, 2000 104 PM/a.zip"} {
		student := readClass(t, saved(t, "class.zip", zipped(holding(name, "junk")))).Submissions[0]
		for _, path := range []string{mended, filepath.Join(mended, "b.c"), saved(t, "b.zip", zipped(holding("b.c", cProgram)))} {
			got, err := student.WithFilesAt(path)
			if err != nil {
				t.Fatal(err)
			}
			source, err := got.Source(language.Table(nil))
			if err != nil || source.Names[0] != "b.c" || source.Doubt != nil || got.Name != "a" || got.ID != student.ID || !got.Time.Equal(time.Date(2000, 1, 3, 13, 4, 0, 0, time.UTC)) {
				t.Errorf("%s with %s: got %+v, %v", name, path, got, err)
			}
		}
	}
}
