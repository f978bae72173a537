//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A run can have the calls that look for a file referred to the helper, which notes what the program misses.
//
// With private files the helper also answers those calls itself. The program starts with two more descriptors, which
// it cannot close: its input, and an empty file that has no name and lies on no disk. To open a missing file is
// to be told the first, and to create one the second. So no path is resolved for the program and no link is
// followed, and by changing a path after the helper has read it, the program gets nothing that it did not have.

// The program's descriptors of its private files.
const (
	privateInput  = maxOpenFiles - 2
	privateOutput = maxOpenFiles - 1
)

// lookupKind is what a call wants to know of a path.
type lookupKind int

const (
	opens lookupKind = iota
	asksAccess
	asksStat
	asksStatx
)

// lookup is a system call that takes a path.
type lookup struct {
	call     systemCall
	kind     lookupKind
	inFolder bool // a folder's descriptor comes before the path
}

func lookups() []lookup {
	return append(olderLookups(), lookup{unix.SYS_OPENAT, opens, true}, lookup{unix.SYS_FACCESSAT, asksAccess, true},
		lookup{unix.SYS_FACCESSAT2, asksAccess, true}, lookup{unix.SYS_NEWFSTATAT, asksStat, true}, lookup{unix.SYS_STATX, asksStatx, true})
}

func watchRules(askHelper action, c Command) (rules []rule) {
	if c.PrivateFiles {
		rules = []rule{on(pretend, unix.SYS_CLOSE).only(argIs(0, privateInput)), on(pretend, unix.SYS_CLOSE).only(argIs(0, privateOutput))}
	}
	for _, l := range lookups() {
		if c.PrivateFiles || c.WatchFiles && l.kind == opens {
			rules = append(rules, on(askHelper, l.call))
		}
	}
	return rules
}

// privateFiles are the helper's descriptors, which share their offsets with the program's.
type privateFiles struct{ input, output int }

// answerLookup notes the first file that the program tries to write, and the first of its own that is missing.
func (r *run) answerLookup(l lookup, c referredCall) answer {
	args := c.args[:]
	if l.inFolder {
		if args = args[1:]; int32(c.args[0]) != unix.AT_FDCWD {
			return goAhead
		}
	}
	path, flags := readPath(c.thread, args[0]), args[1]
	writes := l.kind == opens && (flags&unix.O_CREAT != 0 || flags&unix.O_ACCMODE == unix.O_WRONLY)
	switch {
	case path == "" || strings.HasPrefix(path, "/dev/") || strings.HasPrefix(path, "/proc/"):
		return goAhead
	case writes:
		r.usage.DeniedWrite = cmp.Or(r.usage.DeniedWrite, path)
	case path == r.usage.DeniedWrite:
	case !r.isOwn(path) || !r.isMissing(path):
		return goAhead
	case l.kind == opens:
		r.usage.MissingFile = cmp.Or(r.usage.MissingFile, path)
	}
	switch {
	case r.private == nil || writes && path != r.usage.DeniedWrite:
		return goAhead
	case path == r.usage.DeniedWrite:
		return r.standIn(r.private.output, privateOutput, l.kind, c.thread, args)
	}
	return r.standIn(r.private.input, privateInput, l.kind, c.thread, args)
}

// isOwn tells the files that a program's author has named from the many that runtimes look for and do without.
// Those are hidden files, Python's names for code that has no file, and absolute paths that are not named like data.
func (r *run) isOwn(path string) bool {
	if !filepath.IsAbs(path) {
		return !strings.ContainsAny(filepath.Base(path)[:1], ".<")
	}
	isInToolchain := slices.ContainsFunc(r.trees, func(t tree) bool { return t.Path != r.workingFolder && strings.HasPrefix(path, t.Path+"/") })
	return !isInToolchain && slices.Contains([]string{".in", ".inp", ".txt", ".dat"}, strings.ToLower(filepath.Ext(path)))
}

func (r *run) isMissing(path string) bool {
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.workingFolder, path)
	}
	_, err := os.Lstat(path)
	return errors.Is(err, os.ErrNotExist)
}

// standIn answers a call as if its path named a private file. args begin with the path.
func (r *run) standIn(file, programsFile int, kind lookupKind, thread int, args []uint64) answer {
	var err error
	switch kind {
	case opens:
		return succeedWith(programsFile, reopen(file, args[1]))
	case asksStat:
		var status unix.Stat_t
		err = cmp.Or(unix.Fstat(file, &status), writeTo(r.pid, thread, args[1], &status))
	case asksStatx:
		var status unix.Statx_t
		err = cmp.Or(unix.Statx(file, "", unix.AT_EMPTY_PATH, unix.STATX_BASIC_STATS, &status), writeTo(r.pid, thread, args[3], &status))
	case asksAccess:
	}
	return succeedWith(0, err)
}

// reopen leaves an open file as opening it anew would.
func reopen(file int, flags uint64) (err error) {
	from := io.SeekStart
	if flags&unix.O_APPEND != 0 {
		from = io.SeekEnd
	}
	if _, err = unix.Seek(file, 0, from); err == nil && flags&unix.O_TRUNC != 0 {
		err = unix.Ftruncate(file, 0)
	}
	return err
}

// readPath returns the start of a path in the program's memory, or "" if that cannot be read.
func readPath(thread int, address uint64) string {
	var text [unix.PathMax]byte
	local := []unix.Iovec{{Base: &text[0], Len: uint64(len(text))}}
	size, _ := unix.ProcessVMReadv(thread, local, []unix.RemoteIovec{{Base: uintptr(address), Len: len(text)}}, 0)
	path, _, _ := bytes.Cut(text[:max(size, 0)], []byte{0})
	return string(path)
}

// writeTo stores a value for a thread of the program. It goes by the program's pid, which no other process can have taken.
func writeTo[T unix.Stat_t | unix.Statx_t](pid, thread int, address uint64, value *T) error {
	if err := unix.Tgkill(pid, thread, 0); err != nil {
		return err
	}
	size := unsafe.Sizeof(*value)
	local := []unix.Iovec{{Base: (*byte)(unsafe.Pointer(value)), Len: uint64(size)}}
	_, err := unix.ProcessVMWritev(pid, local, []unix.RemoteIovec{{Base: uintptr(address), Len: int(size)}}, 0)
	return err
}
