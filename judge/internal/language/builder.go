package language

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/sandbox"
)

// defaultCacheLimit is the size to which the build cache is trimmed.
const defaultCacheLimit = 1 << 30

// DefaultCompilerLimits returns the limits of one compiler command, over all its processes.
func DefaultCompilerLimits() sandbox.Limits {
	return sandbox.Limits{CPU: 30 * time.Second, Wall: 2 * time.Minute, Memory: 1 << 30, Output: 8 << 20, Disk: 512 << 20, Threads: 1024}
}

// Config is what a Builder works with.
type Config struct {
	Sandbox *sandbox.Sandbox
	// Scratch and Cache are real, absolute paths of folders that only the user can enter.
	Scratch, Cache string
	Limits         cases.Limits // of the run that verifies a toolchain

	CacheLimit     int64          // zero for the default
	CompilerLimits sandbox.Limits // zero for the default
	// Idle, if set, must call wait, which blocks until another build has made a shared folder. Meanwhile the caller can do other work.
	Idle func(wait func())
}

// Builder builds sources. It is safe for concurrent use.
type Builder struct {
	config            Config
	cache             cache
	tools             toolbox
	versions          memo[cases.LanguageName, string]
	options           memo[cases.LanguageName, []string]
	canaries          memo[cases.LanguageName, struct{}]
	shared            sync.Map     // of *sharedFolder, by its key
	started, expected atomic.Int64 // calls of Build
}

// NewBuilder returns a builder. Close it after the last build.
func NewBuilder(config Config) *Builder {
	config.CompilerLimits = cmp.Or(config.CompilerLimits, DefaultCompilerLimits())
	if config.Idle == nil {
		config.Idle = justWait
	}
	return &Builder{
		config: config,
		cache:  cache{dir: config.Cache, limit: cmp.Or(config.CacheLimit, defaultCacheLimit)},
		tools:  toolbox{neutralDir: config.Scratch},
	}
}

func justWait(wait func()) { wait() }

// Expect says that about so many more sources are to be built, which decides what is worth making for all of them.
func (b *Builder) Expect(sources int) { b.expected.Store(b.started.Load() + int64(sources)) }

// Close trims the cache.
func (b *Builder) Close() {
	if b.cache.untrimmed.Load() > 0 {
		b.cache.trim()
	}
}

// CompileError is a source that does not build. Its text is clipped, but may hold any character.
type CompileError struct{ Diagnostics string }

func (e *CompileError) Error() string { return e.Diagnostics }

// buildResult is what the cache keeps besides files.
type buildResult struct {
	Dialect     string
	Diagnostics string
	Folder      string   // in which it was built, as debugging information names it
	Class       string   // Java's main class
	Lenience    []string // options without which the source might not build, or mean something else
}

// Build returns the program, which the caller closes. If the source is at fault
// the error is a [*CompileError]. Any other error is the judge's.
func (b *Builder) Build(ctx context.Context, source *Source) (*Program, error) {
	b.started.Add(1)
	if adviceOnMemoryLimit() != "" { // under which a runtime may hang, and that must not become a time-out
		if err := b.checkCanary(ctx, source.Language); err != nil {
			return nil, err
		}
	}
	program, err := b.build(ctx, source, b.config.Idle)
	if failure, failed := errors.AsType[*CompileError](err); failed {
		if err := b.Verify(ctx, source.Language); err != nil {
			return nil, fmt.Errorf("%w\nof this program, the compiler said:\n%s", err, failure.Diagnostics)
		}
		return nil, failure
	}
	if share := source.Language.share; err == nil && share != nil {
		program.shared = share(ctx, program)
	}
	return program, withMemoryLimit(err)
}

func (b *Builder) build(ctx context.Context, source *Source, idle func(wait func())) (*Program, error) {
	tools, err := b.toolchain(ctx, source.Language)
	if err != nil {
		return nil, err
	}
	dir, err := makeFolder(b.config.Scratch, "run", openToRead)
	if err != nil {
		return nil, err
	}
	p := &Program{recipe: recipe{b, source, source.arrange(), tools, idle}, dir: dir}
	if source.Executable != nil {
		err = place(dir, programName(), source.Executable)
	} else {
		p.result, err = p.fetchOrCompile(ctx)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) fetchOrCompile(ctx context.Context) (buildResult, error) {
	cache, key := &p.builder.cache, p.key()
	if result, err := cache.load(key, p.dir); err == nil {
		return result, nil
	}
	a, err := p.compile(ctx)
	if err != nil {
		return buildResult{}, err
	}
	defer a.close()
	a.result.Diagnostics, a.result.Folder = a.abridge(a.result.Diagnostics, faultWarning), a.dir
	return a.result, a.readBuilt(func(built fs.FS) error {
		if err := eachBuiltFile(built, func(name string, open opener) error { return place(p.dir, name, open) }); err != nil {
			return err
		}
		_ = cache.store(key, a.result, built) // if the cache is full, the next run builds again
		return nil
	})
}

// toolchain holds the tools of a language, by the names that its commands give them.
type toolchain map[string]tool

func (b *Builder) toolchain(ctx context.Context, l *Language) (toolchain, error) {
	tools := toolchain{}
	for _, command := range [][]string{l.Compile, l.link, l.Run} {
		if len(command) == 0 || strings.Contains(command[0], "{") {
			continue
		}
		found, err := b.tools.find(ctx, command[0])
		if err != nil {
			advice := l.install
			if !errors.Is(err, errNotFound) {
				advice = cmp.Or(adviceOnMemoryLimit(), advice)
			}
			return nil, fmt.Errorf("%w; to grade %s, %s", err, l.Name, advice)
		}
		tools[command[0]] = found
	}
	return tools, nil
}
