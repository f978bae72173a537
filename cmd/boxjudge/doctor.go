package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name:      "doctor",
		Usage:     "say which languages this machine can grade, and how it isolates",
		ArgsUsage: "[LANGUAGE...]",
		Description: `It builds and runs a trivial program in each language. It exits with 1 if there
is no isolation, if the machine's own limits are below the suite's, or if a
LANGUAGE that you name does not work.

Examples:
  boxjudge doctor
  boxjudge doctor c++ python`,
		Flags:  []cli.Flag{suiteFlag("take limits and languages from the suite in `FILE`"), isolationFlag()},
		Action: doctor,
	}
}

func doctor(c *cli.Context) error {
	suite, err := cases.Load(c.String("suite"), 0)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(c)
	defer stop()
	code, out, options := exitOK, bufferedStdout(), judgeOptions(c)
	j, err := judge.New(ctx, suite, options)
	if errors.Is(err, judge.ErrIsolationUnavailable) {
		fmt.Fprintf(out, "%v\n%s\n\n", err, withoutIsolation)
		code, options.Isolation = exitRejected, judge.NoIsolation // the trivial programs are our own
		j, err = judge.New(ctx, suite, options)
	}
	if err != nil {
		return judgeFault{err}
	}
	defer j.Close()
	languages, err := namedLanguages(c, j.Languages())
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "boxjudge %s\nisolation: %s\nsecret seed: %s\n\n", version(), j.Isolation(), describeSecretSeed())
	if err := j.CheckMachineLimits(ctx); err != nil {
		fmt.Fprintf(out, "a program that crashes may get JE and no score, because %v\n\n", err)
		code = exitRejected
	}
	for i, found := range verifyAll(ctx, j, languages) {
		fmt.Fprintf(out, "%-11s %s\n", languages[i].Name, describeLanguage(languages[i], found.grading))
		if found.checks != nil {
			fmt.Fprintf(out, "%15s a rejection will name no faulty line; %s\n", "", safetext.Block(found.checks.Error()))
		}
		if found.grading != nil && c.NArg() > 0 {
			code = exitRejected
		}
	}
	if ctx.Err() != nil {
		return exitInterrupted
	}
	return finish(code, out.Flush())
}

func namedLanguages(c *cli.Context, all []*judge.Language) (named []*judge.Language, err error) {
	for _, name := range c.Args().Slice() {
		i := slices.IndexFunc(all, func(l *judge.Language) bool { return string(l.Name) == name })
		if i < 0 {
			return nil, usagef(c, "unknown language %q", name)
		}
		named = append(named, all[i])
	}
	if named == nil {
		return all, nil
	}
	return named, nil
}

// languageProblems is what keeps a language from being graded or, failing that, from being checked for faults.
type languageProblems struct{ grading, checks error }

func verifyAll(ctx context.Context, j *judge.Judge, languages []*judge.Language) []languageProblems {
	problems := make([]languageProblems, len(languages))
	var trials errgroup.Group
	trials.SetLimit(j.Jobs())
	for i, l := range languages {
		trials.Go(func() error {
			if problems[i].grading = j.Verify(ctx, l); problems[i].grading == nil {
				problems[i].checks = j.VerifyChecks(ctx, l)
			}
			return nil
		})
	}
	_ = trials.Wait() // the errors are in problems
	return problems
}

func describeLanguage(l *judge.Language, problem error) string {
	if problem != nil {
		return paint(result.Failed, "no") + "  " + safetext.Block(problem.Error())
	}
	text := paint(result.Passed, "ok") + "  " + strings.Join(l.Extensions, " ")
	if l.TimeFactor != 1 {
		text += fmt.Sprintf(", time x%g", l.TimeFactor)
	}
	if l.ExtraMemory > 0 {
		text += fmt.Sprintf(", memory +%v", l.ExtraMemory)
	}
	return strings.TrimSpace(text)
}
