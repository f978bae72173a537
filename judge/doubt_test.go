package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

func TestADoubtTurnsOnlyAZeroIntoNoScore(t *testing.T) {
	judgetest.Need(t, "python3")
	const suite = `groups:
  - {name: small, points: 0.5, cases: [{maze: SBT}]}
  - {name: large, points: 9.5, cases: [{maze: SB.T}]}`
	files := judgetest.Files{}
	for name, program := range map[string]string{
		"right": `print("Maze #1", "E" * (int(input().split()[1]) - 2))`, "partly": `print("Maze #1 E")`, "wrong": `print("Maze #1 Impossible.")`, "broken": "def",
		"untidy": `print("Case 1:", "E" * (int(input().split()[1]) - 2))`,
	} {
		files[name+"/a.py"], files[name+" with a README/a.py"], files[name+" with a README/README"] = program, program, "x"
	}
	got := map[string]string{}
	for _, r := range judgetest.Grade(t, judgetest.Judge(t, judgetest.Suite(t, suite), judge.Options{}), files) {
		if got[r.Name] = "no score"; r.Score != nil {
			got[r.Name] = fmt.Sprint(*r.Score)
		}
		if strings.Contains(r.Explanation, `"README"`) {
			got[r.Name] += ", named"
		}
		if r.ForgivenScore != nil && len(r.ToMend) > 0 {
			got[r.Name] += fmt.Sprint(", forgiven ", *r.ForgivenScore)
		}
	}
	want := map[string]string{
		"right": "10", "right with a README": "10",
		"partly": "0.5", "partly with a README": "0.5, named",
		"wrong": "0", "wrong with a README": "no score, named",
		"untidy": "0, forgiven 10", "untidy with a README": "no score, named, forgiven 10",
		"broken": "0", "broken with a README": "no score, named",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAWithheldZeroKeepsItsDiagnosis(t *testing.T) {
	judgetest.Need(t, "python3")
	suite := judgetest.Suite(t, "groups: [{name: a, cases: [{maze: SBT}]}]")
	j := judgetest.Judge(t, suite, judge.Options{Diagnose: explain.Rejections(suite)})
	r := judgetest.Grade(t, j, judgetest.Files{"s/a.py": "rows = []\nrows[1]\n", "s/README": "x"})[0]
	if r.Score != nil || !strings.Contains(r.Explanation, "line 2 of a.py") || strings.Count(r.Explanation, "the whole input") != 1 {
		t.Errorf("got %v\n%s", r.Score, r.Explanation)
	}
	if setting := result.NewSetting(suite); setting.View(&r, result.OpenGroups).OtherOutcome() != "" {
		t.Error("the verdict is said to be that of a case")
	}
}
