package record_test

import (
	"os"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/record"
)

var studentA = intake.Submission{Name: "Student A", ID: "101"}

// graded returns a record in which Student A passed.
func graded(suite *cases.Suite) *record.Grading {
	result := judge.Result{Name: studentA.Name, ID: studentA.ID, Language: cases.C, Toolchain: "gcc 12", SHA256: "ab", Files: []string{"a.c"}}
	result.Verdict, result.Groups = checker.Accepted, []judge.GroupResult{{Group: &suite.Groups[0]}}
	g := record.NewGrading("9.9.9", suite)
	g.Isolation = sandbox.Namespaces
	g.Add(&result)
	return g
}

func find(t *testing.T, now *record.Grading, student intake.Submission, stored ...*record.Grading) record.Obstacle {
	t.Helper()
	var reports []record.Report
	for _, g := range stored {
		reports = append(reports, record.Report{Grading: g})
	}
	earlier, err := record.NewEarlier(reports)
	if err != nil {
		t.Fatal(err)
	}
	found, obstacle := earlier.Find(now, student, func() record.Program {
		s := now.Submissions[0]
		return record.Program{Language: s.Language, SourceHash: s.SourceHash, Files: s.Files, Toolchain: s.Toolchain}
	})
	if (found == nil) == (obstacle == "") {
		t.Errorf("found %v with the obstacle %q", found, obstacle)
	}
	return obstacle
}

func TestWhenAResultHolds(t *testing.T) {
	suite := judgetest.Suite(t, judgetest.OneCase)
	type grading = *record.Grading
	for _, row := range []struct {
		why    string
		change func(old, now grading)
		want   record.Obstacle
	}{
		{"nothing differs", func(_, _ grading) {}, ""},
		{"a namesake has joined, and the id stays", func(old, _ grading) { old.Submissions[0].Name += " (101)" }, ""},
		{"both kinds of sandbox give the same verdicts", func(old, _ grading) { old.Isolation = sandbox.Landlock }, ""},
		{"this machine has no compiler to regrade with", func(_, now grading) { now.Submissions[0].Toolchain = "" }, ""},
		{"that is a namesake", func(old, _ grading) { old.Submissions[0].ID = "102" }, record.NotReported},
		{"a new source", func(old, _ grading) { old.Submissions[0].SourceHash = "cd" }, record.OtherSources},
		{"a renamed file may build otherwise", func(old, _ grading) { old.Submissions[0].Files = []string{"b.c"} }, record.OtherSources},
		{"a new compiler", func(old, _ grading) { old.Submissions[0].Toolchain = "gcc 11" }, record.OtherToolchain},
		{"a new boxjudge", func(old, _ grading) { old.Tool = "9.9.8" }, record.OtherVersion},
		{"other mazes", func(old, _ grading) { old.Seed = 5 }, record.OtherSeed},
		{"other cases", func(old, _ grading) { old.SuiteHash = "ef" }, record.OtherSuite},
		{"other limits", func(old, _ grading) { old.Limits.Time++ }, record.OtherSuite},
		{"the witness may come from a group that is now hidden", func(_, now grading) { now.Groups[0].Hidden = true }, record.OtherSuite},
		{"the same bytes are another text", func(_, now grading) { now.Encoding = "big5" }, record.OtherEncoding},
		{"it could have read the answers", func(old, _ grading) { old.Isolation = sandbox.None }, record.NotIsolated},
		{"a header may have been installed since", func(old, _ grading) { *old.Submissions[0].Verdict = checker.CompileError }, record.Unsettled},
		{"it had no score", func(old, _ grading) { old.Submissions[0].Score = nil }, record.Unsettled},
		{"it never ended", func(old, _ grading) { old.Submissions[0].Verdict = nil }, record.Unfinished},
		{"an editor has cut the report", func(old, _ grading) { old.Submissions[0].Groups = nil }, record.Damaged},
	} {
		old, now := graded(suite), graded(suite)
		row.change(old, now)
		if got := find(t, now, studentA, old); got != row.want {
			t.Errorf("%s: got %q, want %q", row.why, got, row.want)
		}
		if got := find(t, now, studentA, graded(suite), old); row.want == record.Unfinished && got != "" {
			t.Errorf("an interrupted regrade hides the complete report: %q", got)
		}
	}
}

func TestStudentsOfTheFirstReleaseAreGradedAgain(t *testing.T) {
	text, err := os.ReadFile("../report/testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	old, err := record.ReadGrading(strings.NewReader(string(text)))
	if err != nil || len(old.Submissions) != 9 {
		t.Fatal(old, err)
	}
	if got := find(t, graded(judgetest.Suite(t, judgetest.OneCase)), intake.Submission{Name: "a.cpp"}, old); got != record.OtherVersion {
		t.Errorf("got %q", got)
	}
}
