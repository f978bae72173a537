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
// wants it makes it. Others go ahead meanwhile, rather than leave a core idle.
func (a *attempt) precompiledHeaders(ctx context.Context) string {
	l := a.source.Language
	if !slices.Contains(l.Compile, "{precompiled}") || len(l.Dialects) == 0 || a.result.Dialect != l.Dialects[0] ||
		!bytes.Contains(a.source.files[0].content, []byte(everyHeader)) {
		return ""
	}
	// The flags must be those of the compile command, or g++ ignores the result.
	command := slices.Concat(l.Compile[:slices.Index(l.Compile, "{precompiled}")], []string{"-w", "-x", "c++-header", everyHeader})
	cache, key := &a.builder.cache, newCacheKey(append(a.values.expand(command), a.tools[command[0]].identity)...)
	if !cache.touch(key) {
		if _, started := a.builder.precompiling.LoadOrStore(key, true); started || !a.precompile(ctx, command, key) {
			return ""
		}
	}
	return cache.path(key)
}

// precompile keeps a header beside the precompiled one, for sources that cannot use that.
func (a *attempt) precompile(ctx context.Context, command []string, key cacheKey) bool {
	dir, err := makeFolder(a.builder.cache.dir, openToWrite)
	if err != nil {
		return false
	}
	defer os.RemoveAll(dir)
	header := &attempt{job: a.job, dir: dir, values: a.values}
	err = errors.Join(makeSubfolders(dir, "bits", openToWrite), makeSubfolders(dir, tempFolder, openToWrite),
		place(dir, everyHeader, fromBytes([]byte("#include_next <"+everyHeader+">\n"))))
	return err == nil && header.execute(ctx, command) == nil && !header.result.Failed && a.builder.cache.commit(dir, key) == nil
}
