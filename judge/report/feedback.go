package report

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/boxjudge/judge/record"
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

// WriteFeedback writes a page into dir for each student whose grading has ended. It holds
// nothing of other students, and nothing of a hidden group but its verdict and hint.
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
			return writePage(w, 1, func(p *page) { g.studentPage(p, r) })
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *Grading) studentPage(p *page, r *record.Submission) {
	board := newBoardView(&g.Setting)
	// With the seed a student could generate the hidden mazes.
	board.Setting = fmt.Sprintf("suite %s, isolation %s", g.Suite, g.Isolation)
	board.Rows = []rowView{p.row(r, student)}
	for i := range board.Groups {
		if i >= len(r.Groups) || r.Groups[i].Outcome().Accepted() {
			board.Groups[i].Hint = ""
		}
	}
	p.Title, p.Student = r.Name, &board
}
