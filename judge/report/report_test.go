package report_test

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func ExampleGrading_Summary() {
	g := report.Grading{Grading: &record.Grading{Submissions: []record.Submission{
		{Verdict: new(checker.WrongAnswer), Reason: checker.ExtraWalks}, {Verdict: new(checker.Accepted)},
	}}}
	fmt.Println(g.Summary())
	// Output: 2 submissions: 1 AC, 1 WA extra-walks
}

func TestGoldenReports(t *testing.T) {
	for _, format := range []report.Format{report.JSON, report.JUnit, report.Markdown} {
		path, got := "testdata/golden"+string(format), render(t, fixture(t), format)
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(path); string(want) != got {
			t.Errorf("%s: %s", path, cmp.Diff(string(want), got))
		}
	}
}

func TestALongDialectDoesNotShiftTheFigures(t *testing.T) {
	var table strings.Builder
	text := report.NewText(&table, func(_ judge.Status, text string) string { return text })
	text.Submission(&record.Submission{Name: "a", Language: cases.CPP, Dialect: "gnu++17", Verdict: new(checker.Accepted)})
	text.Submission(&record.Submission{Name: "b", Language: cases.JavaScript, Dialect: "commonjs", Verdict: new(checker.Accepted)})
	rows := strings.Split(table.String(), "\n")
	if len(rows[0]) != len(rows[1]) || !strings.Contains(rows[1], "javascript commonjs  AC") {
		t.Errorf("the rows are not aligned:\n%s", &table)
	}
}

func TestGradebook(t *testing.T) {
	text, hasMark := strings.CutPrefix(render(t, fixture(t), report.CSV), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	var got []string
	for _, row := range rows {
		got = append(got, strings.Join(row[:slices.Index(rows[0], "seed")], ","))
	}
	want := []string{
		"name,id,language,verdict,reason,score,max_score,open,'=secret",
		"a.cpp,,c++,AC,,3.5,3.5,1.5,2",
		"学生甲,1001,c++,WA,extra-walks,2,3.5,0,2",
		"a_cpp,,c++,WA,hits-wall,0,3.5,0,0",
		hostileName + ",,c++,RE,,0,3.5,0,0",
		"'=1+1;'@x,,c++,WA,extra-walks,1.5,3.5,1.5,0",
		"broken.c,,c,CE,,0,3.5,0,0",
		"two,,,CE,ambiguous-submission,,3.5,,",
		"unlucky.pas,,pascal,JE,,,3.5,,",
		"late.py,,,interrupted,,,3.5,,",
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil || !hasMark {
		t.Error(hasMark, err, diff)
	}
}

func TestJUnitIsValidWithUniqueNames(t *testing.T) {
	var parsed struct {
		Cases []struct {
			Class   string    `xml:"classname,attr"`
			Name    string    `xml:"name,attr"`
			Failure *struct{} `xml:"failure"`
			Error   *struct{} `xml:"error"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(render(t, fixture(t), report.JUnit)), &parsed); err != nil {
		t.Fatal(err)
	}
	names, marks := map[string]bool{}, ""
	for _, c := range parsed.Cases {
		if names[c.Class+"/"+c.Name] || strings.Contains(c.Class, ".") {
			t.Errorf("%s %s is taken, or has a dot", c.Class, c.Name)
		}
		names[c.Class+"/"+c.Name] = true
		marks += map[[2]bool]string{{}: ".", {true}: "F", {false, true}: "E"}[[2]bool{c.Failure != nil, c.Error != nil}]
	}
	if want := "..F.FFFF.FFFEE"; marks != want {
		t.Errorf("got %s, want %s", marks, want)
	}
}

func TestStudentsLearnNothingOfHiddenGroupsOrOfEachOther(t *testing.T) {
	g, dir := fixture(t), t.TempDir()
	if err := g.WriteFeedback(dir); err != nil {
		t.Fatal(err)
	}
	if pages, _ := filepath.Glob(dir + "/*.html"); len(pages) != len(g.Submissions)-1 { // one was interrupted
		t.Errorf("%d pages for %d students", len(pages), len(g.Submissions))
	}
	for _, hiddenAnswer := range []string{"crash", "EEEEEs", "EEEEEEEw", "Impossible."} {
		suite := judgetest.Suite(t, fixtureSuite)
		me := answering(suite, "me", rightSmall, hiddenAnswer)
		g, alone := recorded(suite, me, answering(suite, "another", "E", "E")), recorded(suite, me)
		var gradescope bytes.Buffer
		if g.WriteFeedback(dir) != nil || alone.WriteGradescope(&gradescope) != nil {
			t.Fatal("writing failed")
		}
		page, _ := os.ReadFile(filepath.Join(dir, "me.html"))
		_, data, _ := strings.Cut(string(page), "<main>")
		data, _, _ = strings.Cut(data, "</main>")
		for _, text := range []string{data, gradescope.String()} {
			for _, secret := range []string{"classified", "SB....", "#.#.", "EEEEE", "77", "owned", "hits-wall", "extra-walks", "false-", "pushes", "another", "seed"} {
				if strings.Contains(text, secret) || !strings.Contains(text, "mind the edge") {
					t.Errorf("after %s, %q shows or the hint does not:\n%s", hiddenAnswer, secret, text)
				}
			}
		}
	}
}

func TestReportsOfALargeClassStayWithinTheirReadersLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes reports of 1,000 students")
	}
	g := largeClass(t, 1000)
	for format, limit := range map[report.Format]int{report.HTML: 10_000_000, report.JUnit: 30_000_000, report.Markdown: 1 << 20} {
		if text := render(t, g, format); len(text) > limit || !strings.Contains(text, "student-999") {
			t.Errorf("%s has %d bytes, or lacks the last student", format, len(text))
		}
	}
}

func stored(t *testing.T, text string) record.Stored {
	t.Helper()
	s, err := record.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// testdata/version1.json is a report of the first release. Never rewrite it.
func TestCompareWithAStoredReport(t *testing.T) {
	old, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	suite := judgetest.Suite(t, fixtureSuite)
	suite.Limits.Memory = 64 * cases.MiB
	results := fixtureResults(suite)
	results[0], results[1] = answering(suite, "a.cpp", rightSmall, "E"), answering(suite, "学生甲", rightSmall, rightSecret)
	results[1].Name, results[1].ID = "学生甲 (1001)", "1001"
	results[1].SHA256, results[2].SHA256, results[8].Name = "new", "new", "early.py"
	got, err := report.Compare(stored(t, "\ufeff"+string(old)), stored(t, render(t, recorded(suite, results...), report.JSON)), 0)
	want := report.Difference{
		Changes: []string{
			"a.cpp: AC, 3.5/3.5 -> WA off-target, 1.5/3.5 (same source)",
			"学生甲 (1001): WA extra-walks, 2/3.5 -> AC, 3.5/3.5 (the source differs)",
			"early.py: new, interrupted, no score",
			"late.py: gone, was interrupted, no score",
		},
		Notes: []string{
			fmt.Sprintf("the suite differs: sha256 %.12s -> sha256 %.12s", fixture(t).SuiteHash, suite.Hash()),
			"the memory limit differs: 256MiB -> 64MiB", "a report is incomplete", "a_cpp: still WA hits-wall, 0/3.5 (the source differs)",
		},
		Unchanged: 6,
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
	for text, want := range map[string]string{`{"version": 2}`: "upgrade", `{}`: "not a JSON report", string(old[:900]): "not a whole"} {
		if _, err := record.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v", text, err)
		}
	}
}

func TestEveryReportCanBeWrittenFromTheJSON(t *testing.T) {
	fresh := fixture(t)
	readBack := &report.Grading{Grading: stored(t, render(t, fresh, report.JSON)).Grading}
	for _, format := range fresh.Formats() {
		if diff := cmp.Diff(render(t, fresh, format), render(t, readBack, format)); diff != "" {
			t.Errorf("%s: %s", format, diff)
		}
	}
}

func TestSlowerPrograms(t *testing.T) {
	timed := func(times ...record.Millis) record.Stored {
		s := record.Submission{Name: "a", Verdict: new(checker.Accepted)}
		for i, cpu := range times {
			s.Cases = append(s.Cases, record.Case{Name: fmt.Sprint(i), CPU: cpu})
		}
		return record.Stored{Grading: &record.Grading{Submissions: []record.Submission{s}}}
	}
	for _, row := range []struct {
		why           string
		before, after record.Stored
		factor        float64
		want          []string
	}{
		{"six times slower", timed(50, 50), timed(300, 300), 2, []string{"a: slower, 100 ms -> 600 ms of CPU time"}},
		{"time counts only when asked", timed(50, 50), timed(300, 300), 0, nil},
		{"under the factor", timed(1000), timed(1999), 2, nil},
		{"tenfold, but within the noise", timed(10), timed(100), 2, nil},
		{"a new case is no loss of speed", timed(100), timed(100, 900), 2, nil},
		{"faster", timed(900), timed(100), 2, nil},
	} {
		got, err := report.Compare(row.before, row.after, row.factor)
		if diff := cmp.Diff(row.want, got.Changes); diff != "" || err != nil {
			t.Error(row.why, err, diff)
		}
	}
}
