package main

import (
	"fmt"
	"io"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/gradebook"
	"example.com/boxjudge/judge/result"
)

func gradebookCommand() *cli.Command {
	return &cli.Command{
		Name:      "gradebook",
		Usage:     "fill the scores into your LMS's sheet, or check that they have arrived",
		ArgsUsage: "REPORT.json SHEET.csv [--out FILLED.csv]",
		Description: `The sheet is Moodle's grading worksheet, Canvas's gradebook or Blackboard's. Students
match by the LMS's id. One with no score or no hand-in keeps their cell, and is listed.
It exits with 1 if no grade was filled in.

Without --out, it takes a sheet that was downloaded after the upload, and names the
grades that have not arrived. It exits with 1 if there are any.

Examples:
  boxjudge gradebook report.json worksheet.csv --comments --missing 0 --out filled.csv
  boxjudge gradebook report.json gradebook.csv --column "Homework 3" --out filled.csv
  boxjudge gradebook report.json after-the-upload.csv`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "write the filled sheet to `FILE`"},
			&cli.StringFlag{Name: "column", Usage: "fill the column called `HEADER`, where there are several or the headers are translated"},
			&cli.Float64Flag{Name: "out-of", DefaultText: "the sheet's maximum", Usage: "let full marks be worth `N`"},
			&cli.Float64Flag{Name: "missing", DefaultText: "none", Usage: "give the grade `N` to those who handed in nothing and have no grade"},
			&cli.BoolFlag{Name: "comments", Usage: "put each score's reason into Moodle's feedback comments, where they are empty"},
			&cli.StringFlag{Name: "encoding", DefaultText: "utf-8", Usage: "a spreadsheet saved the sheet in the encoding `NAME`, such as gbk"},
		},
		Action: fillGradebook,
	}
}

func fillGradebook(c *cli.Context) error {
	if err := wantArgs(c, 2, 2); err != nil {
		return err
	}
	const largest = 1e9
	if outOf := c.Float64("out-of"); c.IsSet("out-of") && (!(outOf > 0) || outOf > largest) {
		return usagef(c, "--out-of takes a number above 0, such as 20")
	}
	debug.SetGCPercent(25) // the heap is mostly the sheet, so the default would double it for nothing
	encoding, err := chosenEncoding(c)
	if err != nil {
		return err
	}
	class, err := readReport(c.Args().Get(0), result.ReadClass)
	if err != nil {
		return err
	}
	if class.Shard != "" {
		return fmt.Errorf("%s holds only part %s of the class; join the parts with `grade --reuse` first", c.Args().Get(0), class.Shard)
	}
	readSheet := func(r io.Reader) (*gradebook.Sheet, error) { return gradebook.Read(r, encoding) }
	sheet, err := readReport(c.Args().Get(1), readSheet)
	if err != nil {
		return err
	}
	filled, err := fill(c, sheet, class)
	if err != nil {
		return err
	}
	if !c.IsSet("out") {
		return say(filled.DescribeArrival(), filled.AllArrived())
	}
	files := newPlan(c.Args().Slice()...)
	isSameSheet := func(r io.Reader) bool {
		old, err := readSheet(r)
		return err == nil && old.IsLike(sheet)
	}
	if err := files.Sheet(c.String("out"), isSameSheet, filled.Write); err != nil {
		return err
	}
	if err := files.Write(true); err != nil {
		return err
	}
	return say(filled.Describe(c.String("out")), filled.Count > 0)
}

func fill(c *cli.Context, sheet *gradebook.Sheet, class *result.Class) (*gradebook.Filled, error) {
	options := gradebook.Options{Column: c.String("column"), OutOf: cases.Points(c.Float64("out-of")), Comments: c.Bool("comments")}
	if c.IsSet("missing") {
		options.Missing = new(cases.Points(c.Float64("missing")))
	}
	filled, err := sheet.Fill(class, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Args().Get(1), err)
	}
	return filled, nil
}

func say(text string, asWanted bool) error {
	code, out := exitRejected, bufferedStdout()
	if fmt.Fprint(out, text); asWanted {
		code = exitOK
	}
	return finish(code, out.Flush())
}
