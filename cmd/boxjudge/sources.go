package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/report"
)

// sourcesMark is an empty file that marks a folder as written by --sources.
// Without it, the folder could be students' own files.
const sourcesMark = ".boxjudge-sources"

func sourcesFlag() cli.Flag {
	return &cli.StringFlag{Name: "sources", Usage: "write each student's chosen sources into a folder in `DIR`, as JPlag and MOSS take them"}
}

// addSources adds the folder that --sources asks for.
func (o *outputs) addSources(c *cli.Context, suite *cases.Suite, class []intake.Submission) error {
	dir := c.String("sources")
	if dir == "" {
		return nil
	}
	for _, input := range slices.Concat(c.Args().Slice(), suite.Files) {
		if liesIn(dir, input) || liesIn(input, dir) {
			return usagef(c, "--sources needs a folder apart from what is graded, and %s overlaps %s", dir, input)
		}
	}
	entries, _ := os.ReadDir(dir) // addFolder reports a folder that cannot be used
	if _, err := os.Stat(filepath.Join(dir, sourcesMark)); err != nil && len(entries) > 0 {
		return usagef(c, "--sources needs a new folder, or one that it wrote before, and %s holds other files", dir)
	}
	return o.addFolder(dir, nil, func(dir string) error { return writeSources(dir, judge.Languages(suite), class) })
}

// liesIn reports whether name, which need not exist yet, is the folder or within it.
func liesIn(name, folder string) bool {
	wanted, _ := os.Stat(folder)
	for at, _ := filepath.Abs(name); at != filepath.Dir(at); at = filepath.Dir(at) {
		if resolved, err := filepath.EvalSymlinks(at); err == nil {
			at = resolved
		}
		if info, err := os.Stat(at); err == nil && os.SameFile(info, wanted) {
			return true
		}
	}
	return false
}

// writeSources replaces the folder of each student in the class. One who has no sources gets none.
func writeSources(dir string, table []*judge.Language, class []intake.Submission) error {
	if err := errors.Join(os.MkdirAll(dir, 0o777), os.WriteFile(filepath.Join(dir, sourcesMark), nil, 0o666)); err != nil {
		return err
	}
	var errs []error
	for i, name := range report.FileNames(students(class)) {
		folder := filepath.Join(dir, name)
		errs = append(errs, os.RemoveAll(folder))
		if source, err := class[i].Source(table); err == nil { // the student's row says why there is none
			errs = append(errs, writeFiles(folder, source))
		}
	}
	return errors.Join(errs...)
}

func writeFiles(folder string, source *intake.Source) error {
	write := func(name string, content []byte) error {
		name = filepath.Join(folder, name)
		return errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, content, 0o666))
	}
	for i, f := range slices.Concat(source.Files, source.Extras) {
		// An archive can hold a name that this file system cannot.
		if !filepath.IsLocal(f.Path) || write(f.Path, f.Content) != nil {
			if err := write(fmt.Sprint("source", i, path.Ext(f.Path)), f.Content); err != nil {
				return err
			}
		}
	}
	return nil
}
