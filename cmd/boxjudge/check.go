package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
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
  boxjudge check level.xsb --notation sokoban --moves '3r2(uL)'
  boxjudge check --batch answers.jsonl > verdicts.jsonl
  boxjudge check --protocol testlib mazes.in contestant.out jury.ans`,
		Flags: []cli.Flag{
			repeatedFlag("moves", "judge the answer `STRING` in place of an output; may repeat; - reads an answer a line"),
			&cli.IntFlag{Name: "maze", Base: 10, DefaultText: "the only one", Usage: "with --moves, take maze `K` of the input"},
			&cli.StringFlag{Name: "batch", Usage: "judge the JSON Lines in `FILE`, or -, each with a \"maze\" and \"moves\", and print a line for each"},
			&cli.BoolFlag{Name: "forgive", Usage: "find the answers in untidy text, such as a code fence or a line that starts \"Answer:\""},
			notationFlag(),
			reportFlag(report.OfChecking(nil)),
			&cli.StringFlag{Name: "protocol", Usage: "take the arguments and exit codes of a `HOST`: testlib, kattis or cms"},
		},
		Action: check,
	}
}

func check(c *cli.Context) error {
	if c.IsSet("batch") {
		return checkBatch(c)
	}
	if err := checkUsage(c); err != nil {
		return err
	}
	checking, files := result.NewChecking(version()), newPlan(c.Args().Slice()...)
	if err := report.OfChecking(checking).AddTo(files, repeatedValues(c, "report")); err != nil {
		return err
	}
	input, err := openMazes(c)
	if err != nil {
		return err
	}
	defer input.Close()
	judgeAll := checkOutput
	if c.IsSet("moves") {
		judgeAll = checkMoves
	}
	out := &screen{}
	code, text := exitOK, report.NewText(out, paint)
	err = judgeAll(c, input, func(found forgive.Result) error {
		code = max(code, exitFor(found.Outcome))
		text.Answer(found.Result)
		for _, sentence := range found.Flaws.Sentences() {
			fmt.Fprintf(out, "  forgiven  %s\n", sentence)
		}
		if c.IsSet("report") {
			checking.Add(&found.Result, found.Flaws.Sentences()...)
			return nil // the report is still wanted if stdout fails
		}
		return text.Err()
	})
	if err != nil {
		return err
	}
	return finish(max(code, input.code), files.Write(true), text.Err())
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

func checkOutput(c *cli.Context, input *mazeFile, show func(forgive.Result) error) error {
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
	var result forgive.Result
	if mazes := reference.Optima(input.tellingRefusals()); c.Bool("forgive") {
		result, err = forgive.CheckOutput(input.notation, mazes, output, jury)
	} else {
		result.Result, err = checker.CheckOutputIn(input.notation, mazes, output, jury)
	}
	if err != nil {
		return err
	}
	return show(result)
}
