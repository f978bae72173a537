package intake

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/language"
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

// Source is the program within a submission.
type Source struct {
	language.Source
	// Names lists the chosen files as the student named them, the main one first. They are safe to show.
	Names []string
	// SHA256 is that of the file as it was handed in, or for several files that of their hashes in order.
	SHA256 string
	// Undecodable lists those of Names that have bytes which are not text in the submission's encoding.
	Undecodable []string
	// Doubt is set if the real program may be among what was left out. A zero would then be unfair.
	Doubt *Ungradable
}

// Source reads the submission and chooses its program, in one of the table's
// languages. A source outranks an executable. If the hand-in has no clear
// program the error is an [*Ungradable]; any other error is the machine's.
func (s Submission) Source(table []*language.Language) (*Source, error) {
	files, unread := s.Files()
	if unread != nil && asUngradable(unread) == nil {
		return nil, unread
	}
	source, err := chooseProgram(table, files, s.encoding)
	switch {
	case s.guessed && !holdsAll(source, table, files):
		return nil, s.severalStudents()
	case err != nil && unread != nil:
		return nil, asUngradable(unread)
	case asUngradable(err) != nil:
		return nil, s.withLMSCauses(asUngradable(err))
	case err == nil && unread != nil:
		source.Doubt = asUngradable(unread)
	}
	return source, err
}

// asUngradable returns the error as an [Ungradable] if its cause lies in the hand-in, and otherwise nil.
func asUngradable(err error) *Ungradable {
	ungradable, _ := errors.AsType[*Ungradable](err)
	if ungradable == nil && errors.Is(err, ErrRefused) {
		return &Ungradable{checker.UnreadableSubmission, err.Error()}
	}
	return ungradable
}

func chooseProgram(table []*language.Language, files []File, enc encoding.Encoding) (*Source, error) {
	if len(regularFiles(files, func(f File) bool { return f.Size > 0 && languageOf(table, f.Path) != nil })) == 0 {
		return chooseExecutable(table, files)
	}
	p, err := readProject(table, files, enc)
	if err != nil {
		return nil, err
	}
	source, err := p.choose()
	if err == nil && source.Doubt == nil && !slices.ContainsFunc(source.Files, func(f language.File) bool { return signs().header.Match(f.Content) }) {
		if foreign := foreignPrograms(table, files, source); len(foreign) > 0 {
			source.Doubt = doubtAbout(source, listNames(foreign))
		}
	}
	return source, err
}

// foreignPrograms returns the files that read like a solution in no language of the table, such as a notebook.
func foreignPrograms(table []*language.Language, files []File, chosen *Source) []File {
	const enough = 256 << 10
	others := regularFiles(files, func(f File) bool {
		return languageOf(table, f.Path) == nil && !conventions()[chosen.Language.Name].isExtra(f.Path)
	})
	return matching(others[:min(len(others), MaxSourceFiles)], func(f File) bool {
		start, _ := f.Read(enough) // what cannot be read shows nothing
		return bytes.Contains(start, []byte(`"Maze #`)) || bytes.Contains(start, []byte(`'Maze #`))
	})
}

func newSource(l *language.Language, compiled, extras []*sourceFile) *Source {
	s := &Source{Source: language.Source{Language: l}}
	var hashes []byte
	for i, f := range slices.Concat(compiled, extras) {
		name := showable(f.Path)
		s.Names, hashes = append(s.Names, name), append(hashes, f.hash[:]...)
		if f.undecodable {
			s.Undecodable = append(s.Undecodable, name)
		}
		if i < len(compiled) {
			s.Files = append(s.Files, f.File)
		} else {
			s.Extras = append(s.Extras, f.File)
		}
	}
	if hash := sha256.Sum256(hashes); len(s.Names) > 1 {
		hashes = hash[:]
	}
	s.SHA256 = hex.EncodeToString(hashes)
	return s
}

// decodeSource returns code as UTF-8, without a byte-order mark or the Ctrl-Z
// that DOS editors put last. A byte that is not text becomes U+FFFD.
func decodeSource(code []byte, enc encoding.Encoding) (text []byte, undecodable bool) {
	if enc == nil {
		enc = unicode.UTF8
	}
	const replacement = "\ufffd"
	// The override leaves a file that is marked as UTF-8 unchecked.
	text, _, _ = transform.Bytes(transform.Chain(unicode.BOMOverride(enc.NewDecoder()), unicode.UTF8.NewDecoder()), code)
	return bytes.TrimSuffix(text, []byte("\x1a")), bytes.Count(text, []byte(replacement)) > bytes.Count(code, []byte(replacement))
}

func regularFiles(files []File, keep func(File) bool) []File {
	return matching(files, func(f File) bool { return f.Open != nil && keep(f) })
}

func matching[S ~[]T, T any](all S, keep func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}

func languageOf(table []*language.Language, name string) *language.Language {
	for _, extension := range []string{path.Ext(name), strings.ToLower(path.Ext(name))} {
		if i := slices.IndexFunc(table, func(l *language.Language) bool { return slices.Contains(l.Extensions, extension) }); i >= 0 {
			return table[i]
		}
	}
	return nil
}

// listNames names the first few files in a message.
func listNames(files []File) string {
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

// explainNoProgram says why there is nothing to build. The reason carries a zero only if no file could
// hold a program; a document, a notebook or a source in an unknown language could.
func explainNoProgram(files []File) *Ungradable {
	if len(files) == 0 {
		return &Ungradable{checker.NoSubmission, "the submission has no files, not counting dotfiles, editors' backups and build output"}
	}
	plainlyNoProgram := regexp.MustCompile(`(?i)(^|/)(readme(\.\w+)?|makefile|cmakelists\.txt|go\.(mod|sum)|cargo\.(toml|lock))$|` +
		`\.(in|out|ans|csv|log|sln|vcxproj|filters|user|iml|cbp|dev|layout|depend)$`)
	detail := "there is no source in a known language, and no executable for this system: " + listNames(files)
	if slices.ContainsFunc(files, func(f File) bool { return f.Open == nil || f.Size > 0 && !plainlyNoProgram.MatchString(f.Path) }) {
		return &Ungradable{checker.UnreadableSubmission, detail}
	}
	return &Ungradable{checker.NoSubmission, detail}
}
