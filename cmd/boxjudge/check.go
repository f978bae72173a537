package main

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "judge an output file, or single answers, by replaying them",
		ArgsUsage: "INPUT [OUTPUT [ANSWER]]",
		Description: `Any legal answer of the optimal cost is accepted. Without OUTPUT it reads standard
input. The jury's ANSWER is not needed; if it is given and wrong, that is a judge error.

Examples:
  ./solution < mazes.in | boxjudge check mazes.in
  boxjudge check mazes.in --maze 3 --moves EneSwsE --report replay.html
  boxjudge check --protocol testlib mazes.in contestant.out jury.ans`,
		Flags: []cli.Flag{
			repeatedFlag("moves", "judge the answer `STRING` in place of an output; may repeat; - reads an answer a line"),
			&cli.IntFlag{Name: "maze", Base: 10, DefaultText: "the only one", Usage: "with --moves, take maze `K` of the input"},
			reportFlag(&report.Checking{}),
			&cli.StringFlag{Name: "protocol", Usage: "take the arguments and exit codes of a `HOST`: testlib, kattis or cms"},
		},
		Action: check,
	}
}

func check(c *cli.Context) error {
	if err := checkUsage(c); err != nil {
		return err
	}
	checking := &report.Checking{Tool: version()}
	writeReports, err := prepareReports(c, checking)
	if err != nil {
		return err
	}
	name, input, err := open(c.Args().First())
	if err != nil {
		return err
	}
	defer input.Close()
	judgeAll := checkOutput
	if c.IsSet("moves") {
		judgeAll = checkMoves
	}
	code, text := exitOK, report.NewText(&screen{}, paint)
	err = judgeAll(c, maze.NewReader(name, input), func(result checker.Result) error {
		if code = max(code, exitFor(result.Outcome)); c.IsSet("report") {
			checking.Results = append(checking.Results, result)
		}
		if text.Answer(result); c.IsSet("report") {
			return nil // the report is still wanted if stdout fails
		}
		return text.Err()
	})
	if err != nil {
		return err
	}
	return finish(code, writeReports(), text.Err())
}

func checkUsage(c *cli.Context) error {
	if err := wantArgs(c, 1, 3); err != nil {
		return err
	}
	sources := slices.Concat(c.Args().Slice(), repeatedValues(c, "moves"))
	if len(sources) == 1 {
		sources = append(sources, "-")
	}
	switch first := slices.Index(sources, "-"); {
	case slices.Contains(c.Args().Slice(), ""):
		return usagef(c, "a file name is empty")
	case c.IsSet("moves") && c.NArg() > 1:
		return usagef(c, "--moves stands in place of OUTPUT and ANSWER")
	case c.IsSet("maze") && !c.IsSet("moves"):
		return usagef(c, "--maze needs --moves")
	case first >= 0 && slices.Contains(sources[first+1:], "-"):
		return usagef(c, "only one thing can come from standard input")
	}
	return nil
}

func checkOutput(c *cli.Context, mazes *maze.Reader, show func(checker.Result) error) error {
	_, output, err := open(c.Args().Get(1))
	if err != nil {
		return err
	}
	defer output.Close()
	var jury io.ReadCloser
	if c.NArg() == 3 {
		if _, jury, err = open(c.Args().Get(2)); err != nil {
			return err
		}
		defer jury.Close()
	}
	result, err := checker.CheckOutput(reference.Optima(mazes.All()), output, jury)
	if err != nil {
		return err
	}
	return show(result)
}

func checkMoves(c *cli.Context, mazes *maze.Reader, show func(checker.Result) error) error {
	solved, number, err := chosenMaze(c, mazes)
	if err != nil {
		return err
	}
	for answer, err := range answers(repeatedValues(c, "moves"), number) {
		if err != nil {
			return err
		}
		result := checker.CheckAnswer(solved, answer)
		if result.Fault != nil {
			result.Fault.Number = number
		}
		if err := show(result); err != nil {
			return err
		}
	}
	return nil
}

func chosenMaze(c *cli.Context, mazes *maze.Reader) (solved reference.Solved, number int, err error) {
	if number = 1; c.IsSet("maze") {
		number = c.Int("maze")
	}
	count := 0
	for m, err := range mazes.All() {
		if err != nil {
			return solved, 0, err
		}
		if count++; count == number {
			solved.Maze = m
		}
	}
	if solved.Maze == nil || count > 1 && !c.IsSet("maze") {
		return solved, 0, fmt.Errorf("the input has %s; pick one with --maze, from 1 to %d", report.Count(count, "maze"), count)
	}
	solved.Optimum, err = new(reference.Solver).Optimum(solved.Maze)
	return solved, number, err
}

// answers puts the lines of standard input in place of "-".
func answers(values []string, number int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, value := range values {
			if value == "-" && !yieldLines(number, yield) || value != "-" && !yield(value, nil) {
				return
			}
		}
	}
}

// yieldLines skips what stands under the headers of other mazes, so that the output of `solve --alternatives` can be piped in.
func yieldLines(number int, yield func(string, error) bool) (more bool) {
	const longestLine, mostSkipped = 16 << 20, 1 << 24
	lines, count := bufio.NewScanner(maze.Decode(os.Stdin)), 0
	lines.Buffer(nil, longestLine)
	for skipped, elsewhere := 0, false; lines.Scan() && lines.Err() == nil; {
		line := strings.TrimSpace(lines.Text())
		isHeader := strings.HasPrefix(line, "Maze #")
		if isHeader {
			elsewhere = line != string(maze.AppendHeader(nil, number))
		}
		if line == "" || isHeader || elsewhere {
			if skipped++; skipped > mostSkipped {
				return yield("", fmt.Errorf("standard input has more than %d lines that are no answers to maze %d", mostSkipped, number))
			}
			continue
		}
		if count++; !yield(line, nil) {
			return false
		}
	}
	if err := lines.Err(); err != nil {
		return yield("", fmt.Errorf("reading answers, of at most %d MiB each: %w", longestLine>>20, err))
	}
	return count > 0 || yield("", fmt.Errorf("standard input holds no answer to maze %d", number))
}
