package language

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/sandbox"
)

// DefaultCacheLimit is the size to which the build cache is trimmed.
const DefaultCacheLimit = 1 << 30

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
	// Idle, if set, is called with a function that waits for another build, so that the caller can lend out its core.
	Idle func(wait func())
}

// Builder builds sources. It is safe for concurrent use.
type Builder struct {
	config       Config
	cache        cache
	tools        toolbox
	versions     memo[cases.LanguageName, string]
	verified     memo[cases.LanguageName, struct{}]
	precompiling sync.Map // of channels that close when a header is done, by its key
}

// NewBuilder returns a builder. Close it after the last build.
func NewBuilder(config Config) *Builder {
	config.CompilerLimits = cmp.Or(config.CompilerLimits, DefaultCompilerLimits())
	if config.Idle == nil {
		config.Idle = func(wait func()) { wait() }
	}
	return &Builder{
		config: config,
		cache:  cache{dir: config.Cache, limit: cmp.Or(config.CacheLimit, DefaultCacheLimit)},
		tools:  toolbox{neutralDir: config.Scratch},
	}
}

// Close trims the cache.
func (b *Builder) Close() {
	if b.cache.untrimmed.Load() > 0 {
		b.cache.trim()
	}
}

// CompileError is a source that does not build.
type CompileError struct{ Diagnostics string }

func (e *CompileError) Error() string { return e.Diagnostics }

// buildResult is what the cache keeps besides files.
type buildResult struct {
	Failed      bool
	Dialect     string
	Diagnostics string // clipped
	Class       string // Java's main class
}

// Build returns the program, which the caller closes. If the source is at fault
// the error is a [*CompileError]. Any other error is the judge's.
func (b *Builder) Build(ctx context.Context, source *Source) (*Program, error) {
	return b.build(ctx, source, func() error { return b.Verify(ctx, source.Language) })
}

// build calls verify before it blames the source.
func (b *Builder) build(ctx context.Context, source *Source, verify func() error) (*Program, error) {
	tools, err := b.toolchain(ctx, source.Language)
	if err != nil {
		return nil, err
	}
	dir, err := makeFolder(b.config.Scratch, openToRead)
	if err != nil {
		return nil, err
	}
	p := &Program{recipe: recipe{b, source, source.arrange(), tools}, dir: dir}
	if source.Executable != nil {
		err = place(dir, programName(), source.Executable)
	} else if p.result, err = p.fetchOrCompile(ctx, verify); err == nil && p.result.Failed {
		err = &CompileError{p.result.Diagnostics}
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) fetchOrCompile(ctx context.Context, verify func() error) (buildResult, error) {
	cache, key := &p.builder.cache, p.key()
	if result, err := cache.load(key, p.dir); err == nil {
		return result, nil
	}
	if err := p.compile(ctx, key, verify); err != nil {
		return buildResult{}, err
	}
	result, err := cache.load(key, p.dir)
	if cache.untrimmed.Load() > cache.limit/8 {
		cache.trim()
	}
	return result, err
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
			return nil, fmt.Errorf("%w; to grade %s, %s", err, l.Name, l.install)
		}
		tools[command[0]] = found
	}
	return tools, nil
}

// key covers the source, the commands and the toolchain. It covers the
// compiler's limits too, because a failure is kept as well.
func (r recipe) key() cacheKey {
	l := r.source.Language
	commands, _ := json.Marshal([][]string{l.Compile, l.link, l.Flags, l.Dialects, l.Reads}) // plain data
	parts := []string{string(l.Name), string(commands), fmt.Sprint(l.support, r.builder.config.CompilerLimits), string(r.builder.config.Sandbox.Isolation())}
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

// Verify builds and runs a trivial program, once. If that fails, the language
// does not work here, and no contestant may be blamed for a failure in it.
func (b *Builder) Verify(ctx context.Context, l *Language) error {
	_, err := b.verified.get(ctx, l.Name, func() (struct{}, error) { return struct{}{}, b.verify(ctx, l) })
	return err
}

func (b *Builder) verify(ctx context.Context, l *Language) error {
	if _, err := b.toolchain(ctx, l); err != nil || l.canary == "" || len(l.Extensions) == 0 {
		return err
	}
	if err := b.runCanary(ctx, l); err != nil {
		return fmt.Errorf("a trivial %s program fails here, so check the toolchain, and the suite's limits and flags: %s", l.Name, clip(err.Error(), 600))
	}
	return nil
}

func (b *Builder) runCanary(ctx context.Context, l *Language) error {
	source := &Source{Language: l, Files: []File{{"main" + l.Extensions[0], []byte(l.canary)}}}
	program, err := b.build(ctx, source, func() error { return errUnverified })
	if err != nil {
		return err
	}
	defer program.Close()
	box, err := program.OpenBox()
	if err != nil {
		return err
	}
	defer box.Close()
	command := program.Command(b.config.Limits)
	command.Limits.CPU, command.Limits.Wall = b.config.CompilerLimits.CPU, b.config.CompilerLimits.Wall
	command.Limits.Output = b.config.CompilerLimits.Output
	output, usage, err := runForText(ctx, box, command)
	switch {
	case err != nil:
		return err
	case usage.OverMemory:
		return fmt.Errorf("it needs more than %v of memory", cases.Bytes(command.Limits.Memory))
	case !usage.Succeeded() || !strings.HasSuffix(strings.TrimSpace(output), "ok"):
		return errors.New(cmp.Or(usage.StartError, output, usage.Signal, "it prints nothing"))
	}
	return nil
}

var errUnverified = errors.New("it does not build")

// maxDiagnostics is how much of a compiler's messages is kept.
const maxDiagnostics = 4096

// runForText returns the start of both output streams.
func runForText(ctx context.Context, box *sandbox.Box, command sandbox.Command) (string, sandbox.Usage, error) {
	var text []byte
	command.ReadStdout = func(r io.Reader) { text, _ = io.ReadAll(io.LimitReader(r, 2*maxDiagnostics)) }
	usage, err := box.Run(ctx, command)
	shown := strings.ReplaceAll(string(text), command.Dir+string(filepath.Separator), "")
	return strings.TrimRight(clip(shown, maxDiagnostics), "\n"), usage, err
}

// clip returns at most limit bytes from the start of text, and marks a cut.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}

// environment holds nothing of the user's but, without isolation, the search path.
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
	return []string{"PATH=" + strings.Join(path, string(filepath.ListSeparator)), "LANG=C.UTF-8", "OPENSSL_CONF=" + os.DevNull}
}
