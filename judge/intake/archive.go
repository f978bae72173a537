package intake

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake/internal/totar"
)

// The limits of folders and archives. A tool's folder counts as one file.
const (
	maxClassFiles = 1_000_000
	// maxFiles and maxArchiveBytes hold for each student. The archives are opened in memory.
	maxFiles        = 100_000
	maxArchiveBytes = 256 << 20
	// maxUnpackedBytes holds for an archive that must be read from end to end, which a zip need not be.
	maxUnpackedBytes = 1 << 30
)

// damaged blames the hand-in for an error in reading an archive, unless the machine caused it.
func damaged(err error) error {
	_, ofDisk := errors.AsType[*os.PathError](err)
	if err == nil || ofDisk || asUngradable(err) != nil || errors.Is(err, totar.ErrNoHelper) {
		return err
	}
	return unreadablef("the archive cannot be read: %s", safetext.Line(err.Error()))
}

var archiveName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\.(zip|7z|rar|tar|tgz|tbz2?|txz|gz|bz2|xz|zst|tzst)$`)
})

// IsArchive reports whether a file of this name is opened as an archive.
func IsArchive(name string) bool { return archiveName().MatchString(name) }

// Files lists the submission's files, with those of the archives that the student
// handed in. An error that wraps an [*Ungradable] says what was left out, and comes with the other files.
func (s Submission) Files() ([]File, error) {
	u := unpacking{encoding: s.encoding}
	files, err := u.expand(s.files, 0)
	if len(files) > maxFiles {
		return nil, unreadablef("there are more than %d files", maxFiles)
	}
	return files, cmp.Or(s.refusal, err)
}

// unpacking opens the archives of one student, within one set of limits.
type unpacking struct {
	encoding       encoding.Encoding
	packed, cached int64 // bytes in memory
	streamed       int64
}

// expand puts the contents of archives in their place. An archive within an archive
// is opened if nothing else is there; beside other files it is data or a backup.
func (u *unpacking) expand(files []File, depth int) (expanded []File, err error) {
	const deepest = 3
	files = matching(files, func(f File) bool { return !f.folder && !isDropping(f.Path) })
	opens := func(f File) bool {
		return IsArchive(f.Path) && f.isRegular() && f.Size > 0 && (!isHidden(f.Path) || len(files) == 1)
	}
	if depth > 0 && (depth == deepest || len(matching(files, func(f File) bool { return f.unread == "" && !isHidden(f.Path) })) > 1) {
		return files, nil
	}
	for _, file := range files {
		if !opens(file) || len(expanded) > maxFiles {
			expanded = append(expanded, file)
			continue
		}
		inner, innerErr := u.list(file)
		if innerErr == nil {
			inner, innerErr = u.expand(inner, depth+1)
		}
		if expanded = append(expanded, movedInto(path.Dir(file.Path), inner)...); innerErr != nil {
			err = cmp.Or(err, file.named(innerErr))
		}
	}
	return expanded, err
}

// list returns the files of an archive. It tells the format by the first bytes,
// since students rename a rar to .zip to get it past the LMS.
func (u *unpacking) list(file File) ([]File, error) {
	if u.packed += file.Size; u.packed > maxArchiveBytes {
		return nil, unreadablef("it is past the limit of %d MiB for archives", maxArchiveBytes>>20)
	}
	content, err := file.Read(file.Size)
	if err != nil {
		return nil, err
	}
	if format := streamFormatOf(content); format != nil {
		return u.listTar(func() (io.ReadCloser, error) { return format.asTar(content) })
	}
	return listZip(bytes.NewReader(content), int64(len(content)), u.encoding)
}

// listArchive lists a class's archive. A zip stays on disk, so it may have any size.
func (c *Class) listArchive(path string, entry File) ([]File, error) {
	start, err := entry.Read(tarBlock)
	if err != nil {
		return nil, err
	}
	if streamFormatOf(start) != nil {
		return (&unpacking{encoding: c.options.Encoding}).list(entry)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	c.archives = append(c.archives, file)
	return listZip(file, entry.Size, c.options.Encoding)
}

// entryName turns a name in an archive into a path. Windows PowerShell separates with
// backslashes, but in a name of unknown encoding that byte may be half of a character.
func entryName(stored string, isUTF8 bool, enc encoding.Encoding) string {
	if !isUTF8 && enc != nil {
		stored, _ = enc.NewDecoder().String(stored) // decoding replaces what it cannot read
	} else if !utf8.ValidString(stored) {
		name, _ := charmap.CodePage437.NewDecoder().String(stored)
		return name
	}
	return strings.ReplaceAll(stored, `\`, "/")
}

// addEntry adds an entry of an archive, and reports whether it was listed. A path that leads out of the archive is an error.
func (l *listing) addEntry(file File) (listed bool, err error) {
	name := file.Path
	if strings.Trim(name, "/.") == "" && !strings.Contains(name, "..") {
		return false, nil // the root
	}
	if hasDrive := len(name) > 2 && name[1:3] == ":/"; hasDrive || path.IsAbs(name) || slices.Contains(strings.Split(name, "/"), "..") {
		return false, unreadablef("%s leads out of the archive", safetext.Quote(name, 200))
	}
	file.Path, file.folder = path.Clean(name), file.folder || strings.HasSuffix(name, "/")
	return l.add(file)
}
