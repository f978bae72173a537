package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/batch"
	"example.com/boxjudge/checker/safetext"
)

// checkBatch is `check --batch`.
func checkBatch(c *cli.Context) error {
	switch {
	case c.NArg() > 0 || slices.ContainsFunc([]string{"moves", "maze", "report"}, c.IsSet):
		return usagef(c, "--batch takes its mazes and moves from its own file, and its results are its report")
	case c.String("batch") == "":
		return usagef(c, "a file name is empty")
	}
	n, err := chosenNotation(c)
	if err != nil {
		return err
	}
	name, input, err := open(c.String("batch"))
	if err != nil {
		return err
	}
	defer input.Close()
	checkLines := batch.Check
	if c.Bool("forgive") {
		checkLines = batch.CheckForgiving
	}
	summary, err := checkLines(n, input, os.Stdout)
	if err != nil {
		return err
	}
	if summary.Lines() == 0 {
		return fmt.Errorf("%s holds no line to check", name)
	}
	counts := fmt.Sprintf("%d accepted, %d rejected, %d unreadable", summary.Accepted, summary.Rejected, summary.Unreadable)
	if summary.JudgeErrors > 0 {
		counts += ", " + safetext.Count(summary.JudgeErrors, "judge error")
	}
	fmt.Fprintf(os.Stderr, "%s: %s\n", safetext.Count(summary.Lines(), "line"), counts)
	return exitForBatch(summary)
}

func exitForBatch(summary batch.Summary) exitCode {
	switch {
	case summary.JudgeErrors > 0:
		return exitJudgeError
	case summary.Unreadable > 0:
		return exitUsage
	case summary.Rejected > 0:
		return exitRejected
	}
	return exitOK
}
