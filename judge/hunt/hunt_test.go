package hunt_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/hunt"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

// model is a program that gets a verdict whenever its input has some trait.
type model struct {
	verdict checker.Verdict
	fails   func([]reference.Solved) bool
}

func (m model) Try(_ context.Context, c *cases.Case, _ judge.Conditions) (trial judge.Trial) {
	trial.Case, trial.Verdict = c, checker.Accepted
	if m.fails(c.Mazes) {
		trial.Verdict, trial.Failure = m.verdict, &judge.Failure{Cause: "as modelled"}
	}
	return trial
}

func ExampleHunt() {
	crashesOnFivePushes := model{checker.RuntimeError, func(mazes []reference.Solved) bool {
		return slices.ContainsFunc(mazes, func(s reference.Solved) bool { return s.Optimum.Pushes >= 5 && s.Optimum.Walks == 0 })
	}}
	found, _ := hunt.Hunt(context.Background(), crashesOnFivePushes, hunt.Options{For: time.Minute})
	fmt.Println(len(found.Diagnosis.Witness.Case.Mazes), "maze of", len(found.Diagnosis.Witness.Case.Mazes[0].Maze.Rock), "cells")
	// Output: 1 maze of 7 cells
}

func TestFailureThatNeedsTwoMazesKeepsBothAndIsSaved(t *testing.T) {
	forgetful := model{checker.RuntimeError, func(mazes []reference.Solved) bool {
		for i := 1; i < len(mazes); i++ {
			if !mazes[i-1].Optimum.Possible() && mazes[i].Optimum.Possible() {
				return true
			}
		}
		return false
	}}
	found, err := hunt.Hunt(t.Context(), forgetful, hunt.Options{For: time.Minute})
	if err != nil || found.Diagnosis.Witness == nil {
		t.Fatal(found, err)
	}
	if mazes := found.Diagnosis.Witness.Case.Mazes; len(mazes) != 2 || len(mazes[0].Maze.Rock)+len(mazes[1].Maze.Rock) != 6 {
		t.Errorf("shrunk only to\n%s", found.Diagnosis.Witness.Case.Input)
	}
	path := filepath.Join(t.TempDir(), "found.yaml")
	if err := hunt.Save(path, judgetest.Suite(t, judgetest.OneCase), &found.Diagnosis.Witness.CaseResult); err != nil {
		t.Fatal(err)
	}
	if saved, err := cases.Load(path, 0); err != nil || !bytes.Equal(saved.Groups[0].Cases[0].Input, found.Diagnosis.Witness.Case.Input) {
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
	if found, err := hunt.Hunt(ctx, right, hunt.Options{For: time.Hour}); err != nil || found.Diagnosis.Witness != nil || found.Runs != runs || largest != 400 {
		t.Errorf("got %+v, %v, and at most %d cells", found, err, largest)
	}
}

func TestJudgeErrorIsNoFind(t *testing.T) {
	broken := model{checker.JudgeError, func([]reference.Solved) bool { return true }}
	if found, err := hunt.Hunt(t.Context(), broken, hunt.Options{For: time.Minute}); err == nil || found.Diagnosis.Witness != nil {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestRealMistakesShrinkToSmallMazes(t *testing.T) {
	if testing.Short() {
		t.Skip("it hunts for seconds")
	}
	judgetest.Need(t, "g++")
	j := judgetest.Judge(t, judgetest.Suite(t, judgetest.OneCase), judge.Options{})
	for name, mostCells := range map[string]int{"first_arrival.cpp": 12, "never_back_to_start.cpp": 15, "stale_queue.cpp": 20} {
		program, built := j.Build(t.Context(), judgetest.Class(t, "../../cases/testdata/solutions/wrong/"+name)[0])
		if program == nil {
			t.Fatal(built.Explain())
		}
		runner := j.NewRunner(program)
		found, err := hunt.Hunt(t.Context(), runner, hunt.Options{For: 5 * time.Minute})
		runner.Close()
		if err != nil || found.Diagnosis.Witness == nil {
			t.Fatalf("%s: %+v, %v", name, found, err)
		}
		cells := 0
		for _, solved := range found.Diagnosis.Witness.Case.Mazes {
			cells += len(solved.Maze.Rock)
		}
		if cells > mostCells {
			t.Errorf("%s: shrunk only to\n%s", name, found.Diagnosis.Witness.Case.Input)
		}
	}
}
