package page_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boxjudge/judge/internal/judgetest"
)

const allMoves = `shown("[type=number]").map((box) => box.value)`

func (b tab) focus(selector string) {
	b.t.Helper()
	b.get("shown(" + literal(selector) + ")[0].focus()")
}

// pressSpace sends the character with the key, as a keyboard does, so that a page can keep it from scrolling.
func (b tab) pressSpace() {
	b.t.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: " ", Code: "Space", Text: " ", WindowsVirtualKeyCode: ' '})
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: " ", Code: "Space", WindowsVirtualKeyCode: ' '})
}

func TestKeysGoToTheReplayThatWasOpened(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.click(`a[href="#s3/3"]`)
	b.expect(allMoves, "3,6")
	b.press(kb.ArrowLeft)
	b.expect(allMoves, "3,5")

	b.click(`details[data-group="2"] summary`)
	b.expect(allMoves, "3,3,5")
	b.press(kb.Home)
	b.expect(allMoves, "3,0,5")
}

func TestAFocusedControlKeepsItsKeys(t *testing.T) {
	b := newTab(t)
	b.open(studentPage(fixture(t), needlessWalks, false))
	b.press(kb.ArrowLeft)
	b.expect(currentMove, "5")
	b.focus("[aria-label='To the end']")
	b.pressSpace()
	b.expect(`[all(".main"), `+currentMove+`]`, "Play,9")
	b.focus(".file pre")
	b.press(kb.ArrowLeft, kb.Home)
	b.expect(currentMove, "9")

	b.click("[type=number]")
	b.press("2", kb.ArrowRight)
	b.expect(currentMove, "3")
	b.click("[type=number]")
	b.press("7", kb.Enter, kb.ArrowRight)
	b.expect(currentMove, "8")

	b.open(classPage(fixture(t)))
	b.focus("th.points span")
	before := b.get("scrollY")
	b.pressSpace()
	b.expect(`[`+scores+`, scrollY]`, "–,0,0,1,2.5,3,4.5,"+before)
}

func TestTheHandoutScrollsPastItsReplaysAndPlaysTheChosenLevel(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	b.get(`one(".replay").scrollIntoView()`)
	b.press(kb.End)
	b.expect(`[scrollY + innerHeight >= document.documentElement.scrollHeight - 1, `+currentMove+`]`, "true,0")

	b.focus("#play select")
	b.press(kb.ArrowDown, kb.ArrowRight)
	b.expect(`[one("#play select").selectedIndex, all("#play .moves")]`, "1,E")
}

func TestClosingAStudentReturnsToTheirRow(t *testing.T) {
	b := newTab(t)
	b.open(classPage(wideClass(t, 22)))
	const link = `td:first-child a[href="#s30"]`
	for _, closeDialog := range []func(){func() { b.press(kb.Escape) }, func() { b.click(".close") }, func() { b.get("history.back()") }} {
		b.click(link)
		b.expect(`one("dialog").open`, "true")
		before := b.get("scrollY")
		closeDialog()
		b.expect(`[location.hash, document.activeElement.matches(`+literal(link)+`), scrollY]`, ",true,"+before)
	}

	b.click(link)
	b.expect(`[one("dialog").open, location.hash]`, "true,#s30")
	b.get("scrollTo(0, 0)")
	b.do(chromedp.Reload())
	b.click(".close")
	const isClear = `document.activeElement.getBoundingClientRect().top >= box("th").bottom`
	b.expect(`[document.activeElement.hash, onScreen(":focus"), `+isClear+`]`, "#s30,true,true")
	b.expect(`shown("td:first-child a").reverse().every((link) => (link.focus(), `+isClear+`))`, "true")
}
