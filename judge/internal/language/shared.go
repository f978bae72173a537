package language

import "os"

// sharedFolder returns a folder in the cache that speeds up many programs, or "" if they have to do without.
// The first build that wants it calls fill, with an attempt in the new folder, and the others wait.
func (r recipe) sharedFolder(key cacheKey, fill func(*attempt) error) string {
	cache := &r.builder.cache
	if cache.touch(key) {
		return cache.path(key)
	}
	signal, started := r.builder.sharing.LoadOrStore(key, make(chan struct{}))
	if done := signal.(chan struct{}); started {
		r.builder.config.Idle(func() { <-done })
	} else {
		r.makeSharedFolder(key, fill)
		close(done)
	}
	if cache.touch(key) {
		return cache.path(key)
	}
	return ""
}

// makeSharedFolder fills a folder and puts it into the cache. It reports no
// failure, because programs are only slower without it.
func (r recipe) makeSharedFolder(key cacheKey, fill func(*attempt) error) {
	dir, err := makeFolder(r.builder.cache.dir, partialPrefix, openToWrite)
	if err != nil {
		return
	}
	defer os.RemoveAll(dir)
	a := &attempt{recipe: r, dir: dir}
	if makeSubfolders(dir, tempFolder, openToWrite) == nil && fill(a) == nil && !a.failed {
		_ = r.builder.cache.commit(dir, key)
	}
}
