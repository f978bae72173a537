package savefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Guard keeps a command from writing over what it reads, over a student's files, or twice to one place.
type Guard struct {
	isResult  func(path string) bool
	protected []protected
	taken     map[string]bool
	onlyOurs  map[string]bool // what HoldsOnlyResults has found
}

type protected struct {
	path   string
	info   fs.FileInfo
	handIn bool
}

// NewGuard takes the test for a file that an earlier run wrote. Such a file may be replaced where others may not.
func NewGuard(isResult func(path string) bool) *Guard {
	return &Guard{isResult: isResult, taken: map[string]bool{}, onlyOurs: map[string]bool{}}
}

// Reads protects files, and the files that are now in folders.
func (g *Guard) Reads(paths ...string) { g.protect(paths, false) }

// HandIns protects students' files and class folders. Results may lie at the top of a class folder, and nowhere else in it.
func (g *Guard) HandIns(paths ...string) { g.protect(paths, true) }

// ReadsOpen protects a file that is known only as an open one, such as standard input.
func (g *Guard) ReadsOpen(name string, file *os.File) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		g.protected = append(g.protected, protected{path: name, info: info})
	}
}

func (g *Guard) protect(paths []string, handIn bool) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			g.protected = append(g.protected, protected{path, info, handIn})
		}
	}
}

// Allow returns an error unless a file or a folder may be written at path.
func (g *Guard) Allow(path string) error {
	entry := realParent(path)
	target, err := filepath.EvalSymlinks(entry)
	if err != nil {
		target = entry
	}
	info, err := os.Stat(target)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil // a device or a pipe holds nothing that could be lost
	}
	if g.taken[target] {
		return fmt.Errorf("%s is named for two results; give each a path of its own", path)
	}
	g.taken[target] = true
	for _, place := range []string{entry, target} {
		if err := g.checkPlace(place); err != nil {
			return fmt.Errorf("will not write %s: %w; name another path", path, err)
		}
	}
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

// checkPlace holds the path, and each folder above it, against all that is protected.
func (g *Guard) checkPlace(path string) error {
	for below, at := path, path; ; below, at = at, filepath.Dir(at) {
		if info, err := os.Stat(at); err == nil {
			for _, p := range g.protected {
				switch same := os.SameFile(info, p.info); {
				case same && !info.IsDir():
					return fmt.Errorf("it is an input of this command (%s)", p.path)
				case same && at != path && p.handIn && !g.HoldsOnlyResults(below):
					return fmt.Errorf("%q may be a student's, since it is in %s and is no result of boxjudge", filepath.Base(below), p.path)
				case same && at != path && !g.HoldsOnlyResults(path):
					return fmt.Errorf("it is a file of %s, which this command reads", p.path)
				case at == path && p.handIn && !info.IsDir() && isLike(path, p.path) && !g.HoldsOnlyResults(path):
					return fmt.Errorf("it lies beside %s and looks like a hand-in too, as when an option takes the first file of a pattern", p.path)
				}
			}
		}
		if at == filepath.Dir(at) {
			return nil
		}
	}
}

// isLike reports whether one pattern, such as *.zip, would match both.
func isLike(path, other string) bool {
	return filepath.Ext(path) == filepath.Ext(other) && filepath.Dir(path) == filepath.Dir(realParent(other))
}

// HoldsOnlyResults reports whether nothing at path would be missed: it is absent, an earlier result, or a folder of those.
func (g *Guard) HoldsOnlyResults(path string) bool {
	if only, known := g.onlyOurs[path]; known {
		return only
	}
	err := filepath.WalkDir(path, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && entry.Name() != ".DS_Store" && (!entry.Type().IsRegular() || !g.isResult(file)) {
			return fs.ErrExist
		}
		return err
	})
	g.onlyOurs[path] = err == nil || errors.Is(err, fs.ErrNotExist)
	return g.onlyOurs[path]
}

// ResultsIn lists the earlier results at the top of a folder, which are nobody's submission. An empty folder is a student's.
func (g *Guard) ResultsIn(dir string) (results []string) {
	entries, _ := os.ReadDir(dir) // a file has none
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !entry.IsDir() && g.HoldsOnlyResults(path) || entry.IsDir() && g.holdsPages(path) {
			results = append(results, path)
		}
	}
	return results
}

// holdsPages asks for several results, because a student might hand in one report and nothing else.
func (g *Guard) holdsPages(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return len(entries) > 1 && !slices.ContainsFunc(entries, fs.DirEntry.IsDir) && g.HoldsOnlyResults(dir)
}
