package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/savefile"
)

func reportFlag(r report.Report) cli.Flag {
	return repeatedFlag("report", fmt.Sprintf("write a report to `FILE`, in the format of its extension %v; may repeat", r.Formats()))
}

// outputs is the files and folders that a command writes at its end. The command adds
// them before any work starts, so that a bad path is refused at once.
type outputs struct {
	*savefile.Guard
	planned []output
}

type output struct {
	path  string
	write func(path string) error
}

// newOutputs returns an empty list of outputs. inputs are the paths that the command reads, which no output may replace.
func newOutputs(inputs ...string) *outputs {
	o := &outputs{Guard: savefile.NewGuard(report.IsResult)}
	o.Reads(inputs...)
	o.ReadsOpen("standard input", os.Stdin)
	return o
}

func (o *outputs) addFile(path string, write func(io.Writer) error) error {
	if err := o.Allow(path); err != nil {
		return err
	}
	o.planned = append(o.planned, output{path, func(path string) error { return savefile.Write(path, write) }})
	return savefile.Check(path)
}

// addFolder adds a folder and makes it. Later, write puts files of the given names into it.
func (o *outputs) addFolder(dir string, names []string, write func(dir string) error) error {
	for _, name := range slices.Concat([]string{""}, names) {
		if err := o.Allow(dir + string(os.PathSeparator) + name); err != nil {
			return err
		}
	}
	o.planned = append(o.planned, output{dir, write})
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot write into %s: %w", dir, err)
	}
	return savefile.Check(dir + string(os.PathSeparator) + ".writable")
}

// addReports adds the files that --report asks for.
func (o *outputs) addReports(c *cli.Context, r report.Report) error {
	for _, path := range slices.Compact(slices.Sorted(slices.Values(repeatedValues(c, "report")))) {
		format, err := report.FormatOf(r, path)
		if err == nil {
			err = o.addFile(path, func(w io.Writer) error { return r.Write(w, format) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// write writes all outputs. After an interruption they get new names, so that they replace no complete result.
func (o *outputs) write(complete bool) (err error) {
	for _, out := range o.planned {
		path := out.path
		if !complete {
			path = savefile.Unused(path)
		}
		writeErr := out.write(path)
		if errors.Is(writeErr, report.ErrNoScore) { // the verdict's exit code stands
			fmt.Fprintf(os.Stderr, "boxjudge: did not write %s: %v\n", safetext.Line(out.path), report.ErrNoScore)
			continue
		}
		if err = errors.Join(err, writeErr); writeErr == nil && path != out.path {
			fmt.Fprintf(os.Stderr, "boxjudge: kept %s, and wrote the incomplete result to %s\n", safetext.Line(out.path), safetext.Line(path))
		}
	}
	return err
}

// finish returns a command's exit code, or its errors in writing if there are any: the user has then not seen the verdicts.
func finish(code exitCode, errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return code
}

// isOtherFile reports whether a file exists at path that is of another kind than an option writes, to judge by its extension.
func isOtherFile(path string, extensions ...string) bool {
	return isRegularFile(path) && !slices.ContainsFunc(extensions, func(e string) bool { return strings.EqualFold(e, filepath.Ext(path)) })
}

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
