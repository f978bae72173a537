// Package savefile writes result files, so that an older one is never left half replaced.
package savefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// Check returns the error that Write would meet at path, and leaves nothing behind.
func Check(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // opening and closing it would end its reader's input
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

// Write replaces the file at path, atomically, with what write produces.
func Write(path string, write func(io.Writer) error) error {
	file, target, err := begin(path)
	if err != nil {
		return describe(path, err)
	}
	buffered := bufio.NewWriter(file)
	if err = write(buffered); err == nil {
		err = buffered.Flush()
	}
	if file.Name() == target {
		return describe(path, errors.Join(err, file.Close()))
	}
	if old, statErr := os.Stat(target); statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // gives back what the umask took; some file systems have no modes
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), target)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
	}
	return describe(path, err)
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

// Unused returns where an incomplete result may go: path itself if nothing there
// could be lost, and otherwise a new name beside it.
func Unused(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return path
	}
	stem, extension := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	if info.IsDir() {
		if entries, err := os.ReadDir(path); err == nil && len(entries) == 0 {
			return path
		}
		if stem, extension = filepath.Clean(path), ""; strings.Trim(filepath.Base(stem), ".") == "" {
			stem = realParent(stem) // "." has no name to add to
		}
	}
	beside := stem + ".incomplete" + extension
	for copies := 2; ; copies++ {
		if _, err := os.Lstat(beside); err != nil {
			return beside
		}
		beside = fmt.Sprintf("%s.incomplete-%d%s", stem, copies, extension)
	}
}
