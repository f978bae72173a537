package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/report"
)

func reportFlag(r report.Report) cli.Flag {
	return repeatedFlag("report", fmt.Sprintf("write a report to `FILE`, in the format of its extension %v; may repeat", r.Formats()))
}

// newPlan returns an empty plan of outputs. inputs are the paths that the command reads, which no output may replace.
func newPlan(inputs ...string) *output.Plan {
	plan := &output.Plan{Tell: tell}
	plan.Reads(inputs...)
	plan.ReadsOpen("standard input", os.Stdin)
	return plan
}

// tell puts a remark on standard error.
func tell(remark string) { fmt.Fprintf(os.Stderr, "boxjudge: %s\n", safetext.Line(remark)) }

// finish returns a command's exit code, or its errors in writing if there are any: the user has then not seen the verdicts.
func finish(code exitCode, errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return code
}
