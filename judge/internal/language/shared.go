package language

import (
	"os"
	"sync/atomic"
)

// sharedFolder is a folder that speeds up many programs, such as one with a precompiled header.
type sharedFolder struct {
	asked atomic.Int64 // by builds of this run
	begun atomic.Bool
	done  chan struct{}
	path  string // once it is done; "" if it could not be made
}

// share returns a shared folder, or "" if the program has to do without. The folder is made only once it is likely
// to serve paysAt programs. The build that finds so calls fill, with an attempt in the new folder, and the others wait.
func (r recipe) share(key cacheKey, paysAt int64, fill func(*attempt) error) string {
	b := r.builder
	if b.cache.touch(key) {
		return b.cache.path(key)
	}
	stored, _ := b.shared.LoadOrStore(key, &sharedFolder{done: make(chan struct{})})
	folder := stored.(*sharedFolder)
	if !folder.begun.Load() && b.likelyUses(key, folder.asked.Add(1)) < paysAt {
		return ""
	}
	if folder.begun.CompareAndSwap(false, true) {
		folder.path = r.makeSharedFolder(key, fill)
		close(folder.done)
	}
	select {
	case <-folder.done:
	default:
		r.idle(func() { <-folder.done })
	}
	if _, err := os.Stat(folder.path); err != nil { // it may have been trimmed away
		return ""
	}
	return folder.path
}

// likelyUses counts the builds that have asked for a folder, in this run and in earlier
// ones, and adds a cautious estimate for the sources that are still to come.
func (b *Builder) likelyUses(key cacheKey, asked int64) int64 {
	started := b.started.Load()
	toCome := max(0, b.expected.Load()-started)
	return max(asked, b.cache.tally(key)) + toCome*asked/(started+1)
}

// makeSharedFolder fills a folder in the cache or, if there is no room, one that lasts for this run.
// It reports no failure, because programs are only slower without it.
func (r recipe) makeSharedFolder(key cacheKey, fill func(*attempt) error) string {
	for _, c := range []*cache{&r.builder.cache, {dir: r.builder.config.Scratch, limit: defaultCacheLimit}} {
		dir, err := makeFolder(c.dir, partialPrefix, openToWrite)
		if err != nil {
			continue
		}
		a := &attempt{recipe: r, dir: dir}
		made := makeSubfolders(dir, tempFolder, openToWrite) == nil && fill(a) == nil && !a.failed && c.commit(dir, key) == nil
		if a.close(); made {
			return c.path(key)
		}
		if a.failed {
			break
		}
	}
	return ""
}
