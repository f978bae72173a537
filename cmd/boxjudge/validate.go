package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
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
		Flags:  []cli.Flag{sizeFlag()},
		Action: validate,
	}
}

func sizeFlag() cli.Flag {
	return &cli.IntFlag{Name: "size", Value: maze.ContestSize, Base: 10, Usage: "allow up to `N` rows and N columns"}
}

func chosenSize(c *cli.Context) (int, error) {
	if size := c.Int("size"); size >= 1 && size <= maze.MaxSize {
		return size, nil
	}
	return 0, usagef(c, "--size must be from 1 to %d", maze.MaxSize)
}

func validate(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	size, err := chosenSize(c)
	if err != nil {
		return err
	}
	code, out := exitOK, bufferedStdout()
	var unreadable error
	for _, path := range c.Args().Slice() {
		line, err := validateFile(path, size)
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

func validateFile(path string, size int) (string, error) {
	name, input, err := open(path)
	if err != nil {
		return "", err
	}
	defer input.Close()
	count, err := maze.ValidateSize(name, input, size)
	return fmt.Sprintf("%s: valid, %s", name, safetext.Count(count, "maze")), err
}
