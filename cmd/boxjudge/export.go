package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/course"
	"example.com/boxjudge/judge/export"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write a suite as a package for another judge",
		ArgsUsage: "DIR",
		Description: `DIR must be new or empty. If it ends in .zip, it is written as the archive that the host takes.
DOMjudge takes kattis, BAPCtools takes kattis-2025-pass-fail, and DMOJ takes files.
A handout is for students, and always has seed 0.

Examples:
  boxjudge export --format kattis pushingboxes.zip
  boxjudge export --format gradescope --suite week-3.yaml autograder.zip`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "format", Usage: "`FORMAT` of the package: " + export.FormatNames()},
			suiteFlag("export the suite in `FILE`"), classSeedFlag(),
			&cli.StringFlag{Name: "binary", DefaultText: "this one", Usage: "for gradescope, the linux/amd64 boxjudge in `FILE`"},
			&cli.DurationFlag{Name: "timeout", DefaultText: "10m", Usage: "for gradescope, the `TIME` that the autograder's settings allow; it stops a minute sooner"},
			isolationFlag(),
		},
		Action: runExport,
	}
}

func runExport(c *cli.Context) (err error) {
	if err := wantArgs(c, 1, 1); err != nil {
		return err
	}
	if !c.IsSet("format") {
		return usagef(c, "--format is needed: %s", export.FormatNames())
	}
	format := export.Format(c.String("format"))
	destination, options := c.Args().First(), export.Options{Binary: c.String("binary"), Timeout: c.Duration("timeout"), Judge: judgeOptions(c)}
	if err := cmp.Or(format.Check(), export.CheckDestination(destination)); err != nil {
		return err
	}
	if c.IsSet("timeout") && format != "gradescope" {
		return usagef(c, "--timeout is for gradescope; a suite's `limits` set the time of a case")
	}
	if options.Binary == "" {
		if options.Binary, err = os.Executable(); err != nil {
			return err
		}
	}
	seed := givenSeed(c)
	if format.ForStudents() {
		seed = new(uint64)
	}
	suite, err := cases.LoadWith(c.String("suite"), course.ChooseSeed(seed, tell))
	if err != nil {
		return err
	}
	if err := newPlan(append(suite.Files, options.Binary)...).Reserve(destination); err != nil {
		return err
	}
	if format.ForStudents() {
		if warning, err := course.ExposedByHandout(c.String("suite"), suite, givenSeed(c)); err != nil {
			return err
		} else if warning != "" {
			tell(warning)
		}
	}
	ctx, stop := interruptible(c)
	defer stop()
	pack, err := export.New(ctx, suite, format, options)
	if err == nil {
		err = pack.Write(destination)
	}
	if err != nil {
		return err
	}
	out := bufferedStdout()
	fmt.Fprintf(out, "wrote the suite %s, seed %d, to %s\n", suite.Name, suite.Seed, safetext.Line(destination))
	for _, note := range pack.Notes {
		fmt.Fprintf(out, "note: %s\n", safetext.Line(note))
	}
	return out.Flush()
}
