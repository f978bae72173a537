package language

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
)

// handwork is how authors build and run a program themselves: as we do, less what serves only the sandbox or speed.
type handwork struct {
	build, run []string
	// adjust may fill in placeholders and change the commands. It returns any commands that must come first.
	adjust func(*Program, *handwork, placeholders) [][]string
}

// Commands returns lines for a POSIX shell that build the program in the folder of its hand-in, and a line that runs
// it on the file input. They name the files as their author did, and are safe to show.
func (p *Program) Commands(input string) (build []string, run string) {
	memory := cases.DefaultLimits().Memory
	values := p.runValues(".", memory, memory)
	values["{program}"], values["{options}"], values["{class_archive}"] = []string{"./program"}, nil, nil
	values["{sources}"] = ownPaths(p.sources())
	values["{source}"] = values["{sources}"][:min(1, len(p.source.Files))]

	work := p.Language().byHand
	var commands [][]string
	if work.adjust != nil {
		commands = work.adjust(p, &work, values)
	}
	if work.build != nil {
		commands = append(commands, values.expand(work.build))
	}
	for _, command := range commands {
		build = append(build, shellLine(command))
	}
	if run = shellLine(values.expand(work.run)); p.trusted != nil {
		run = shellLine(p.trusted.Args)
	}
	if slices.ContainsFunc(p.files, func(f placedFile) bool { return bytes.Contains(f.Content, []byte(onlineJudge)) }) {
		run = onlineJudge + "=1 " + run
	}
	return build, run + " < " + shellLine([]string{input})
}

func ownPaths(files []placedFile) (paths []string) {
	for _, f := range files {
		paths = append(paths, asArgument(f.ownPath))
	}
	return paths
}

// asArgument spells a path so that no tool takes it for an option.
func asArgument(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}

func shellLine(words []string) string {
	plain := regexp.MustCompile(`^[\pL\pN_@%+=:,./-]+$`)
	var line []string
	for _, word := range words {
		if word = safetext.Line(word); !plain.MatchString(word) {
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		line = append(line, word)
	}
	return strings.Join(line, " ")
}

// gccByHand keeps the options that decide whether the source builds, and names the folders of its headers.
func gccByHand(p *Program, _ *handwork, values placeholders) [][]string {
	options := slices.Clone(p.result.Lenience)
	for _, header := range p.source.Extras {
		option := "-I" + path.Dir(header.Path)
		if path.Dir(header.Path) != path.Dir(p.source.Files[0].Path) && !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	values["{options}"] = options
	return p.copies(values, func(f placedFile) string { return stem(f.ownPath) + path.Ext(f.Path) })
}

func javaByHand(p *Program, _ *handwork, values placeholders) [][]string {
	return p.copies(values, func(f placedFile) string {
		if publicType(f.Content) == "" && path.Ext(f.ownPath) == ".java" {
			return path.Base(f.ownPath)
		}
		return path.Base(f.Path)
	})
}

// copies returns commands that copy each source whose name is not the one that its tool needs, and puts the copies into values.
func (p *Program) copies(values placeholders, needed func(placedFile) string) (commands [][]string) {
	for i, f := range p.sources() {
		if name := needed(f); name != path.Base(f.ownPath) {
			copied := asArgument(path.Join(path.Dir(f.ownPath), name))
			commands = append(commands, []string{"cp", values["{sources}"][i], copied})
			values["{sources}"][i] = copied
		}
	}
	return commands
}

// goByHand leaves a program of several packages to its module.
func goByHand(p *Program, work *handwork, values placeholders) [][]string {
	folder := path.Dir(p.source.Files[0].Path)
	if slices.ContainsFunc(p.source.Files, func(f File) bool { return path.Dir(f.Path) != folder }) {
		work.build, work.run = nil, []string{"go", "-C", asArgument(folder), "run", "."}
		return nil
	}
	return p.copies(values, func(f placedFile) string {
		// The go command passes over tests, and names that begin with "_".
		return strings.TrimSuffix(strings.TrimLeft(stem(f.ownPath), "_-"), "_test") + ".go"
	})
}

// rustByHand leaves a project with a library to Cargo.
func rustByHand(p *Program, work *handwork, _ placeholders) [][]string {
	if name, _ := cargoLibrary(p.files); name != "" {
		manifest := path.Join(CommonFolder(ownPaths(p.files)), readCargoManifest(p.files).folder, "Cargo.toml")
		work.build, work.run = nil, []string{"cargo", "run", "--release", "--manifest-path", manifest}
	}
	return nil
}

// pythonByHand lets the program import from the folders above it, and starts a file of a package as a module.
func pythonByHand(p *Program, work *handwork, values placeholders) [][]string {
	main := p.files[0].ownPath
	var above []string
	for folder := path.Dir(main); folder != "." && len(p.files) > 1; folder = path.Dir(folder) {
		above = append(above, path.Dir(folder))
	}
	if above != nil {
		work.run = append([]string{"env", "PYTHONPATH=" + strings.Join(above, ":")}, work.run...)
	}
	if !isPythonModule(p.files) {
		return nil
	}
	if above == nil { // the package's own folder was not handed in
		values["{source}"] = []string{"-m", "package." + moduleName(main)}
		return [][]string{{"ln", "-sfn", ".", "package"}}
	}
	withoutDots := regexp.MustCompile(`^.*\.[^/]*/`).ReplaceAllString(main, "") // a dot would end a module's name
	values["{source}"] = []string{"-m", moduleName(withoutDots)}
	return nil
}

// nodeByHand gives a lone module the extension by which every version of Node knows it.
func nodeByHand(p *Program, _ *handwork, values placeholders) [][]string {
	if p.result.Dialect != "module" || len(p.files) > 1 || path.Ext(p.files[0].ownPath) == ".cjs" {
		return nil
	}
	return p.copies(values, func(f placedFile) string { return stem(f.ownPath) + ".mjs" })
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
