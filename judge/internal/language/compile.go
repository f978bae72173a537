package language

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/judge/internal/sandbox"
)

// try builds in one dialect. If the machine made that fail, it tries once more. The caller closes an attempt that succeeds.
func (r recipe) try(ctx context.Context, dialect string) (a *attempt, err error) {
	for range 2 {
		a = &attempt{recipe: r, result: buildResult{Dialect: dialect}}
		if err = a.run(ctx); err != nil || a.failed {
			a.close()
		}
		if !errors.Is(err, errMachine) {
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

func (a *attempt) close() {
	if a != nil {
		_ = os.RemoveAll(a.dir) // the scratch folder goes at the end of the run
	}
}

// run carries out the steps of the build.
func (a *attempt) run(ctx context.Context) (err error) {
	if a.dir, err = makeFolder(a.builder.config.Scratch, "build", openToWrite); err != nil {
		return err
	}
	if err := a.prepare(ctx); err != nil {
		return err
	}
	l := a.source.Language
	for _, template := range [][]string{l.Compile, l.link} {
		if err := a.execute(ctx, template, a.values); err != nil || a.failed {
			return err
		}
	}
	if l.finish == nil {
		return nil
	}
	return a.readBuilt(func(built fs.FS) error { return l.finish(a, built) })
}

// readBuilt offers the built files through a Root, so that a link which the build has planted cannot lead out of its folder.
func (a *attempt) readBuilt(read func(fs.FS) error) error {
	built, err := os.OpenRoot(a.dir)
	if err != nil {
		return err
	}
	defer built.Close()
	return read(built.FS())
}

// prepare fills the build folder, and finds the values of the commands' placeholders.
func (a *attempt) prepare(ctx context.Context) (err error) {
	l := a.source.Language
	a.values = a.placeholders(a.dir, a.result.Dialect)
	if a.values["{options}"], err = a.options(ctx); err != nil {
		return err
	}
	a.values["{options}"] = slices.Concat(a.values["{options}"], l.warningOptions())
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
