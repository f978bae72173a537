package cases

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// source is one YAML file of a suite: its own, or one that it extends.
type source struct {
	file  string // as messages name it
	files fileSystem
	info  fs.FileInfo // tells whether two paths lead to one file
	lines []string
	root  *yaml.Node
	bases []*source
	// opening is set while its bases are being opened. If it is met again meanwhile, `extends` goes in a circle.
	opening bool
	// extendedAt is where a built-in suite was named. Its faults are reported there, since users cannot open its file.
	extendedAt *Place

	groupEntries []groupEntry
}

func (s *source) isBuiltIn() bool {
	_, builtIn := s.files.(embedded)
	return builtIn
}

// direction is the order in which the bases of one file are taken.
type direction bool

const (
	inOrder  direction = false
	reversed direction = true
)

// basesFirst lists s and all that it extends. Each stands once, after its own bases.
func (s *source) basesFirst(order direction) (all []*source) {
	seen := map[*source]bool{}
	var visit func(*source)
	visit = func(s *source) {
		if seen[s] {
			return
		}
		seen[s] = true
		bases := slices.Clone(s.bases)
		if order == reversed {
			slices.Reverse(bases)
		}
		for _, base := range bases {
			visit(base)
		}
		all = append(all, s)
	}
	visit(s)
	return all
}

// openTop opens the suite that the user named. It returns an error only if the file cannot be read or is no suite; other faults go to l.err.
func (l *loader) openTop(name string) (*source, error) {
	if slices.Contains(builtInNames(), name) {
		return l.open(&source{file: name, files: embedded(name)})
	}
	return l.open(&source{file: name, files: folder(filepath.Dir(name))})
}

// open parses a file and all that it extends. For a file that was opened before, it returns that source.
func (l *loader) open(s *source) (_ *source, err error) {
	filePath := s.file
	if s.isBuiltIn() {
		filePath = path.Join(s.file, "suite.yaml")
	}
	if s.info, err = s.files.Stat(filePath); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(l.sources, s.isSameFile); i >= 0 {
		return l.sources[i], nil
	}
	isTop := len(l.sources) == 0
	if isTop && s.info.IsDir() {
		return nil, notASuite(filepath.Clean(filePath)+string(filepath.Separator), "", nil)
	}
	text, err := readText(s.files, filePath, maxSuiteBytes)
	if err != nil {
		return nil, err
	}
	defer func(extending *source) { l.source, s.opening = extending, false }(l.source)
	l.source, l.sources, s.opening = s, append(l.sources, s), true
	l.noteFile(filePath)
	if s.root = l.parse(text); isTop {
		if err := notASuite(filePath, text, s.root); err != nil {
			return nil, err
		}
	}
	l.checkVersion()
	if extends := l.valueOf(s.root, "a suite", "extends"); extends != nil {
		l.oneOrMore(extends, l.openBases)
	}
	return s, nil
}

func (s *source) isSameFile(other *source) bool {
	return s.isBuiltIn() && s.files == other.files || os.SameFile(s.info, other.info)
}

// readText reads a text file up to one byte past the limit, so that the caller can tell that there is more.
func readText(files fileSystem, path string, limit Bytes) (string, error) {
	file, err := files.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(maze.Decode(file), int64(limit)+1))
	return string(text), err
}

// checkVersion refuses a suite of a later format. It runs first, so that such a suite is not reported for its unknown keys.
func (l *loader) checkVersion() {
	if version := l.valueOf(l.root, "a suite", "version"); version != nil && l.integer(version, 1, 1000) > formatVersion {
		l.failf(version, "version %s is newer than this boxjudge, which reads version %d; upgrade boxjudge", version.Value, formatVersion)
	}
}

// openBases opens what one item of `extends` names.
func (l *loader) openBases(node *yaml.Node) {
	for _, named := range l.basesNamedBy(node) {
		if len(l.sources) > maxSuiteFiles {
			l.failf(node, "the suite extends more than %d files", maxSuiteFiles)
		}
		if l.err != nil {
			return
		}
		base, err := l.open(named)
		if l.fail(l.place(node), err); err == nil && base.opening {
			l.failf(node, "`extends` goes in a circle: %s", l.circleFrom(base))
		}
		if l.err == nil {
			l.bases = append(l.bases, base)
		}
	}
}

func (l *loader) basesNamedBy(node *yaml.Node) (bases []*source) {
	text := l.text(node)
	if name := strings.ToLower(text); slices.Contains(builtInNames(), name) {
		return []*source{{file: name, files: embedded(name), extendedAt: new(l.place(node))}}
	}
	paths, err := l.files.glob(text)
	if err != nil {
		l.failf(node, "%v; the built-in suites are: %s", err, safetext.Join(builtInNames(), ", "))
	}
	for _, path := range paths {
		bases = append(bases, &source{file: path, files: folder(filepath.Dir(path))})
	}
	return bases
}

func (l *loader) circleFrom(start *source) string {
	var names []string
	for _, s := range l.sources[slices.Index(l.sources, start):] {
		if s.opening {
			names = append(names, s.file)
		}
	}
	return strings.Join(append(names, start.file), " extends ")
}
