package output

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// input is a file or a folder that the command reads. Even a file of our own is not replaced while it is one.
type input struct {
	path   string
	info   fs.FileInfo
	handIn bool
}

// Reads protects the files that the command reads.
func (p *Plan) Reads(paths ...string) { p.addInputs(paths, false) }

// HandIns protects students' files and class folders. Outputs may lie at the top
// of a class folder, or in a folder of their own there, and nowhere else in it.
func (p *Plan) HandIns(paths ...string) { p.addInputs(paths, true) }

// ReadsOpen protects a file that is known only as an open one, such as standard input.
func (p *Plan) ReadsOpen(name string, file *os.File) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		p.inputs = append(p.inputs, input{path: name, info: info})
	}
}

func (p *Plan) addInputs(paths []string, handIn bool) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && (info.Mode().IsRegular() || info.IsDir() && handIn) {
			p.inputs = append(p.inputs, input{path, info, handIn})
		}
	}
}

// Reserve returns an error if path is an input, lies among a student's files, or is named for another output.
func (p *Plan) Reserve(path string) error {
	entry := realParent(path)
	target, err := filepath.EvalSymlinks(entry)
	if err != nil {
		target = entry
	}
	if info, err := os.Stat(target); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil // a device or a pipe holds nothing that could be lost
	}
	if p.taken[target] {
		return fmt.Errorf("%s is named for two results; give each a path of its own", path)
	}
	for _, place := range slices.Compact([]string{entry, target}) {
		if err := p.checkPlace(place); err != nil {
			return fmt.Errorf("will not write %s: %w; name another path", path, err)
		}
	}
	if p.taken == nil {
		p.taken = map[string]bool{}
	}
	p.taken[target] = true
	return nil
}

// realParent returns the absolute path, with the links among its folders resolved as far as those exist.
func realParent(path string) string {
	parent, name := filepath.Split(strings.TrimRight(filepath.ToSlash(path), "/"))
	if resolved, err := filepath.EvalSymlinks(parent + "."); err == nil {
		parent = resolved
	} else if parent != "" {
		parent = realParent(parent)
	}
	if working, err := os.Getwd(); err == nil && !filepath.IsAbs(parent) {
		working, _ = filepath.EvalSymlinks(working)
		parent = filepath.Join(working, parent)
	}
	return filepath.Join(parent, name)
}

// checkPlace holds the path, and each folder above it, against all inputs.
func (p *Plan) checkPlace(path string) error {
	for below, at := path, path; ; below, at = at, filepath.Dir(at) {
		info, _ := os.Stat(at)
		for _, in := range p.inputs {
			switch {
			case !os.SameFile(info, in.info):
			case !info.IsDir():
				return fmt.Errorf("it is an input of this command (%s)", in.path)
			case at != path && !p.taken[below] && !holdsOnlyOurs(below):
				return fmt.Errorf("%q may be a student's, since it is in %s and is no result of boxjudge", filepath.Base(below), in.path)
			}
		}
		if at == filepath.Dir(at) {
			return nil
		}
	}
}

// holdsOnlyOurs reports whether path is absent, an output of ours, or a folder of those.
func holdsOnlyOurs(path string) bool {
	return !exists(path) || filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == ".DS_Store" {
			return err
		}
		if !entry.Type().IsRegular() || KindAt(name) == "" {
			return fs.ErrExist
		}
		return nil
	}) == nil
}

// KindAt is [Recognise] for the regular file at path.
func KindAt(path string) Kind {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	return Recognise(path, file)
}
