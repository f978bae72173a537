// Package intake turns files, folders and LMS archives into named submissions.
//
// It lists files, and reads only zips. Nothing is unpacked to disk, and no
// link inside a folder is followed.
package intake

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"example.com/boxjudge/checker/safetext"
)

// Submission is what one student handed in.
type Submission struct {
	Name  string // unique in its class, and safe to show
	ID    string // the LMS's number for the student, if known
	files []File

	encoding encoding.Encoding // of its sources; nil for UTF-8
	fullName string            // for use if another submission has the same Name
}

// File is one file of a submission.
type File struct {
	Path   string // within the submission, with slashes
	Size   int64
	Open   func() (io.ReadCloser, error) // nil for a link or anything else that is not a regular file
	folder bool
}

// Class is a list of submissions. Close it when their files are no longer needed.
type Class struct {
	Submissions []Submission
	archives    []io.Closer
}

// Options adjusts how paths are read.
type Options struct {
	// Single takes a folder or a zip as one submission, not as a class.
	Single bool
	// Ignore lists paths that are nobody's submission where they lie in a folder, such as reports.
	Ignore []string
	// Encoding is that of sources, and of names in zips that are not marked as UTF-8. Nil stands for UTF-8.
	Encoding encoding.Encoding
}

// Read lists the submissions at the paths. A file is one submission. A folder
// or a zip is a class, with a file or a folder for each student.
func Read(paths []string, options Options) (*Class, error) {
	class := &Class{}
	for _, path := range paths {
		if err := class.add(path, options); err != nil {
			class.Close()
			return nil, err
		}
	}
	for i := range class.Submissions {
		class.Submissions[i].encoding = options.Encoding
	}
	class.makeNamesUnique()
	return class, nil
}

// Close releases the class's archives.
func (c *Class) Close() {
	for _, archive := range c.archives {
		_ = archive.Close() // it was only read
	}
}

func (c *Class) add(path string, options Options) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	isClass := !options.Single
	var files []File
	switch {
	case info.IsDir():
		files, err = listFolder(path, options.Ignore)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is neither a file nor a folder", path)
	case isZip(path):
		files, err = c.listArchive(path, info.Size())
	default:
		files, isClass = []File{diskFile(path, info.Name(), info)}, false
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if !isClass {
		c.Submissions = append(c.Submissions, Submission{Name: info.Name(), fullName: filepath.ToSlash(filepath.Clean(path)), files: files})
		return nil
	}
	students := splitClass(files, info.Name(), !info.IsDir())
	if len(students) == 0 {
		return fmt.Errorf("%s holds no submissions", path)
	}
	c.Submissions = append(c.Submissions, students...)
	return nil
}

func (c *Class) makeNamesUnique() {
	const maxNameLength = 200
	tidy := func(name string) string { return safetext.Line(safetext.Clip(name, maxNameLength)) }
	shared, taken := map[string]int{}, safetext.Names{}
	for _, s := range c.Submissions {
		shared[tidy(s.Name)]++
	}
	for i := range c.Submissions {
		s := &c.Submissions[i]
		if s.Name = tidy(s.Name); shared[s.Name] > 1 {
			s.Name = tidy(s.fullName)
		}
		s.Name = taken.Unique(s.Name)
	}
}

func diskFile(path, name string, info fs.FileInfo) File {
	file := File{Path: name, Size: info.Size(), folder: info.IsDir()}
	if info.Mode().IsRegular() {
		file.Open = func() (io.ReadCloser, error) { return os.Open(path) }
	}
	return file
}

func listFolder(root string, ignore []string) (files []File, err error) {
	var ignored []fs.FileInfo
	for _, path := range ignore {
		if info, err := os.Stat(path); err == nil {
			ignored = append(ignored, info)
		}
	}
	// The final separator lets the root itself be a link.
	root = filepath.Clean(root) + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if path == root {
			return err
		}
		name := filepath.ToSlash(strings.TrimPrefix(path, root))
		info, infoErr := entry.Info()
		switch err = cmp.Or(err, infoErr); {
		case err != nil: // one student's closed folder must not stop the class
			files = append(files, File{Path: name + "/?", Open: func() (io.ReadCloser, error) { return nil, err }})
		case len(files) == MaxFiles:
			return fmt.Errorf("it holds more than %d files", MaxFiles)
		case !isLitter(entry.Name()) && !slices.ContainsFunc(ignored, func(i fs.FileInfo) bool { return os.SameFile(i, info) }):
			files = append(files, diskFile(path, name, info))
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	return files, err
}

// isLitter recognises what systems, editors and build tools leave behind.
func isLitter(name string) bool {
	if who, _ := identify(File{Path: name}, true); who.id != "" && name[0] != '.' && !strings.Contains(name, ":") {
		return false // it may be all that shows that the student exists
	}
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".dsym") ||
		strings.HasSuffix(name, ":zone.identifier") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "site-packages", "node_modules", "cmakefiles"}, name)
}
