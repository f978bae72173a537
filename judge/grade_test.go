package judge_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/regression"
	"example.com/boxjudge/judge/result"
)

const groupedSuite = `
limits: {time: 1m}
groups:
  - {name: first, points: 0.1, cases: [{name: a, maze: SB.T}, {name: b, maze: SB.T.}]}
  - {name: second, points: 5, cases: [{name: a, maze: SB.T}, {name: wrong, maze: SB..T..}, {name: crash, maze: SBT}, {name: d, maze: SB.T}]}
  - {name: third, points: 7, cases: [{name: crash, maze: SBT}]}
  - {name: fourth, points: 0.2, cases: [{name: a, maze: SB.T}]}
`

// uneven crashes on the shortest maze, and gives every other the same answer.
const uneven = `package main
import ("fmt"; "os")
func main() {
	var rows, cols int
	fmt.Scan(&rows, &cols)
	if cols == 3 { os.Exit(1) }
	fmt.Print("Maze #1 EE")
}`

func outline(r result.Submission) []string {
	lines := []string{fmt.Sprint(r.Name, " ", r.Outcome, " ", r.Score)}
	for _, c := range r.Cases {
		lines = append(lines, c.FullName()+" "+string(c.Verdict))
	}
	return lines
}

func TestResultsAreTheSameForAnyJobs(t *testing.T) {
	slow(t)
	want := []string{"a.go WA off-target 0.3", "first/a AC", "first/b AC", "second/a AC", "second/wrong WA", "third/crash RE", "fourth/a AC", "b.txt CE no-submission 0"}
	for _, jobs := range []int{1, 2, 9} {
		settled := make(chan int, 100)
		options := judge.Options{Jobs: jobs, Isolation: sandbox.None, Progress: func(n int) { settled <- n }}
		results := judgetest.Grade(t, judgetest.Judge(t, judgetest.Suite(t, groupedSuite), options), judgetest.Files{"a.go": uneven, "b.txt": ""})
		if diff := cmp.Diff(want, slices.Concat(outline(results[0]), outline(results[1]))); diff != "" {
			t.Errorf("%d jobs: %s", jobs, diff)
		}
		total := 0
		for len(settled) > 0 {
			total += <-settled
		}
		if total != 2*8 {
			t.Errorf("%d jobs: the progress adds up to %d of 16 cases", jobs, total)
		}
	}
}

func TestRegressionRunsEveryCase(t *testing.T) {
	slow(t)
	path := judgetest.Files{"a.go": uneven}.Write(t) + "/a.go"
	suite := judgetest.Suite(t, fmt.Sprintf("%ssolutions: [{path: %q, verdict: [TLE, WA], reason: off-target}, {path: %[2]q, verdict: RE}]", groupedSuite, path))
	solutions, err := regression.OpenSolutions(judgetest.Judge(t, suite, judge.Options{Isolation: sandbox.None}), suite)
	if err != nil {
		t.Fatal(err)
	}
	defer solutions.Close()
	checks := slices.Collect(solutions.Check(t.Context()))
	if lines := outline(*checks[0].Submission); checks[0].Status != result.Passed || checks[1].Status != result.Failed || len(lines) != 1+8 {
		t.Errorf("got %s, %s and %q", checks[0].Status, checks[1].Status, lines)
	}
}

func TestASolutionThatCrashesGetsItsLine(t *testing.T) {
	judgetest.Need(t, "python3")
	path := judgetest.Files{"a.py": "rows = []\nrows[1]\n"}.Write(t) + "/a.py"
	suite := judgetest.Suite(t, fmt.Sprintf("groups: [{name: a, cases: [{maze: SBT}]}]\nsolutions: [{path: %q, verdict: AC}]", path))
	solutions, err := regression.OpenSolutions(judgetest.Judge(t, suite, judge.Options{}), suite)
	if err != nil {
		t.Fatal(err)
	}
	defer solutions.Close()
	if fault := slices.Collect(solutions.Check(t.Context()))[0].Submission.Fault; fault == nil || fault.Line != 2 || !fault.Crash {
		t.Errorf("got %+v", fault)
	}
}

func TestADiagnosisThatTheDeadlineCutsIsMarked(t *testing.T) {
	slow(t)
	judgetest.Need(t, "python3")
	options := judge.Options{Deadline: time.Now().Add(3 * time.Second), Diagnose: func(ctx context.Context, _ *judge.Runner, _ *result.Submission) result.Diagnosis {
		<-ctx.Done()
		return result.Diagnosis{}
	}}
	j := judgetest.Judge(t, judgetest.Suite(t, "groups: [{name: a, cases: [{maze: SBT}]}]"), options)
	if r := judgetest.Grade(t, j, judgetest.Files{"a.py": "pass"})[0]; !r.PastDeadline {
		t.Errorf("got %+v", r)
	}
}
