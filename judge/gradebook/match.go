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

// HandIn is what a download says of a submission.
type HandIn struct {
	Name, ID string
	result.Origin
}

// owner is the name of the student or the team, as the download has it.
func (h HandIn) owner() string { return cmp.Or(h.Student, strings.TrimSuffix(h.Name, " ("+h.ID+")")) }

// comesFrom reports whether the hand-in may be from an LMS. A report of release 1.0.0 has ids and no layout.
func (h HandIn) comesFrom(lms result.Layout) bool {
	return h.Layout == lms || h.Layout == "" && h.ID != ""
}

// matches says which rows of a sheet each hand-in belongs to. It grows with the class, and not with the sheet.
type matches struct {
	byID, byTeam map[string][]int // places among the hand-ins
	teams        []string         // for each hand-in, its team as the sheet spells it, if it is a team's
	whyNone      []string         // for each hand-in, why it has no row, if it has none
}

// match goes by the id. A Moodle team's number looks like a participant's, so there the name must agree too.
func (s *Sheet) match(class []HandIn, column int) (*matches, error) {
	lms := s.kind.layout
	if !slices.ContainsFunc(class, func(h HandIn) bool { return h.comesFrom(lms) }) {
		return nil, fmt.Errorf("this is a sheet of %s, and no submission in the report has an id from there; grade the download under its own file names", lms)
	}
	withID, spellings := s.lookUp(class, column)
	m := &matches{map[string][]int{}, map[string][]int{}, make([]string, len(class)), make([]string, len(class))}
	for i, h := range class {
		id, team := strings.ToLower(h.ID), essence(h.owner())
		switch row := withID[id]; {
		case !h.comesFrom(lms):
			m.whyNone[i] = fmt.Sprintf("the hand-in has no %s id", lms)
		case row != nil && (lms != result.Moodle && h.Layout != "" || row.isCalled(h.owner())):
			m.byID[id] = append(m.byID[id], i)
		case len(spellings[team]) == 1:
			m.byTeam[team], m.teams[i] = append(m.byTeam[team], i), spellings[team][0]
		case len(spellings[team]) > 1:
			m.whyNone[i] = "the sheet has several groups of nearly this name"
		case row != nil && !utf8.ValidString(row.name):
			m.whyNone[i] = fmt.Sprintf("the name on line %d is not UTF-8; name the sheet's encoding with --encoding", row.line)
		case row != nil:
			m.whyNone[i] = fmt.Sprintf("line %d has this number with the name %q, and no group has this name", row.line, row.name)
		case strings.HasPrefix(h.ID, "anon_"):
			m.whyNone[i] = "the download is anonymous; download it again once the grades are posted"
		default:
			m.whyNone[i] = "the sheet has no row with this id"
		}
	}
	return m, nil
}

// lookUp returns the first row that has each hand-in's id, and up to two spellings of each team that is named like a hand-in.
func (s *Sheet) lookUp(class []HandIn, column int) (withID map[string]*student, spellings map[string][]string) {
	withID, spellings = map[string]*student{}, map[string][]string{}
	for _, h := range class {
		withID[strings.ToLower(h.ID)], spellings[essence(h.owner())] = nil, nil
	}
	delete(spellings, "")
	for who := range s.students(column) {
		if row, wanted := withID[strings.ToLower(who.id)]; wanted && row == nil {
			withID[strings.ToLower(who.id)] = new(who)
		}
		for _, team := range who.teams {
			if known, wanted := spellings[essence(team)]; wanted && len(known) < 2 && !slices.Contains(known, team) {
				spellings[essence(team)] = append(known, team)
			}
		}
	}
	return withID, spellings
}

// of returns the places of a student's hand-ins.
func (m *matches) of(who student) []int {
	places := m.byID[strings.ToLower(who.id)]
	for _, team := range who.teams {
		if len(m.byTeam) > 0 {
			places = slices.Concat(places, m.byTeam[essence(team)])
		}
	}
	return places
}

// isCalled reports whether a download may have this name for the student.
func (s student) isCalled(name string) bool {
	aliases := []string{s.name, s.pseudonym}
	for _, team := range s.teams { // older releases of Moodle give each member a folder, called "TEAM-NAME"
		aliases = append(aliases, team+s.name, team+s.pseudonym)
	}
	return slices.ContainsFunc(aliases, func(alias string) bool {
		a, b := essence(alias), essence(name)
		if !utf8.ValidString(alias) { // a spreadsheet saved it in the system's encoding
			a, b = onlyASCII(a), onlyASCII(b)
		}
		return a == b && a != ""
	})
}

// isForCanvasTeam reports whether a hand-in with the student's id bears another name, as a team's
// does. A sheet and a download may put a student's names in different orders.
func (s student) isForCanvasTeam(h HandIn) bool {
	letters := func(name string) string {
		return string(slices.Sorted(slices.Values([]byte(onlyASCII(essence(name))))))
	}
	return h.Layout == result.Canvas && letters(h.owner()) != letters(s.name)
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
