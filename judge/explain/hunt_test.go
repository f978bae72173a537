package explain

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// model is a program that gets a verdict whenever its input has some trait.
type model struct {
	noSource
	verdict checker.Verdict
	fails   func([]reference.Solved) bool
}

func (m model) Try(_ context.Context, c *cases.Case, _ judge.Conditions) (trial judge.Trial) {
	trial.Input, trial.Verdict = c, checker.Accepted
	if m.fails(c.Mazes) {
		trial.Fail(m.verdict, "as modelled", "")
	}
	return trial
}

func ExampleHunt() {
	crashesOnFivePushes := model{verdict: checker.RuntimeError, fails: func(mazes []reference.Solved) bool {
		return slices.ContainsFunc(mazes, func(s reference.Solved) bool { return s.Optimum.Pushes >= 5 && s.Optimum.Walks == 0 })
	}}
	found, _ := Hunt(context.Background(), crashesOnFivePushes, HuntOptions{For: time.Minute})
	mazes := witnessed(found.Diagnosis.Witness)
	fmt.Println(len(mazes), "maze of", cells(mazes), "cells")
	// Output: 1 maze of 7 cells
}

func TestFailureThatNeedsTwoMazesKeepsBothAndIsSaved(t *testing.T) {
	forgetful := model{verdict: checker.RuntimeError, fails: func(mazes []reference.Solved) bool {
		for i := 1; i < len(mazes); i++ {
			if !mazes[i-1].Optimum.Possible() && mazes[i].Optimum.Possible() {
				return true
			}
		}
		return false
	}}
	found, err := Hunt(t.Context(), forgetful, HuntOptions{For: time.Minute})
	if err != nil || found.Diagnosis.Witness == nil {
		t.Fatal(found, err)
	}
	if mazes := witnessed(found.Diagnosis.Witness); len(mazes) != 2 || cells(mazes) != 6 {
		t.Errorf("shrunk only to\n%s", found.Diagnosis.Witness.Input)
	}
	text, err := FoundSuite(judgetest.Suite(t, judgetest.OneCase), found.Diagnosis.Witness)
	if err != nil || string(judgetest.Suite(t, string(text)).Groups[0].Cases[0].Input) != found.Diagnosis.Witness.Input {
		t.Errorf("the saved suite differs: %v", err)
	}
}

func TestEveryInputIsLegalAndLight(t *testing.T) {
	if testing.Short() {
		t.Skip("it hunts for seconds")
	}
	const runs = 600
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	count, largest := 0, 0
	right := model{fails: func(solved []reference.Solved) bool {
		var mazes []*maze.Maze
		for _, s := range solved {
			mazes, largest = append(mazes, s.Maze), max(largest, len(s.Maze.Rock))
		}
		if _, err := maze.Validate("input", bytes.NewReader(maze.Format(mazes...))); err != nil || len(generate.Pack(mazes)) != 1 {
			t.Errorf("run %d is heavy, or: %v", count, err)
		}
		if count++; count > runs {
			stop()
		}
		return false
	}}
	if found, err := Hunt(ctx, right, HuntOptions{For: time.Hour}); err != nil || found.Diagnosis.Witness != nil || found.Runs != runs || largest != 400 {
		t.Errorf("got %+v, %v, and at most %d cells", found, err, largest)
	}
}

func TestJudgeErrorIsNoFind(t *testing.T) {
	broken := model{verdict: checker.JudgeError, fails: func([]reference.Solved) bool { return true }}
	if found, err := Hunt(t.Context(), broken, HuntOptions{For: time.Minute}); err == nil || found.Diagnosis.Witness != nil {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestRealMistakesShrinkToSmallMazes(t *testing.T) {
	if testing.Short() {
		t.Skip("it hunts for seconds")
	}
	judgetest.Need(t, "g++")
	j := judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{})
	wrong := judgetest.WrongExamples(t)
	for name, mostCells := range map[string]int{"first_arrival.cpp": 12, "never_back_to_start.cpp": 15, "stale_queue.cpp": 20} {
		runner, built := j.Build(t.Context(), judge.Entrant{Submission: judgetest.Class(t, filepath.Join(wrong, name))[0]})
		if runner == nil {
			t.Fatal(built.Explanation)
		}
		found, err := Hunt(t.Context(), runner, HuntOptions{For: 5 * time.Minute})
		runner.Close()
		if err != nil || found.Diagnosis.Witness == nil {
			t.Fatalf("%s: %+v, %v", name, found, err)
		}
		if cells(witnessed(found.Diagnosis.Witness)) > mostCells {
			t.Errorf("%s: shrunk only to\n%s", name, found.Diagnosis.Witness.Input)
		}
	}
}
