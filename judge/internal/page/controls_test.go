package page_test

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/boxjudge/judge/internal/judgetest"
)

// leaveAndComeBack makes the browser load the page anew, and restore only its controls.
func (b tab) leaveAndComeBack() {
	b.t.Helper()
	b.get(`window.isOld = true`)
	b.do(chromedp.Navigate("about:blank"), chromedp.NavigateBack())
	b.expect(`window.isOld`, "undefined")
}

func (b tab) chooseFile(name, text string) {
	b.t.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{filepath.Join(judgetest.Files{name: text}.Write(b.t), name)}))
}

func TestTheScoreboardDoesWhatItsControlsShow(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.click(".chart:nth-child(3) .bar")
	b.click("[type=search]")
	b.press("1001")
	b.leaveAndComeBack()
	b.expect(`[one("[type=search]").value, `+scores+`, all("[role=status]")]`, "1001,3,1 of 7 · Verdicts: WA extra-walks · “1001”")

	b.click(".chart .bar")
	b.expect(`[one("[type=search]").value, `+scores+`]`, ",4.5")
}

func TestTheHandoutDoesWhatItsControlsShow(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	b.enter("#play select", "last, 1 × 4, 2 moves")
	b.enter("#self-check select", "cases/last-back.in")
	b.enter("#self-check li:nth-child(2) select", "java")
	b.click("textarea")
	b.press("Maze #1 WW")
	b.leaveAndComeBack()
	b.expect(`[all("#play .least"), all("[data-shell=unix]"), all(".verdicts h3")]`,
		"2 pushes and 0 walks,java Main < last-back.in > out.txt,Every answer to cases/last-back.in is right.")

	b.chooseFile("empty.txt", "")
	b.expect(`all(".verdicts")`, "empty.txt is empty: your program printed nothing.")
	b.enter("#self-check select", "all.in")
	b.expect(`[all(".verdicts"), one("textarea").value]`, "empty.txt is empty: your program printed nothing.,")
}

func TestSearchFindsWordsInAnyOrder(t *testing.T) {
	b, class := newTab(t), fixture(t)
	for i, name := range []string{"O'Brien, Seán", "Student-Łęcki A.", "王小明", "Student Student"} {
		class.Submissions[i].Name = name
	}
	b.open(classPage(class))
	for typed, found := range map[string]string{
		"sean obrien": "O'Brien, S", "o’brien": "O'Brien, S", "a. lecki,student": "Student-Łę", "小明 王": "王小明",
		"student student": "Student St", "1001 lecki": "Student-Łę",
	} {
		b.enter("[type=search]", typed)
		b.expect(`[`+names+`, all(".nobody")]`, found+",")
	}
	b.enter("[type=search]", "nobody")
	b.expect(`[`+names+`, all(".nobody")]`, ",Nothing matches. Try fewer letters, or another filter.")
}
