package page_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/internal/judgetest"
)

const rightJoined = "Maze #1\nEneSwsE\n\nMaze #2\nEE\n\nMaze #3\nImpossible.\n\nMaze #4\nWW\n\n"

func TestHandoutStatesWhatGradingUses(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, `
limits: {time: 5s, wall: 1s, threads: 1, memory: 1GiB}
languages:
  c++: {dialect: gnu++11}
  python: {run: [/opt/bin/pypy3, "{source}"]}
  shell: {extensions: [.sh], run: [sh, "{source}"]}
groups:
- {name: short, cases: [{name: a.in, maze: SB.T}]}
- {name: long, hidden: true, limits: {time: 10s, size: 30}, cases: [{maze: SB.T}]}
`))
	b.expect(`all(".limits :is(h3, p, tr)").filter((row) => !/^(go|java|Language)/.test(row)).join("\n")`, `c, c++, rust, pascal, shell 5 s 1 s 1024 MiB
python 50 s 10 s 1184 MiB
At most 20 rows and columns, and 16 MiB of output. Threads: at most 1.
For long
c, c++, rust, pascal, shell 10 s 2 s 1024 MiB
python 100 s 20 s 1184 MiB
At most 30 rows and columns, and 16 MiB of output. Threads: at most 1.`)
	b.expect(`all("#languages td:last-child").filter((text) => /^(g\+\+|python|javac)/.test(text))`, "g++ 10 or later Built only as gnu++11,javac 17 or later")

	dir := t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	b.enter("#self-check select", "cases/short-a.in")
	b.click(".download")
	b.expectFile(dir+"/short-a.in", "1 4\nSB.T\n0 0\n")
	for name, command := range map[string]string{"shell": "sh solution.sh", "python": "pypy3 solution.py", "c": "./solution"} {
		b.enter("#self-check li:nth-child(2) select", name)
		b.expect(`all("[data-shell=unix]")`, command+" < short-a.in > out.txt")
	}
}

func TestHandoutInChinese(t *testing.T) {
	b, suite := newTab(t), judgetest.Suite(t, "groups: [{name: 样例, cases: [{name: 第 1 题, maze: SB.T}]}]")
	suite.Statement = "**注意：**箱子"
	inputs, _ := fs.Glob(os.DirFS(b.openHandout(suite)), "cases/*.in")
	if diff := cmp.Diff([]string{"cases/样例-第-1-题.in"}, inputs); diff != "" {
		t.Error(diff)
	}
	b.expect(`["#problem strong", "#self-check"].map((part) => one(part).closest("[lang]").lang)`, "zh,en")
	b.expect(`one("#self-check option:last-child").text`, "样例: cases/样例-第-1-题.in (1 maze)")
}

func TestSelfCheckSaysWhatGradingWould(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	const verdict = `[all(".verdicts > :is(h3, .notice)"), shown(".verdicts .badge.good").length]`
	const starts, ends = "This fails every input, and would score 0: each run starts like this one.,0", "This fails every input, and would score 0: each run ends like this one.,0"
	for output, want := range map[string]string{
		"\ufeff" + rightJoined:                               "Every answer to all.in is right.,3",
		"Enter a maze: " + rightJoined:                       starts,
		rightJoined + "done":                                 ends,
		rightJoined + "Maze #5\nEE\n\n":                      ends,
		strings.Replace(rightJoined, "WW", "W\ndone", 1):     ends,
		strings.Replace(rightJoined, "WW", "W\nW", 1):        "2 of 3 groups passed on all.in.,2",
		strings.Replace(rightJoined, "WW", "No solution", 1): "2 of 3 groups passed on all.in.,2",
		"Maze #1\nEEE\n":                                     "0 of 3 groups passed on all.in.,0",
		"Maze #1\nImpossible.\n":                             "0 of 3 groups passed on all.in.,0",
	} {
		b.enter("textarea", output)
		b.expect(verdict, want)
	}

	b.enter("#self-check select", "cases/first-corner.in")
	b.enter("textarea", rightJoined)
	b.expect(verdict, "This output fits all.in. Did your program read that? Check it for that input,0 of 1 group passed on cases/first-corner.in.,0")
	b.click(".verdicts .notice button")
	b.expect(`[one("#self-check select").value, `+verdict+`]`, "all.in,Every answer to all.in is right.,3")
}

func TestSelfCheckKeepsAnEndlessOutputOutOfItsBox(t *testing.T) {
	b := newTab(t)
	b.openHandout(judgetest.Suite(t, handoutSuite))
	const state = `[one("textarea").value.length, all(".verdicts :is(.notice, .badge)")]`
	b.chooseFile("out.txt", "Maze #1\n"+strings.Repeat("sn", 4<<20))
	b.expect(state, "0,WA off-target,not checked,not checked")
	b.get(`(() => { const clipboardData = new DataTransfer(); clipboardData.setData("text", "Maze #1\nEneSwsE\n".repeat(1e5));
		one("textarea").dispatchEvent(new ClipboardEvent("paste", { clipboardData })) })()`)
	b.expect(state, "0,passed,PE bad-header,not checked")
	b.chooseFile("out.txt", rightJoined+strings.Repeat("\n", 17<<20))
	b.expect(state, "0,out.txt is past the output limit (OLE). Does your program print in an endless loop?")
}
