package main

import (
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
  boxjudge grade class.zip --reuse class.json --report class.json
  boxjudge grade submissions/ --suite week-3.yaml`,
		Flags: []cli.Flag{
			suiteFlag("grade on the suite in `FILE`"), classSeedFlag(), jobsFlag(), isolationFlag(), reportFlag(&report.Grading{}),
			feedbackFlag(), revealFlag(),
			&cli.BoolFlag{Name: "single", Usage: "take each folder or archive as one submission, not as a class"},
			layoutFlag(), encodingFlag(), sourcesFlag(), reuseFlag(), shardFlag(),
			&cli.StringFlag{Name: "gradescope", Usage: "write the result of one submission to `FILE`, as Gradescope reads it"},
		},
		Action: grade,
	}
}

func grade(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	reuse, err := readReuse(c)
	if err != nil {
		return err
	}
	suite, err := cases.LoadWith(c.String("suite"), reuse.seed(c))
	if err != nil {
		return err
	}
	if err := suite.CheckExpectations(); err != nil {
		return err
	}
	files := newOutputs(suite.Files...)
	files.HandIns(c.Args().Slice()...)
	handIns, err := readHandIns(c, intake.Options{Single: c.Bool("single"), Ignore: nobodysFiles(c, files)})
	if err != nil {
		return err
	}
	defer handIns.Close()
	part := c.Generic("shard").(*shard)
	class, grading := part.of(handIns.Submissions), &report.Grading{Grading: record.NewGrading(version(), suite)}
	grading.Layout, grading.Shard, grading.Encoding = handIns.Layout(), part.String(), encodingName(c)
	if err := reuse.protect(c, files, class); err != nil {
		return err
	}
	if err := addGradeOutputs(c, files, grading, class); err != nil {
		return err
	}
	if err := files.addSources(c, suite, class); err != nil {
		return err
	}
	return (&classRun{suite, class, reuse, grading, files}).run(c)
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
		if isOtherFile(path, ".json") && !report.IsResult(path) {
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
