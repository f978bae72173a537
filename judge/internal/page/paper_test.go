package page_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"

	"example.com/boxjudge/judge/internal/judgetest"
)

// printed returns the text on paper, with a form feed after each sheet.
func (b tab) printed() string {
	b.t.Helper()
	judgetest.Need(b.t, "pdftotext")
	toText := exec.Command("pdftotext", "-", "-")
	toText.Stdin = bytes.NewReader(call(b, cdppage.PrintToPDF, cdppage.PrintToPDFParams{}).Data)
	text, err := toText.Output()
	if err != nil {
		b.t.Fatal(err)
	}
	return string(text)
}

func (b tab) expectPrinted(times map[string]int) {
	b.t.Helper()
	paper := b.printed()
	for text, want := range times {
		if got := strings.Count(paper, text); got != want {
			b.t.Errorf("%q is printed %d times; want %d", text, got, want)
		}
	}
}

func TestAnOpenStudentIsPrintedWholeAndOnce(t *testing.T) {
	b := newTab(t)
	b.open(classPage(wideClass(t, 8)))
	b.click(`a[href="#s8"]`)
	b.expect(`one("dialog").open`, "true")
	b.expectPrinted(map[string]int{"Student_7": 1, "Student_8": 0, "Scoreboard": 0, "A best answer": 9})
	b.expect(`shown("details[open]").length`, "0")
}

func TestPaperUnfoldsListsAndNamesTheFilter(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.click(".chart:nth-child(3) .bar")
	b.expectPrinted(map[string]int{"2 of 7 · Verdicts: WA extra-walks": 1, "student 10": 1})
}
