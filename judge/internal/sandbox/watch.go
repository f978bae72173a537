//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// A C program that cannot open a file crashes without a word. To explain that, a run
// can have its opens referred to the helper, which notes them and lets each go ahead.
// Nothing is decided by the path, which the program could change after it is read.

func openCalls() []systemCall { return append(olderOpens(), unix.SYS_OPENAT) }

// noteOpen records the first file that the program tries to write, and the first of its own that is missing.
func (r *run) noteOpen(c referredCall) {
	args := c.args[:]
	if c.number == unix.SYS_OPENAT {
		if int32(args[0]) != unix.AT_FDCWD {
			return
		}
		args = args[1:]
	}
	path, writes := readPath(c.thread, args[0]), args[1]&unix.O_ACCMODE != unix.O_RDONLY
	isUnder := func(folder string) bool { return strings.HasPrefix(path, folder) }
	switch {
	case path == "" || slices.ContainsFunc([]string{"/dev/", "/proc/"}, isUnder):
	case writes && r.usage.DeniedWrite == "":
		r.usage.DeniedWrite = path
	case !writes && r.usage.MissingFile == "" && !filepath.IsAbs(path): // runtimes look for many absolute paths
		if _, err := os.Lstat(filepath.Join(r.workingFolder, path)); errors.Is(err, os.ErrNotExist) {
			r.usage.MissingFile = path
		}
	}
}

// readPath returns the start of a path in the program's memory, or "" if that cannot be read.
func readPath(thread int, address uint64) string {
	var text [200]byte
	local := []unix.Iovec{{Base: &text[0], Len: uint64(len(text))}}
	size, _ := unix.ProcessVMReadv(thread, local, []unix.RemoteIovec{{Base: uintptr(address), Len: len(text)}}, 0)
	path, _, _ := bytes.Cut(text[:max(size, 0)], []byte{0})
	return string(path)
}
