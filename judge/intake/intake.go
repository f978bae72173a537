// Package intake says whose a hand-in is, and which of its files are the program.
//
// [Read] splits files, folders and LMS downloads into submissions, and
// [Submission.Source] chooses the program in one of them. Nothing is unpacked to
// disk, no link is followed, and nothing that one student hands in stops the class.
package intake

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/text/encoding"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// Submission is what one student handed in.
type Submission struct {
	Name string // unique in its class, and safe to show
	ID   string // what the LMS calls the student, if it says
	result.Origin
	// Time is when it was handed in, by the LMS's own clock, whose zone is unknown and given as UTC.
	// It is zero unless the download's names have it, as Blackboard's and Brightspace's do.
	Time time.Time

	files     []File
	earlier   []File            // of earlier attempts, where the latest has no file of the same name
	encoding  encoding.Encoding // of its sources; nil for UTF-8
	fullName  string            // for use if another submission has the same Name
	order     int64             // orders the attempts of one student; zero if unknown
	typed     bool              // the student may have typed text or a link into the LMS
	typedText bool              // and is known to have
	guessed   bool              // the names of its files would fit several students just as well
	refusal   error             // why some or all of its files cannot be had
}

// WithFilesAt returns the same student's submission with a file, a folder or an archive in place of all that was handed in.
func (s Submission) WithFilesAt(path string) (Submission, error) {
	entry, err := entryAt(path)
	files := []File{entry}
	if entry.folder {
		files, err = listFS(diskFS(path), nil)
	}
	return Submission{Name: s.Name, ID: s.ID, Origin: s.Origin, Time: s.Time, files: files, encoding: s.encoding}, err
}

// Class is a list of submissions. Close it when their files are no longer needed.
type Class struct {
	// Submissions follow the order of the paths, and within a path that of the files' names.
	Submissions []Submission
	// Skipped names what lies at the top of a class and gets no row, such as reports and an LMS's sheet. The names are safe to show.
	Skipped []string

	options  Options
	archives []io.Closer
}

// Options adjusts how paths are read.
type Options struct {
	// Single takes a folder or an archive as one submission, not as a class.
	Single bool
	// Layout says how the students' files are named. By default the names show it.
	Layout result.Layout
	// Ignore lists paths that are nobody's submission where they lie in a folder, such as the suite.
	Ignore []string
	// Encoding is that of sources, and of names in zips that are not marked as UTF-8. Nil stands for UTF-8.
	Encoding encoding.Encoding
}

// Read lists the submissions at the paths. A file is one submission. A folder
// or an archive is a class, with a file or a folder for each student.
func Read(paths []string, options Options) (*Class, error) {
	if err := options.Layout.Check(); err != nil {
		return nil, err
	}
	class := &Class{options: options}
	if err := class.addAll(paths); err != nil {
		class.Close()
		return nil, err
	}
	class.Submissions = latestAttempts(class.Submissions)
	for i := range class.Submissions {
		class.Submissions[i].encoding = options.Encoding
	}
	class.makeNamesUnique()
	return class, nil
}

// FromFS returns one submission that consists of all the files. Of the options only the encoding counts.
func FromFS(name string, files fs.FS, options Options) (Submission, error) {
	listed, err := listFS(files, nil)
	return Submission{Name: showable(name), files: listed, encoding: options.Encoding}, err
}

// Layout returns the layout of the class: that of the first submission from an
// LMS, or else [Plain]. It is empty if no path was a class.
func (c *Class) Layout() (seen result.Layout) {
	for _, s := range c.Submissions {
		if seen == "" || seen == result.Plain {
			seen = cmp.Or(s.Layout, seen)
		}
	}
	return seen
}

// Close releases the class's archives.
func (c *Class) Close() {
	for _, archive := range c.archives {
		_ = archive.Close() // it was only read
	}
}

func entryAt(path string) (File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return File{}, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return File{}, fmt.Errorf("%s is neither a file nor a folder", path)
	}
	entry := fileIn(diskFS(path), ".", info)
	entry.Path = info.Name()
	return entry, nil
}

func (c *Class) addAll(paths []string) (err error) {
	entries := make([]File, len(paths))
	for i, path := range paths {
		if entries[i], err = entryAt(path); err != nil {
			return err
		}
	}
	if !c.options.Single && c.arePartOfDownload(entries) {
		return c.addPartOfDownload(paths, entries)
	}
	for i, path := range paths {
		if err := c.add(path, entries[i]); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// arePartOfDownload reports whether the paths were picked from an unpacked
// download, as in the regrade of one student. They then keep their LMS ids.
func (c *Class) arePartOfDownload(entries []File) bool {
	labels := labelAll(entries, c.options.Layout)
	return !slices.ContainsFunc(labels, func(l label) bool { return l.layout == result.Plain || l.guessed })
}

func (c *Class) addPartOfDownload(paths []string, entries []File) error {
	files := slices.Clone(entries)
	for i, entry := range entries {
		if !entry.folder {
			continue
		}
		inner, err := listFS(diskFS(paths[i]), nil)
		if err != nil {
			return fmt.Errorf("%s: %w", paths[i], err)
		}
		files = append(files, movedInto(entry.Path, inner)...)
	}
	c.Submissions = groupByStudent(labelAll(files, c.options.Layout), "")
	return nil
}

func (c *Class) add(path string, entry File) (err error) {
	files, isArchive := []File{entry}, !entry.folder && IsArchive(entry.Path)
	if entry.folder {
		files, err = c.listFolder(path)
	} else if isArchive {
		files, err = c.listArchive(path, entry)
	}
	if c.options.Single || !entry.folder && !isArchive {
		c.Submissions = append(c.Submissions, Submission{
			Name: entry.Path, fullName: filepath.ToSlash(filepath.Clean(path)), files: files, refusal: err,
		})
		return nil
	}
	if err != nil {
		return err
	}
	students, err := c.split(files, entry.Path, isArchive)
	c.Submissions = append(c.Submissions, students...)
	return err
}

func (c *Class) makeNamesUnique() {
	shared, taken := map[string]int{}, safetext.Names{}
	for _, s := range c.Submissions {
		shared[showable(s.Name)]++
	}
	for i := range c.Submissions {
		s := &c.Submissions[i]
		if s.Name = showable(s.Name); shared[s.Name] > 1 {
			s.Name = showable(cmp.Or(s.fullName, s.Name))
		}
		s.Name = taken.Unique(s.Name)
	}
}

func showable(name string) string {
	const longest = 200
	return safetext.Line(safetext.Clip(name, longest))
}
