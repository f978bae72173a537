package intake

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/boxjudge/judge/result"
)

// layoutRow describes one LMS's downloads.
type layoutRow struct {
	layout result.Layout
	// names match the first part of a path. Their groups fill the fields of a [label], and
	// "typed" matches a file that holds what the student typed into the LMS.
	names []*regexp.Regexp
	// flat is set if the LMS makes no folders.
	flat bool
	// contents is the name of the download's own list of contents, if it has one.
	contents string
	// settle decides what no name shows by itself. It is given the labels of a whole class.
	settle func(labels []label, forced bool)
}

// layouts are tried in this order. Canvas is last, since ordinary names can look like its own.
var layouts = sync.OnceValue(func() []layoutRow {
	compile := func(patterns ...string) (compiled []*regexp.Regexp) {
		for _, pattern := range patterns {
			compiled = append(compiled, regexp.MustCompile(`(?s)^`+pattern+`$`))
		}
		return compiled
	}
	const (
		moodleStudent = `(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_` // the default team has no number
		dateAndTime   = `(?:\d{4}-\d\d-\d\d|[^-]*\d{4}[^-]*?) \d\d?[:_h]?\d\d[^-\d]{0,6}?`
		canvasFile    = `_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))`
	)
	return []layoutRow{
		{layout: result.Moodle, names: compile(moodleStudent + `[a-z\d]+_?(?P<file>.*)`), settle: settleMoodle},
		{
			layout: result.Blackboard, flat: true, settle: settleBlackboard,
			names: compile(`(?P<name>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|(?P<typed>\.txt))`),
		},
		{
			layout: result.Brightspace, contents: "index.html", settle: settleBrightspace,
			names: compile(`(?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<time>` + dateAndTime + `)(?: - (?P<file>.+))?`),
		},
		{
			layout: result.Canvas, flat: true, settle: settleCanvas,
			names: compile(
				`(?P<late>LATE_)?(?P<id>anon_[[:alnum:]]{5})`+canvasFile,
				`(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+)`+canvasFile,
			),
		},
	}
})

// label is a file with what its name says about it.
type label struct {
	File       // with its path within the submission
	entry File // as it is in the class

	layout      result.Layout
	name, id    string
	time        string    // of the attempt, as the LMS wrote it
	when        time.Time // the same; zero if it cannot be read
	attachment  string
	late, typed bool
	onlyReceipt bool // it is not known to hold any typed text
	guessed     bool // the class could also be plain
}

func plainLabel(entry File) label {
	top, rest, _ := strings.Cut(entry.Path, "/")
	l := label{File: entry, entry: entry, layout: result.Plain, name: top}
	if rest != "" || entry.folder {
		l.Path = rest
	}
	return l
}

// read labels a file by the row's patterns. A name that fits none gets a plain label.
func (row layoutRow) read(entry File) label {
	top, rest, _ := strings.Cut(entry.Path, "/")
	for _, pattern := range row.names {
		match := pattern.FindStringSubmatch(top)
		if match == nil || row.flat && (rest != "" || entry.folder) {
			continue
		}
		group := func(name string) string {
			if i := pattern.SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		l := label{
			File: entry, entry: entry, layout: row.layout, name: group("name"), id: group("id"), time: group("time"),
			attachment: group("attachment"), late: group("late") != "", typed: group("typed") != "",
		}
		l.Path = strings.Trim(group("file")+"/"+rest, "/")
		return l
	}
	return plainLabel(entry)
}

// labelAll labels the files by the first layout that fits any of them, or by the forced one.
func labelAll(entries []File, forced result.Layout) []label {
	labels := make([]label, len(entries))
	for _, row := range layouts() {
		if forced != "" && forced != row.layout {
			continue
		}
		for i, entry := range entries {
			labels[i] = row.read(entry)
		}
		if row.settle(labels, forced != ""); slices.ContainsFunc(labels, label.fromLMS) {
			return slices.DeleteFunc(labels, func(l label) bool { return l.entry.Path == row.contents })
		}
	}
	for i, entry := range entries {
		labels[i] = plainLabel(entry)
	}
	return labels
}

// isNamedByLMS reports whether a name is one that only an LMS would write, so that it shows a student.
func isNamedByLMS(entry File) bool {
	return slices.ContainsFunc(layouts(), func(row layoutRow) bool {
		l := row.read(entry)
		return l.fromLMS() && (l.attachment == "" || !isSmall(l.attachment))
	})
}

func (l label) fromLMS() bool { return l.layout != result.Plain }

// lmsLabels returns pointers to the labels that fit an LMS's layout, so that they can be changed in place.
func lmsLabels(labels []label) (fitting []*label) {
	for i := range labels {
		if labels[i].fromLMS() {
			fitting = append(fitting, &labels[i])
		}
	}
	return fitting
}
