package intake

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/result"
)

// A zero needs proof. This file holds the one rule for it: everything with content in a
// hand-in must have gone into the program, as text. Whatever did not is a doubt, and is named.

const layoutAdvice = "if these are several students, pass --layout plain"

// doubt returns what keeps a program that earns nothing from getting a zero, or nil.
// unread is the error, if any, that came with the files.
func (s Submission) doubt(program *Source, files []File, unread error) *Ungradable {
	var doubts []string
	reason := checker.UnreadableSubmission
	if unread != nil {
		doubts = append(doubts, unread.Error())
	}
	if garbled := matching(program.parts, func(f *sourceFile) bool { return f.undecodable }); len(garbled) > 0 {
		doubts = append(doubts, garbled.names()+" has bytes that could not be read as text, which can change the meaning of code; "+
			"save it as UTF-8, or grade with --encoding and the name of its encoding, such as big5")
	}
	if s.typedText {
		doubts = append(doubts, "text or a link that is typed into the LMS is not graded")
	}
	if len(s.earlier) > 0 {
		doubts = append(doubts, "only an earlier attempt has "+listNames(s.earlier))
	}
	if program.isGuess {
		doubts = append(doubts, `"`+program.Names[0]+`" was taken for the program, though it is named like a backup or a hidden file`)
	}
	if others := leftOut(program, files); len(others) > 0 {
		if len(doubts) == 0 {
			reason = checker.AmbiguousSubmission
		}
		doubts = append(doubts, `"`+program.Names[0]+`" was taken for the program, and not `+listNames(others))
	}
	if len(doubts) == 0 {
		return nil
	}
	return &Ungradable{reason, strings.Join(doubts, "; ")}
}

// leftOut returns the files with content that are neither parts of the program nor copies of those.
// Any that read like a solution come first, since a message names only a few.
func leftOut(program *Source, files []File) []File {
	type identity struct {
		path string
		size int64
	}
	parts, hashes := map[identity]int{}, map[[sha256.Size]byte]bool{}
	for _, f := range program.parts {
		parts[identity{f.listed.Path, f.listed.Size}]++ // two archives can hold one path
		hashes[f.hash] = true
	}
	var likely, others []File
	for i, f := range matching(files, File.hasContent) {
		if key := (identity{f.Path, f.Size}); parts[key] > 0 {
			parts[key]--
			continue
		}
		var content []byte
		if i < maxSourceFiles && f.isRegular() && f.Size <= maxSourceBytes/16 {
			content, _ = f.Read(f.Size) // it is named either way
		}
		switch {
		case len(content) > 0 && hashes[sha256.Sum256(content)]:
		case signs().header.Match(content):
			likely = append(likely, f)
		default:
			others = append(others, f)
		}
	}
	return append(likely, others...)
}

// explainNoProgram says why there is nothing to build. Only a hand-in without content gets the reason that carries a zero.
func explainNoProgram(files []File) *Ungradable {
	switch content := leftOut(&Source{}, files); {
	case len(content) > 0:
		return unreadablef("there is no source in a known language, and no executable for this system: %s", listNames(content))
	case len(files) > 0:
		return &Ungradable{checker.NoSubmission, "the submission has only empty files: " + listNames(files)}
	}
	return &Ungradable{checker.NoSubmission, "the submission has no files"}
}

// holdsAll reports whether a program was chosen, and no source was left out of it.
func holdsAll(program *Source, table []*language.Language, files []File) bool {
	if program == nil {
		return false
	}
	sources := matching(files, func(f File) bool { return f.isRegular() && languageOf(table, f.Path) != nil })
	return len(sources) <= len(matching(program.Names, func(name string) bool { return languageOf(table, name) != nil }))
}

// severalStudents is the error for files such as hw_3_1_a.py and hw_3_2_b.py, whose
// names fit one student in Canvas, but which are not one program.
func (s Submission) severalStudents() *Ungradable {
	return &Ungradable{checker.AmbiguousSubmission, fmt.Sprintf(
		"the names of %s fit one student in Canvas, but the files are not one program; %s, and otherwise --layout canvas", listNames(s.files), layoutAdvice)}
}

// withLMSCauses adds to the reason why a hand-in has no clear program what the
// download shows, such as typed text or an earlier attempt.
func (s Submission) withLMSCauses(u *Ungradable) *Ungradable {
	switch {
	case u.Reason == checker.AmbiguousSubmission && s.Layout == result.Canvas && len(s.files) > 1:
		return &Ungradable{u.Reason, u.Detail + "; " + layoutAdvice}
	case u.Reason == checker.AmbiguousSubmission:
		return u
	case s.typed && len(s.files) == 0:
		return unreadablef("there is only text or a link that was typed into the LMS, which is not graded")
	case s.typed:
		return unreadablef("text or a link that is typed into the LMS is not graded, and %s", u.Detail)
	case s.Attempts > 1:
		return unreadablef("an earlier attempt may hold the program; in the latest, %s", u.Detail)
	}
	return u
}

// listNames names the first few files in a message.
func listNames(files []File) string {
	const most = 8
	var names []string
	for _, f := range files[:min(len(files), most)] {
		name := safetext.Quote(f.Path, 80)
		if f.unread != "" {
			name += " (" + f.unread + ")"
		} else if !f.isRegular() {
			name += " (a link, which is not followed)"
		}
		names = append(names, name)
	}
	if len(files) > most {
		names = append(names, fmt.Sprintf("and %d more", len(files)-most))
	}
	return strings.Join(names, ", ")
}
