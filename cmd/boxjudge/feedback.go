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

func revealFlag() cli.Flag {
	return &cli.BoolFlag{Name: "reveal", Usage: "show failures in hidden groups on the students' pages too; for after the deadline"}
}

// tellRevealed warns that --reveal gives hidden mazes away, or that it has no effect.
func tellRevealed(c *cli.Context) {
	note := "the pages show hidden mazes, so the next class needs a new seed; `boxjudge doctor` says how to get one"
	if c.String("feedback") == "" {
		note = "--reveal changes only the pages of --feedback, and none were asked for"
	}
	fmt.Fprintf(os.Stderr, "boxjudge: %s\n", note)
}

// addFeedback adds the folder or the zip that --feedback asks for.
func addFeedback(c *cli.Context, files *outputs, grading *report.Grading, class []intake.Submission) error {
	if grading.Reveal = c.Bool("reveal"); grading.Reveal {
		tellRevealed(c)
	}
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

// tellUndelivered names the students whom an upload of the zip will not reach.
func tellUndelivered(path string, grading *report.Grading) {
	if names := grading.Unreachable(); len(names) > 0 {
		fmt.Fprintf(os.Stderr, "boxjudge: %s has nothing for %s, whom the upload to %s cannot reach; --feedback DIR writes a page for everyone\n",
			path, strings.Join(names, ", "), grading.Layout)
	}
	if !grading.HasBulkUpload() {
		fmt.Fprintf(os.Stderr, "boxjudge: %s holds pages to hand out yourself; a zip for upload is known only for Moodle and Canvas\n", path)
	}
}
