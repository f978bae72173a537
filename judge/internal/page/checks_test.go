package page_test

import (
	"io"
	"strings"
	"testing"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/regression"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

func TestRegressionPageColoursChecksAndNotVerdicts(t *testing.T) {
	b := newTab(t)
	suite := judgetest.Suite(t, `cases:
- name: line
  maze: SB.T
  expect: {pushes: 3, walks: 0}
  candidates: [{moves: E, verdict: WA}, {moves: EE, verdict: WA}]
`)
	r := result.NewRegression("1.1.0", suite)
	for _, check := range append(regression.CheckAnswers(suite),
		result.Check{Kind: result.SolutionCheck, Status: result.Passed, Submission: new(answering(suite, "wrong.c", "E"))},
		result.Check{Kind: result.SolutionCheck, Name: "x.c", Status: result.Failed, Expected: "WA", Found: "AC", Submission: new(answering(suite, "x.c", "EE"))},
	) {
		r.Add(r.Suites[0], check)
	}
	b.open(func(w io.Writer) error { return page.Regression(w, r, "2 checks passed, 3 failed") })
	b.expect(`all(".checks .bad, tbody .bad")`, "failed,failed,failed,AC")
	b.expect(`all(".checks .good, tbody .good")`, "passed,passed,WA off-target")
	b.click("tbody .bad")
	b.expect(`[all("dialog h1"), all("dialog header p")[0], all("dialog h2")]`, "solution x.c,Expected WA; found AC,Not what the suite expects")
	b.click(".close")
	b.asPhone()
	b.expect(`[box(".checks .soft").width > 250, document.documentElement.scrollWidth]`, "true,375")
	b.click(".checks a")
	b.expect(`all("dialog :is(.file pre, .pane h4)")`, "1 4 SB.T 0 0,The canonical answer 2 pushes and 0 walks")
}

func TestAuditPageSaysWhatGetsThrough(t *testing.T) {
	r := result.NewRegression("1.1.0", judgetest.Suite(t, "cases: [{maze: SB.T}]"))
	r.Command = result.AuditCommand
	r.Add(r.Suites[0], result.Check{Kind: result.MistakeCheck, Name: "wraps", Status: result.Failed, Found: "passing", Message: "It leaves the maze."})
	text := textOf(t, func(w io.Writer) error { return page.Regression(w, r, "1 check failed") })
	for _, part := range []string{"<title>Audit</title>", "Not caught: passing<small>It leaves the maze.", "unknown mistakes"} {
		if !strings.Contains(text, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
}

func solvedIn(t *testing.T, n notation.Notation, text string) reference.Solved {
	t.Helper()
	m, err := n.ParseOne(text)
	if err != nil {
		t.Fatal(err)
	}
	optimum, _ := new(reference.Solver).Optimum(m)
	return reference.Solved{Maze: m, Optimum: optimum}
}

func TestCheckPageShowsAnAlternativeBesideTheCanonicalAnswer(t *testing.T) {
	b, solved := newTab(t), solvedIn(t, notation.Contest, "S..\n.B.\n..T")
	b.open(checkingPage(checker.CheckAnswer(solved, "sEneS"), checker.CheckAnswer(solved, "eSwsE")))
	b.expect(`[all("h1"), all("summary")]`, "2 of 2 answers accepted,Answer 1 sEneS AC,Answer 2 eSwsE AC")
	b.expect(`[all(".story > p"), all(".pane :is(span, code)")]`,
		"This is a best answer.,It differs from the canonical answer, and costs the same.,This answer,sEneS,The canonical answer,eSwsE")
	b.click("details:nth-child(2) summary")
	b.expect(`shown(".board").length`, "4")
}

func TestCheckPageShowsEachAnswerOfAnOutput(t *testing.T) {
	b, mazes := newTab(t), maze.NewReader("in", strings.NewReader("1 4\nSB.T\n1 4\nSB#T\n1 3\nSBT\n"))
	result, _ := checker.CheckOutput(reference.Optima(mazes.All()), strings.NewReader("Maze #1 EE Maze #2 Impossible. Maze #3 Impossible."), nil)
	b.open(checkingPage(result))
	b.expect(`all("summary")`, `Maze 1 EE AC,Maze 2 Impossible. AC,Maze 3 "Impossible." WA false-impossible`)
	b.expect(panes, "This answer Impossible.,,A best answer 1 push and 0 walks,So far: 0 pushes and 0 walks")
}

func TestCheckPageBlamesTheJury(t *testing.T) {
	b, mazes := newTab(t), maze.NewReader("in", strings.NewReader("1 4\nSB.T\n"))
	checked, _ := checker.CheckOutput(reference.Optima(mazes.All()), strings.NewReader("Maze #1 EE"), strings.NewReader("Maze #1 E"))
	b.open(checkingPage(checked))
	b.expect(`[all("h1"), all(".headline"), all(".pane h4 span")]`, "The jury's answer is wrong,The box does not end on the target.,The jury's answer,A best answer")
}

func TestCheckPageSpeaksSokoban(t *testing.T) {
	const level = "######\n#+$  #\n#    #\n######\n"
	b, solved := newTab(t), solvedIn(t, notation.Sokoban, level)
	b.open(checkingPage(checker.CheckAnswerIn(notation.Sokoban, solved, "d3rulL")))
	b.expect(`[all(".moves"), all(".control.bad"), one(".file pre").textContent.includes(`+literal(level)+`)]`, "drrrulL,drruL,First wrong move: 4,true")
	b.click("[aria-label='To the end']")
	b.expect(`all(".status")`, "The box is on the target.,The box is on the target.")
}
