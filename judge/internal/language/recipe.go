package language

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/boxjudge/judge/internal/sandbox"
)

// recipe is one source with the means to build and run it.
type recipe struct {
	builder *Builder
	source  *Source
	files   []placedFile // the source's Files, then its Extras
	tools   toolchain
	idle    func(wait func()) // as in Config
}

// sources returns the files that go to the compiler.
func (r recipe) sources() []placedFile { return r.files[:len(r.source.Files)] }

func programName() string {
	if runtime.GOOS == "windows" {
		return "program.exe"
	}
	return "program"
}

// key names the build in the cache. It covers the source, the commands and the toolchain.
func (r recipe) key() cacheKey {
	l := r.source.Language
	commands, _ := json.Marshal([][]string{l.Compile, l.link, l.Flags, l.Dialects, l.Reads}) // plain data
	parts := []string{string(l.Name), string(commands), fmt.Sprint(l.support, l.options, l.sanitizerSettings(), len(r.source.Files)), string(r.builder.config.Sandbox.Isolation())}
	for _, command := range [][]string{l.Compile, l.link} {
		if len(command) > 0 {
			parts = append(parts, r.tools[command[0]].identity)
		}
	}
	for _, f := range r.files {
		parts = append(parts, f.Path, string(f.Content))
	}
	return newCacheKey(parts...)
}

func (r recipe) placeholders(dir, dialect string) placeholders {
	sources := paths(r.sources())
	return placeholders{
		"{dir}": {dir}, "{program}": {filepath.Join(dir, programName())},
		"{source}": sources[:min(1, len(sources))], "{sources}": sources,
		"{flags}": r.source.Language.Flags, "{dialect}": {dialect},
	}
}

// options picks the options that suit the installed compiler: the first of
// the language's sets that it accepts without a message.
func (r recipe) options(ctx context.Context) ([]string, error) {
	l := r.source.Language
	return r.builder.options.get(ctx, l.Name, func() ([]string, error) {
		for _, set := range l.options {
			trial := r.builder.tools.command(ctx, r.tools[l.Compile[0]].path, slices.Concat(set, l.emptyBuild)...)
			switch output, err := trial.CombinedOutput(); {
			case err == nil && len(output) == 0:
				return set, nil
			case trial.ProcessState == nil || !trial.ProcessState.Exited():
				return nil, describeFailure(l.Compile[0], err)
			}
		}
		return nil, nil
	})
}

func (r recipe) args(template []string, values placeholders) []string {
	args := values.expand(template)
	if t, found := r.tools[template[0]]; found {
		args[0] = t.path
	}
	return args
}

func (r recipe) reads() []string {
	reads := slices.Clone(r.source.Language.Reads)
	for _, t := range r.tools {
		reads = append(reads, t.reads...)
	}
	return reads
}

// environment returns the variables of a build or a run. None is the user's, except PATH where there is no isolation.
func (r recipe) environment() []string {
	path := []string{"/usr/local/bin", "/usr/bin", "/bin"}
	for _, t := range r.tools {
		if dir := filepath.Dir(t.path); !slices.Contains(path, dir) {
			path = slices.Insert(path, 0, dir)
		}
	}
	if r.builder.config.Sandbox.Isolation() == sandbox.None {
		path = filepath.SplitList(os.Getenv("PATH"))
	}
	return []string{"PATH=" + strings.Join(path, string(filepath.ListSeparator)), "LANG=C.UTF-8", "OPENSSL_CONF=" + os.DevNull, onlineJudge + "=1"}
}

// placeholders maps a name in braces to its words. One that is a whole argument
// may stand for any number of arguments.
type placeholders map[string][]string

func (p placeholders) expand(template []string) (args []string) {
	var pairs []string
	for name, words := range p {
		pairs = append(pairs, name, strings.Join(words, " "))
	}
	replacer := strings.NewReplacer(pairs...)
	for _, word := range template {
		if words, whole := p[word]; whole {
			args = append(args, words...)
		} else {
			args = append(args, replacer.Replace(word))
		}
	}
	return args
}
