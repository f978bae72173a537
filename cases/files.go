package cases

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// fileSystem is where a suite's relative paths lead.
type fileSystem interface {
	resolve(name string) string
	glob(pattern string) ([]string, error)
	Open(path string) (fs.File, error)
	Stat(path string) (fs.FileInfo, error)
}

// folder is the folder on disk that holds a suite.
type folder string

// resolve returns the path of a name in a suite. It also takes the backslashes of a suite written on Windows.
func (f folder) resolve(name string) string {
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(string(f), name)
}

func (f folder) Open(path string) (fs.File, error) { return os.Open(path) }

func (f folder) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// glob returns the paths that match a pattern, without dotfiles, as a shell does. A file of just that name is the only match.
func (f folder) glob(pattern string) ([]string, error) {
	if _, err := os.Stat(f.resolve(pattern)); err == nil {
		return []string{f.resolve(pattern)}, nil
	}
	if strings.Contains(pattern, "**") {
		return nil, errors.New("`**` is not supported; give an entry for each depth of folders")
	}
	literal := folder(strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(string(f)))
	paths, err := filepath.Glob(literal.resolve(pattern))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", quote(pattern), err)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s matches nothing; paths are relative to the suite's folder, %s", quote(pattern), f)
	}
	return paths, nil
}

// builtInFiles has a folder for each built-in suite, named as the suite is.
//
//go:embed standard large
var builtInFiles embed.FS

func builtInNames() (names []string) {
	folders, _ := builtInFiles.ReadDir(".") // the root is always there
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
}

// embedded is the folder of a built-in suite.
type embedded string

func (e embedded) resolve(name string) string { return path.Join(string(e), name) }

func (embedded) Open(path string) (fs.File, error) { return builtInFiles.Open(path) }

func (embedded) Stat(path string) (fs.FileInfo, error) { return fs.Stat(builtInFiles, path) }

func (e embedded) glob(pattern string) ([]string, error) { return []string{e.resolve(pattern)}, nil }

// relative returns a path as a suite would write it.
func relative(files fileSystem, path string) string {
	if short, err := filepath.Rel(files.resolve("."), path); err == nil {
		path = short
	}
	return filepath.ToSlash(path)
}
