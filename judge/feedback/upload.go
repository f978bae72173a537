package feedback

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

// zipEntry is a file of a zip. It has no name if the LMS could not deliver it.
type zipEntry struct {
	name  string
	write func(io.Writer) error
}

// HasBulkUpload reports whether we know how an LMS takes feedback in bulk.
func HasBulkUpload(layout result.Layout) bool {
	return layout == result.Moodle || layout == result.Canvas
}

// WriteZip writes the feedback of each student whose grading has ended, for the bulk upload of the class's LMS. Where
// there is none, the zip holds their pages. It leaves out, and names, those to whom their LMS could not deliver a file.
func WriteZip(w io.Writer, layout result.Layout, class []*result.View) (unreachable []string, err error) {
	var students []Student
	var entries []zipEntry
	holders := map[string]int{}
	for _, v := range class {
		students = append(students, Student{v.Name, v.ID})
		holders[v.ID]++
	}
	for i, pageName := range PageNames(students) {
		v, entry := class[i], zipEntry{}
		switch {
		case v.Verdict == "":
			continue
		case !HasBulkUpload(layout):
			entry = pageEntry(pageName, v)
		case v.Layout != layout || v.ID == "" || holders[v.ID] > 1: // a shared id would give one student another's feedback
		case layout == result.Moodle:
			entry = forMoodle(v)
		default:
			entry = forCanvas(v)
		}
		if entry.name == "" {
			unreachable = append(unreachable, v.Name)
		} else {
			entries = append(entries, entry)
		}
	}
	return unreachable, writeZip(w, entries)
}

func pageEntry(name string, v *result.View) zipEntry {
	return zipEntry{name, func(w io.Writer) error { return WritePage(w, v) }}
}

func textEntry(name string, v *result.View) zipEntry {
	return zipEntry{name, func(w io.Writer) error { return writeText(w, v) }}
}

// forMoodle names a student's page as Moodle's bulk upload expects. The student's name gets no
// underscores, since Moodle takes what follows the first for the participant's number.
func forMoodle(v *result.View) zipEntry {
	name := cmp.Or(strings.TrimSpace(strings.ReplaceAll(output.SafeName(v.Student), "_", " ")), "Student")
	return pageEntry(fmt.Sprintf("%s_%s_assignsubmission_file_feedback.html", name, v.ID), v)
}

// forCanvas names the feedback as a reply to one of the student's files. Canvas shows a reply under
// that file's name, so a source gets plain text, and an archive gets an archive.
func forCanvas(v *result.View) zipEntry {
	if len(v.Attachments) == 0 {
		return zipEntry{}
	}
	isArchive := func(a result.Attachment) bool { return intake.IsArchive(a.Name) }
	place := slices.IndexFunc(v.Attachments, func(a result.Attachment) bool { return len(v.Files) > 0 && a.Name == v.Files[0] })
	if place < 0 {
		place = max(0, slices.IndexFunc(v.Attachments, isArchive))
	}
	stem := v.ID + "_" + v.Attachments[place].ID + "_feedback"
	if !strings.HasPrefix(v.ID, "anon_") {
		// Canvas takes the first two numbers between underscores for the ids, and a first part "anon" for no name.
		name := strings.ReplaceAll(output.SafeName(v.Student), "_", "")
		if strings.Trim(name, "0123456789") == "" || name == "anon" {
			name = "student" + name
		}
		stem = name + "_" + stem
	}
	if !isArchive(v.Attachments[place]) {
		return textEntry(stem+".txt", v)
	}
	return zipEntry{stem + ".zip", func(w io.Writer) error {
		return writeZip(w, []zipEntry{pageEntry("feedback.html", v), textEntry("feedback.txt", v)})
	}}
}

func writeZip(w io.Writer, entries []zipEntry) error {
	archive := zip.NewWriter(w)
	for _, entry := range entries {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: entry.name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			err = entry.write(file)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(archive.SetComment(output.FeedbackZipComment), archive.Close())
}
