package language

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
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
	files, zipErr := submission.Files()
	sources := filter(files, func(f intake.File) bool { return f.Size > 0 && languageOf(table, f.Path) != nil })
	switch {
	case zipErr != nil && (len(sources) == 0 || !errors.Is(zipErr, intake.ErrRefused)):
		return nil, zipErr
	case len(sources) == 0:
		return chooseExecutable(table, files)
	}
	if core := filter(sources, func(f intake.File) bool { return !sideFiles().MatchString(f.Path) }); len(core) > 0 && len(core) < len(sources) {
		if source, err := chooseAmong(table, core, files); err == nil && source.Language.couldBeMain(0, source.files[:1]) {
			return source, nil
		}
	}
	return chooseAmong(table, sources, files)
}

// sideFiles are tests and what tools put into a project. They are set aside if the program is among the rest.
var sideFiles = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|/)((tests?|docs?|javadoc|v?env)/|test_[^/]*$|tempCodeRunnerFile\.|module-info\.java$)|(_test|\.test|Tests?)\.\w+$`)
})

func chooseAmong(table []*Language, sources, files []intake.File) (*Source, error) {
	l := languageOf(table, sources[0].Path)
	if slices.ContainsFunc(sources, func(f intake.File) bool { return languageOf(table, f.Path) != l }) {
		return nil, &Ungradable{checker.AmbiguousSubmission, "there are sources in several languages: " + list(sources)}
	}
	headers := filter(files, func(f intake.File) bool { return slices.Contains(l.headers, strings.ToLower(path.Ext(f.Path))) })
	read, err := readSources(slices.Concat(sources, headers))
	if err != nil {
		return nil, err
	}
	compiled, included := splitIncluded(withoutCopies(read[:len(sources)]))
	main, found := l.findMain(compiled)
	if !found {
		return nil, &Ungradable{checker.AmbiguousSubmission, "it is unclear which source is the program: " + list(sources)}
	}
	compiled[0], compiled[main] = compiled[main], compiled[0]
	return newSource(l, compiled, slices.Concat(included, read[len(sources):])), nil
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
