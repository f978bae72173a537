package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

func reuseFlag() cli.Flag {
	return repeatedFlag("reuse", "take over each result in the JSON report `FILE` that still holds, and grade the rest; may repeat")
}

// reuse is the reports that --reuse names.
type reuse struct {
	reports []record.Report
	earlier *record.Earlier
}

func readReuse(c *cli.Context) (r *reuse, err error) {
	r = &reuse{}
	for _, path := range repeatedValues(c, "reuse") {
		grading, err := readReport(path, record.ReadGrading)
		if err != nil {
			return nil, err
		}
		r.reports = append(r.reports, record.Report{Path: path, Grading: grading})
	}
	if len(r.reports) > 0 {
		// The shell turns --reuse part-*.json into one report and several arguments, which would be graded as students.
		for _, path := range c.Args().Slice() {
			if strings.HasSuffix(path, ".json") && report.IsResult(path) {
				return nil, usagef(c, "%s is a report, not a submission; each report needs a --reuse of its own", path)
			}
		}
	}
	r.earlier, err = record.NewEarlier(r.reports)
	return r, err
}

// seed chooses the run's seed. Unless the user gave one it takes that of the
// reports, since results hold only at their own seed.
func (r *reuse) seed(c *cli.Context) cases.ChooseSeed {
	return func(public bool) (uint64, error) {
		if !c.IsSet("seed") {
			if seed, err := r.earlier.Seed(); seed != 0 || err != nil {
				return seed, err
			}
		}
		return classSeed(c)(public)
	}
}

// protect keeps the run from losing the reports that it reads. It may replace one
// only with a JSON report that has all the same students.
func (r *reuse) protect(c *cli.Context, files *outputs, class []intake.Submission) error {
	for _, earlier := range r.reports {
		if !slices.ContainsFunc(repeatedValues(c, "report"), func(path string) bool {
			format, _ := report.FormatOf(&report.Grading{}, path)
			return format == report.JSON && isSameFile(path, earlier.Path)
		}) {
			files.Reads(earlier.Path)
		} else if lacking := earlier.Lacking(class); len(lacking) > 0 {
			return fmt.Errorf("will not write %s: that would drop %s, such as %s; name the whole class, or write the report elsewhere",
				earlier.Path, safetext.Count(len(lacking), "student"), lacking[0])
		}
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// plan says what becomes of each student of a class.
type plan struct {
	reusable  []*record.Reusable // by place in the class; nil for those to grade
	toGrade   []intake.Submission
	obstacles map[record.Obstacle][]string // why those are graded
}

func (r *reuse) plan(ctx context.Context, j *judge.Judge, now *record.Grading, class []intake.Submission) plan {
	p := plan{obstacles: map[record.Obstacle][]string{}}
	for _, student := range class {
		reusable, obstacle := r.earlier.Find(now, student, sync.OnceValue(func() record.Program { return programOf(ctx, j, student) }))
		if p.reusable = append(p.reusable, reusable); reusable == nil {
			p.toGrade, p.obstacles[obstacle] = append(p.toGrade, student), append(p.obstacles[obstacle], student.Name)
		}
	}
	return p
}

// programOf describes what would be graded for a student now. Where the choice of files fails or is
// in doubt it returns an empty description, which matches no earlier result.
func programOf(ctx context.Context, j *judge.Judge, student intake.Submission) record.Program {
	source, err := student.Source(j.Languages())
	if err != nil || source.Doubt != nil {
		return record.Program{}
	}
	toolchain, _ := j.Toolchain(ctx, source.Language) // empty where there is none
	return record.Program{Language: source.Language.Name, SourceHash: source.SHA256, Files: source.Names, Toolchain: toolchain}
}
