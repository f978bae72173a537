package main

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/gradebook"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

func gradebookCommand() *cli.Command {
	return &cli.Command{
		Name:      "gradebook",
		Usage:     "fill the scores into the sheet that your LMS exported",
		ArgsUsage: "REPORT.json SHEET.csv --out FILLED.csv",
		Description: `The sheet is Moodle's grading worksheet, Canvas's gradebook or Blackboard's. Students
match by the LMS's id. One with no score or no hand-in keeps their cell, and is listed.
It exits with 1 if no grade was filled in.

Examples:
  boxjudge gradebook report.json worksheet.csv --out filled.csv
  boxjudge gradebook report.json gradebook.csv --column "Homework 3" --out-of 20 --out filled.csv`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "write the filled sheet to `FILE`"},
			&cli.StringFlag{Name: "column", Usage: "fill the column called `HEADER`, where there are several or the headers are translated"},
			&cli.Float64Flag{Name: "out-of", DefaultText: "the sheet's maximum", Usage: "let full marks be worth `N`"},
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
	if c.String("out") == "" {
		return usagef(c, "name the file to write with --out")
	}
	filled, err := filledSheet(c)
	if err != nil {
		return err
	}
	files := newPlan(c.Args().Slice()...)
	if err := files.Sheet(c.String("out"), hasHeaderOf(filled.Content), output.Bytes(filled.Content)); err != nil {
		return err
	}
	if err := writePlan(files, true); err != nil {
		return err
	}
	code, out := exitOK, bufferedStdout()
	if describeFilling(out, filled, c.String("out")); filled.Count == 0 {
		code = exitRejected
	}
	return finish(code, out.Flush())
}

func filledSheet(c *cli.Context) (*gradebook.Filled, error) {
	encoding, err := chosenEncoding(c)
	if err != nil {
		return nil, err
	}
	grading, err := readReport(c.Args().Get(0), result.ReadClass)
	if err != nil {
		return nil, err
	}
	if grading.Shard != "" {
		return nil, fmt.Errorf("%s holds only part %s of the class; join the parts with `grade --reuse` first", c.Args().Get(0), grading.Shard)
	}
	return readReport(c.Args().Get(1), func(r io.Reader) (*gradebook.Filled, error) {
		sheet, err := gradebook.Read(r, encoding)
		if err != nil {
			return nil, err
		}
		return sheet.Fill(grading, gradebook.Options{Column: c.String("column"), OutOf: cases.Points(c.Float64("out-of"))})
	})
}

func describeFilling(out io.Writer, filled *gradebook.Filled, path string) {
	fmt.Fprintf(out, "wrote %s for %s: %d of %d grades in the column %q, out of %v\n",
		safetext.Line(path), filled.Layout, filled.Count, filled.Students, filled.Column, filled.OutOf)
	var topic gradebook.Topic
	for _, remark := range filled.Remarks {
		if remark.Topic != topic {
			topic = remark.Topic
			fmt.Fprintf(out, "\n%v:\n", topic)
		}
		fmt.Fprintf(out, "  %s\n", strings.TrimSuffix(remark.Student+": "+remark.Detail, ": "))
	}
}

func hasHeaderOf(sheet []byte) func(io.Reader) bool {
	header, _, _ := bytes.Cut(sheet, []byte("\n"))
	return func(other io.Reader) bool {
		start, _ := io.ReadAll(io.LimitReader(other, int64(len(header))))
		return bytes.Equal(start, header)
	}
}
