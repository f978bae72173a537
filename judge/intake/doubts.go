package intake

import (
	"fmt"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/result"
)

const layoutAdvice = "if these are several students, pass --layout plain"

// holdsAll reports whether a program was chosen, and no source was left out of it.
func holdsAll(program *Source, table []*language.Language, files []File) bool {
	if program == nil {
		return false
	}
	sources := regularFiles(files, func(f File) bool { return languageOf(table, f.Path) != nil })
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
		return &Ungradable{checker.UnreadableSubmission, "there is only text or a link that was typed into the LMS, which is not graded"}
	case s.typed:
		return &Ungradable{checker.UnreadableSubmission, "text or a link that is typed into the LMS is not graded, and " + u.Detail}
	case s.Attempts > 1:
		return &Ungradable{checker.UnreadableSubmission, "an earlier attempt may hold the program; in the latest, " + u.Detail}
	}
	return u
}
