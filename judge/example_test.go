package judge_test

import (
	"context"
	"fmt"
	"testing/fstest"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/intake"
)

const lazy = `package main

import "fmt"

func main() { fmt.Println("Maze #1\nImpossible.") }
`

// For a class on disk, intake.Read takes the place of intake.FromFS.
func Example() {
	judge.Init() // the first call of main
	ctx := context.Background()
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		panic(err)
	}
	submission, err := intake.FromFS("Student A", fstest.MapFS{"main.go": {Data: []byte(lazy)}}, intake.Options{})
	if err != nil {
		panic(err)
	}
	// This program is our own. For students' programs leave Isolation out, and they run in a sandbox.
	j, err := judge.New(ctx, suite, judge.Options{Isolation: judge.NoIsolation, Diagnose: explain.Rejections(suite)})
	if err != nil {
		panic(err)
	}
	defer j.Close()
	for graded := range j.Grade(ctx, []intake.Submission{submission}) {
		fmt.Printf("%s: %v, %v points, on\n%s", graded.Name, graded.Outcome, graded.Score, graded.Witness.Input)
	}
	// Output:
	// Student A: WA false-impossible, 0 points, on
	// 1 3
	// SBT
	// 0 0
}
