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
	"slices"
	"strings"
	"unicode"

	"example.com/boxjudge/checker/safetext"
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

// Names hands out file names that are safe on every system, and differ also where letter case does not count.
type Names map[string]bool

// For returns a name, without an extension, that resembles text.
func (n Names) For(text string) string {
	const longest = 100
	base := strings.Trim(strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Letter, unicode.Number, unicode.Mark) || strings.ContainsRune("._-", char) {
			return char
		}
		return '_'
	}, safetext.Clip(text, longest)), ".-")
	stem, _, _ := strings.Cut(strings.ToLower(base), ".")
	if device := strings.TrimRight(stem, "123456789"); stem == "" || slices.Contains(strings.Fields("con prn aux nul com lpt"), device) {
		base = "_" + base
	}
	name := base
	for copies := 2; n[strings.ToLower(name)]; copies++ {
		name = fmt.Sprintf("%s-%d", base, copies)
	}
	n[strings.ToLower(name)] = true
	return name
}
