package language

import (
	"context"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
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

// goSmallStack joins the main package. Its imports have names that no program is likely to declare.
const (
	goSmallStackFile = tempFolder + "/stack.go"
	goSmallStack     = `package main
import (boxjudgeOS "os"; boxjudgeDebug "runtime/debug")
func init() { if boxjudgeOS.Getenv("BOXJUDGE_RECURSION_LIMIT") != "" { boxjudgeDebug.SetMaxStack(16 << 20) } }
`
)

// goPackage is the sources of one folder.
type goPackage struct {
	name    string // by which it is imported
	sources []string
}

// goProgram is what a main package needs.
type goProgram struct {
	goroot   string
	folders  map[string][]placedFile
	seen     map[string]bool // imports
	standard []string
	own      []goPackage // each after those that it imports, so that main is last
}

// prepareGo compiles the packages that the main one imports, and leaves that one to the row's command.
func (a *attempt) prepareGo(ctx context.Context) error {
	p := goProgram{goroot: a.tools[goCompiler].home, folders: map[string][]placedFile{}, seen: map[string]bool{}}
	for _, f := range a.sources() {
		p.folders[path.Dir(f.Path)] = append(p.folders[path.Dir(f.Path)], f)
	}
	p.add("main", path.Dir(a.files[0].Path))
	if parsed, _ := parser.ParseFile(token.NewFileSet(), "", a.files[0].Content, parser.PackageClauseOnly); parsed.Name.Name == "main" {
		main := &p.own[len(p.own)-1]
		main.sources = append(main.sources, goSmallStackFile)
	}
	imports, err := a.standardGoImports(ctx, append(p.standard, "runtime/debug"))
	for i, pkg := range p.own {
		if err != nil {
			return err
		}
		archive := fmt.Sprintf("%s/%d.a", tempFolder, i)
		a.values["{package}"], a.values["{archive}"], a.values["{sources}"] = []string{pkg.name}, []string{archive}, pkg.sources
		if err = a.write(goImportFile, []byte(imports)); err == nil && i < len(p.own)-1 {
			err = a.execute(ctx, a.source.Language.Compile, a.values)
		}
		imports += fmt.Sprintf("\npackagefile %s=%s", pkg.name, archive)
	}
	return err
}

// add adds the package in a folder, after all that it imports. An import that is not found is left for the compiler to report.
func (p *goProgram) add(name, folder string) {
	files := p.folders[folder]
	delete(p.folders, folder)
	for _, f := range files {
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", f.Content, parser.ImportsOnly)
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if p.seen[imported] || !regexp.MustCompile(`^\w[\w./~-]*$`).MatchString(imported) {
				continue
			}
			if p.seen[imported] = true; isStandardPackage(p.goroot, imported) {
				p.standard = append(p.standard, imported)
			} else if folder := p.folderOf(imported); folder != "" {
				p.add(imported, folder)
			}
		}
	}
	p.own = append(p.own, goPackage{name, paths(files)})
}

// folderOf returns the folder that an import path ends in, whatever the module is
// called. Failing that it is the module's own folder, if that is not yet taken.
func (p *goProgram) folderOf(imported string) (best string) {
	for _, folder := range slices.Sorted(maps.Keys(p.folders)) {
		if (folder == "." || strings.HasSuffix("/"+imported, "/"+folder)) && len(folder) >= len(best) {
			best = folder
		}
	}
	return best
}

// standardGoImports has the go command, outside the box, compile standard
// packages. It lets the attempt read their archives, and returns their import file.
func (a *attempt) standardGoImports(ctx context.Context, packages []string) (string, error) {
	args := []string{"list", "-deps", "-export", "-f", "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}", "runtime"}
	list := func(env ...string) (string, error) {
		command := a.builder.tools.command(ctx, "go", append(args, packages...)...)
		command.Env = append(command.Env, env...)
		imports, err := command.Output()
		return string(imports), describeFailure("go", err)
	}
	imports, err := list()
	if err != nil { // Go's own cache may be full or read-only
		imports, err = list("GOCACHE=" + filepath.Join(a.builder.config.Scratch, "go"))
	}
	for line := range strings.Lines(imports) {
		_, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		a.extra = append(a.extra, archive)
	}
	return imports, err
}

// isStandardPackage reports whether an import names a package of Go's standard library. Only such names are passed to
// the go command, so that a contestant's text cannot reach it as a flag, a pattern or a module.
func isStandardPackage(goroot, name string) bool {
	if !regexp.MustCompile(`^[a-z][a-z0-9]*(/[a-z0-9]+)*$`).MatchString(name) || regexp.MustCompile(`\b(cmd|internal|vendor|testdata)\b`).MatchString(name) {
		return false
	}
	sources, _ := filepath.Glob(filepath.Join(goroot, "src", name, "*.go"))
	return len(sources) > 0
}
