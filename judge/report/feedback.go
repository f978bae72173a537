package report

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/savefile"
)

// PrepareFeedback makes the folder for [Grading.WriteFeedback], and checks that it can be written.
func PrepareFeedback(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot write feedback: %w", err)
	}
	return savefile.Check(filepath.Join(dir, "feedback.html"))
}

// WriteFeedback writes a page for each student into dir. It holds nothing of
// other students, and nothing of a hidden group but its verdict and hint.
func (g *Grading) WriteFeedback(dir string) error {
	names := savefile.Names{}
	for i := range g.Submissions {
		r := &g.Submissions[i]
		err := savefile.Write(filepath.Join(dir, names.For(r.Name)+string(HTML)), func(w io.Writer) error {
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
