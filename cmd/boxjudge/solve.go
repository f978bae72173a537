package main

import (
	"bufio"
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func solveCommand() *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "print the canonical optimal answers",
		ArgsUsage: "[INPUT]",
		Description: `Without INPUT it reads standard input.

Examples:
  boxjudge solve mazes.in > mazes.ans
  boxjudge solve maze.in --alternatives 10`,
		Flags:  []cli.Flag{&cli.IntFlag{Name: "alternatives", Value: 1, Base: 10, Usage: "print up to `N` optimal answers for each maze, one a line"}},
		Action: solve,
	}
}

func solve(c *cli.Context) error {
	if err := wantArgs(c, 0, 1); err != nil {
		return err
	}
	most := c.Int("alternatives")
	if most < 1 {
		return usagef(c, "--alternatives must be at least 1")
	}
	name, input, err := open(c.Args().First())
	if err != nil {
		return err
	}
	defer input.Close()
	out, mazes := bufferedStdout(), maze.NewReader(name, input)
	if most == 1 {
		err = printAnswers(out, mazes)
	} else {
		err = printAlternatives(out, mazes, most)
	}
	return cmp.Or(err, out.Flush())
}

func printAnswers(out *bufio.Writer, mazes *maze.Reader) error {
	number := 0
	for solved, err := range reference.Answers(mazes.All()) {
		if number++; err == nil {
			_, err = out.Write(maze.AppendAnswer(out.AvailableBuffer(), number, solved.Answer().String()))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// printAlternatives prints each answer as it is found, since there can be any number of them.
func printAlternatives(out *bufio.Writer, mazes *maze.Reader, most int) error {
	var solver reference.Solver
	number := 0
	for m, err := range mazes.All() {
		if number++; err != nil {
			return err
		}
		alternatives, err := solver.Alternatives(m)
		if err != nil {
			return fmt.Errorf("maze %d: %w", number, err)
		}
		fmt.Fprintf(out, "%s\n", maze.AppendHeader(nil, number))
		printed := 0
		for moves := range alternatives {
			if _, err := fmt.Fprintln(out, moves); err != nil {
				return err
			}
			if printed++; printed == most {
				break
			}
		}
		if printed == 0 {
			fmt.Fprintln(out, maze.Impossible)
		}
		fmt.Fprintln(out)
	}
	return nil
}
