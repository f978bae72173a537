package report_test

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
)

var update = flag.Bool("update", false, "rewrite the golden files")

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
	text := report.NewText(&table, func(_ result.Status, text string) string { return text })
	text.Submission(&result.Submission{Name: "a", Language: cases.CPP, Dialect: "gnu++17", Outcome: checker.Outcome{Verdict: checker.Accepted}})
	text.Submission(&result.Submission{Name: "b", Language: cases.JavaScript, Dialect: "commonjs", Outcome: checker.Outcome{Verdict: checker.Accepted}})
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

func TestOurReportsAreKnownByTheirKind(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	for kind, r := range map[output.Kind]report.Report{
		output.ClassReport:      report.OfClass(fixture(t)),
		output.RegressionReport: report.OfRegression(result.NewRegression("1", suite)),
		output.CheckReport:      report.OfChecking(result.NewChecking("1")),
	} {
		for _, format := range r.Formats() {
			var text bytes.Buffer
			if err := r.Write(&text, format); err != nil || output.Recognise("r"+string(format), &text) != kind {
				t.Errorf("the %s in %s is not recognised (%v)", kind, format, err)
			}
		}
	}
	if kind := output.KindAt("testdata/version1.json"); kind != output.ClassReport {
		t.Errorf("a report of the first release is taken for %q", kind)
	}
}

func TestEveryReaderHoldsBackTheSameHints(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	for secretAnswer, helps := range map[string]bool{rightSecret: true, "E": false} {
		class := judgetest.ClassOf(suite, answering(suite, "a", "E", secretAnswer))
		for _, format := range []report.Format{report.Markdown, report.JUnit, report.HTML} {
			if strings.Contains(render(t, class, format), "count the walks") != helps {
				t.Errorf("%s shows the hint: %t", format, !helps)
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

func stored(t *testing.T, text string) result.Stored {
	t.Helper()
	s, err := result.Read(strings.NewReader(text))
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
	results[1].SourceHash, results[2].SourceHash, results[8].Name = "new", "new", "early.py"
	got, err := report.Compare(stored(t, "\ufeff"+string(old)), stored(t, render(t, judgetest.ClassOf(suite, results...), report.JSON)), 0)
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
		if _, err := result.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v", text, err)
		}
	}
}

func TestEveryReportCanBeWrittenFromTheJSON(t *testing.T) {
	fresh := fixture(t)
	readBack := stored(t, render(t, fresh, report.JSON)).Class
	for _, format := range report.OfClass(fresh).Formats() {
		if diff := cmp.Diff(render(t, fresh, format), render(t, readBack, format)); diff != "" {
			t.Errorf("%s: %s", format, diff)
		}
	}
}

func TestSlowerPrograms(t *testing.T) {
	timed := func(times ...result.Millis) result.Stored {
		s := result.Submission{Name: "a", Outcome: checker.Outcome{Verdict: checker.Accepted}}
		for i, cpu := range times {
			s.Cases = append(s.Cases, result.Case{Name: fmt.Sprint(i), CPU: cpu})
		}
		return result.Stored{Class: &result.Class{Submissions: []result.Submission{s}}}
	}
	for _, row := range []struct {
		why           string
		before, after result.Stored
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
