package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

func huntCommand() *cli.Command {
	return &cli.Command{
		Name:      "hunt",
		Usage:     "search for an input that a program fails, shrink it, and look for the cause",
		ArgsUsage: "SUBMISSION",
		Description: `It tries small mazes first, and then the standard suite and every family.
If a C or C++ program fails none, it looks with sanitizers for an overflow.

Examples:
  boxjudge hunt solution.cpp
  boxjudge hunt solution.py --for 2m --out found.yaml`,
		Flags: []cli.Flag{
			&cli.DurationFlag{Name: "for", Value: 20 * time.Second, Usage: "search for this `DURATION`"},
			seedFlag("draw other mazes by `N`"),
			&cli.StringFlag{Name: "out", Usage: "save the find in `FILE`: as an input if that ends in .in or .txt, or else as a suite"},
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
	saved, err := planFind(c, suite)
	if err != nil {
		return err
	}
	encoding, err := chosenEncoding(c)
	if err != nil {
		return err
	}
	class, err := intake.Read(c.Args().Slice(), intake.Options{Single: true, Encoding: encoding})
	if err != nil {
		return err
	}
	defer class.Close()
	return huntSubmission(c, explain.Widen(suite), class.Submissions[0], saved)
}

func huntSubmission(c *cli.Context, suite *cases.Suite, submission intake.Submission, saved *savedFind) error {
	ctx, stop := interruptible(c)
	defer stop()
	options := judgeOptions(c)
	options.Jobs = 1
	j, err := newJudge(ctx, suite, options)
	if err != nil {
		return err
	}
	defer j.Close()
	runner, built := j.Build(ctx, judge.Entrant{Submission: submission})
	if runner == nil {
		if ctx.Err() != nil {
			return exitInterrupted
		}
		_, err := fmt.Print(built.Explanation)
		return finish(exitFor(built.Outcome), err)
	}
	defer runner.Close()
	found, err := explain.Hunt(ctx, runner, explain.HuntOptions{For: c.Duration("for"), Seed: c.Uint64("seed"), Limits: suite.Limits})
	if err != nil {
		return judgeFault{err}
	}
	effort := fmt.Sprintf("%s in %s, %v, seed %d, isolation %s", safetext.Count(found.Mazes, "maze"), safetext.Count(found.Runs, "run"),
		found.Elapsed.Round(time.Millisecond), c.Uint64("seed"), j.Isolation())
	if found.Diagnosis.Witness != nil {
		return saved.show(suite, found.Diagnosis.Witness, fmt.Sprintf("found a failure after %s\n\n%s", effort, found.Diagnosis.TextOfFind()))
	}
	if _, err = fmt.Printf("found no failure of %s: tried %s\n", submission.Name, effort); err != nil {
		return err
	}
	fault, input, err := explain.HuntOverflow(ctx, runner, c.Uint64("seed"))
	switch {
	case ctx.Err() != nil:
		return exitInterrupted
	case fault == nil:
		return err
	}
	witness := &result.Witness{Input: string(input.Input), Outcome: checker.Outcome{Verdict: checker.Accepted}}
	return saved.show(suite, witness, fmt.Sprintf("\n%s\nthe whole input:\n%s", fault.TextOfAccepted(), witness.Input))
}

// savedFind is the file of --out. Without that option it has no path.
type savedFind struct {
	path    string
	asInput bool
	files   *output.Plan
	content []byte
}

func planFind(c *cli.Context, suite *cases.Suite) (*savedFind, error) {
	s := &savedFind{path: c.String("out"), files: newPlan(append(suite.Files, c.Args().First())...)}
	s.asInput = slices.Contains([]string{".in", ".txt"}, strings.ToLower(filepath.Ext(s.path)))
	switch {
	case !c.IsSet("out"):
		return s, nil
	case !s.asInput:
		return s, s.files.File(s.path, output.Find, func(w io.Writer) error { return output.Bytes(s.content)(w) })
	}
	// An input has no room for a mark, so a list beside it tells a later hunt that it is ours.
	return s, s.files.Tree(output.Tree{Dir: filepath.Dir(s.path), List: ".boxjudge-found", Files: func(yield func(string, []byte) bool) {
		yield(filepath.Base(s.path), s.content)
	}})
}

// show prints the text of a find, and saves its witness.
func (s *savedFind) show(suite *cases.Suite, witness *result.Witness, text string) (err error) {
	out, form := bufferedStdout(), "an input"
	if fmt.Fprint(out, text); s.path == "" {
		return finish(exitRejected, out.Flush())
	}
	if s.content = []byte(witness.Input); !s.asInput {
		form = "a suite"
		s.content, err = explain.FoundSuite(suite, witness)
	}
	if err == nil {
		err = s.files.Write(true)
	}
	if err == nil {
		fmt.Fprintf(out, "\nsaved as %s: %s\n", form, s.path)
	}
	return finish(exitRejected, err, out.Flush())
}
