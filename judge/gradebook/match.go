package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/boxjudge/judge/result"
)

// roster finds the rows of the sheet that a submission belongs to.
type roster struct {
	layout       result.Layout
	students     []student
	byID, byTeam map[string][]int
	spellings    map[string]map[string]bool // of each team in byTeam
}

func newRoster(layout result.Layout, students []student) *roster {
	r := &roster{layout, students, map[string][]int{}, map[string][]int{}, map[string]map[string]bool{}}
	for i, s := range students {
		r.byID[strings.ToLower(s.id)] = append(r.byID[strings.ToLower(s.id)], i)
		for _, team := range s.teams {
			key := essence(team)
			if r.byTeam[key] = append(r.byTeam[key], i); r.spellings[key] == nil {
				r.spellings[key] = map[string]bool{}
			}
			r.spellings[key][team] = true
		}
	}
	return r
}

// comesFrom reports whether the submission may be from the sheet's LMS. A report of release 1.0.0 has ids and no layout.
func (r *roster) comesFrom(s *result.Submission) bool {
	return s.Layout == r.layout || s.Layout == "" && s.ID != ""
}

// rowsOf returns the places of a submission's students, or why there are none. It goes by the id.
// A Moodle team's number looks like a participant's, so there the name must agree too.
func (r *roster) rowsOf(s *result.Submission) (places []int, whyNot string) {
	if !r.comesFrom(s) {
		return nil, fmt.Sprintf("the hand-in has no %s id", r.layout)
	}
	name, places := cmp.Or(s.Student, strings.TrimSuffix(s.Name, " ("+s.ID+")")), r.byID[strings.ToLower(s.ID)]
	mustAgree := r.layout == result.Moodle || s.Layout == ""
	if len(places) > 0 && (!mustAgree || r.students[places[0]].isCalled(name)) {
		return places, ""
	}
	switch team := essence(name); {
	case team != "" && len(r.spellings[team]) == 1:
		return r.byTeam[team], ""
	case team != "" && len(r.spellings[team]) > 1:
		return nil, "the sheet has several groups of nearly this name"
	case len(places) > 0 && !utf8.ValidString(r.students[places[0]].name):
		return nil, fmt.Sprintf("the name on line %d is not UTF-8; name the sheet's encoding with --encoding", r.students[places[0]].line)
	case len(places) > 0:
		other := r.students[places[0]]
		return nil, fmt.Sprintf("line %d has this number with the name %q, and no group has this name", other.line, other.name)
	case strings.HasPrefix(s.ID, "anon_"):
		return nil, "the download is anonymous; download it again once the grades are posted"
	}
	return nil, "the sheet has no row with this id"
}

func (s student) isCalled(name string) bool {
	return slices.ContainsFunc(s.aliases, func(alias string) bool {
		a, b := essence(alias), essence(name)
		if !utf8.ValidString(alias) { // a spreadsheet saved it in the system's encoding
			a, b = onlyASCII(a), onlyASCII(b)
		}
		return a == b && a != ""
	})
}

// essence is what is left of a name both in a sheet and in a file name, where an LMS drops or replaces punctuation.
func essence(name string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsSpace(char) || unicode.IsPunct(char) || strings.ContainsRune("<>|`", char) {
			return -1
		}
		return unicode.ToLower(char)
	}, norm.NFC.String(strings.ReplaceAll(name, "amp;", ""))) // Moodle writes a group's & as "&amp;", and drops the &
}

func onlyASCII(text string) string {
	return strings.Map(func(char rune) rune {
		if char >= utf8.RuneSelf {
			return -1
		}
		return char
	}, text)
}

func (s student) String() string { return nameWithID(s.name, s.id) }

func nameWithID(name, id string) string {
	if name == "" || name == id || id == "" || strings.HasSuffix(name, " ("+id+")") {
		return cmp.Or(name, id)
	}
	return name + " (" + id + ")"
}
