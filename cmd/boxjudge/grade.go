package main

import (
	"runtime/debug"
	"time"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/judge/course"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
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
  boxjudge grade class.zip --reuse class.json --adjust decisions.yaml --roster worksheet.csv --report class.json
  boxjudge grade submissions/ --suite week-3.yaml`,
		Flags: []cli.Flag{
			suiteFlag("grade on the suite in `FILE`"), classSeedFlag(), jobsFlag(), isolationFlag(), reportFlag(report.OfClass(nil)),
			&cli.StringFlag{Name: "feedback", Usage: "write a page for each student into `DIR`; NAME.zip is for the bulk upload of Moodle or Canvas"},
			&cli.BoolFlag{Name: "reveal", Usage: "show failures in hidden groups on the students' pages too; for after the deadline"},
			&cli.BoolFlag{Name: "overflows", Usage: "run accepted C and C++ programs again with sanitizers, and name a line that misuses memory; no score changes"},
			&cli.BoolFlag{Name: "all-cases", Usage: "go on after a failure in a group, so that the JSON report has every case; no score changes"},
			&cli.DurationFlag{
				Name: "deadline", DefaultText: "none", Usage: "stop running programs after `TIME`, such as 9m, and score the groups that have passed",
				Action: func(c *cli.Context, allowed time.Duration) error {
					if allowed <= 0 {
						return usagef(c, "--deadline must be more than zero")
					}
					return nil
				},
			},
			&cli.BoolFlag{Name: "single", Usage: "take each folder or archive as one submission, not as a class"},
			layoutFlag(), encodingFlag(),
			&cli.StringFlag{Name: "sources", Usage: "write each student's chosen sources into a folder in `DIR`, as JPlag and MOSS take them"},
			repeatedFlag("reuse", "take over each result in the JSON report `FILE` that still holds, and grade the rest; may repeat"),
			&cli.StringFlag{Name: "adjust", Usage: "apply the late penalties, appeals and mended files that the YAML `FILE` lists"},
			&cli.StringFlag{Name: "roster", Usage: "take whole names, the maximum and Moodle's lateness from the LMS's `SHEET`"},
			&cli.GenericFlag{Name: "shard", Value: new(course.Shard), Usage: "grade only part `K/N` of the class, such as 2/8; --reuse joins the parts' reports"},
			&cli.StringFlag{Name: "gradescope", Usage: "write the result of one submission to `FILE`, as Gradescope reads it"},
		},
		Action: grade,
	}
}

func grade(c *cli.Context) error {
	if err := wantArgs(c, 1, unlimited); err != nil {
		return err
	}
	started := time.Now()
	options, err := courseOptions(c)
	if err != nil {
		return err
	}
	run, err := course.Prepare(options)
	if err != nil {
		return err
	}
	defer run.Close()
	if c.Bool("reveal") && options.Feedback == "" {
		tell("--reveal changes only the pages of --feedback, and none were asked for")
	} else if c.Bool("reveal") {
		tell("the pages show hidden mazes, so the next class needs a new seed; `boxjudge doctor` says how to get one")
	}
	return gradeClass(c, run, started)
}

func courseOptions(c *cli.Context) (options course.Options, err error) {
	options = course.Options{
		Tool: version(), HandIns: c.Args().Slice(), Suite: c.String("suite"), Seed: givenSeed(c), Shard: *c.Generic("shard").(*course.Shard),
		Intake:  intake.Options{Single: c.Bool("single"), Layout: result.Layout(c.String("layout"))},
		Reports: repeatedValues(c, "report"), Feedback: c.String("feedback"), Sight: result.Sight(c.Bool("reveal")),
		Gradescope: c.String("gradescope"), Sources: c.String("sources"), Adjust: c.String("adjust"), Roster: c.String("roster"), Tell: tell, AllCases: c.Bool("all-cases"),
	}
	for _, path := range repeatedValues(c, "reuse") {
		class, err := readReport(path, result.ReadClass)
		if err != nil {
			return options, err
		}
		options.Reuse = append(options.Reuse, course.Stored{Path: path, Class: class})
	}
	options.Intake.Encoding, err = chosenEncoding(c)
	return options, err
}

// gradeClass shows each result as it comes, and writes the files.
func gradeClass(c *cli.Context, run *course.Run, started time.Time) error {
	// A large class's heap is mostly results that stay, which the default would double for nothing.
	// A small one's is so small that the default would collect all the time.
	debug.SetGCPercent(max(40, 400-2*len(run.Names())))
	ctx, stop := interruptible(c)
	defer stop()
	screen, options := &screen{}, judgeOptions(c)
	options.Progress, options.Diagnose = screen.advance, explain.Rejections(run.Suite)
	options.FindOverflows = c.Bool("overflows")
	if c.IsSet("deadline") {
		options.Deadline = started.Add(c.Duration("deadline"))
	}
	options.Private = append(options.Private, run.Inputs()...)
	j, err := newJudge(ctx, run.Suite, options)
	if err != nil {
		return err
	}
	defer j.Close()
	text, code, work := report.NewText(screen, paint), exitOK, run.Begin(ctx, j)
	if c.IsSet("reuse") {
		text.Reused(work.Reused, work.WhyGraded)
	}
	text.BeginClass(&run.Class.Setting, work.Gaps, run.Names())
	screen.startBar(work.ToGrade * run.Suite.CountCases())
	for graded := range run.Grade(ctx) {
		if code = max(code, exitFor(graded.Outcome)); !graded.Interrupted() {
			text.Submission(graded)
		}
	}
	screen.endBar()
	filesErr := run.Write() // first, since a pager can block the text for as long as it likes
	text.EndClass(run.Class)
	return finish(code, filesErr, text.Err())
}
