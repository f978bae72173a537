// Package output decides which file may be replaced, and replaces it.
//
// There is one rule: an existing file is replaced or deleted only if it is empty, or known to be boxjudge's own
// output of the same kind. Most kinds are known by how they begin; the files of a [Tree], by a list of their hashes.
// A command collects its outputs in a [Plan], which applies the rule before any work, and again when it writes.
package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Content writes what a file is to hold.
type Content func(io.Writer) error

// Bytes returns the content of a file that is already in memory.
func Bytes(content []byte) Content {
	return func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
}

// claim says which existing files an output may replace.
type claim struct {
	what   string // as a refusal names it
	isOurs func(path string, content io.Reader) bool
	// backedUp is set where ours cannot be told from a copy that was edited by hand.
	backedUp bool
}

func (k Kind) claim() claim {
	return claim{what: string(k) + " that boxjudge wrote", isOurs: func(path string, content io.Reader) bool {
		return slices.Contains(kindsOf(path, content), k)
	}}
}

// allows is the rule. A device or a pipe holds nothing that could be lost.
func (c claim) allows(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // writing reports what else is wrong
	}
	old, err := os.Open(path)
	if err != nil {
		return describe(path, err)
	}
	defer old.Close()
	if !c.isOurs(path, old) {
		return fmt.Errorf("will not write %s: it exists, and is no %s; name another path, or delete it", path, c.what)
	}
	return nil
}

// MayReplace applies the rule alone, for a file that somebody else writes.
func MayReplace(path string, kind Kind) error { return kind.claim().allows(path) }

// Check returns the error that [Write] would meet at path, and leaves nothing behind.
func Check(path string, kind Kind) error { return kind.claim().check(path) }

func (c claim) check(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // opening and closing it would end its reader's input
	}
	if err := c.allows(path); err != nil {
		return err
	}
	file, target, err := begin(path)
	if err != nil {
		return describe(path, err)
	}
	if err = file.Close(); file.Name() != target {
		err = errors.Join(err, os.Remove(file.Name()))
	}
	return err
}

// Write writes a file of a kind. An older one is replaced atomically, if the rule allows it.
func Write(path string, kind Kind, content Content) error {
	_, err := kind.claim().write(path, content)
	return err
}

// write returns the path of the backup, if it made one.
func (c claim) write(path string, content Content) (backup string, err error) {
	if err := c.allows(path); err != nil {
		return "", err
	}
	file, target, err := begin(path)
	if err != nil {
		return "", describe(path, err)
	}
	buffered := bufio.NewWriter(file)
	if err = content(buffered); err == nil {
		err = buffered.Flush()
	}
	if file.Name() == target {
		return "", describe(path, errors.Join(err, file.Close()))
	}
	old, statErr := os.Stat(target)
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // gives back what the umask took; some file systems have no modes
	}
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil && c.backedUp && statErr == nil && old.Size() > 0 && hashOfFile(target) != hashOfFile(file.Name()) {
		backup = numbered(target, "backup", 1)
		err = os.Rename(target, backup)
	}
	if err == nil {
		err = os.Rename(file.Name(), target)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
	}
	return backup, describe(path, err)
}

// begin opens a new file beside the target, or the target itself if that is a device or a pipe.
func begin(path string) (file *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(target); err == nil {
		if file, err = os.OpenFile(target, os.O_WRONLY, 0); err != nil || !old.Mode().IsRegular() {
			return file, target, err
		}
		mode, _ = old.Mode().Perm(), file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, "", err
	}
	file, err = os.OpenFile(filepath.Join(filepath.Dir(target), fmt.Sprintf(".boxjudge-%x", rand.Uint64())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return file, target, err
}

func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // its path is the temporary one
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// marked puts a word before the extension of a file's name, or after a folder's.
func marked(path, word string) string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return strings.TrimSuffix(path, filepath.Ext(path)) + "." + word + filepath.Ext(path)
	}
	if path = filepath.Clean(path); strings.Trim(filepath.Base(path), ".") == "" {
		path = realParent(path) // "." has no name to add to
	}
	return path + "." + word
}

// numbered returns the first unused name that is marked with the word and a number.
func numbered(path, word string, first int) string {
	for number := first; ; number++ {
		if beside := marked(path, fmt.Sprint(word, "-", number)); !exists(beside) {
			return beside
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
