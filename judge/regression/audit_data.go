package regression

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

const inputExtension = ".in"

// TestData is suites and input files, taken together as the tests of one problem.
type TestData struct {
	// Suite has the groups of all suites, and a group for each input file. Its files are all that were read.
	Suite *cases.Suite
	// Checks says whether each input file is valid, and whether the jury's answers are right.
	Checks []result.Check

	mazes, cells int // of the input files
}

// ReadTestData reads suites, the word standard, input files, and folders with .in files at any depth.
// An input file is valid if it keeps to the contest's exact format, with up to size rows and columns.
func ReadTestData(paths []string, seed uint64, size int) (*TestData, error) {
	d := &TestData{Suite: &cases.Suite{Name: safetext.Line(safetext.List(paths, 3)), Seed: seed, Limits: cases.DefaultLimits()}}
	d.Suite.Limits.Size = size
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case path == cases.StandardName || hasExtension(path, ".yaml", ".yml") && (err != nil || !info.IsDir()):
			err = d.addSuite(path)
		case err == nil && info.IsDir():
			err = d.addFolder(path)
		case err == nil:
			err = d.addInput(path)
		}
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// addSuite does not hold a suite's inputs to the exact format, since programs get them in a clean form.
func (d *TestData) addSuite(path string) error {
	suite, err := cases.Load(path, d.Suite.Seed)
	if err != nil {
		return err
	}
	d.Suite.Groups, d.Suite.Files = append(d.Suite.Groups, suite.Groups...), append(d.Suite.Files, suite.Files...)
	d.Checks = append(d.Checks, slices.DeleteFunc(CheckAnswers(suite), func(c result.Check) bool { return c.Kind != result.ExpectCheck })...)
	for _, file := range slices.Compact(slices.Sorted(slices.Values(suite.Files))) {
		if answers := answersBeside(file); hasExtension(file, inputExtension) && len(answers) > 0 {
			text, err := readInput(file)
			if err != nil {
				return err
			}
			c, err := new(TestData).solve(file, text)
			if err = errors.Join(err, d.checkJury(&c, answers)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *TestData) addFolder(dir string) error {
	found := false
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := err == nil && name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", dir, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir() || !hasExtension(name, inputExtension):
			return nil
		}
		found = true
		return d.addInput(filepath.Join(dir, name))
	})
	if err == nil && !found {
		return fmt.Errorf("%s has no %s file; name input files or a suite instead", dir, inputExtension)
	}
	return err
}

// addInput audits the mazes of an invalid file too, if they can all be read.
func (d *TestData) addInput(path string) error {
	text, err := readInput(path)
	if err != nil {
		return err
	}
	c, unreadable := d.solve(path, text)
	if _, isInvalid := errors.AsType[*maze.SyntaxError](unreadable); unreadable != nil && !isInvalid {
		return unreadable
	}
	check := result.Check{Kind: result.InputCheck, Name: c.Name, Place: cases.Place{File: path}, Status: result.Passed, Expected: "valid", Found: "valid"}
	_, err = maze.ValidateSize(path, bytes.NewReader(text), d.Suite.Limits.Size)
	if fault, isInvalid := errors.AsType[*maze.SyntaxError](errors.Join(unreadable, err)); isInvalid {
		check.Status, check.Found, check.Line, check.Message = result.Failed, "invalid", fault.Line, safetext.Line(fault.Cause)
	}
	if d.Checks, d.Suite.Files = append(d.Checks, check), append(d.Suite.Files, path); unreadable != nil {
		return nil //nolint:nilerr // the check reports it
	}
	d.Suite.Groups = append(d.Suite.Groups, cases.Group{Name: c.Name, Points: 1, Cases: []cases.Case{c}})
	return d.checkJury(&c, answersBeside(path))
}

var errTooMuch = fmt.Errorf("an audit takes at most %d mazes and %d cells of input files", cases.MaxMazes, cases.MaxCells)

func readInput(path string) ([]byte, error) {
	const mostBytes = 3 * cases.MaxCells // as in rows of one cell, with Windows's line ends
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if len(text) > mostBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooMuch)
	}
	return text, err
}

func (d *TestData) solve(path string, text []byte) (cases.Case, error) {
	c := cases.Case{Name: safetext.Line(path), Input: text}
	for solved, err := range reference.Optima(maze.NewReader(path, bytes.NewReader(text)).All()) {
		if err != nil {
			return c, err
		}
		if d.mazes, d.cells = d.mazes+1, d.cells+len(solved.Maze.Rock); d.mazes > cases.MaxMazes || d.cells > cases.MaxCells {
			return c, fmt.Errorf("%s: %w", path, errTooMuch)
		}
		c.Mazes = append(c.Mazes, solved)
	}
	return c, nil
}

// answersBeside takes either letter case. Where the file system does not tell them apart, a file counts once.
func answersBeside(input string) (paths []string) {
	own, _ := os.Lstat(input) // it has been read
	seen := []fs.FileInfo{own}
	for _, extension := range []string{".out", ".ans", ".OUT", ".ANS"} {
		path := strings.TrimSuffix(input, filepath.Ext(input)) + extension
		if info, err := os.Lstat(path); err == nil && !slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			seen, paths = append(seen, info), append(paths, path)
		}
	}
	return paths
}

func (d *TestData) checkJury(c *cases.Case, paths []string) error {
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		checked, err := checker.CheckOutput(c.Optima(), file, nil)
		if err = errors.Join(err, file.Close()); err != nil {
			return err
		}
		check := result.Check{
			Kind: result.AnswerCheck, Name: safetext.Line(path), Place: cases.Place{File: path},
			Status: result.StatusOf(checked.Outcome, checked.Verdict == checker.Accepted), Expected: string(checker.Accepted), Found: checked.Outcome.String(),
		}
		if check.Status != result.Passed {
			check.Answer = new(result.NewAnswer(&checked))
			check.Message = check.Answer.Message
		}
		d.Checks, d.Suite.Files = append(d.Checks, check), append(d.Suite.Files, path)
	}
	return nil
}
