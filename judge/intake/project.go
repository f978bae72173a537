package intake

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/language"
)

// project is the sources and headers of one submission, with what each says of the others.
type project []*sourceFile

type sourceFile struct {
	language.File
	listed      File
	language    *language.Language // nil for a header or another extra
	hash        [sha256.Size]byte  // of the file as it was handed in
	undecodable bool

	side     bool // named like a test or a tool's file
	hasEntry bool
	included bool          // another file has it in an #include
	uses     []*sourceFile // the files that it names
}

func (f *sourceFile) convention() convention {
	if f.language == nil {
		return convention{uses: signs().include}
	}
	return conventions()[f.language.Name]
}

// stem is the name by which other files know this one.
func (f *sourceFile) stem() string {
	name := strings.TrimSuffix(f.Path, path.Ext(f.Path))
	if slices.Contains([]string{"__init__", "mod", "index"}, path.Base(name)) { // it stands for its folder
		name = path.Dir(name)
	}
	return strings.ToLower(path.Base(name))
}

func (c convention) isExtra(name string) bool {
	name = strings.ToLower(path.Base(name))
	return slices.Contains(c.extras, name) || slices.Contains(c.extras, path.Ext(name))
}

func readProject(table []*language.Language, files []File, enc encoding.Encoding) (p project, err error) {
	sources := regularFiles(files, func(f File) bool { return languageOf(table, f.Path) != nil })
	isSide := sideFilesAmong(sources)
	files = slices.Concat(sources, regularFiles(files, func(f File) bool {
		return languageOf(table, f.Path) == nil && isExtraOfAny(table, sources, f.Path)
	}))
	if pastLimits(files) { // as with generated documentation
		files = slices.DeleteFunc(files, isSide)
	}
	if pastLimits(files) || len(files) == 0 {
		detail := fmt.Sprintf("the sources are past the limit of %d MiB or %d files", MaxSourceBytes>>20, MaxSourceFiles)
		return nil, &Ungradable{checker.UnreadableSubmission, detail}
	}
	for _, listed := range files {
		f := &sourceFile{listed: listed, language: languageOf(table, listed.Path), side: isSide(listed)}
		if err := f.read(enc); err != nil {
			return nil, err
		}
		p = append(p, f)
	}
	if len(p) > 1 {
		for _, f := range p {
			f.examine(p)
		}
	}
	return p, nil
}

func isExtraOfAny(table []*language.Language, sources []File, name string) bool {
	return slices.ContainsFunc(table, func(l *language.Language) bool {
		return conventions()[l.Name].isExtra(name) && slices.ContainsFunc(sources, func(f File) bool { return languageOf(table, f.Path) == l })
	})
}

// sideFilesAmong ignores the name of a folder that holds all the sources.
func sideFilesAmong(sources []File) func(File) bool {
	var paths []string
	for _, f := range sources {
		paths = append(paths, f.Path)
	}
	root := language.CommonFolder(paths)
	return func(f File) bool { return signs().sideName.MatchString(strings.TrimPrefix(f.Path, root)) }
}

func pastLimits(files []File) bool {
	var total int64
	for _, f := range files {
		total += min(f.Size, MaxSourceBytes+1)
	}
	return total > MaxSourceBytes || len(files) > MaxSourceFiles
}

func (f *sourceFile) read(enc encoding.Encoding) error {
	code, err := f.listed.Read(f.listed.Size)
	f.File, f.hash = language.File{Path: f.listed.Path, Content: code}, sha256.Sum256(code)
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
	if c.uses == nil {
		return
	}
	named, included := map[string]bool{}, map[string]bool{}
	for _, word := range signs().word.FindAll(bytes.Join(c.uses.FindAll(f.Content, -1), []byte(" ")), -1) {
		named[strings.ToLower(string(word))] = true
	}
	for _, match := range signs().include.FindAllSubmatch(f.Content, -1) {
		included[strings.ToLower(string(match[1]))] = true
	}
	for _, other := range p {
		if other == f || f.language != nil && other.language != nil && other.language != f.language && other.language.Name != c.accepts {
			continue
		}
		words := signs().word.FindAllString(other.stem(), -1)
		if len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !named[word] }) {
			f.uses = append(f.uses, other)
		}
		// A test includes the program's source to get at its functions.
		if name := strings.ToLower(path.Base(other.Path)); included[name] && !f.side && !strings.EqualFold(name, path.Base(f.Path)) {
			other.included = true
		}
	}
}

// reach returns the file, then all that it uses, directly or not.
func (f *sourceFile) reach() project {
	reached := project{f}
	for i := 0; i < len(reached); i++ {
		for _, used := range reached[i].uses {
			if !slices.Contains(reached, used) {
				reached = append(reached, used)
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
