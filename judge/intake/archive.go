package intake

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
)

// The limits of a folder or an archive.
const (
	MaxFiles         = 100_000
	MaxUnpackedBytes = 2 << 30
	// An archive that unpacks to more than smallArchive may do so by at most MaxCompression times.
	MaxCompression = 200
	smallArchive   = 64 << 20
	// MaxStudentArchiveBytes bounds the zips within one submission, which are opened in memory.
	MaxStudentArchiveBytes = 16 << 20
)

// ErrRefused marks an archive that is damaged, unsafe or too large.
var ErrRefused = errors.New("the archive is refused")

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func (c *Class) listArchive(path string, size int64) ([]File, error) {
	archive, err := zip.OpenReader(path)
	if archive == nil {
		return nil, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	c.archives = append(c.archives, archive)
	return listZip(&archive.Reader, size)
}

func listZip(archive *zip.Reader, size int64) (files []File, err error) {
	if len(archive.File) > MaxFiles {
		return nil, fmt.Errorf("%w: it holds more than %d files", ErrRefused, MaxFiles)
	}
	limit := uint64(min(MaxUnpackedBytes, max(smallArchive, size*MaxCompression)))
	var unpacked uint64
	for _, entry := range archive.File {
		// The reader fails on a file that is larger than declared, so declared sizes can be trusted.
		if unpacked += min(entry.UncompressedSize64, limit+1); unpacked > limit {
			return nil, fmt.Errorf("%w: it unpacks to more than %d MiB, the limit for an archive of its size", ErrRefused, limit>>20)
		}
		name := strings.ReplaceAll(entry.Name, `\`, "/") // as Windows PowerShell writes them
		if problem := unsafeEntry(name, entry); problem != "" {
			return nil, fmt.Errorf("%w: %s %s", ErrRefused, safetext.Quote(entry.Name, 200), problem)
		}
		isFolder := strings.HasSuffix(name, "/") || entry.Mode().IsDir()
		parts := strings.Split(path.Clean(name), "/")
		if litter := slices.IndexFunc(parts, isLitter); litter < 0 {
			files = append(files, File{Path: path.Join(parts...), Size: int64(entry.UncompressedSize64), Open: entry.Open, folder: isFolder})
		} else if litter > 0 { // a student with nothing else still gets a row
			files = append(files, File{Path: path.Join(parts[:litter]...), folder: true})
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files, nil
}

func unsafeEntry(name string, entry *zip.File) string {
	const encrypted = 1 // bit 0 of the general purpose flags
	hasDrive := len(name) > 2 && name[1:3] == ":/"
	switch {
	case path.IsAbs(name) || hasDrive || slices.Contains(strings.Split(name, "/"), ".."):
		return "leads out of the archive"
	case entry.Mode()&fs.ModeSymlink != 0:
		return "is a link"
	case entry.Flags&encrypted != 0:
		return "is encrypted; unpack the archive and grade the folder"
	}
	return ""
}

// Files lists the submission's files, with those of a zip that the student handed
// in. An error that is [ErrRefused] is about such a zip, and comes with the other files.
func (s Submission) Files() (files []File, err error) {
	var zipped int64
	for _, file := range s.files {
		switch {
		case file.folder:
		case !isZip(file.Path) || file.Open == nil:
			files = append(files, file)
		case zipped+file.Size > MaxStudentArchiveBytes:
			err = fmt.Errorf("%w: a student's zips may have at most %d MiB", ErrRefused, MaxStudentArchiveBytes>>20)
		default:
			inner, zipErr := listStudentZip(file)
			if files, zipped = append(files, inner...), zipped+file.Size; zipErr != nil {
				err = fmt.Errorf("%s: %w", safetext.Quote(file.Path, 200), zipErr)
			}
		}
	}
	return files, err
}

func listStudentZip(file File) ([]File, error) {
	content, err := file.Read(file.Size)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if archive == nil {
		return nil, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	files, err := listZip(archive, file.Size)
	for i := range files {
		files[i].Open = refuseDamage(files[i].Open)
	}
	return slices.DeleteFunc(files, func(f File) bool { return f.folder }), err
}

// refuseDamage marks a failure to unpack as the archive's fault: it is in memory, so nothing else can fail.
func refuseDamage(open func() (io.ReadCloser, error)) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		r, err := open()
		if err == nil {
			_, err = io.Copy(io.Discard, r)
			err = errors.Join(err, r.Close())
		}
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrRefused, err)
		}
		return open()
	}
}

// Read returns at most limit bytes from the start of a regular file.
func (f File) Read(limit int64) ([]byte, error) {
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	// Reading one byte more reaches the end of a whole file, where a zip's checksum is verified.
	content, err := io.ReadAll(io.LimitReader(r, limit+1))
	return content[:min(int64(len(content)), limit)], err
}
