package intake

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// settleCanvas decides which names are really Canvas's, and where their parts divide. Canvas names a file STUDENT_USERID_ATTACHMENTID_NAME,
// but ordinary names can look the same, the student's part may end in a number, and the file's may start with one.
func settleCanvas(labels []label, forced bool) {
	settleTeamNumbers(lmsLabels(labels))
	if forced {
		return
	}
	dropImpossibleNames(lmsLabels(labels))
	fitting, entries := lmsLabels(labels), map[string]bool{}
	for _, l := range labels {
		entries[topOf(l.entry)] = true
	}
	// The class could be plain, with names such as hw_3_1_a.py, unless some name has a mark that only
	// Canvas writes, or the students' parts differ and the numbers are large.
	guessed := !slices.ContainsFunc(fitting, func(l *label) bool {
		return l.late || l.typed || l.name == "" || !strings.EqualFold(l.name, fitting[0].name) && !isSmall(l.attachment)
	})
	for _, l := range fitting {
		if l.guessed = guessed; 2*len(fitting) <= len(entries) {
			*l = plainLabel(l.entry)
		}
	}
}

// dropImpossibleNames relabels as plain the names that Canvas cannot have written. It never
// repeats an attachment id, and never gives one user id two names.
func dropImpossibleNames(labels []*label) {
	attachments, names := map[string]int{}, map[string]map[string]bool{}
	for _, l := range labels {
		if attachments[l.attachment]++; names[l.id] == nil {
			names[l.id] = map[string]bool{}
		}
		names[l.id][l.name] = true
	}
	for _, l := range labels {
		if !l.typed && attachments[l.attachment] > 1 || len(names[l.id]) > 1 {
			*l = plainLabel(l.entry)
		}
	}
}

// settleTeamNumbers decides whether team_1_101_9001_main.c is main.c of "team_1", or 9001_main.c of "team".
// The attachment ids of one download lie close together, so names that fit only one way decide it.
func settleTeamNumbers(labels []*label) {
	anotherNumber := regexp.MustCompile(`(?s)^(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	unclear := func(l *label) bool { return !l.late && l.name != "" && anotherNumber.MatchString(l.Path) }
	sure := slices.IndexFunc(labels, func(l *label) bool { return !l.typed && !unclear(l) })
	distance := func(id string) float64 { return math.Abs(float64(number(id) - number(labels[sure].attachment))) }
	for _, l := range labels {
		if !unclear(l) {
			continue
		}
		match := anotherNumber.FindStringSubmatch(l.Path)
		isTeam := isSmall(l.id) && (match[1] == "" || len(match[1]) > len(l.id))
		if sure >= 0 && match[1] != "" {
			isTeam = distance(match[1]) < distance(l.attachment)
		}
		if isTeam {
			l.name, l.id, l.attachment, l.Path, l.typed = l.name+"_"+l.id, l.attachment, match[1], match[2], match[1] == ""
		}
	}
}

// isSmall is true of the numbers that people give to teams and exercises. Canvas's ids seldom are.
func isSmall(digits string) bool { return len(digits) <= 2 }

func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64) // no digits give zero, and too many the largest number
	return n
}

// repeatSuffix is what Canvas puts before the extension of a name that the student has used before.
var repeatSuffix = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(.+?)-(?:\d\d?|([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}))((?:\.[[:alpha:]][[:alnum:]]*)*(?:\.[[:alnum:]]*)?)$`)
})

// restoreNames takes Canvas's suffixes off one student's files. Files that then
// have one name are attempts, and only the latest is kept. A student's own
// numbering stays: a name that another file mentions, or part-1.c beside part-2.c.
func restoreNames(uploads []label) (kept []label, attempts int) {
	slices.SortStableFunc(uploads, func(a, b label) int { return cmp.Compare(number(a.attachment), number(b.attachment)) })
	mentioned, versions := sync.OnceValue(func() map[string]bool { return mentionedStems(uploads) }), map[string][]label{}
	for _, l := range uploads {
		name := repeatSuffix().ReplaceAllString(l.Path, "$1$3")
		if name != l.Path && mentioned()[stemOf(l.Path)] {
			name = l.Path
		}
		versions[name] = append(versions[name], l)
	}
	for name, group := range versions {
		latest := group[len(group)-1]
		areAttempts := slices.ContainsFunc(group, func(l label) bool {
			return l.Path == name || l.late != latest.late || repeatSuffix().FindStringSubmatch(l.Path)[2] != ""
		})
		looksLikeCanvas := !latest.guessed || latest.Path != name && !isSmall(latest.attachment)
		if len(group) == 1 || areAttempts && looksLikeCanvas {
			latest.Path, attempts = name, max(attempts, len(group))
			group = []label{latest}
		}
		kept = append(kept, group...)
	}
	slices.SortFunc(kept, func(a, b label) int { return strings.Compare(a.entry.Path, b.entry.Path) })
	return kept, attempts
}

// mentionedStems finds the numbered names that the files have in quotes, as in an #include.
func mentionedStems(uploads []label) map[string]bool {
	stems, quoted := map[string]bool{}, regexp.MustCompile(`["'</\\]([^"'<>/\\\n]+-\d\d?(?:\.\w+)?)["'>]`)
	for _, l := range uploads[:min(len(uploads), maxSourceFiles)] {
		if !l.isRegular() || l.Size > maxSourceBytes || IsArchive(l.Path) {
			continue
		}
		content, _ := l.Read(l.Size) // grading reports any error
		for _, match := range quoted.FindAllSubmatch(content, -1) {
			stems[stemOf(string(match[1]))] = true
		}
	}
	return stems
}

func stemOf(name string) string { return strings.ToLower(withoutExtension(name)) }
