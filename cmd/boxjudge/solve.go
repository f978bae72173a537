package main

import (
	"bufio"
	"cmp"
	"fmt"
	"iter"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/batch"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

func solveCommand() *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "print the canonical optimal answers",
		ArgsUsage: "[INPUT]",
		Description: `Without INPUT it reads standard input.

Examples:
  boxjudge solve mazes.in > mazes.ans
  boxjudge solve maze.in --alternatives 10
  boxjudge solve levels.xsb --notation sokoban --json`,
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "alternatives", Value: 1, Base: 10, Usage: "print up to `N` optimal answers for each maze, one a line"},
			jsonFlag(),
			notationFlag(),
		},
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
	input, err := openMazes(c)
	if err != nil {
		return err
	}
	defer input.Close()
	out := answerWriter{bufferedStdout(), input.notation, c.Bool("json")}
	if most == 1 {
		err = out.writeCanonical(input.tellingRefusals())
	} else {
		err = out.writeAlternatives(input.tellingRefusals(), most)
	}
	return finish(input.code, cmp.Or(err, out.Flush()))
}

func jsonFlag() cli.Flag {
	return &cli.BoolFlag{Name: "json", Usage: "write JSON Lines with each maze, its answer and the optimal cost, as check --batch reads them"}
}

// answerWriter writes answers as an output file has them, or as JSON Lines.
type answerWriter struct {
	*bufio.Writer
	notation notation.Notation
	json     bool
}

func (w answerWriter) writeCanonical(mazes iter.Seq2[*maze.Maze, error]) error {
	number := 0
	for solved, err := range reference.Answers(mazes) {
		if number++; err == nil {
			w.begin(number)
			err = cmp.Or(w.answer(number, solved), w.end())
		}
		if err != nil && !maze.IsRefusal(err) {
			return err
		}
	}
	return nil
}

func (w answerWriter) writeAlternatives(mazes iter.Seq2[*maze.Maze, error], most int) error {
	var solver reference.Solver
	number := 0
	for m, err := range mazes {
		if number++; err == nil {
			err = w.writeAlternativesOf(&solver, number, m, most)
		}
		if err != nil && !maze.IsRefusal(err) {
			return err
		}
	}
	return nil
}

// writeAlternativesOf writes each answer as it is found, since there can be any number of them.
func (w answerWriter) writeAlternativesOf(solver *reference.Solver, number int, m *maze.Maze, most int) error {
	alternatives, err := solver.Alternatives(m)
	if err != nil {
		return fmt.Errorf("maze %d: %w", number, err)
	}
	w.begin(number)
	written := 0
	for moves := range alternatives {
		optimum := reference.Optimum{Status: reference.Solvable, Cost: moves.Cost()}
		if err := w.answer(number, reference.Solved{Maze: m, Optimum: optimum, Moves: moves}); err != nil {
			return err
		}
		if written++; written == most {
			break
		}
	}
	if written == 0 {
		err = w.answer(number, reference.Solved{Maze: m, Optimum: reference.Optimum{Status: reference.Impossible}})
	}
	return cmp.Or(err, w.end())
}

func (w answerWriter) begin(number int) {
	if !w.json {
		_, _ = w.Write(append(maze.AppendHeader(w.AvailableBuffer(), number), '\n')) // the next write returns the error again
	}
}

func (w answerWriter) answer(number int, solved reference.Solved) (err error) {
	if w.json {
		_, err = w.Write(batch.AppendSolved(w.AvailableBuffer(), w.notation, number, solved))
	} else {
		_, err = w.Write(append(append(w.AvailableBuffer(), w.notation.Answer(solved.Answer())...), '\n'))
	}
	return err
}

func (w answerWriter) end() error {
	if w.json {
		return nil
	}
	return w.WriteByte('\n')
}
