package language

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/judge/internal/sandbox"
)

// compile tries each dialect, and puts the first build that succeeds into the
// cache. If none does, it returns the errors of the dialect that got furthest.
func (r recipe) compile(ctx context.Context, key cacheKey) error {
	var furthest *attempt
	dialects := r.dialects()
	for _, dialect := range dialects {
		a, err := r.try(ctx, key, dialect)
		if err != nil || !a.failed {
			return err
		}
		if furthest == nil || a.overLimit || slices.Compare(a.progress(), furthest.progress()) > 0 {
			furthest = a
		}
		if a.overLimit {
			break
		}
	}
	messages := r.withOwnNames(errorsFirst(furthest.result.Diagnostics))
	if dialect := furthest.result.Dialect; dialect != dialects[0] {
		messages = fmt.Sprintf("as %s, the dialect that got furthest:\n%s", dialect, messages)
	}
	return &CompileError{clip(messages, maxDiagnostics)}
}

// dialects returns the language's dialects in the order to try. One that the files ask for comes first.
func (r recipe) dialects() []string {
	l := r.source.Language
	if len(l.Dialects) == 0 {
		return []string{""}
	}
	first := -1
	if l.ownDialect != nil {
		first = slices.Index(l.Dialects, l.ownDialect(r.files))
	}
	if first < 0 {
		return l.Dialects
	}
	return slices.Concat(l.Dialects[first:first+1], l.Dialects[:first], l.Dialects[first+1:])
}

// try builds in one dialect. If the machine made that fail, it tries once more.
func (r recipe) try(ctx context.Context, key cacheKey, dialect string) (a *attempt, err error) {
	for range 2 {
		a = &attempt{recipe: r, result: buildResult{Dialect: dialect}}
		if err = a.run(ctx, key); !errors.Is(err, errMachine) {
			break
		}
	}
	return a, err
}

// attempt is a build in one dialect, in a folder of its own.
type attempt struct {
	recipe
	dir       string
	values    placeholders
	extra     []string // paths to read besides the toolchain's
	result    buildResult
	failed    bool // by the fault of the source
	overLimit bool
}

// run carries out the steps of the build, and stores the result in the cache if they succeed.
func (a *attempt) run(ctx context.Context, key cacheKey) (err error) {
	if a.dir, err = makeFolder(a.builder.config.Scratch, "build", openToWrite); err != nil {
		return err
	}
	defer os.RemoveAll(a.dir)
	if err := a.prepare(ctx); err != nil {
		return err
	}
	l := a.source.Language
	for _, template := range [][]string{l.Compile, l.link} {
		if err := a.execute(ctx, template, a.values); err != nil || a.failed {
			return err
		}
	}
	// The built files are read through a Root, so that a link which the build has planted cannot lead out of its folder.
	built, err := os.OpenRoot(a.dir)
	if err != nil {
		return err
	}
	defer built.Close()
	if l.finish != nil {
		if err := l.finish(a, built.FS()); err != nil || a.failed {
			return err
		}
	}
	a.result.Diagnostics = clip(a.result.Diagnostics, maxDiagnostics)
	return a.builder.cache.store(key, a.result, built.FS())
}

// prepare fills the build folder, and finds the values of the commands' placeholders.
func (a *attempt) prepare(ctx context.Context) (err error) {
	l := a.source.Language
	a.values = a.placeholders(a.dir, a.result.Dialect)
	if a.values["{options}"], err = a.options(ctx); err != nil {
		return err
	}
	err = makeSubfolders(a.dir, tempFolder, openToWrite)
	for name, content := range l.support {
		err = errors.Join(err, a.write(name, []byte(a.values.expand([]string{content})[0])))
	}
	for _, f := range a.files {
		err = errors.Join(err, a.write(f.Path, f.Content))
	}
	if err != nil || l.prepare == nil {
		return err
	}
	return l.prepare(a, ctx)
}

func (a *attempt) write(name string, content []byte) error {
	return errors.Join(makeSubfolders(a.dir, filepath.Dir(name), openToWrite), place(a.dir, name, fromBytes(content)))
}

// execute runs one command of the build, unless an earlier one has failed.
func (a *attempt) execute(ctx context.Context, template []string, values placeholders) error {
	if len(template) == 0 || a.failed {
		return nil
	}
	box, err := a.builder.config.Sandbox.Open(sandbox.View{Read: append(a.reads(), a.extra...), Write: a.dir})
	if err != nil {
		return err
	}
	defer box.Close()
	temp, limits := filepath.Join(a.dir, tempFolder), a.builder.config.CompilerLimits
	env := append(a.environment(), "HOME="+temp, "TMPDIR="+temp, "TMP="+temp, "GOMAXPROCS=2")
	output, usage, err := runForText(ctx, box, sandbox.Command{Args: a.args(template, values), Env: env, Dir: a.dir, Limits: limits})
	if err != nil {
		return err
	}
	if !usage.Succeeded() || usage.OverLimit() {
		return a.blame(template[0], output, usage)
	}
	a.note(output)
	return nil
}

func (a *attempt) note(messages string) {
	a.result.Diagnostics = strings.Trim(a.result.Diagnostics+"\n"+messages, "\n")
}

func (a *attempt) fail(messages string) {
	a.failed = true
	a.note(messages)
}
