package page_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
)

const (
	currentMove = `shown("[type=number]")[0].value`
	panes       = `all(".pane :is(h4, .status)")`
)

// longestCase returns a case of just that maze of the standard suite whose answer is longest.
func longestCase(t *testing.T) *cases.Case {
	t.Helper()
	var longest reference.Solved
	for _, c := range standardSuite(t).Cases() {
		for _, solved := range c.Mazes {
			if solved.Optimum.Length() > longest.Optimum.Length() {
				longest = solved
			}
		}
	}
	c, _ := cases.NewCase("long", longest.Maze)
	return &c
}

func checkingPage(results ...checker.Result) func(io.Writer) error {
	checking := result.NewChecking("1.1.0")
	for _, r := range results {
		checking.Add(&r)
	}
	return func(w io.Writer) error { return page.Checking(w, checking) }
}

func TestReplayOpensWhereALongAnswerGoesWrong(t *testing.T) {
	b, c := newTab(t), longestCase(t)
	best := canonical(c)
	walk := 1500 + strings.IndexAny(best[1500:], "ns")
	stepBackAndForth := map[byte]string{'n': "sn", 's': "ns"}[best[walk]]
	b.open(checkingPage(checker.CheckAnswer(c.Mazes[0], best[:walk+1]+stepBackAndForth+best[walk+1:])))
	fork := fmt.Sprint(walk + 2)
	b.expect(`[`+currentMove+`, all(".control.bad"), shown(".ring").length, all(".moves")[1].length]`, fmt.Sprint(fork, ",First wrong move: ", fork, ",2,", len(best)))
	b.expect(`new Set(shown(".board .player").map((player) => player.style.transform)).size`, "2")
	b.expect(`[onScreen(".controls"), onScreen(".board"), shown(".numbers")[0].lastChild.textContent]`, "true,true,20")

	b.enter("[type=number]", "7")
	b.expect(`[one("[type=range]").value, shown(".ring").length]`, "7,0")
	b.click(".control.bad")
	b.expect(currentMove, fork)

	b.asPhone()
	b.get(`one(".replay").scrollIntoView()`)
	b.expect(`[box(".board").width > 220, [".controls", ".board", ".pane + .pane .board"].every(onScreen), document.documentElement.scrollWidth]`, "true,true,375")
	b.expect(`shown("button").every((button) => Math.min(button.offsetWidth, button.offsetHeight) >= 44)`, "true")
}

func TestReplayControlsStayPutAndKeysKeepWorking(t *testing.T) {
	b := newTab(t)
	b.open(studentPage(fixture(t), needlessWalks, false))
	b.asPhone()
	b.expect(`(() => {
		const places = new Set(), next = shown("[aria-label='One move on']")[0];
		one("[aria-label='To the start']").click();
		for (let i = 0; i < 10; i++, next.click()) places.add(JSON.stringify(next.getBoundingClientRect()));
		return [places.size, `+currentMove+`];
	})()`, "1,9")

	b.click("[aria-label='One move back']")
	b.press(kb.ArrowLeft)
	b.expect(currentMove, "7")
	b.get(`window.setInterval = () => 1`) // so that Play stands still
	b.click(".board")
	b.press(" ")
	b.expect(`[all(".main"), `+currentMove+`]`, "Pause,7")
	b.press(kb.Home, kb.ArrowRight)
	b.expect(`[all(".main"), `+currentMove+`]`, "Play,1")
}

func TestReplayOfAnIllegalMove(t *testing.T) {
	b := newTab(t)
	b.open(studentPage(fixture(t), illegalMove, false))
	b.expect(`[`+currentMove+`, shown(".cross").length, all(".pane b")]`, "3,1,move 3 is illegal,3 pushes and 4 walks")
	b.click(".main")
	b.expect(`[all(".main"), all(".status")]`, "Play,✕ Stopped after 1 push and 1 walk,The box is on the target.")
}

func TestAnswersThatWereNotReadAreNotCalledMissing(t *testing.T) {
	b, c := newTab(t), longestCase(t)
	result, _ := checker.CheckOutput(c.Optima(), strings.NewReader("Maze 1\n"+canonical(c)), nil)
	b.open(checkingPage(result))
	b.expect(`[all(".headline"), all("dd"), all(".pane h4 span")]`, `The line before an answer is wrong.,"Maze #1","Maze 1",A best answer`)
}
