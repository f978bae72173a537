package language

import (
	"context"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Go is built with the compiler and the linker themselves. The go command would
// need a build cache in the box, and the user's holds more than a submission may see.
const (
	goCompiler   = "go tool compile"
	goLinker     = "go tool link"
	goImportFile = "tmp/importcfg"
)

// goImports has the go command, outside the box, compile the standard packages
// that the source imports. It returns their import file and their archives.
func (t *toolbox) goImports(ctx context.Context, files []placedFile) (config string, archives []string, err error) {
	compiler, err := t.find(ctx, goCompiler)
	if err != nil {
		return "", nil, err
	}
	args := []string{"list", "-e", "-deps", "-export", "-f", "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}", "runtime"}
	for _, f := range files {
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", f.Content, parser.ImportsOnly) // the compiler reports errors
		for _, spec := range parsed.Imports {
			if name, _ := strconv.Unquote(spec.Path.Value); isStandardPackage(compiler.home, name) {
				args = append(args, name)
			}
		}
	}
	if config, err = t.ask(ctx, "go", args...); err != nil {
		return "", nil, err
	}
	for line := range strings.Lines(config) {
		_, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		archives = append(archives, archive)
	}
	return config, archives, nil
}

// isStandardPackage is what keeps a contestant's text from reaching the go command as a flag, a pattern or a module.
func isStandardPackage(goroot, name string) bool {
	if !regexp.MustCompile(`^[a-z][a-z0-9]*(/[a-z0-9]+)*$`).MatchString(name) || regexp.MustCompile(`\b(cmd|internal|vendor|testdata)\b`).MatchString(name) {
		return false
	}
	info, err := os.Stat(filepath.Join(goroot, "src", name))
	return err == nil && info.IsDir()
}
