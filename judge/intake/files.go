package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
)

// File is one file of a submission.
type File struct {
	Path string // within the submission, with slashes
	Size int64
	Open func() (io.ReadCloser, error) // nil for a link or anything else that is not a regular file

	folder   bool
	unread   string // why this entry stands for files that are not listed
	start    []byte // its first bytes, where opening it is slow
	original string // the path under which a backup is built
}

func (f File) buildPath() string { return cmp.Or(f.original, f.Path) }

func (f File) isRegular() bool { return f.Open != nil }

// hasContent is also true where that cannot be known, as of a link.
func (f File) hasContent() bool {
	return !f.folder && (f.Size > 0 || !f.isRegular()) && !isDropping(f.Path)
}

// Read returns at most limit bytes from the start of a regular file.
func (f File) Read(limit int64) ([]byte, error) {
	if f.start != nil && limit <= int64(len(f.start)) {
		return f.start[:limit], nil
	}
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	// Reading one byte more reaches the end of a whole file, where a zip's checksum is verified.
	content := bytes.NewBuffer(make([]byte, 0, min(f.Size, limit)+bytes.MinRead))
	read, err := content.ReadFrom(io.LimitReader(r, limit+1))
	return content.Bytes()[:min(read, limit)], err
}

// named says which file an error is about.
func (f File) named(err error) error { return fmt.Errorf("%s: %w", safetext.Quote(f.Path, 200), err) }

func failingOpen(err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return nil, err }
}

func sortByPath(files []File) {
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
}

func movedInto(folder string, files []File) []File {
	for i := range files {
		files[i].Path = path.Join(folder, files[i].Path)
	}
	return files
}

// diskFS gives the files under a path. Unlike [os.DirFS], it takes names that are not UTF-8.
type diskFS string

func (d diskFS) Open(name string) (fs.File, error) {
	return os.Open(filepath.Join(string(d), filepath.FromSlash(name)))
}

func fileIn(root fs.FS, name string, info fs.FileInfo) File {
	file := File{Path: name, Size: info.Size(), folder: info.IsDir()}
	if info.Mode().IsRegular() {
		file.Open = func() (io.ReadCloser, error) { return root.Open(name) }
	}
	return file
}

// listFolder lists a folder on disk, less what the options say is nobody's. What an LMS has named is always somebody's.
func (c *Class) listFolder(root string) ([]File, error) {
	var ignored []fs.FileInfo
	for _, path := range c.options.Ignore {
		if info, err := os.Stat(path); err == nil {
			ignored = append(ignored, info)
		}
	}
	return listFS(diskFS(root), func(name string, info fs.FileInfo) bool {
		original := info
		if originalOf(name) != name { // an editor's backup of the suite goes with the suite
			original, _ = os.Stat(filepath.Join(root, originalOf(name)))
		}
		isIgnored := slices.ContainsFunc(ignored, func(i fs.FileInfo) bool { return os.SameFile(i, info) || os.SameFile(i, original) })
		if !isIgnored || isNamedByLMS(File{Path: name, folder: info.IsDir()}) {
			return false
		}
		if !c.options.Single {
			c.Skipped = append(c.Skipped, showable(name))
		}
		return true
	})
}

func listFS(root fs.FS, ignores func(name string, info fs.FileInfo) bool) ([]File, error) {
	var files listing
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." {
			return err
		}
		if files.covers(path.Dir(name)) {
			return fs.SkipDir
		}
		info, infoErr := entry.Info()
		switch err = cmp.Or(err, infoErr); {
		case err != nil: // one student's closed folder must not stop the class
			_, err = files.add(File{Path: name + "/?", Size: 1, Open: failingOpen(err)})
		case ignores == nil || !ignores(name, info):
			_, err = files.add(fileIn(root, name, info))
		case entry.IsDir():
			return fs.SkipDir
		}
		return err
	})
	return files.sorted(), err
}
