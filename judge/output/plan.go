package output

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// Plan is the files and folders that a command writes at its end. The command adds them before any work
// starts, so that a bad path is refused at once. The zero value is an empty plan.
type Plan struct {
	// Tell, if set, is given each thing that the user should know, such as where an earlier file was kept.
	Tell func(string)

	inputs      []input
	taken       map[string]bool // by real path
	planned     []planned
	checkpoints []string // that this run has begun
}

type planned struct {
	path  string
	write func(path string) error
}

func (p *Plan) tellf(format string, args ...any) {
	if p.Tell != nil {
		p.Tell(fmt.Sprintf(format, args...))
	}
}

// Omitted is the error of a [Content] that has nothing to write. Unless it is empty, it says why.
type Omitted string

func (o Omitted) Error() string { return string(o) }

// File adds a file of a kind.
func (p *Plan) File(path string, kind Kind, content Content) error {
	return p.file(path, kind.claim(), content)
}

// Sheet adds a filled sheet, which cannot be told from one that was edited by hand. So it takes the
// place of a file for which isSameSheet holds, and keeps that as a numbered backup if they differ.
func (p *Plan) Sheet(path string, isSameSheet func(io.Reader) bool, content Content) error {
	isOurs := func(_ string, old io.Reader) bool { return isSameSheet(old) }
	return p.file(path, claim{what: "copy of the sheet that is being filled", isOurs: isOurs, backedUp: true}, content)
}

func (p *Plan) file(path string, c claim, content Content) error {
	if err := p.Reserve(path); err != nil {
		return err
	}
	p.planned = append(p.planned, planned{path, func(path string) error { return p.write(path, c, content) }})
	return c.check(path)
}

func (p *Plan) write(path string, c claim, content Content) error {
	backup, err := c.write(path, content)
	if backup != "" {
		p.tellf("kept the earlier %s as %s", path, backup)
	}
	why, omitted := errors.AsType[Omitted](err)
	if !omitted {
		return err
	}
	if why != "" {
		p.tellf("did not write %s: %s", path, why)
	}
	return nil
}

// Folder adds a folder, with a file of the kind for each name. Other files in it are left alone.
func (p *Plan) Folder(dir string, kind Kind, names []string, content func(place int, w io.Writer) error) error {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if err := cmp.Or(p.Reserve(path), kind.claim().allows(path)); err != nil {
			return err
		}
	}
	return p.folder(dir, func(dir string) error {
		for i, name := range names {
			if err := p.write(filepath.Join(dir, name), kind.claim(), func(w io.Writer) error { return content(i, w) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// folder makes dir, and has fill called on it later.
func (p *Plan) folder(dir string, fill func(dir string) error) error {
	if err := p.Reserve(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot write into %s: %w", dir, err)
	}
	p.planned = append(p.planned, planned{dir, func(dir string) error { return cmp.Or(os.MkdirAll(dir, 0o777), fill(dir)) }})
	return Check(filepath.Join(dir, ".boxjudge-writable"), "")
}

// Write writes all outputs. Incomplete results get new names where they would replace anything.
func (p *Plan) Write(complete bool) (err error) {
	for _, out := range p.planned {
		path := out.path
		if !complete {
			path = p.unused(path)
		}
		if err = errors.Join(err, out.write(path)); path != out.path && exists(path) {
			p.tellf("kept %s, and wrote the incomplete result to %s", out.path, path)
		}
	}
	return err
}

const incomplete = "incomplete"

// unused returns path itself if nothing there could be lost, and otherwise a new name beside it.
func (p *Plan) unused(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return path
	}
	if entries, err := os.ReadDir(path); err == nil && len(entries) == 0 {
		return path
	}
	if beside := marked(path, incomplete); !exists(beside) || slices.Contains(p.checkpoints, beside) {
		return beside
	}
	return numbered(path, incomplete, 2)
}
