package language

import (
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Source is what a program is built from.
type Source struct {
	Language *Language
	// Files go to the compiler. The program starts in the first.
	Files []File
	// Extras, such as headers, only lie beside them.
	Extras []File
	// Executable opens a program that needs no building. It stands in place of the files.
	Executable func() (io.ReadCloser, error)
}

// File is one text file of a source.
type File struct {
	Path    string // as its author named it, with slashes
	Content []byte
}

// placedFile is a file as the compiler gets it.
type placedFile struct {
	File
	ownPath string // as its author named it
}

func paths(files []placedFile) (paths []string) {
	for _, f := range files {
		paths = append(paths, f.Path)
	}
	return paths
}

// arrange decides where the files lie in the build folder, and returns Files
// followed by Extras. A lone file gets a plain name, so that "heapq.py" hides no
// library. Several keep their places under the folder that holds them all.
func (s *Source) arrange() (files []placedFile) {
	for _, f := range slices.Concat(s.Files, s.Extras) {
		files = append(files, placedFile{f, f.Path})
	}
	root := CommonFolder(paths(files))
	for i, f := range files {
		stem, extension := strings.TrimSuffix(strings.TrimPrefix(f.Path, root), path.Ext(f.Path)), path.Ext(f.Path)
		if i < len(s.Files) {
			extension = s.Language.knownExtension(extension)
		}
		if len(files) == 1 {
			stem = "main"
		}
		files[i].Path = stem + extension
	}
	if s.Language.arrange != nil {
		s.Language.arrange(files)
	}
	for i, f := range files {
		if !isPlainPath(f.Path) {
			files[i].Path = fmt.Sprintf("source%d%s", i, s.Language.knownExtension(path.Ext(f.Path)))
		} else if slices.Contains(paths(files[:i]), f.Path) {
			files[i].Path = fmt.Sprintf("source%d/%s", i, path.Base(f.Path))
		}
	}
	return files
}

// knownExtension returns an extension that the compiler takes for its language.
func (l *Language) knownExtension(extension string) string {
	if extension = strings.ToLower(extension); slices.Contains(l.Extensions, extension) {
		return extension
	}
	return l.Extensions[0]
}

// isPlainPath reports whether every file system takes the path, and no compiler takes it for an option.
func isPlainPath(name string) bool {
	const longest = 200
	return filepath.IsLocal(name) && len(name) <= longest && !strings.ContainsAny(name[:1], "-@") &&
		utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
}

// CommonFolder returns the deepest folder that holds all the paths. It ends in a slash, or is empty.
func CommonFolder(paths []string) (root string) {
	for i, name := range paths {
		if i == 0 {
			root, _ = path.Split(name)
		}
		for !strings.HasPrefix(name, root) {
			root, _ = path.Split(strings.TrimSuffix(root, "/"))
		}
	}
	return root
}
