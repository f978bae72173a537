package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/hunt"
	"example.com/boxjudge/judge/intake"
)

func huntCommand() *cli.Command {
	return &cli.Command{
		Name:      "hunt",
		Usage:     "search for an input that a program fails, shrink it, and look for the cause",
		ArgsUsage: "SUBMISSION",
		Description: `It tries small mazes first, and then the standard suite and every family.

Examples:
  boxjudge hunt solution.cpp
  boxjudge hunt solution.py --for 2m --out found.yaml`,
		Flags: []cli.Flag{
			&cli.DurationFlag{Name: "for", Value: 20 * time.Second, Usage: "search for this `DURATION`"},
			seedFlag("draw other mazes by `N`"),
			&cli.StringFlag{Name: "out", Usage: "save the find as a suite in `FILE`"},
			suiteFlag("take limits and languages from the suite in `FILE`"), isolationFlag(), encodingFlag(),
		},
		Action: runHunt,
	}
}

func runHunt(c *cli.Context) error {
	if err := wantArgs(c, 1, 1); err != nil {
		return err
	}
	if c.Duration("for") <= 0 {
		return usagef(c, "--for must be a positive duration, such as 30s")
	}
	suite, err := cases.Load(c.String("suite"), 0)
	if err != nil {
		return err
	}
	if out := c.String("out"); c.IsSet("out") {
		if err := cmp.Or(newOutputs(append(suite.Files, c.Args().First())...).Allow(out), hunt.CheckDestination(out)); err != nil {
			return err
		}
	}
	class, err := readHandIns(c, intake.Options{Single: true})
	if err != nil {
		return err
	}
	defer class.Close()
	return huntSubmission(c, hunt.Widen(suite), class.Submissions[0])
}

func huntSubmission(c *cli.Context, suite *cases.Suite, submission intake.Submission) error {
	ctx, stop := interruptible(c)
	defer stop()
	options := judgeOptions(c)
	options.Jobs = 1
	j, err := newJudge(ctx, suite, options)
	if err != nil {
		return err
	}
	defer j.Close()
	program, built := j.Build(ctx, submission)
	if program == nil {
		if ctx.Err() != nil {
			return exitInterrupted
		}
		_, err := fmt.Print(built.Explain())
		return finish(exitFor(built.Outcome), err)
	}
	defer program.Close()
	runner := j.NewRunner(program)
	defer runner.Close()
	found, err := hunt.Hunt(ctx, runner, hunt.Options{For: c.Duration("for"), Seed: c.Uint64("seed")})
	if err != nil {
		return judgeFault{err}
	}
	effort := fmt.Sprintf("%s in %s, %v, seed %d, isolation %s", safetext.Count(found.Mazes, "maze"), safetext.Count(found.Runs, "run"),
		found.Elapsed.Round(time.Millisecond), c.Uint64("seed"), j.Isolation())
	if found.Diagnosis.Witness != nil {
		return showFind(c, suite, found, effort)
	}
	if _, err = fmt.Printf("found no failure of %s: tried %s\n", submission.Name, effort); ctx.Err() != nil {
		return exitInterrupted
	}
	return err
}

func showFind(c *cli.Context, suite *cases.Suite, found hunt.Result, effort string) error {
	out, witness := bufferedStdout(), found.Diagnosis.Witness
	fmt.Fprintf(out, "found a failure after %s\n\n%s", effort, witness.Explain())
	for _, cause := range found.Diagnosis.Causes {
		fmt.Fprintf(out, "\n%s", cause.Explain())
	}
	var saveErr error
	if path := c.String("out"); path != "" {
		if saveErr = hunt.Save(path, suite, &witness.CaseResult); saveErr == nil {
			fmt.Fprintf(out, "\nsaved as a suite: %s\n", path)
		}
	}
	return finish(exitRejected, saveErr, out.Flush())
}
