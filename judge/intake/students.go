package intake

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// split lists the students in the files of a class's folder or archive.
func (c *Class) split(files []File, className string, inArchive bool) (students []Submission, err error) {
	forced := c.options.Layout
	labels, skipped := unwrap(files, forced, inArchive)
	c.Skipped = append(c.Skipped, skipped...)
	for _, s := range groupByStudent(labels, className) {
		if inner := c.downloadIn(s, className); inner != nil {
			students = append(students, inner...)
		} else {
			students = append(students, s)
		}
	}
	switch {
	case len(students) == 0 && len(skipped) > 0:
		return nil, fmt.Errorf("it holds no submissions, only %s", safetext.Clip(strings.Join(skipped, ", "), 400))
	case len(students) == 0:
		return nil, errors.New("it holds no submissions")
	case forced != "" && !slices.ContainsFunc(students, func(s Submission) bool { return s.Layout == forced }):
		return nil, fmt.Errorf("none of its names fits the layout %s; the first is %q", forced, showable(students[0].Name))
	}
	return students, nil
}

// unwrap labels the files of a class, and looks through any folder that wraps them all. A lone folder could also be the only student. So
// it counts as wrapping only if the names within are an LMS's, or if it is in an archive and holds several entries.
// It also returns the names that get no row.
func unwrap(files []File, forced result.Layout, inArchive bool) (labels []label, skipped []string) {
	const deepestWrapping = 3
	var outside []string
	for inner, depth := files, 0; depth <= deepestWrapping && len(inner) > 0; depth++ {
		kept := withoutNobodys(inner)
		found := labelAll(kept, forced)
		joinBackups(found)
		outside = append(outside, withoutRows(inner, found)...)
		several := slices.ContainsFunc(found, func(l label) bool { return l.name != found[0].name })
		if slices.ContainsFunc(found, label.fromLMS) || inArchive && several {
			return found, outside
		}
		if inner = insideLoneFolder(kept); depth == 0 {
			labels, skipped = found, outside
		}
	}
	return labels, skipped
}

// insideLoneFolder returns the files with paths relative to the one folder
// that holds them all, or nil if there is no such folder.
func insideLoneFolder(files []File) (inner []File) {
	for _, file := range files {
		top, rest, _ := strings.Cut(file.Path, "/")
		if top != topOf(files[0]) || rest == "" && !file.folder {
			return nil
		}
		if file.Path = rest; rest != "" {
			inner = append(inner, file)
		}
	}
	return inner
}

// downloadIn returns the students within s, if it is an LMS download itself, such
// as a folder or a zip that lies beside a list of grades. A student's own files
// can look like Canvas's, so those count only if nothing else is there.
func (c *Class) downloadIn(s Submission, className string) []Submission {
	if s.Layout != result.Plain || c.options.Layout == result.Plain {
		return nil
	}
	files := s.files
	if len(files) == 1 && strings.EqualFold(path.Ext(files[0].Path), ".zip") {
		s.encoding = c.options.Encoding
		files, _ = s.Files() // grading reports any error
	}
	labels, skipped := unwrap(files, c.options.Layout, false)
	students := groupByStudent(labels, className)
	named := matching(students, func(s Submission) bool { return s.Layout != result.Plain })
	if len(named) < 2 || len(named) < len(students) && named[0].Layout == result.Canvas {
		return nil
	}
	c.Skipped = append(c.Skipped, skipped...)
	return students
}

// groupByStudent makes a submission of each attempt. It takes two files for one
// student's only if both the id and the name agree.
func groupByStudent(labels []label, className string) (students []Submission) {
	type attempt struct {
		layout         result.Layout
		name, id, time string
	}
	places, groups := map[attempt]int{}, [][]label{}
	for _, l := range labels {
		key := attempt{l.layout, l.name, l.id, l.time}
		if _, known := places[key]; !known {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], l)
	}
	for _, group := range groups {
		students = append(students, newSubmission(group, className))
	}
	return students
}

func newSubmission(labels []label, className string) Submission {
	first := labels[0]
	s := Submission{Name: cmp.Or(first.name, first.id), ID: showable(first.id), Origin: result.Origin{Layout: first.layout}, Time: first.when}
	if !s.Time.IsZero() {
		s.order = s.Time.Unix()
	}
	if s.fullName = className + "/" + s.Name; first.fromLMS() {
		s.Student = showable(first.name)
	}
	if s.ID != "" {
		s.fullName = s.Name + " (" + s.ID + ")"
	}
	for _, l := range labels {
		s.typed, s.typedText = s.typed || l.typed, s.typedText || l.typed && !l.onlyReceipt && l.Size > 0
		s.Late, s.order = s.Late || l.late, max(s.order, number(l.attachment))
	}
	uploads := matching(labels, func(l label) bool { return !l.typed && l.Path != "" })
	if first.layout == result.Canvas {
		if uploads, s.Attempts = restoreNames(uploads); s.Attempts == 1 {
			s.Attempts = 0
		}
	}
	s.guessed = first.guessed && len(uploads) > 1
	for _, l := range uploads {
		if s.files = append(s.files, l.File); l.attachment != "" {
			s.Attachments = append(s.Attachments, result.Attachment{ID: l.attachment, Name: showable(l.Path)})
		}
	}
	return s
}

// latestAttempts keeps one submission for each student whom an LMS names. Moodle
// does not date its folders, so two downloads that both have a student give two rows.
func latestAttempts(all []Submission) (latest []Submission) {
	type student struct {
		layout   result.Layout
		id, name string
	}
	places := map[student]int{}
	for _, s := range all {
		who := student{s.Layout, s.ID, s.Student}
		if place, known := places[who]; known && s.ID != "" && s.Layout != result.Moodle {
			latest[place] = later(latest[place], s)
		} else {
			places[who], latest = len(latest), append(latest, s)
		}
	}
	return latest
}

// later returns the later of a student's two attempts. If their times are unknown, the result has no files and says why.
func later(a, b Submission) Submission {
	if a.order == b.order && a.order != 0 {
		return a // one attempt, in two downloads
	}
	if a.order > b.order {
		a, b = b, a
	}
	b.Attempts = max(a.Attempts, 1) + max(b.Attempts, 1)
	b.earlier = matching(slices.Concat(b.earlier, a.earlier, a.files), func(old File) bool {
		return old.hasContent() && !slices.ContainsFunc(b.files, func(f File) bool { return f.Path == old.Path })
	})
	if a.order == 0 {
		b.order, b.Time, b.files = 0, time.Time{}, nil
		b.refusal = unreadablef("the names do not show which attempt is the latest; grade that one by itself")
	}
	return b
}
