package language

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// cache keeps builds between runs. A build is one zip file, which appears by
// renaming and is unpacked before use. So two runs need no lock: an entry is
// whole or absent, and removing one harms nobody.
type cache struct {
	dir       string
	limit     int64
	untrimmed atomic.Int64 // bytes added since the last trim
}

type cacheKey string

// cacheLayout is part of every key. Change it when the same inputs would be built or stored differently.
const cacheLayout = "3"

func newCacheKey(parts ...string) cacheKey {
	hash := sha256.New()
	for _, part := range append(parts, cacheLayout) {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return cacheKey(hex.EncodeToString(hash.Sum(nil)))
}

const (
	resultEntry   = "result.json"
	filesPrefix   = "files/"
	tempFolder    = "tmp"     // within a build folder; it is not kept
	partialPrefix = "partial" // of an entry that is being written
)

func (c *cache) path(key cacheKey) string { return filepath.Join(c.dir, string(key)) }

// touch marks an entry as used, and reports whether it exists.
func (c *cache) touch(key cacheKey) bool {
	return os.Chtimes(c.path(key), time.Now(), time.Now()) == nil
}

// load unpacks a build into dir.
func (c *cache) load(key cacheKey, dir string) (result buildResult, err error) {
	c.touch(key)
	archive, err := zip.OpenReader(c.path(key))
	if err != nil {
		return result, err
	}
	defer archive.Close()
	for _, entry := range archive.File {
		if name, isFile := strings.CutPrefix(entry.Name, filesPrefix); isFile && filepath.IsLocal(name) {
			err = errors.Join(err, place(dir, name, entry.Open))
		}
	}
	text, readErr := fs.ReadFile(archive, resultEntry)
	return result, errors.Join(err, readErr, json.Unmarshal(text, &result))
}

// store keeps a build that succeeded. A failure is never kept, because its cause may lie in the machine.
func (c *cache) store(key cacheKey, result buildResult, built fs.FS) error {
	file, err := os.CreateTemp(c.dir, partialPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	archive := zip.NewWriter(file)
	text, err := json.Marshal(result)
	err = errors.Join(err, addToZip(archive, resultEntry, fromBytes(text)), eachBuiltFile(built, func(name string, open opener) error {
		return addToZip(archive, filesPrefix+name, open)
	}))
	if err = errors.Join(err, archive.Close(), file.Close()); err != nil {
		return err
	}
	return c.commit(file.Name(), key)
}

// commit renames a finished entry into place. It succeeds also if another run has made the same entry first.
func (c *cache) commit(partial string, key cacheKey) error {
	added := c.untrimmed.Add(sizeOf(partial))
	if err := os.Rename(partial, c.path(key)); err != nil && !c.touch(key) {
		return err
	}
	if added > c.limit/8 {
		c.trim()
	}
	return nil
}

// tally counts one more use of a key, and returns how many there were in all runs, or zero if the cache cannot say.
func (c *cache) tally(key cacheKey) int64 {
	path := c.path(newCacheKey("tally", string(key)))
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		_, _ = file.WriteString("|")
		_ = file.Close()
	}
	return sizeOf(path)
}

func eachBuiltFile(built fs.FS, visit func(name string, open opener) error) error {
	return fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || strings.HasPrefix(name, tempFolder+"/") && !strings.HasSuffix(name, ".class") {
			return err
		}
		return visit(name, func() (io.ReadCloser, error) { return built.Open(name) })
	})
}

func addToZip(archive *zip.Writer, name string, open opener) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err != nil {
		return err
	}
	return copyFile(entry, open)
}

// trim removes the entries that were used longest ago, until the rest fit. It leaves alone what it did not write.
func (c *cache) trim() {
	const inUse = 10 * time.Minute
	c.untrimmed.Store(0)
	entries, _ := os.ReadDir(c.dir)
	ours := regexp.MustCompile(`^([0-9a-f]{64}|` + partialPrefix + `\d+)$`)
	var infos []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && ours.MatchString(info.Name()) {
			infos = append(infos, info)
		}
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, info := range infos {
		path := filepath.Join(c.dir, info.Name())
		// Shared folders are read in place, and a partial entry is being written.
		busy := (info.IsDir() || strings.HasPrefix(info.Name(), partialPrefix)) && time.Since(info.ModTime()) < inUse
		if total += sizeOf(path); total > c.limit && !busy {
			_ = os.RemoveAll(path) // another run may have been quicker
		}
	}
}

func sizeOf(path string) (size int64) {
	_ = filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			size += info.Size()
		}
		return nil
	})
	return size
}
