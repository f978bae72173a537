package language

import (
	"bytes"
	"context"
	"errors"
	"os"
	"slices"
)

const everyHeader = "bits/stdc++.h"

// precompiledHeaders returns a folder in which g++ finds bits/stdc++.h
// precompiled, or "" if the attempt has to do without. The first build that
// wants it makes it, and the others wait.
func (a *attempt) precompiledHeaders(ctx context.Context) string {
	l := a.source.Language
	if !slices.Contains(l.Compile, "{precompiled}") || len(l.Dialects) == 0 || a.result.Dialect != l.Dialects[0] ||
		!bytes.Contains(a.files[0].Content, []byte(everyHeader)) {
		return ""
	}
	// The flags must be those of the compile command, or g++ ignores the result.
	command := slices.Concat(l.Compile[:slices.Index(l.Compile, "{precompiled}")], []string{"-w", "-x", "c++-header", everyHeader})
	cache, key := &a.builder.cache, newCacheKey(append(a.values.expand(command), a.tools[command[0]].identity)...)
	if cache.touch(key) {
		return cache.path(key)
	}
	signal, started := a.builder.precompiling.LoadOrStore(key, make(chan struct{}))
	if done := signal.(chan struct{}); started {
		a.builder.config.Idle(func() { <-done })
	} else {
		a.precompile(ctx, command, key)
		close(done)
	}
	if cache.touch(key) {
		return cache.path(key)
	}
	return ""
}

// precompile keeps a header beside the precompiled one, for sources that cannot use that.
func (a *attempt) precompile(ctx context.Context, command []string, key cacheKey) {
	dir, err := makeFolder(a.builder.cache.dir, openToWrite)
	if err != nil {
		return
	}
	defer os.RemoveAll(dir)
	header := &attempt{recipe: a.recipe, dir: dir, values: a.values}
	err = errors.Join(makeSubfolders(dir, "bits", openToWrite), makeSubfolders(dir, tempFolder, openToWrite),
		place(dir, everyHeader, fromBytes([]byte("#include_next <"+everyHeader+">\n"))))
	if err == nil && header.execute(ctx, command) == nil && !header.result.Failed {
		_ = a.builder.cache.commit(dir, key) // builds are only slower without it
	}
}
