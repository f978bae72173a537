package language

import (
	_ "embed"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// pythonStartUp runs before each program, and lifts the limits on recursion.
//
//go:embed sitecustomize.py
var pythonStartUp string

// keepPackages places a project's files with all their folders, because any folder may be a package that is imported by name.
func keepPackages(files []placedFile) {
	if len(files) == 1 {
		return
	}
	for i, f := range files {
		folder := strings.ReplaceAll(path.Join("project", path.Dir(f.ownPath)), ".", "_") // a dot would end a module's name
		files[i].Path = path.Join(folder, path.Base(f.Path))
	}
}

// startPython lets a program import from each folder above its main file. One with
// relative imports is started as a module, as its author must have started it.
func startPython(p *Program, values placeholders) {
	main := p.files[0]
	folder := path.Dir(main.Path)
	if isPythonModule(p.files) {
		values["{source}"] = []string{"-m", moduleName(main.Path)}
	}
	searched := []string{p.dir}
	for folder = path.Dir(folder); folder != "."; folder = path.Dir(folder) {
		searched = append(searched, filepath.Join(p.dir, folder))
	}
	values["{search_path}"] = []string{strings.Join(searched, string(filepath.ListSeparator))}
}

func isPythonModule(files []placedFile) bool {
	return len(files) > 1 && regexp.MustCompile(`(?m)^\s*from\s+\.`).Match(files[0].Content)
}

func moduleName(file string) string {
	return strings.ReplaceAll(strings.TrimSuffix(file, path.Ext(file)), "/", ".")
}
