package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/savefile"
)

func reportFlag(r report.Report) cli.Flag {
	return repeatedFlag("report", fmt.Sprintf("write a report to `FILE`, in the format of its extension %v; may repeat", r.Formats()))
}

// prepareReports refuses a bad path before any work is done, and returns the function that writes the reports.
func prepareReports(c *cli.Context, r report.Report) (write func() error, err error) {
	paths := repeatedValues(c, "report")
	formats := make([]report.Format, len(paths))
	for i, path := range paths {
		if formats[i], err = report.FormatOf(r, path); err != nil {
			return nil, err
		}
		if err := savefile.Check(path); err != nil {
			return nil, err
		}
	}
	return func() (err error) {
		for i, path := range paths {
			err = errors.Join(err, savefile.Write(path, func(w io.Writer) error { return r.Write(w, formats[i]) }))
		}
		return err
	}, nil
}

// finish lets a failure to write results outrank the verdicts, which the user has then not seen.
func finish(code exitCode, errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return code
}
