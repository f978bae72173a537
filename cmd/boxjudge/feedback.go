package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/report"
)

func feedbackFlag() cli.Flag {
	return &cli.StringFlag{Name: "feedback", Usage: "write a page for each student into `DIR`; NAME.zip is for the bulk upload of Moodle or Canvas"}
}

// addFeedback adds the folder or the zip that --feedback asks for.
func addFeedback(c *cli.Context, files *outputs, grading *report.Grading, class []intake.Submission) error {
	switch path := c.String("feedback"); {
	case path == "":
		return nil
	case strings.EqualFold(filepath.Ext(path), ".zip"):
		if !files.HoldsOnlyResults(path) { // it may be the download itself
			return usagef(c, "--feedback names the zip to write, and %s exists and is no earlier result", path)
		}
		return files.addFile(path, func(w io.Writer) error {
			tellUndelivered(safetext.Line(path), grading)
			return grading.WriteFeedbackZip(w)
		})
	default:
		return files.addFolder(path, report.PageNames(students(class)), grading.WriteFeedback)
	}
}

// tellUndelivered says whom uploading the zip will not reach.
func tellUndelivered(path string, grading *report.Grading) {
	if names := grading.Unreachable(); len(names) > 0 {
		fmt.Fprintf(os.Stderr, "boxjudge: %s has nothing for %s, whom the upload to %s cannot reach; --feedback DIR writes a page for everyone\n",
			path, strings.Join(names, ", "), grading.Layout)
	}
	if !grading.HasBulkUpload() {
		fmt.Fprintf(os.Stderr, "boxjudge: %s holds pages to hand out yourself; a zip for upload is known only for Moodle and Canvas\n", path)
	}
}
