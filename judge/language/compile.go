package language

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/sandbox"
)

// recipe is one source with the means to build and run it.
type recipe struct {
	builder *Builder
	source  *Source
	files   []placedFile
	tools   toolchain
}

func programName() string {
	if runtime.GOOS == "windows" {
		return "program.exe"
	}
	return "program"
}

func (r recipe) placeholders(dir, dialect string) placeholders {
	var sources []string
	for _, f := range r.files[:len(r.source.Files)] {
		sources = append(sources, f.Path)
	}
	return placeholders{
		"{dir}": {dir}, "{program}": {filepath.Join(dir, programName())},
		"{source}": sources[:min(1, len(sources))], "{sources}": sources,
		"{flags}": r.source.Language.Flags, "{dialect}": {dialect}, "{precompiled}": nil,
	}
}

func (r recipe) args(template []string, values placeholders) []string {
	args := values.expand(template)
	if t, found := r.tools[template[0]]; found {
		args[0] = t.path
	}
	return args
}

func (r recipe) reads() []string {
	paths := slices.Clone(r.source.Language.Reads)
	for _, t := range r.tools {
		paths = append(paths, t.reads...)
	}
	return paths
}

// compile tries each dialect and stores the outcome. If none builds, that is the first one's failure.
func (r recipe) compile(ctx context.Context, key cacheKey, verify func() error) error {
	var failure buildResult
	for i, dialect := range r.dialects() {
		a, err := r.try(ctx, key, dialect)
		if err != nil || !a.result.Failed {
			return err
		}
		if a.unlucky { // not kept, so that a regrade tries again
			return &CompileError{a.result.Diagnostics}
		}
		if i == 0 {
			failure = a.result
		}
		if a.overLimit {
			break
		}
	}
	if err := r.checkDisk(failure.Diagnostics); err != nil {
		return err
	}
	if err := verify(); errors.Is(err, errUnverified) {
		return fmt.Errorf("%w: %s", err, failure.Diagnostics)
	} else if err != nil {
		return err
	}
	return r.builder.cache.store(key, failure, nil)
}

func (r recipe) dialects() []string {
	l := r.source.Language
	if len(l.Dialects) == 0 {
		return []string{""}
	}
	first := max(0, slices.Index(l.Dialects, l.firstDialects[filepath.Ext(r.files[0].Path)]))
	return slices.Concat(l.Dialects[first:], l.Dialects[:first])
}

// try repeats an attempt once if the machine may have made it fail.
func (r recipe) try(ctx context.Context, key cacheKey, dialect string) (a *attempt, err error) {
	for range 2 {
		a = &attempt{recipe: r, result: buildResult{Dialect: dialect}}
		if err = a.run(ctx, key); err != nil || !a.unlucky {
			break
		}
	}
	return a, err
}

// checkDisk tells a full disk from a source that merely prints those words.
func (r recipe) checkDisk(diagnostics string) error {
	const room = 64 << 20
	if !strings.Contains(strings.ToLower(diagnostics), "no space left on device") {
		return nil
	}
	dir, err := makeFolder(r.builder.config.Scratch, openToRead)
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return place(dir, "room", fromBytes(make([]byte, room)))
}

// attempt is a build in one dialect, in a folder of its own.
type attempt struct {
	recipe
	dir       string
	values    placeholders
	extra     []string // paths to read besides the toolchain's
	result    buildResult
	overLimit bool
	unlucky   bool // a process of the compiler was killed from outside, as happens when memory runs out
}

// run stores the build if it succeeds.
func (a *attempt) run(ctx context.Context, key cacheKey) (err error) {
	if a.dir, err = makeFolder(a.builder.config.Scratch, openToWrite); err != nil {
		return err
	}
	defer os.RemoveAll(a.dir)
	if err := a.prepare(ctx); err != nil {
		return err
	}
	l := a.source.Language
	for _, template := range [][]string{l.Compile, l.link} {
		if err := a.execute(ctx, template); err != nil || a.result.Failed {
			return err
		}
	}
	// A link that the build has planted cannot lead out of a Root.
	built, err := os.OpenRoot(a.dir)
	if err != nil {
		return err
	}
	defer built.Close()
	if l.Name == cases.Java {
		if a.result.Class = javaMainClass(built.FS(), a.files[0].Path); a.result.Class == "" {
			a.fail("no class has a method `public static void main(String[] args)`")
			return nil
		}
	}
	return a.builder.cache.store(key, a.result, built.FS())
}

func (a *attempt) prepare(ctx context.Context) error {
	l := a.source.Language
	a.values = a.placeholders(a.dir, a.result.Dialect)
	err := makeSubfolders(a.dir, tempFolder, openToWrite)
	for name, content := range l.support {
		err = errors.Join(err, place(a.dir, name, fromBytes([]byte(a.values.expand([]string{content})[0]))))
	}
	for _, f := range a.files {
		err = errors.Join(err, makeSubfolders(a.dir, filepath.Dir(f.Path), openToWrite), place(a.dir, f.Path, fromBytes(f.Content)))
	}
	if err != nil {
		return err
	}
	if dir := a.precompiledHeaders(ctx); dir != "" {
		a.values["{precompiled}"], a.extra = []string{"-isystem", dir}, []string{dir}
	}
	if !slices.Contains(l.Compile, "{imports}") {
		return nil
	}
	config, archives, err := a.builder.tools.goImports(ctx, a.files)
	a.values["{imports}"], a.extra = []string{goImportFile}, archives
	return errors.Join(err, place(a.dir, goImportFile, fromBytes([]byte(config))))
}

func (a *attempt) execute(ctx context.Context, template []string) error {
	if len(template) == 0 {
		return nil
	}
	box, err := a.builder.config.Sandbox.Open(sandbox.View{Read: append(a.reads(), a.extra...), Write: a.dir})
	if err != nil {
		return err
	}
	defer box.Close()
	temp, limits := filepath.Join(a.dir, tempFolder), a.builder.config.CompilerLimits
	env := append(a.environment(), "HOME="+temp, "TMPDIR="+temp, "TMP="+temp, "GOMAXPROCS=2")
	output, usage, err := runForText(ctx, box, sandbox.Command{Args: a.args(template, a.values), Env: env, Dir: a.dir, Limits: limits})
	a.result.Diagnostics = strings.TrimLeft(a.result.Diagnostics+"\n"+output, "\n")
	a.unlucky = !usage.Succeeded() && !usage.OverLimit() && strings.Contains(output, "Killed signal terminated program")
	switch a.overLimit = usage.OverLimit() || usage.Signal == "SIGXFSZ"; {
	case err != nil:
		return err
	case usage.StartError != "":
		return fmt.Errorf("%s cannot be started: %s", template[0], usage.StartError)
	case a.overLimit:
		a.fail("the compiler was stopped at its limit of " + passedLimit(usage, limits))
	case usage.Signal == "SIGKILL":
		return fmt.Errorf("%s was killed from outside; the machine may be out of memory", template[0])
	case !usage.Succeeded() && output == "":
		a.fail(fmt.Sprintf("%s failed without a message", template[0]))
	default:
		a.result.Failed = !usage.Succeeded()
	}
	return nil
}

func (a *attempt) fail(why string) {
	a.result.Failed, a.result.Diagnostics = true, strings.TrimRight(why+"\n"+a.result.Diagnostics, "\n")
}

func passedLimit(usage sandbox.Usage, limits sandbox.Limits) string {
	switch {
	case usage.OverCPU:
		return fmt.Sprintf("%v of CPU time", limits.CPU)
	case usage.OverWall:
		return fmt.Sprintf("%v of wall time", limits.Wall)
	case usage.OverMemory:
		return fmt.Sprintf("%v of memory", cases.Bytes(limits.Memory))
	case usage.OverOutput:
		return fmt.Sprintf("%v of messages", cases.Bytes(limits.Output))
	}
	return fmt.Sprintf("%v of files", cases.Bytes(limits.Disk))
}
