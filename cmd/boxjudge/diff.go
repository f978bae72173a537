package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/judge/report"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "show whose verdict or score a regrade changed",
		ArgsUsage: "OLD.json NEW.json",
		Description: `It also says whether the source or the suite differed. It exits with 1 if anything changed.

Example:
  boxjudge diff before.json after.json`,
		Action: diff,
	}
}

func diff(c *cli.Context) error {
	if err := wantArgs(c, 2, 2); err != nil {
		return err
	}
	before, err := readStored(c.Args().Get(0))
	if err != nil {
		return err
	}
	after, err := readStored(c.Args().Get(1))
	if err != nil {
		return err
	}
	difference, err := report.Compare(before, after)
	if err != nil {
		return err
	}
	code, out := exitOK, bufferedStdout()
	for _, change := range difference.Changes {
		fmt.Fprintln(out, change)
		code = exitRejected
	}
	for _, note := range difference.Notes {
		fmt.Fprintln(out, "note:", note)
	}
	fmt.Fprintf(out, "%d changed, %d unchanged\n", len(difference.Changes), difference.Unchanged)
	return finish(code, out.Flush())
}

func readStored(path string) (*report.Stored, error) {
	name, file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stored, err := report.ReadStored(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return stored, nil
}
