package intake

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/language"
)

// The limits of one submission.
const (
	maxSourceBytes     = 4 << 20 // of all its sources and headers
	maxSourceFiles     = 200
	maxExecutableBytes = 256 << 20
)

// Ungradable says why there is nothing to build.
type Ungradable struct {
	Reason checker.Reason
	Detail string
}

func (u *Ungradable) Error() string { return u.Detail }

// unreadablef is the error for what is damaged, unsafe, too large or of no known kind.
func unreadablef(format string, args ...any) *Ungradable {
	return &Ungradable{checker.UnreadableSubmission, fmt.Sprintf(format, args...)}
}

// asUngradable returns the error with its whole text if its cause lies in the hand-in, and otherwise nil.
func asUngradable(err error) *Ungradable {
	if cause, ok := errors.AsType[*Ungradable](err); ok {
		return &Ungradable{cause.Reason, err.Error()}
	}
	return nil
}

// Source is the program within a submission.
type Source struct {
	language.Source
	// Names lists the chosen files as the student named them, the main one first. They are safe to show.
	Names []string
	// SHA256 is that of the file as it was handed in, or for several files that of their hashes in order.
	SHA256 string
	// Doubt is set if anything with content was left out of the program, or is not text. A zero would then be unfair.
	Doubt *Ungradable

	parts   project // what is known to go into the program
	isGuess bool    // no file is named as sources are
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
	case err == nil:
		source.Doubt = s.doubt(source, files, unread)
	}
	return source, err
}

// chooseProgram looks for sources, then for an executable, and last for sources that are named like backups or hidden files.
func chooseProgram(table []*language.Language, files []File, enc encoding.Encoding) (*Source, error) {
	isSource := func(f File) bool { return f.isRegular() && f.Size > 0 && languageOf(table, f.Path) != nil }
	if visible := matching(files, func(f File) bool { return !isHidden(f.Path) }); slices.ContainsFunc(visible, isSource) {
		return chooseSource(table, visible, enc)
	}
	if source, err := chooseExecutable(table, files); source != nil || err != nil {
		return source, err
	}
	restored := matching(files, func(f File) bool { return f.Size > 0 && !strings.HasPrefix(path.Ext(f.Path), ".sw") })
	for i, f := range restored {
		restored[i].original = originalOf(f.Path)
	}
	if !slices.ContainsFunc(restored, func(f File) bool { f.Path = f.original; return isSource(f) }) {
		return nil, explainNoProgram(files)
	}
	source, err := chooseSource(table, restored, enc)
	if err == nil {
		source.isGuess = true
	}
	return source, err
}

func chooseSource(table []*language.Language, files []File, enc encoding.Encoding) (*Source, error) {
	p, err := readProject(table, files, enc)
	if err != nil {
		return nil, err
	}
	return p.choose()
}

func newSource(l *language.Language, compiled, extras []*sourceFile) *Source {
	s := &Source{Source: language.Source{Language: l}}
	var hashes []byte
	for i, f := range slices.Concat(compiled, extras) {
		s.Names, hashes = append(s.Names, showable(f.listed.Path)), append(hashes, f.hash[:]...)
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
	// Zeros show UTF-16 without a mark, or a renamed document. So does the start of what TextEdit saves by default.
	isDocument := bytes.IndexByte(text, 0) >= 0 || bytes.HasPrefix(text, []byte(`{\rtf`))
	return bytes.TrimSuffix(text, []byte("\x1a")), isDocument || bytes.Count(text, []byte(replacement)) > bytes.Count(code, []byte(replacement))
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
