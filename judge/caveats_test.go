package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
)

func TestADoubtTurnsOnlyAZeroIntoNoScore(t *testing.T) {
	judgetest.Need(t, "python3")
	const suite = `groups:
  - {name: small, points: 0.5, cases: [{maze: SBT}]}
  - {name: large, points: 9.5, cases: [{maze: SB.T}]}`
	files := judgetest.Files{}
	for name, program := range map[string]string{
		"right": `print("Maze #1", "E" * (int(input().split()[1]) - 2))`, "partly": `print("Maze #1 E")`, "wrong": `print("Maze #1 Impossible.")`, "broken": "def",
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
	}
	want := map[string]string{
		"right": "10", "right with a README": "10",
		"partly": "0.5", "partly with a README": "0.5, named",
		"wrong": "0", "wrong with a README": "no score, named",
		"broken": "0", "broken with a README": "no score, named",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
