package page_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/export"
	"example.com/boxjudge/judge/internal/judgetest"
)

const handoutSuite = `name: week-3
limits: {time: 1500ms}
languages: {python: {time_factor: 5}}
groups:
- {name: first, points: 1, cases: [{name: corner, maze: "#..#\nSB..\n...T"}]}
- {name: "</script>", points: 2, cases: [{name: line, maze: SB.T}, {name: shut, maze: "SB#T"}]}
- {name: last, points: 3, cases: [{name: back, maze: "T.BS"}]}
- {name: extra, points: 5, bonus: true, limits: {size: 30}, cases: [{name: wide, maze: "SB....................T"}]}
- {name: secret, points: 4, hidden: true, hint: a private hint, cases: [{name: classified, maze: "SB......T\n#.#.#.#.#"}]}
`

// exportHandout returns the folder of a suite's handout.
func exportHandout(t *testing.T, suite *cases.Suite) string {
	t.Helper()
	dir := t.TempDir()
	handout, err := export.New(t.Context(), suite, "handout", export.Options{})
	if err == nil {
		err = handout.Write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func (b tab) openHandout(suite *cases.Suite) (dir string) {
	b.t.Helper()
	dir = exportHandout(b.t, suite)
	b.do(chromedp.Navigate("file://" + filepath.Join(dir, "index.html")))
	return dir
}

func TestHandoutHoldsNothingHidden(t *testing.T) {
	files := os.DirFS(exportHandout(t, judgetest.Suite(t, handoutSuite)))
	inputs, _ := fs.Glob(files, "cases/*.in")
	if diff := cmp.Diff([]string{"cases/extra-wide.in", "cases/first-corner.in", "cases/last-back.in", "cases/script--line.in", "cases/script--shut.in"}, inputs); diff != "" {
		t.Error(diff)
	}
	for _, name := range []string{"index.html", "all.in"} {
		text, err := fs.ReadFile(files, name)
		for _, secret := range []string{"classified", "SB......T", "#.#.", `"EEEEEEE"`, "private hint"} {
			if strings.Contains(string(text), secret) || !strings.Contains(string(text), "T.BS") {
				t.Errorf("%s has %q, or lacks an open maze: %v", name, secret, err)
			}
		}
	}
}

func TestHandoutStatesTheProblem(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	b.expect(`all("#grading tr").filter((row) => /^(extra|secret|In all)/.test(row))`, "extra open 5 on top, as a bonus,secret hidden 4,In all 10")
	b.expect(`all(".limits tr").find((row) => row.startsWith("python"))`, "python 7.5 s 416 MiB")
	b.expect(`[all("#problem h2"), all("#sample .pane h4")]`, "Input,Output,Maze #1 3 pushes and 4 walks")
	b.asPhone()
	b.expect("document.documentElement.scrollWidth", "375")

	b.openHandout(judgetest.Suite(t, "groups: [{name: all, hidden: true, cases: [{maze: SB.T}]}]"))
	b.expect(`all("nav a")`, "Problem,Limits and points")
}

func TestHandoutGame(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	const state = `all("#play :is(.tally, .least, .moves, .message)")`
	b.click("#play .player")
	b.press(kb.ArrowUp, kb.ArrowRight, kb.ArrowUp, kb.ArrowRight, kb.ArrowDown, kb.ArrowLeft, kb.ArrowDown, kb.ArrowRight)
	b.expect(state, "3 pushes and 4 walks,3 pushes and 4 walks,That is a best answer.,EneSwsE")
	b.press(kb.Backspace, kb.ArrowLeft, kb.ArrowRight, kb.ArrowRight)
	b.expect(state, "3 pushes and 6 walks,3 pushes and 4 walks,You have the fewest pushes, but fewer walks would do.,EneSwsweE")

	b.asPhone()
	b.click("[data-key=Home]")
	at := evaluate[[2]float64](b, `one(".stage").scrollIntoView(); const r = box("#play .target"); [r.x + r.width / 2, r.y]`)
	b.do(chromedp.TapXY(at[0], at[1]))
	b.expect(state, "1 push and 0 walks,3 pushes and 4 walks,,E")
}

func TestHandoutSelfCheck(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	const groups = `all(".verdicts .badge")`
	b.enter("#self-check li:nth-child(2) select", "python")
	b.expect(`all(".commands pre")`, "Get-Content all.in | py solution.py > out.txt,py solution.py < all.in > out.txt,python3 solution.py < all.in > out.txt")

	const output = "Maze #1\r\nseennwSwsEE\r\nMaze #2\r\nEE\r\nMaze #3\r\nImpossible\r\nMaze #4\r\nWW\r\n"
	asPowerShellWrites, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(output)
	dir := judgetest.Files{"out.txt": asPowerShellWrites, "empty.txt": ""}.Write(t)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{filepath.Join(dir, "out.txt")}))
	b.expect(groups, "WA extra-walks,PE bad-answer,passed")
	b.expect(`all(".verdicts .pane h4")`, "Your answer 3 pushes and 8 walks,A best answer 3 pushes and 4 walks")
	b.expect(`[one(".verdicts pre").textContent, all(".verdicts .file button")]`, "3 4\n#..#\nSB..\n...T\n0 0\n,Copy,Download")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{filepath.Join(dir, "empty.txt")}))
	b.expect(`all(".verdicts")`, "empty.txt is empty: your program printed nothing.")

	b.get(`(() => { const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(["\ufeffMaze #1 EneSwsE Maze #2"], "out.txt"));
		one("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })) })()`)
	b.expect(groups, "passed,WA missing-answer,not checked")

	b.enter("#self-check select", "cases/last-back.in")
	b.enter("textarea", "Maze #1\nWW\n")
	b.expect(`[all(".verdicts h3"), all("[data-shell=cmd]")]`, `Every answer to cases/last-back.in is right.,py solution.py < last-back.in > out.txt`)
}
