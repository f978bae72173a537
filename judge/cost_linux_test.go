package judge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

// lines returns a suite with a group for each width. Its one maze is a line that wide, and the box goes to its end.
func lines(limits string, widths ...int) string {
	text := "limits: " + limits + "\ngroups:\n"
	for i, width := range widths {
		text += fmt.Sprintf("- {name: g%d, cases: [{maze: SB%sT}]}\n", i, strings.Repeat(".", width-3))
	}
	return text
}

// lineSolver runs C statements once it has read cols, and then answers such a maze.
func lineSolver(statements string) string {
	return "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\nvoid spin(void) { while (clock() < 9 * CLOCKS_PER_SEC); }\n" +
		`int main(void) { int rows, cols; scanf("%d %d", &rows, &cols); ` + statements + ` printf("Maze #1 %.*s", cols - 2, "EEEEEEEEE"); }`
}

// groupMarks has a letter for each group: A accepted, T timed out, s stopped at a short limit, n not run.
func groupMarks(r result.Submission) (marks string) {
	for _, g := range r.Groups {
		switch {
		case g.ShortLimits:
			marks += "s"
		case g.NotRun:
			marks += "n"
		default:
			marks += string(g.Verdict)[:1]
		}
	}
	return fmt.Sprint(marks, " ", r.Score)
}

func TestShortLimitsAreOnlyForAProgramThatNeverEnds(t *testing.T) {
	judgetest.Need(t, "gcc")
	j := judgetest.Judge(t, judgetest.Suite(t, lines("{time: 120ms, wall: 400ms}", 4, 5, 6, 7)), judge.Options{Jobs: 4})
	got := map[string]string{}
	for _, r := range judgetest.Grade(t, j, judgetest.Files{
		"spins.c":            lineSolver("spin();"),
		"sleeps.c":           lineSolver("sleep(9);"),
		"answers_simplest.c": lineSolver("if (cols == 4 || cols == 7) spin(); if (cols == 5) return 1;"),
		"passes_one.c":       lineSolver("if (cols != 6) spin();"),
		"slow_to_start.c":    lineSolver("if (cols < 5) spin(); while (clock() < 60000);"),
	}) {
		if got[r.Name] = groupMarks(r); strings.Contains(got[r.Name], "s") != strings.Contains(r.Explanation, "short limits were used") {
			t.Errorf("%s: %s", r.Name, r.Explanation)
		}
	}
	want := map[string]string{"spins.c": "TssT 0", "sleeps.c": "TssT 0", "answers_simplest.c": "TRAT 1", "passes_one.c": "TTAT 1", "slow_to_start.c": "TAAA 3"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDeadlineKeepsTheGroupsThatPassed(t *testing.T) {
	judgetest.Need(t, "gcc")
	suite := judgetest.Suite(t, lines("{time: 1m}", 4, 5, 6)+"- {name: g3, cases: [{maze: SBT}]}")
	class := judgetest.Class(t, judgetest.Files{"a.c": lineSolver("if (cols == 6) sleep(50);"), "b.c": lineSolver("")}.Write(t))
	started := time.Now()
	runner, _ := judgetest.Judge(t, suite, judge.Options{}).Build(t.Context(), judge.Entrant{Submission: class[0]}) // fills the cache
	runner.Close()
	j := judgetest.Judge(t, suite, judge.Options{Jobs: 1, Deadline: time.Now().Add(time.Second + 2*time.Since(started))})
	results := slices.Collect(j.Grade(t.Context(), class))
	if got := groupMarks(results[0]); got != "AAnn 2" || !strings.Contains(results[0].Explanation, "ran out: g2, g3") {
		t.Errorf("got %s\n%s", got, results[0].Explanation)
	}
	if late := results[1]; late.Score != nil || !strings.Contains(late.Explanation, "the time for grading ran out") {
		t.Errorf("a program that was never run gets %v\n%s", late.Score, late.Explanation)
	}
}
