package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/regression"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
)

func auditCommand() *cli.Command {
	return &cli.Command{
		Name:      "audit",
		Usage:     "list the known mistakes that your tests would let through",
		ArgsUsage: "PATH...",
		Description: `A PATH is a suite, the word standard, an input file, or a folder of .in files. All count
together. It also validates each input file, and checks the .out or .ans beside it.

Examples:
  boxjudge audit data --add more
  boxjudge audit week-3.yaml --report audit.html`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "add", Usage: "write inputs that catch the mistakes which pass, with their answers, into `DIR`"},
			reportFlag(report.OfRegression(nil)), seedFlag(varyUsage), sizeFlag(),
			&cli.BoolFlag{Name: "verbose", Usage: "also show what is in order, and a maze that catches each mistake"},
		},
		Action: audit,
	}
}

func audit(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	if c.IsSet("add") && c.String("add") == "" {
		return usagef(c, "--add needs the name of a folder")
	}
	size, err := chosenSize(c)
	if err != nil {
		return err
	}
	data, err := regression.ReadTestData(c.Args().Slice(), c.Uint64("seed"), size)
	if err != nil {
		return err
	}
	audited, files := result.NewRegression(version(), data.Suite), newPlan(data.Suite.Files...)
	audited.Command = result.AuditCommand
	if err := report.OfRegression(audited).AddTo(files, repeatedValues(c, "report")); err != nil {
		return err
	}
	ctx, stop := interruptible(c)
	defer stop()
	text, checks := report.NewText(&screen{}, paint), slices.Concat(data.Audit(ctx), data.Checks) // faulty files last, where they stay in view
	for _, check := range checks {
		if added := audited.Add(audited.Suites[0], check); added.Status != result.Passed || c.Bool("verbose") {
			text.Check(added, false)
		}
	}
	text.EndAudit(audited)
	if !c.IsSet("add") || !audited.Complete {
		return finish(regressionExit(audited), files.Write(audited.Complete), text.Err())
	}
	return finish(regressionExit(audited), writeWithAdditions(files, checks, c.String("add")), text.Err())
}

func writeWithAdditions(files *output.Plan, checks []result.Check, dir string) error {
	added, err := regression.AdditionsFor(checks)
	if err != nil {
		return err
	}
	news := "there is nothing to add"
	if added.Inputs > 0 {
		news = fmt.Sprintf("wrote %s in %s into %s; with them no known mistake passes", safetext.Count(added.Mazes, "maze"), safetext.Count(added.Inputs, "input"), dir)
		if err := files.Tree(added.Tree(dir)); err != nil {
			return err
		}
	}
	if err = files.Write(true); err == nil {
		tell(news)
	}
	return err
}
