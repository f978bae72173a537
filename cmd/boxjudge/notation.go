package main

import (
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

func notationFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "notation", Value: string(notation.Contest),
		Usage: "`NAME` of the way that mazes and moves are written: contest, or sokoban for XSB and LURD",
	}
}

func chosenNotation(c *cli.Context) (notation.Notation, error) {
	return notation.Named(c.String("notation"))
}

// mazeFile is the input of solve or check.
type mazeFile struct {
	notation notation.Notation
	mazes    iter.Seq2[*maze.Maze, error]
	io.Closer
	code exitCode // the least that the command may exit with
}

// openMazes opens the command's first argument.
func openMazes(c *cli.Context) (*mazeFile, error) {
	n, err := chosenNotation(c)
	if err != nil {
		return nil, err
	}
	name, input, err := open(c.Args().First())
	if err != nil {
		return nil, err
	}
	return &mazeFile{notation: n, mazes: n.Read(name, input), Closer: input}, nil
}

// tellingRefusals yields the mazes. Where one is refused, such as a Sokoban
// level with two boxes, it tells the user and goes on.
func (f *mazeFile) tellingRefusals() iter.Seq2[*maze.Maze, error] {
	return func(yield func(*maze.Maze, error) bool) {
		for m, err := range f.mazes {
			if maze.IsRefusal(err) {
				f.code = exitUsage
				fmt.Fprintf(os.Stderr, "boxjudge: %s\n", safetext.Line(err.Error()))
			}
			if !yield(m, err) {
				return
			}
		}
	}
}
