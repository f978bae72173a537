package report

import (
	"io"
	"os"
	"path/filepath"

	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/savefile"
)

// PageNames returns the file name of each student's page.
func PageNames(class []Student) []string {
	names := FileNames(class)
	for i := range names {
		names[i] += string(HTML)
	}
	return names
}

// WriteFeedback writes a page into dir for each student whose grading has ended. [page.Student] says what it holds.
func (g *Grading) WriteFeedback(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i, name := range PageNames(g.Students()) {
		r := &g.Submissions[i]
		if r.Verdict == nil {
			continue
		}
		err := savefile.Write(filepath.Join(dir, name), func(w io.Writer) error {
			return page.Student(w, &g.Setting, r, g.Reveal)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
