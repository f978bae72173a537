package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "show whose verdict or score a regrade changed",
		ArgsUsage: "OLD.json NEW.json",
		Description: `It also says whether the source or the suite differed. It exits with 1 if anything changed.

Examples:
  boxjudge diff before.json after.json
  boxjudge diff main.json branch.json --slower 2`,
		Flags: []cli.Flag{&cli.Float64Flag{
			Name: "slower", DefaultText: "time does not count",
			Usage: fmt.Sprintf("also report a program whose CPU time grew by `FACTOR`, and by %d ms or more", report.NoiseFloor),
		}},
		Action: diff,
	}
}

func diff(c *cli.Context) error {
	if err := wantArgs(c, 2, 2); err != nil {
		return err
	}
	slower := c.Float64("slower")
	if isFactor := slower > 1; c.IsSet("slower") && !isFactor {
		return usagef(c, "--slower takes a factor above 1, such as 2")
	}
	before, err := readReport(c.Args().Get(0), result.Read)
	if err != nil {
		return err
	}
	after, err := readReport(c.Args().Get(1), result.Read)
	if err != nil {
		return err
	}
	difference, err := report.Compare(before, after, slower)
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

// readReport reads a stored JSON report, and names the file in any error.
func readReport[T any](path string, read func(io.Reader) (T, error)) (stored T, err error) {
	name, file, err := open(path)
	if err != nil {
		return stored, err
	}
	defer file.Close()
	if stored, err = read(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return stored, err
}
