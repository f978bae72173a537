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
)

// File is one file of a submission.
type File struct {
	Path   string // within the submission, with slashes
	Size   int64
	Open   func() (io.ReadCloser, error) // nil for a link or anything else that is not a regular file
	folder bool
}

// Read returns at most limit bytes from the start of a regular file.
func (f File) Read(limit int64) ([]byte, error) {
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

func listFolder(root string, ignore []string) ([]File, error) {
	var ignored []fs.FileInfo
	for _, path := range ignore {
		if info, err := os.Stat(path); err == nil {
			ignored = append(ignored, info)
		}
	}
	return listFS(diskFS(root), ignored)
}

// listFS lists all files and folders but litter and the ignored ones.
func listFS(root fs.FS, ignored []fs.FileInfo) (files []File, err error) {
	err = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." {
			return err
		}
		info, infoErr := entry.Info()
		switch err = cmp.Or(err, infoErr); {
		case err != nil: // one student's closed folder must not stop the class
			files = append(files, File{Path: name + "/?", Open: failingOpen(err)})
		case len(files) >= MaxClassFiles:
			return fmt.Errorf("it holds more than %d files", MaxClassFiles)
		case !isLitter(name) && !slices.ContainsFunc(ignored, func(i fs.FileInfo) bool { return os.SameFile(i, info) }):
			files = append(files, fileIn(root, name, info))
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	sortByPath(files)
	return files, err
}
