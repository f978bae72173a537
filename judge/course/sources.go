package course

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/feedback"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/output"
)

// sourcesList marks a folder of sources as ours, and lists its files. Without it, the folder could be students' own.
const sourcesList = ".boxjudge-sources"

// planSources plans a folder for each student who has sources. What an earlier run wrote for the same students goes.
func (r *Run) planSources(dir string) error {
	for _, input := range slices.Concat(r.options.HandIns, r.Inputs()) {
		if liesIn(dir, input) || liesIn(input, dir) {
			return fmt.Errorf("--sources needs a folder apart from what is graded, and %s overlaps %s", dir, input)
		}
	}
	entries, _ := os.ReadDir(dir) // the plan reports a folder that cannot be used
	if _, err := os.Stat(filepath.Join(dir, sourcesList)); err != nil && len(entries) > 0 {
		return fmt.Errorf("--sources needs a new folder, or one that it wrote before, and %s holds other files", dir)
	}
	folders, table := feedback.FileNames(r.pageOwners()), judge.Languages(r.Suite)
	return r.files.Tree(output.Tree{
		Dir: dir, List: sourcesList,
		Files: func(yield func(string, []byte) bool) {
			for i, s := range r.students {
				for name, content := range sourcesOf(s.Submission, table) {
					if !yield(folders[i]+"/"+name, content) {
						return
					}
				}
			}
		},
		Outdates: func(name string) bool {
			folder, _, _ := strings.Cut(name, "/")
			return slices.Contains(folders, folder)
		},
	})
}

// liesIn reports whether name, which need not exist yet, is the folder or within it.
func liesIn(name, folder string) bool {
	wanted, _ := os.Stat(folder)
	for at, _ := filepath.Abs(name); at != filepath.Dir(at); at = filepath.Dir(at) {
		if resolved, err := filepath.EvalSymlinks(at); err == nil {
			at = resolved
		}
		if info, err := os.Stat(at); err == nil && os.SameFile(info, wanted) {
			return true
		}
	}
	return false
}

// sourcesOf returns the student's chosen files by name. An archive can hold names that no file system can, and those are changed.
func sourcesOf(student intake.Submission, table []*judge.Language) map[string][]byte {
	source, err := student.Source(table)
	if err != nil {
		return nil // the student's row says why there is none
	}
	const longestName = 200
	contents, files := map[string][]byte{}, slices.Concat(source.Files, source.Extras)
	for i, f := range files {
		_, unfit := filepath.Localize(f.Path)
		isFolderToo := slices.ContainsFunc(files, func(other language.File) bool { return strings.HasPrefix(other.Path, f.Path+"/") })
		if unfit != nil || isFolderToo || len(f.Path) > longestName {
			f.Path = output.SafeName(fmt.Sprint("source", i, path.Ext(f.Path)))
		}
		contents[f.Path] = f.Content
	}
	return contents
}
