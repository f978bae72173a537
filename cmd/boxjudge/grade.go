package main

import (
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

func gradeCommand() *cli.Command {
	return &cli.Command{
		Name:      "grade",
		Usage:     "build, run and score submissions",
		ArgsUsage: "PATH...",
		Description: `A PATH is a source file, an executable, or a folder or archive with a file or a
subfolder for each student. An LMS's zip works as downloaded.

Examples:
  boxjudge grade solution.cpp
  boxjudge grade class.zip --report grades.csv --report class.html --feedback pages
  boxjudge grade submissions/ --suite week-3.yaml`,
		Flags: []cli.Flag{
			suiteFlag("grade on the suite in `FILE`"), classSeedFlag(), jobsFlag(), isolationFlag(), reportFlag(&report.Grading{}),
			feedbackFlag(),
			&cli.BoolFlag{Name: "single", Usage: "take each folder or archive as one submission, not as a class"},
			layoutFlag(), encodingFlag(), sourcesFlag(),
			&cli.StringFlag{Name: "gradescope", Usage: "write the result of one submission to `FILE`, as Gradescope reads it"},
		},
		Action: grade,
	}
}

func grade(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	suite, err := cases.LoadWith(c.String("suite"), classSeed(c))
	if err != nil {
		return err
	}
	if err := suite.CheckExpectations(); err != nil {
		return err
	}
	files := newOutputs(suite.Files...)
	files.HandIns(c.Args().Slice()...)
	class, err := readHandIns(c, intake.Options{Single: c.Bool("single"), Ignore: nobodysFiles(c, files)})
	if err != nil {
		return err
	}
	defer class.Close()
	grading := &report.Grading{Grading: record.NewGrading(version(), suite)}
	grading.Layout = class.Layout()
	if err := addGradeOutputs(c, files, grading, class.Submissions); err != nil {
		return err
	}
	if err := files.addSources(c, suite, class.Submissions); err != nil {
		return err
	}
	return gradeClass(c, suite, grading, class.Submissions, files)
}

// nobodysFiles lists what may lie in a class folder without being a submission.
func nobodysFiles(c *cli.Context, files *outputs) []string {
	paths := []string{c.String("suite")}
	if pages := c.String("feedback"); files.HoldsOnlyResults(pages) {
		paths = append(paths, pages)
	}
	for _, path := range c.Args().Slice() {
		paths = append(paths, files.ResultsIn(path)...)
	}
	return paths
}

func addGradeOutputs(c *cli.Context, files *outputs, grading *report.Grading, class []intake.Submission) error {
	if err := files.addReports(c, grading); err != nil {
		return err
	}
	if path := c.String("gradescope"); path != "" {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && filepath.Ext(path) != ".json" && !report.IsResult(path) {
			return usagef(c, "--gradescope names the file to write, and %s exists and is no earlier result", path)
		}
		if len(class) != 1 {
			return usagef(c, "--gradescope takes one submission, and there are %d; add --single", len(class))
		}
		if err := files.addFile(path, grading.WriteGradescope); err != nil {
			return err
		}
	}
	return addFeedback(c, files, grading, class)
}

func students(class []intake.Submission) (students []report.Student) {
	for _, s := range class {
		students = append(students, report.Student{Name: s.Name, ID: s.ID})
	}
	return students
}

func gradeClass(c *cli.Context, suite *cases.Suite, grading *report.Grading, class []intake.Submission, files *outputs) error {
	// The heap is mostly results that stay, so the default would double it for nothing.
	debug.SetGCPercent(40)
	ctx, stop := interruptible(c)
	defer stop()
	screen, options := &screen{}, judgeOptions(c)
	options.Progress = screen.advance
	j, err := newJudge(ctx, suite, options)
	if err != nil {
		return err
	}
	defer j.Close()
	grading.Isolation = j.Isolation()
	text, code := report.NewText(screen, paint), exitOK
	var names []string
	for _, submission := range class {
		names = append(names, submission.Name)
	}
	text.BeginClass(&grading.Setting, names)
	screen.startBar(len(class) * countCases(suite))
	for result := range j.Grade(ctx, class) {
		recorded := grading.Add(&result)
		if code = max(code, exitFor(recorded.Outcome())); !result.Interrupted() {
			text.Submission(recorded)
		}
	}
	screen.endBar()
	filesErr := files.write(grading.Complete) // first, since a pager can block the text for as long as it likes
	text.EndClass(grading)
	return finish(code, filesErr, text.Err())
}
