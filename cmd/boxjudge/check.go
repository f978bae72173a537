package main

import (
	"io"
	"slices"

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
	files := newOutputs(c.Args().Slice()...)
	if err := files.addReports(c, checking); err != nil {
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
	return finish(code, files.write(true), text.Err())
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
