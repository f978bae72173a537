package main

import (
	"errors"
	"runtime/debug"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/savefile"
)

func gradeCommand() *cli.Command {
	return &cli.Command{
		Name:      "grade",
		Usage:     "build, run and score submissions",
		ArgsUsage: "PATH...",
		Description: `A PATH is a source file, an executable, or a folder or zip with a file or a
subfolder for each student. Moodle and Canvas zips work as downloaded.

Examples:
  boxjudge grade solution.cpp
  boxjudge grade class.zip --report grades.csv --report class.html --feedback pages
  boxjudge grade submissions/ --suite week-3.yaml`,
		Flags: []cli.Flag{
			suiteFlag("grade on the suite in `FILE`"), classSeedFlag(), jobsFlag(), isolationFlag(), reportFlag(&report.Grading{}),
			&cli.StringFlag{Name: "feedback", Usage: "write a page for each student into `DIR`"},
			&cli.BoolFlag{Name: "single", Usage: "take each folder or zip as one submission, not as a class"},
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
	ours := slices.Concat(repeatedValues(c, "report"), []string{c.String("suite"), c.String("feedback")})
	class, err := intake.Read(c.Args().Slice(), intake.Options{Single: c.Bool("single"), Ignore: ours})
	if err != nil {
		return err
	}
	defer class.Close()
	grading := &report.Grading{Grading: record.NewGrading(version(), suite)}
	writeFiles, err := prepareGradeFiles(c, grading, len(class.Submissions))
	if err != nil {
		return err
	}
	return gradeClass(c, suite, grading, class.Submissions, writeFiles)
}

func prepareGradeFiles(c *cli.Context, grading *report.Grading, submissions int) (write func() error, err error) {
	writeReports, err := prepareReports(c, grading)
	feedback, gradescope := c.String("feedback"), c.String("gradescope")
	if err == nil && gradescope != "" {
		if err = savefile.Check(gradescope); submissions != 1 {
			err = usagef(c, "--gradescope takes one submission, and there are %d; add --single", submissions)
		}
	}
	if err == nil && feedback != "" {
		err = report.PrepareFeedback(feedback)
	}
	return func() error {
		err := writeReports()
		if gradescope != "" {
			err = errors.Join(err, savefile.Write(gradescope, grading.WriteGradescope))
		}
		if feedback != "" {
			err = errors.Join(err, grading.WriteFeedback(feedback))
		}
		return err
	}, err
}

func gradeClass(c *cli.Context, suite *cases.Suite, grading *report.Grading, class []intake.Submission, writeFiles func() error) error {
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
	filesErr := writeFiles() // first, since a pager can block the text for as long as it likes
	text.EndClass(grading)
	return finish(code, filesErr, text.Err())
}
