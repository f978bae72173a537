package language

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/reference/maze"
)

// The limits of one submission.
const (
	MaxSourceBytes     = 4 << 20 // of all its sources and headers
	MaxSourceFiles     = 200
	MaxExecutableBytes = 256 << 20
)

// Ungradable says why there is nothing to build.
type Ungradable struct {
	Reason checker.Reason
	Detail string
}

func (u *Ungradable) Error() string { return u.Detail }

// Source is what a submission is built from.
type Source struct {
	Language *Language
	// SHA256 is that of the file, or for several files that of their hashes in order.
	SHA256 string

	files      []sourceFile // the main one first, headers last
	compiled   int          // how many of them are not headers
	executable intake.File
}

type sourceFile struct {
	path    string
	content []byte
}

// Choose decides what to build from a submission. A source outranks an
// executable. If the student is at fault the error is an [*Ungradable].
func Choose(table []*Language, submission intake.Submission) (*Source, error) {
	source, err := choose(table, submission)
	if errors.Is(err, intake.ErrRefused) {
		return nil, &Ungradable{checker.NoSubmission, err.Error()}
	}
	return source, err
}

func choose(table []*Language, submission intake.Submission) (*Source, error) {
	files, err := submission.Files()
	if err != nil {
		return nil, err
	}
	sources := filter(files, func(f intake.File) bool { return f.Size > 0 && languageOf(table, f.Path) != nil })
	if len(sources) == 0 {
		return chooseExecutable(table, files)
	}
	l := languageOf(table, sources[0].Path)
	if slices.ContainsFunc(sources, func(f intake.File) bool { return languageOf(table, f.Path) != l }) {
		return nil, &Ungradable{checker.AmbiguousSubmission, "there are sources in several languages: " + list(sources)}
	}
	headers := filter(files, func(f intake.File) bool { return slices.Contains(l.headers, strings.ToLower(path.Ext(f.Path))) })
	read, err := readSources(slices.Concat(sources, headers))
	if err != nil {
		return nil, err
	}
	compiled := withoutCopies(read[:len(sources)])
	main, found := l.findMain(compiled)
	if !found {
		return nil, &Ungradable{checker.AmbiguousSubmission, "it is unclear which source is the program: " + list(sources)}
	}
	compiled[0], compiled[main] = compiled[main], compiled[0]
	return newSource(l, compiled, read[len(sources):]), nil
}

// filter also drops whatever is not a regular file.
func filter(files []intake.File, keep func(intake.File) bool) []intake.File {
	return slices.DeleteFunc(slices.Clone(files), func(f intake.File) bool { return f.Open == nil || !keep(f) })
}

func languageOf(table []*Language, name string) *Language {
	for _, extension := range []string{path.Ext(name), strings.ToLower(path.Ext(name))} {
		if i := slices.IndexFunc(table, func(l *Language) bool { return slices.Contains(l.Extensions, extension) }); i >= 0 {
			return table[i]
		}
	}
	return nil
}

func list(files []intake.File) string {
	const most = 8
	var names []string
	for _, f := range files[:min(len(files), most)] {
		name := safetext.Quote(f.Path, 80)
		if f.Open == nil {
			name += " (a link, which is not followed)"
		} else if f.Size == 0 {
			name += " (empty)"
		}
		names = append(names, name)
	}
	if len(files) > most {
		names = append(names, fmt.Sprintf("and %d more", len(files)-most))
	}
	return strings.Join(names, ", ")
}

func readSources(files []intake.File) (read []sourceFile, err error) {
	var total int64
	for _, f := range files {
		if total += f.Size; total > MaxSourceBytes || len(files) > MaxSourceFiles {
			detail := fmt.Sprintf("the sources are past the limit of %d MiB or %d files", MaxSourceBytes>>20, MaxSourceFiles)
			return nil, &Ungradable{checker.NoSubmission, detail}
		}
		content, err := f.Read(f.Size)
		if err != nil {
			return nil, err
		}
		read = append(read, sourceFile{f.Path, content})
	}
	return read, nil
}

func withoutCopies(files []sourceFile) (distinct []sourceFile) {
	for _, f := range files {
		if !slices.ContainsFunc(distinct, func(other sourceFile) bool { return bytes.Equal(f.content, other.content) }) {
			distinct = append(distinct, f)
		}
	}
	return distinct
}

func (l *Language) findMain(files []sourceFile) (main int, found bool) {
	if len(files) == 1 {
		return 0, true
	}
	mains := 0
	for i := range files {
		if l.couldBeMain(i, files) {
			main, mains = i, mains+1
		}
	}
	return main, mains == 1
}

func (l *Language) couldBeMain(i int, files []sourceFile) bool {
	if l.entry != "" {
		return regexp.MustCompile(l.entry).Match(withoutCommentsAndStrings(files[i].content))
	}
	stem := strings.ToValidUTF8(strings.TrimSuffix(path.Base(files[i].path), path.Ext(files[i].path)), "")
	if l.imports == "" {
		return true
	}
	imported := regexp.MustCompile(fmt.Sprintf(l.imports, regexp.QuoteMeta(stem)))
	return !slices.ContainsFunc(slices.Concat(files[:i], files[i+1:]), func(f sourceFile) bool { return imported.Match(f.content) })
}

// withoutCommentsAndStrings knows the syntax that C, C++, Go, Java and Rust share.
func withoutCommentsAndStrings(code []byte) []byte {
	return regexp.MustCompile(`//[^\n\r]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`).ReplaceAll(code, []byte(" "))
}

func newSource(l *Language, compiled, headers []sourceFile) *Source {
	s := &Source{Language: l, files: slices.Concat(compiled, headers), compiled: len(compiled)}
	var hashes []byte
	for i := range s.files {
		f := &s.files[i]
		hash := sha256.Sum256(f.content)
		hashes = append(hashes, hash[:]...)
		f.content, _ = io.ReadAll(maze.Decode(bytes.NewReader(f.content))) // decoding replaces what it cannot read
		if l.needsUTF8 {
			f.content = bytes.ToValidUTF8(f.content, []byte("?"))
		}
	}
	if hash := sha256.Sum256(hashes); len(s.files) > 1 {
		hashes = hash[:]
	}
	s.SHA256 = hex.EncodeToString(hashes)
	s.rename()
	return s
}

// rename gives the main file a plain name, and the others their paths from its folder.
func (s *Source) rename() {
	folder := path.Dir(s.files[0].path) + "/"
	taken := map[string]bool{}
	for i := range s.files {
		f := &s.files[i]
		extension := strings.ToLower(path.Ext(f.path))
		if !slices.Contains(s.Language.Extensions, extension) && i < s.compiled {
			extension = s.Language.Extensions[0]
		}
		name, beside := strings.CutPrefix(f.path, folder)
		switch {
		case s.Language.Name == cases.Java:
			name = javaFileName(f.content)
		case i == 0:
			name = "main" + extension
		case !beside && folder != "./":
			name = path.Base(name)
		}
		const longestName = 200
		if taken[name] || !filepath.IsLocal(name) || len(name) > longestName || strings.ContainsAny(name[:1], "-@") || safetext.Line(name) != name {
			name = fmt.Sprintf("source%d%s", i, extension)
		}
		f.path, taken[name] = name, true
	}
}

func chooseExecutable(table []*Language, files []intake.File) (*Source, error) {
	var executables []intake.File
	for _, f := range filter(files, func(f intake.File) bool { return f.Size <= MaxExecutableBytes }) {
		start, err := f.Read(4)
		if err != nil {
			return nil, err
		}
		if isExecutable(string(start)) {
			executables = append(executables, f)
		}
	}
	switch {
	case len(executables) > 1:
		return nil, &Ungradable{checker.AmbiguousSubmission, "there are several executables and no source: " + list(executables)}
	case len(files) == 0:
		return nil, &Ungradable{checker.NoSubmission, "the submission has no files"}
	case len(executables) == 0:
		return nil, &Ungradable{checker.NoSubmission, "there is no source in a known language, and no executable for this system: " + list(files)}
	}
	hash := sha256.New()
	err := copyFile(hash, executables[0].Open)
	l := table[slices.IndexFunc(table, func(l *Language) bool { return l.Name == cases.Executable })]
	return &Source{Language: l, SHA256: hex.EncodeToString(hash.Sum(nil)), executable: executables[0]}, err
}

func isExecutable(start string) bool {
	switch runtime.GOOS {
	case "windows":
		return strings.HasPrefix(start, "MZ")
	case "darwin":
		return start == "\xcf\xfa\xed\xfe" || start == "\xca\xfe\xba\xbe" || strings.HasPrefix(start, "#!")
	}
	return start == "\x7fELF" || strings.HasPrefix(start, "#!")
}
