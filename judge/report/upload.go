package report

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
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/judge/savefile"
)

// zipEntry is a file of a zip.
type zipEntry struct {
	name  string
	write func(io.Writer) error
}

// upload names and writes a student's feedback as an LMS's bulk upload takes it.
// If the LMS could not deliver it, the entry has no name.
type upload func(g *Grading, s *record.Submission) zipEntry

func uploads() map[result.Layout]upload {
	return map[result.Layout]upload{result.Moodle: (*Grading).forMoodle, result.Canvas: (*Grading).forCanvas}
}

// HasBulkUpload reports whether we know how the class's LMS takes feedback in bulk.
func (g *Grading) HasBulkUpload() bool { return uploads()[g.Layout] != nil }

// WriteFeedbackZip writes the feedback of each student whose grading has ended, for the bulk upload
// of the class's LMS. Where there is none, the zip holds the pages of [Grading.WriteFeedback].
func (g *Grading) WriteFeedbackZip(w io.Writer) error {
	entries, _ := g.feedbackEntries()
	return writeZip(w, entries)
}

// Unreachable names the students whom the feedback zip leaves out, since their LMS could not deliver a file to them.
func (g *Grading) Unreachable() []string {
	_, names := g.feedbackEntries()
	return names
}

func (g *Grading) feedbackEntries() (entries []zipEntry, unreachable []string) {
	pages, upload, holders := PageNames(g.Students()), uploads()[g.Layout], map[string]int{}
	for _, s := range g.Submissions {
		holders[s.ID]++
	}
	for i := range g.Submissions {
		s, entry := &g.Submissions[i], zipEntry{}
		switch {
		case s.Verdict == nil:
			continue
		case upload == nil:
			entry = g.pageEntry(pages[i], s)
		case s.Layout == g.Layout && s.ID != "" && holders[s.ID] == 1: // a shared id would give one student another's feedback
			entry = upload(g, s)
		}
		if entry.name == "" {
			unreachable = append(unreachable, s.Name)
		} else {
			entries = append(entries, entry)
		}
	}
	return entries, unreachable
}

func (g *Grading) pageEntry(name string, s *record.Submission) zipEntry {
	return zipEntry{name, func(w io.Writer) error { return page.Student(w, &g.Setting, s, g.Reveal) }}
}

func (g *Grading) textEntry(name string, s *record.Submission) zipEntry {
	return zipEntry{name, func(w io.Writer) error { return page.StudentText(w, &g.Setting, s, g.Reveal) }}
}

// forMoodle names a student's page as Moodle's bulk upload expects. The student's name gets no
// underscores, since Moodle takes what follows the first for the participant's number.
func (g *Grading) forMoodle(s *record.Submission) zipEntry {
	name := cmp.Or(strings.TrimSpace(strings.ReplaceAll(savefile.SafeName(s.Student), "_", " ")), "Student")
	return g.pageEntry(fmt.Sprintf("%s_%s_assignsubmission_file_feedback.html", name, s.ID), s)
}

// forCanvas names the feedback as a reply to one of the student's files. Canvas shows a reply under
// that file's name, so a source gets plain text, and an archive gets an archive.
func (g *Grading) forCanvas(s *record.Submission) zipEntry {
	if len(s.Attachments) == 0 {
		return zipEntry{}
	}
	isArchive := func(a result.Attachment) bool { return intake.IsArchive(a.Name) }
	place := slices.IndexFunc(s.Attachments, func(a result.Attachment) bool { return len(s.Files) > 0 && a.Name == s.Files[0] })
	if place < 0 {
		place = max(0, slices.IndexFunc(s.Attachments, isArchive))
	}
	stem := s.ID + "_" + s.Attachments[place].ID + "_feedback"
	if !strings.HasPrefix(s.ID, "anon_") {
		// Canvas takes the first two numbers between underscores for the ids, and a first part "anon" for no name.
		name := strings.ReplaceAll(savefile.SafeName(s.Student), "_", "")
		if strings.Trim(name, "0123456789") == "" || name == "anon" {
			name = "student" + name
		}
		stem = name + "_" + stem
	}
	if !isArchive(s.Attachments[place]) {
		return g.textEntry(stem+".txt", s)
	}
	return zipEntry{stem + ".zip", func(w io.Writer) error {
		return writeZip(w, []zipEntry{g.pageEntry("feedback.html", s), g.textEntry("feedback.txt", s)})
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
	return errors.Join(archive.SetComment(ZipComment), archive.Close())
}
