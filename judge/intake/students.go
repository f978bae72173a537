package intake

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// lmsNames are the ways in which an LMS names a student's file or folder. The
// groups are the student, the LMS's number, and the file's own name.
var lmsNames = sync.OnceValue(func() (names struct{ moodle, canvas, canvasText, resubmitted *regexp.Regexp }) {
	names.moodle = regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)
	names.canvas = regexp.MustCompile(`^(.+?)(?:_LATE|_late)?_(\d+)_\d+_(.+)$`)
	names.canvasText = regexp.MustCompile(`^(.+?)(?:_LATE|_late)?_(\d+)_((?:text|link)\.html)$`)
	names.resubmitted = regexp.MustCompile(`-\d+(\.[^.]+)$`)
	return names
})

// owner is whose a file is, as the first part of its path says.
type owner struct{ name, id string }

// identify returns the file's owner and its path within the submission.
func identify(file File, fromCanvas bool) (owner, string) {
	top, rest, _ := strings.Cut(file.Path, "/")
	names := lmsNames()
	if m := names.moodle.FindStringSubmatch(top); m != nil {
		return owner{m[1], m[2]}, strings.Trim(m[3]+"/"+rest, "/")
	}
	if rest != "" || file.folder {
		return owner{name: top}, rest
	}
	if m := names.canvas.FindStringSubmatch(top); m != nil && fromCanvas {
		return owner{m[1], m[2]}, names.resubmitted.ReplaceAllString(m[3], "$1")
	}
	if m := names.canvasText.FindStringSubmatch(top); m != nil {
		return owner{m[1], m[2]}, m[3]
	}
	return owner{name: top}, top
}

// looksLikeCanvas tells a download from a class whose files share a prefix, as
// in hw_3_1_a.py and hw_3_1_b.py. That would read as one student with two programs.
func looksLikeCanvas(files []File) bool {
	students, kinds, count := map[string]bool{}, map[string]bool{}, 0
	for _, file := range files {
		if m := lmsNames().canvas.FindStringSubmatch(file.Path); m != nil && !strings.Contains(file.Path, "/") {
			students[m[1]], kinds[path.Ext(m[3])], count = true, true, count+1
		}
	}
	return len(students) > 1 || len(kinds) == count
}

func splitByStudent(files []File, className string) (students []Submission) {
	places, fromCanvas := map[owner]int{}, looksLikeCanvas(files)
	for _, file := range files {
		who, within := identify(file, fromCanvas)
		if _, known := places[who]; !known {
			places[who] = len(students)
			fullName := className + "/" + who.name
			if who.id != "" {
				fullName = who.name + " (" + who.id + ")"
			}
			students = append(students, Submission{Name: who.name, ID: who.id, fullName: fullName})
		}
		file.Path = within
		students[places[who]].files = append(students[places[who]].files, file)
	}
	return students
}

func fromLMS(s Submission) bool { return s.ID != "" }

// splitClass also splits what turns out to be an LMS download itself, such as a
// folder or a zip that lies beside a list of grades.
func splitClass(files []File, className string, inArchive bool) (students []Submission) {
	for _, s := range splitByStudent(unwrap(files, inArchive), className) {
		if inner := s.download(className); inner != nil {
			students = append(students, inner...)
		} else {
			students = append(students, s)
		}
	}
	return students
}

// download returns the students within s, if it holds several with LMS names. A
// student's own files can look like Canvas's, so those count only if nothing else is there.
func (s Submission) download(className string) []Submission {
	if fromLMS(s) {
		return nil
	}
	files, _ := s.Files() // grading reports any error
	students := splitByStudent(unwrap(files, false), className)
	named := len(slices.DeleteFunc(slices.Clone(students), func(s Submission) bool { return !fromLMS(s) }))
	fromMoodle := slices.ContainsFunc(files, func(f File) bool { return lmsNames().moodle.MatchString(f.Path) })
	if named < 2 || named < len(students) && !fromMoodle {
		return nil
	}
	return students
}

// unwrap removes a folder that holds the whole class. A lone folder could also
// be a class of one, so it goes only if LMS names show what it is, or if it is
// in an archive, where wrapping is the custom, and holds several entries.
func unwrap(files []File, inArchive bool) []File {
	const deepestWrapping = 3
	inner := files
	for depth := 0; depth <= deepestWrapping && len(inner) > 0; depth++ {
		students := splitByStudent(inner, "")
		if slices.ContainsFunc(students, fromLMS) || inArchive && len(students) > 1 {
			return inner
		}
		inner = insideLoneFolder(inner)
	}
	return files
}

// insideLoneFolder returns nothing unless all files lie in one folder.
func insideLoneFolder(files []File) (inner []File) {
	folder, _, _ := strings.Cut(files[0].Path, "/")
	for _, file := range files {
		top, rest, _ := strings.Cut(file.Path, "/")
		if top != folder || rest == "" && !file.folder {
			return nil
		}
		if file.Path = rest; rest != "" {
			inner = append(inner, file)
		}
	}
	return inner
}
