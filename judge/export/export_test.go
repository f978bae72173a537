package export_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/export"
	"example.com/boxjudge/judge/internal/judgetest"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

func ExampleNew() {
	suite, _ := cases.Load(cases.StandardName, 0)
	pack, _ := export.New(context.Background(), suite, "files", export.Options{})
	dir, _ := os.MkdirTemp("", "example")
	defer os.RemoveAll(dir)
	_ = pack.Write(dir)
	answers, _ := os.ReadFile(filepath.Join(dir, "sample.ans"))
	fmt.Println(strings.Fields(string(answers))[:3])
	// Output: [Maze #1 EEEEE]
}

func newPackage(t *testing.T, suite *cases.Suite, format export.Format) *export.Package {
	t.Helper()
	pack, err := export.New(t.Context(), suite, format, export.Options{Judge: judgetest.Options(judge.Options{})})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func write(t *testing.T, suite *cases.Suite, format export.Format) string {
	t.Helper()
	dir := t.TempDir()
	if err := newPackage(t, suite, format).Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// zipOf returns a package's archive, and the names in it.
func zipOf(t *testing.T, pack *export.Package) (data []byte, files *zip.Reader, names []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "p.zip")
	if err := pack.Write(path); err != nil {
		t.Fatal(err)
	}
	data, _ = os.ReadFile(path)
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range files.File {
		names = append(names, f.Name)
	}
	return data, files, names
}

const grouped = `limits: {time: 1500ms}
languages: {python: {time_factor: 9}}
groups:
- {name: open, points: 0, cases: [{name: ../a, maze: SBT}]}
- {name: 秘密, points: 2, hidden: true, cases: [{name: b, maze: SB.T}, {name: B, maze: SB..T}]}
- {name: last, points: 1, limits: {time: 4s, memory: 1GiB}, cases: [{name: last, maze: TBS}]}`

func TestLayoutsAreRepeatable(t *testing.T) {
	for format, want := range map[export.Format]string{
		"files": "B-2.ans B-2.in b.ans b.in checker.cpp init.yml last.ans last.in open----a.ans open----a.in statement.md validator.cpp",
		"kattis": `.timelimit data/sample/1-open----a.ans data/sample/1-open----a.in data/secret/2----b.ans data/secret/2----b.in
			data/secret/3----B.ans data/secret/3----B.in data/secret/4-last.ans data/secret/4-last.in input_validators/validate.cpp
			output_validators/replay/checker.cpp problem.yaml problem_statement/problem.en.tex problem_statement/problem.html
			submissions/accepted/boxjudge_reference.cpp`,
	} {
		first, _, names := zipOf(t, newPackage(t, judgetest.Suite(t, grouped), format))
		second, _, _ := zipOf(t, newPackage(t, judgetest.Suite(t, grouped), format))
		if diff := cmp.Diff(strings.Fields(want), names); diff != "" || !bytes.Equal(first, second) {
			t.Errorf("%s: two exports differ, or: %s", format, diff)
		}
	}
}

func TestKattis2025ScoresEveryGroupInWholePoints(t *testing.T) {
	skipIfShort(t)
	suite := judgetest.Suite(t, strings.NewReplacer("points: 0", "points: 0.5", "hidden: true", "hidden: true, hint: Look.", "4s", "4.5s").Replace(grouped))
	pack := newPackage(t, suite, "kattis-2025")
	_, files, _ := zipOf(t, pack)
	inputs, _ := fs.Glob(files, "p/data/secret/*/*.in")
	got := strings.Join(inputs, " ") + " " + read(t, pack, "p/problem.yaml", "p/data/secret/test_group.yaml", "p/data/secret/1-open/test_group.yaml",
		"p/data/secret/2---/test_group.yaml", "p/data/secret/2---/2----b.yaml", "p/data/sample/1-open----a.in")
	want := `p/data/secret/1-open/1-open----a.in p/data/secret/2---/2----b.in p/data/secret/2---/3----B.in p/data/secret/3-last/4-last.in
		problem_format_version: 2025-09 type: scoring name: Pushing Boxes source: SWERC 1997
		limits: time_limit: 4.5 time_resolution: 4.5 memory: 1024 output: 16
		max_score: 35 max_score: 5 full_feedback: true max_score: 20 hint: Look. 1 3 SBT 0 0`
	if diff := cmp.Diff(strings.Fields(want), strings.Fields(regexp.MustCompile("uuid: .*").ReplaceAllString(got, ""))); diff != "" {
		t.Error(diff)
	}
	if text := read(t, pack, "p/statement/problem.en.md"); !strings.HasPrefix(text, "A player") || strings.Contains(text, "Example") {
		t.Errorf("the host adds the title and the sample, but the statement is\n%s", text)
	}
	for _, name := range []string{"boxes2.zip", "boxes2/", "Boxes.zip", "week-3", "a.b"} {
		pack.Notes = nil
		if err := pack.Write(t.TempDir() + "/" + name); err != nil || (pack.Notes == nil) != strings.HasPrefix(name, "boxes2") {
			t.Errorf("%s: got %v and the notes %q", name, err, pack.Notes)
		}
	}
}

func TestHydroHasGroupsAsSubtasks(t *testing.T) {
	_, files, _ := zipOf(t, newPackage(t, judgetest.Suite(t, grouped), "hydro"))
	config, err := fs.ReadFile(files, "pushingboxes/testdata/config.yaml")
	want := `type: default time: 1500ms memory: 256m
		time_limit_rate: {go: 2, java: 3, js: 4, py: 9, py.py2: 9, py.py3: 9, py.pypy3: 9} checker_type: kattis checker: checker.cc subtasks:
		- id: 1 score: 0 type: sum cases: - input: 1-open----a.in output: 1-open----a.ans
		- id: 2 score: 67 type: min cases: - input: 2----b.in output: 2----b.ans - input: 3----B.in output: 3----B.ans
		- id: 3 score: 33 type: min time: 4000ms memory: 1024m cases: - input: 4-last.in output: 4-last.ans`
	if diff := cmp.Diff(strings.Fields(want), strings.Fields(string(config))); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestKattisFilesOnlyTheSolutionsThatItCanReproduce(t *testing.T) {
	skipIfShort(t)
	judgetest.Need(t, "g++")
	judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{})
	dir := judgetest.Files{
		"silent.cpp": "int main() {}", "crash.c": "int main(void) { return 1; }", "hog.cpp": "", "a.go": "", "sparse.c": "char a[300 << 20]; int main(void) { return a[5]; }", "tool": "", "Other.java": "class Main {}",
		"old.cpp": "int requires; int main() {}", "sleeper.c": "#include <unistd.h>\nint main(void) { sleep(5); }",
		"suite.yaml": "limits: {wall: 200ms}\n" + judgetest.OneCase + `solutions: [{path: silent.cpp, verdict: [WA, PE]}, {path: crash.c, verdict: RE},
  {path: hog.cpp, verdict: [TLE, MLE]}, {path: tool, verdict: AC}, {path: Other.java, verdict: AC}, {path: old.cpp, verdict: WA}, {path: sleeper.c, verdict: TLE},
  {path: a.go, verdict: AC}, {path: sparse.c, verdict: WA}, {path: crash.c, verdict: AC}]`,
	}.Write(t)
	suite, err := cases.Load(filepath.Join(dir, "suite.yaml"), 0)
	if err != nil {
		t.Fatal(err)
	}
	pack := newPackage(t, suite, "kattis")
	_, files, _ := zipOf(t, pack)
	got, _ := fs.Glob(files, "submissions/*/*")
	for _, note := range pack.Notes {
		got = append(got, strings.Split(note, ":")[0])
	}
	want := []string{
		"submissions/accepted/boxjudge_reference.cpp", "submissions/run_time_error/crash.c", "submissions/wrong_answer/silent.cpp",
		"set these time factors on the host, or right programs may time out",
		"left out hog.cpp", "left out tool", "left out Other.java", "left out old.cpp", "left out sleeper.c", "left out a.go", "left out sparse.c", "left out crash.c",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func read(t *testing.T, pack *export.Package, names ...string) (text string) {
	t.Helper()
	_, files, _ := zipOf(t, pack)
	for _, name := range names {
		content, err := fs.ReadFile(files, name)
		if err != nil {
			t.Fatal(err)
		}
		text += string(content)
	}
	return text
}

func TestInitFileListsGroupsPointsAndTheSample(t *testing.T) {
	want := `checker: {name: bridged, args: {files: checker.cpp, lang: CPP17, type: testlib}}
		validator: {source: validator.cpp, language: CPP17} output_limit_length: 16777216 test_cases:
		- name: open points: 0 batched: - in: open----a.in out: open----a.ans sample: true
		- name: 秘密 points: 2 hidden: true output_prefix_length: 0 batched: - in: b.in out: b.ans - in: B-2.in out: B-2.ans
		- name: last points: 1 batched: - in: last.in out: last.ans`
	got := read(t, newPackage(t, judgetest.Suite(t, grouped), "files"), "init.yml")
	if diff := cmp.Diff(strings.Fields(want), strings.Fields(got)); diff != "" {
		t.Error(diff)
	}
}

func TestNotesSayWhatTheHostCannotExpress(t *testing.T) {
	suite := judgetest.Suite(t, grouped+"\n- {name: extra, bonus: true, limits: {time: 1m}, cases: [{name: extra, maze: SBT}]}")
	const bonus, oneLimit = "has no bonuses, so these groups are ", "so each gets the largest: 4s, 1GiB"
	for _, row := range []struct {
		format     export.Format
		bonusFiles int
		notes      []string
	}{
		{"kattis", 0, []string{bonus + "left out: extra", oneLimit}},
		{"files", 2, []string{bonus + "in the folder bonus", oneLimit, "set the limits on the host: 4s and 1GiB"}},
		// Python's factor of 9 applies to three cases of 1.5 s and one of 4 s.
		{"hydro", 0, []string{bonus + "left out: extra", "total_time_limit to at least 77 ", "memoryMax to at least 1024m"}},
	} {
		pack := newPackage(t, suite, row.format)
		for _, note := range row.notes {
			if !strings.Contains(strings.Join(pack.Notes, "\n"), note) {
				t.Errorf("%s: no note has %q: %q", row.format, note, pack.Notes)
			}
		}
		if _, _, names := zipOf(t, pack); strings.Count(fmt.Sprint(names), "extra") != row.bonusFiles {
			t.Errorf("%s has the files %v", row.format, names)
		}
	}
}

func TestAHeavyCaseKeepsItsLimitsWithoutCostingMinutesOnEveryCase(t *testing.T) {
	suite := judgetest.Suite(t, "groups: [{name: g, cases: [{name: a, maze: SBT}, {name: b, maze: SB.T, limits: {time: 10x, memory: 3x}}]}]")
	hydro := newPackage(t, suite, "hydro")
	got := strings.Join(strings.Fields(read(t, hydro, "pushingboxes/testdata/config.yaml")+fmt.Sprint(hydro.Notes, newPackage(t, suite, "files").Notes)), " ")
	for _, want := range []string{
		"output: 1-g-a.ans - input: 2-g-b.in output: 2-g-b.ans time: 20000ms memory: 768m", "total_time_limit to at least 220 ",
		"20s and 768MiB, with the time factors go x2, java x3, python x3, javascript x3",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}

func TestSuitesStatementReplacesOurs(t *testing.T) {
	dir := judgetest.Files{
		"suite.yaml": "title: 'Crates: <1>'\nsource: Course 101\nstatement: text.md\n" + judgetest.OneCase, "text.md": "At most {{size}} rows.",
	}.Write(t)
	suite, err := cases.Load(filepath.Join(dir, "suite.yaml"), 0)
	if err != nil {
		t.Fatal(err)
	}
	for format, names := range map[export.Format]string{
		"kattis": "problem.yaml problem_statement/problem.en.tex problem_statement/problem.html", "files": "statement.md",
		"hydro": "pushingboxes/problem.yaml pushingboxes/problem.md", "handout": "index.html",
	} {
		text := read(t, newPackage(t, suite, format), strings.Fields(names)...)
		for phrase, want := range map[string]bool{"Crates: ": true, "Course 101": true, "At most 20 rows.": true, "SWERC": false, "A player and one box": false} {
			if strings.Contains(text, phrase) != want {
				t.Errorf("%s: %q is there: %t", format, phrase, !want)
			}
		}
	}
}

func TestAHostIsGivenNoScriptOrImage(t *testing.T) {
	skipIfShort(t)
	suite := judgetest.Suite(t, judgetest.OneCase)
	for text, want := range map[string]string{"Use vector<int>.": "<p>Use vector&lt;int&gt;.</p>\n", "![A box](box.png)": "<p>A box</p>\n"} {
		suite.Statement = text
		if got := read(t, newPackage(t, suite, "hydro"), "pushingboxes/problem.md"); got != want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
	suite.Statement = "<script>alert(1)</script>"
	if got := read(t, newPackage(t, suite, "kattis-2025"), "p/statement/problem.en.md"); strings.Contains(got, "<script") {
		t.Errorf("got %q", got)
	}
}

func TestKattisHoldsNoAcceptedSolutionThatFails(t *testing.T) {
	skipIfShort(t)
	judgetest.Need(t, "g++")
	judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{})
	const large = "limits: {size: %d, memory: %s}\ncases: [{generate: {family: rooms, rows: %[1]d, cols: %[1]d}}]"
	for text, want := range map[string]int{fmt.Sprintf(large, 200, "256MiB"): 1, fmt.Sprintf(large, 800, "16MiB"): 0} {
		pack := newPackage(t, judgetest.Suite(t, text), "kattis")
		_, files, _ := zipOf(t, pack)
		accepted, _ := fs.Glob(files, "submissions/accepted/*")
		if warned := strings.Contains(fmt.Sprint(pack.Notes), "no accepted solution"); len(accepted) != want || warned != (want == 0) {
			t.Errorf("%s: filed %v, with the notes %q", text, accepted, pack.Notes)
		}
	}
}
