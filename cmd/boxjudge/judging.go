package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/course"
)

func suiteFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "suite", Value: cases.StandardName, Usage: usage}
}

func isolationFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "isolation", Value: string(judge.AutoIsolation),
		Usage:  "`KIND` of sandbox: auto, namespaces, landlock, or none for programs that you trust",
		Action: func(_ *cli.Context, kind string) error { return judge.Isolation(kind).Check() },
	}
}

func jobsFlag() cli.Flag {
	const most = 1024
	return &cli.IntFlag{
		Name: "jobs", Aliases: []string{"j"}, Base: 10, DefaultText: "one for each core", Usage: "build and run `N` programs at once",
		Action: func(c *cli.Context, jobs int) error {
			if jobs < 1 || jobs > most {
				return usagef(c, "--jobs must be from 1 to %d", most)
			}
			return nil
		},
	}
}

// classSeedFlag is --seed for the commands whose mazes decide grades, where the default is the secret seed.
func classSeedFlag() cli.Flag {
	return &cli.Uint64Flag{
		Name: "seed", Base: 10, EnvVars: []string{"BOXJUDGE_SEED"},
		Usage:       "repeat the mazes of a run that showed the seed `N`; 0 gives the public ones",
		DefaultText: "your secret seed if the suite has built-in or hidden generated mazes, otherwise 0",
	}
}

func givenSeed(c *cli.Context) *uint64 {
	if !c.IsSet("seed") {
		return nil
	}
	return new(c.Uint64("seed"))
}

// describeSecretSeed tells doctor where the seed is kept, without making one.
func describeSecretSeed() string {
	path, err := course.SecretSeedPath()
	if err != nil {
		return fmt.Sprintf("cannot be kept (%v); set BOXJUDGE_SEED, or each run gets a new one", err)
	}
	return fmt.Sprintf("kept in %s from its first use; delete that file to get a new one for a new class", safetext.Line(path))
}

const varyUsage = "vary generated mazes, orientations and order by `N`; 0 keeps the suite as written"

// interruptible returns a context that Ctrl-C ends.
func interruptible(c *cli.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func judgeOptions(c *cli.Context) judge.Options {
	options := judge.Options{Isolation: judge.Isolation(c.String("isolation")), Jobs: c.Int("jobs"), Private: c.Args().Slice()}
	if path, err := course.SecretSeedPath(); err == nil {
		options.Private = append(options.Private, path)
	}
	return options
}

const withoutIsolation = "grade on Linux 5.13 or later (a virtual machine, WSL2 or an ordinary Docker container will do), or pass --isolation none if you trust the programs"

func newJudge(ctx context.Context, suite *cases.Suite, options judge.Options) (*judge.Judge, error) {
	j, err := judge.New(ctx, suite, options)
	switch {
	case err == nil:
		return j, nil
	case ctx.Err() != nil:
		return nil, exitInterrupted
	case errors.Is(err, judge.ErrIsolationUnavailable):
		err = fmt.Errorf("%w\n%s", err, withoutIsolation)
	}
	return nil, judgeFault{err}
}
