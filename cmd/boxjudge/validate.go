package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/reference/maze"
)

func validateCommand() *cli.Command {
	return &cli.Command{
		Name:      "validate",
		Usage:     "hold maze files to the contest's exact format and limits",
		ArgsUsage: "INPUT...",
		Description: `Unlike the other commands it tolerates nothing. It exits with 1 if a file is invalid.

Example:
  boxjudge validate data/*.in`,
		Action: validate,
	}
}

func validate(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	code, out := exitOK, bufferedStdout()
	var unreadable error
	for _, path := range c.Args().Slice() {
		line, err := validateFile(path)
		if _, invalid := errors.AsType[*maze.SyntaxError](err); invalid {
			code, line = exitRejected, err.Error()
		} else if err != nil {
			unreadable = errors.Join(unreadable, err)
			continue
		}
		fmt.Fprintln(out, safetext.Line(line))
	}
	return finish(code, out.Flush(), unreadable)
}

func validateFile(path string) (string, error) {
	name, input, err := open(path)
	if err != nil {
		return "", err
	}
	defer input.Close()
	count, err := maze.Validate(name, input)
	return fmt.Sprintf("%s: valid, %s", name, report.Count(count, "maze")), err
}
