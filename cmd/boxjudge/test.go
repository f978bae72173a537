package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/regression"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
)

func testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "check every expect, candidates and solutions entry of suites",
		ArgsUsage: "SUITE...",
		Description: `For each wrong solution it shows which cases catch it, so that you see where a suite is thin.
For each right one it shows how close it comes to the limits, and it suggests a time limit.

Examples:
  boxjudge test suite.yaml
  boxjudge test suites/*.yaml --report junit.xml`,
		Flags: []cli.Flag{
			reportFlag(report.OfRegression(nil)), seedFlag(varyUsage), jobsFlag(), isolationFlag(),
			&cli.BoolFlag{Name: "verbose", Usage: "name every case that catches a solution"},
		},
		Action: test,
	}
}

func test(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	var suites []*cases.Suite
	options := judgeOptions(c)
	for _, path := range c.Args().Slice() {
		suite, err := cases.Load(path, c.Uint64("seed"))
		if err != nil {
			return err
		}
		if len(regression.CheckAnswers(suite))+len(suite.Solutions) == 0 {
			return fmt.Errorf("%s has nothing to check; add `expect`, `candidates` or `solutions`", path)
		}
		suites, options.Private = append(suites, suite), slices.Concat(options.Private, suite.Files)
	}
	tested, files := result.NewRegression(version(), suites...), newPlan(options.Private...)
	if err := report.OfRegression(tested).AddTo(files, repeatedValues(c, "report")); err != nil {
		return err
	}
	ctx, stop := interruptible(c)
	defer stop()
	t := tester{tested: tested, screen: &screen{}, options: options, verbose: c.Bool("verbose")}
	t.text, t.options.Progress = report.NewText(t.screen, paint), t.screen.advance
	for i, suite := range suites {
		if err := t.run(ctx, suite, tested.Suites[i]); err != nil {
			return err
		}
	}
	t.text.EndRegression(tested)
	return finish(regressionExit(tested), files.Write(tested.Complete), t.text.Err())
}

type tester struct {
	tested  *result.Regression
	screen  *screen
	text    *report.Text
	options judge.Options
	verbose bool
}

func (t tester) run(ctx context.Context, suite *cases.Suite, checks *result.SuiteChecks) (err error) {
	var j *judge.Judge
	if len(suite.Solutions) > 0 {
		if !slices.ContainsFunc(suite.Solutions, func(s cases.Solution) bool { return s.Command == nil }) {
			t.options.Isolation = judge.NoIsolation // commands are trusted, so they also run where nothing can be isolated
		}
		t.options.Diagnose = explain.Rejections(suite)
		// After Ctrl-C a judge is still needed, to list the remaining solutions as interrupted.
		if j, err = newJudge(context.WithoutCancel(ctx), suite, t.options); err != nil {
			return err
		}
		defer j.Close()
		checks.Isolation = result.Isolation(j.Isolation())
	}
	t.text.BeginSuite(&checks.Setting)
	for _, check := range regression.CheckAnswers(suite) {
		t.text.Check(t.tested.Add(checks, check), t.verbose)
	}
	if j != nil {
		if err := t.runSolutions(ctx, j, suite, checks); err != nil {
			return err
		}
	}
	t.text.EndSuite(checks)
	return nil
}

func (t tester) runSolutions(ctx context.Context, j *judge.Judge, suite *cases.Suite, checks *result.SuiteChecks) error {
	solutions, err := regression.OpenSolutions(j, suite)
	if err != nil {
		return err
	}
	defer solutions.Close()
	var all []result.Check
	t.screen.startBar(len(suite.Solutions) * suite.CountCases())
	for check := range solutions.Check(ctx) {
		all = append(all, check)
		t.text.Check(t.tested.Add(checks, check), t.verbose)
	}
	t.screen.endBar()
	if ctx.Err() == nil {
		advice, err := solutions.AdviseTimeLimits(ctx, all)
		if checks.TimeAdvice = advice; err != nil { // the checks stand without it
			tell("no time limit is suggested: " + err.Error())
		}
	}
	return nil
}

func regressionExit(r *result.Regression) exitCode {
	switch {
	case r.Count(result.Interrupted) > 0:
		return exitInterrupted
	case r.Count(result.Errored) > 0:
		return exitJudgeError
	case r.Count(result.Failed) > 0:
		return exitRejected
	}
	return exitOK
}
