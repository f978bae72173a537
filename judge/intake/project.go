package intake

import (
	"crypto/sha256"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"example.com/boxjudge/judge/internal/language"
)

// project is the sources and headers of one submission, with what each says of the others.
type project []*sourceFile

type sourceFile struct {
	language.File
	listed      File
	language    *language.Language // nil for a header or another extra
	hash        [sha256.Size]byte  // of the file as it was handed in
	undecodable bool

	isTest, isTool bool // going by its name
	hasEntry       bool
	hasHeader      bool    // it has the text that a solution prints before an answer
	uses           project // the files that it names
	includes       project // those of them that it has in an #include
}

func (f *sourceFile) convention() convention {
	if f.language == nil {
		return convention{}
	}
	return conventions()[f.language.Name]
}

// stem is the name by which other files know this one.
func (f *sourceFile) stem() string {
	name := withoutExtension(f.Path)
	if slices.Contains([]string{"__init__", "mod", "index"}, path.Base(name)) { // it stands for its folder
		name = path.Dir(name)
	}
	return path.Base(name)
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func readProject(table []*language.Language, files []File, enc encoding.Encoding) (project, error) {
	p := listProject(table, files)
	if p.pastLimits() { // as with generated documentation
		p = matching(p, func(f *sourceFile) bool { return !f.isTest })
	}
	if p.pastLimits() || !slices.ContainsFunc(p, func(f *sourceFile) bool { return f.language != nil && f.listed.Size > 0 }) {
		return nil, unreadablef("the sources are past the limit of %d MiB or %d files", maxSourceBytes>>20, maxSourceFiles)
	}
	for _, f := range p {
		if err := f.read(enc); err != nil {
			return nil, f.listed.named(err)
		}
	}
	if len(p) > 1 {
		for _, f := range p {
			f.examine(p)
		}
	}
	return p, nil
}

// listProject returns the sources, and then the extras of their languages.
func listProject(table []*language.Language, files []File) (p project) {
	var paths []string
	var others []File
	present := map[*language.Language]convention{}
	for _, listed := range matching(files, File.isRegular) {
		if l := languageOf(table, listed.buildPath()); l != nil {
			p, paths, present[l] = append(p, &sourceFile{listed: listed, language: l}), append(paths, listed.Path), conventions()[l.Name]
		} else {
			others = append(others, listed)
		}
	}
	for _, listed := range others {
		if slices.ContainsFunc(slices.Collect(maps.Values(present)), func(c convention) bool { return c.isExtra(listed.buildPath()) }) {
			p = append(p, &sourceFile{listed: listed})
		}
	}
	root := language.CommonFolder(paths) // whose name says nothing about any one file
	for _, f := range p {
		name := strings.TrimPrefix(f.listed.Path, root)
		f.isTest, f.isTool = signs().testName.MatchString(name), signs().toolName.MatchString(name)
	}
	return p
}

func (p project) pastLimits() bool {
	var total int64
	for _, f := range p {
		total += min(f.listed.Size, maxSourceBytes+1)
	}
	return total > maxSourceBytes || len(p) > maxSourceFiles
}

func (f *sourceFile) read(enc encoding.Encoding) error {
	code, err := f.listed.Read(f.listed.Size)
	f.File, f.hash = language.File{Path: f.listed.buildPath(), Content: code}, sha256.Sum256(code)
	if own := f.convention().ownEncoding; own == nil || !own.Match(code) {
		f.Content, f.undecodable = decodeSource(code, enc)
	}
	return err
}

// examine finds the file's entry, and the files of p that it uses.
func (f *sourceFile) examine(p project) {
	c, code := f.convention(), f.Content
	if c.notCode != nil {
		code = c.notCode.ReplaceAll(code, []byte(" "))
	}
	f.hasEntry = c.entry != nil && c.entry.Match(code) || f.stem() == "__main__"
	f.hasHeader = signs().header.Match(f.Content)
	named, included, includedStems := c.namesUsedIn(code), map[string]bool{}, map[string]bool{}
	for _, match := range signs().include.FindAllSubmatch(f.Content, -1) {
		name := strings.ToLower(string(match[1]))
		included[name], includedStems[withoutExtension(name)] = true, true // "heap.h" speaks for "heap.c"
	}
	for _, other := range matching(p, f.canUse) {
		name, words := strings.ToLower(path.Base(other.Path)), c.words(other.stem())
		if includedStems[withoutExtension(name)] || len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !named[word] }) {
			f.uses = append(f.uses, other)
		}
		if included[name] {
			f.includes = append(f.includes, other)
		}
	}
}

func (f *sourceFile) canUse(other *sourceFile) bool {
	return other != f && (f.language == nil || other.language == nil || other.language == f.language || other.language.Name == f.convention().accepts)
}

// reach returns the set of the file and all that it uses, directly or not.
func (f *sourceFile) reach() map[*sourceFile]bool {
	reached := map[*sourceFile]bool{f: true}
	for queue := (project{f}); len(queue) > 0; queue = queue[1:] {
		for _, used := range queue[0].uses {
			if !reached[used] {
				reached[used], queue = true, append(queue, used)
			}
		}
	}
	return reached
}

func (p project) names() string {
	var files []File
	for _, f := range p {
		files = append(files, f.listed)
	}
	return listNames(files)
}
