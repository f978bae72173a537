package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

// bodyOf returns a student's page without its style and script, which are the same for everyone.
func bodyOf(t *testing.T, g *result.Class, student int, reveal bool) string {
	t.Helper()
	_, body, _ := strings.Cut(textOf(t, studentPage(g, student, reveal)), "<main>")
	body, _, _ = strings.Cut(body, "</main>")
	return body
}

func TestWhatAStudentsPageSays(t *testing.T) {
	g := fixture(t)
	for _, test := range []struct {
		why        string
		student    int
		reveal     bool
		has, lacks []string
	}{
		{"what was graded", needlessWalks, false, []string{"id 1001", "late, the latest of 2 attempts", "main.cpp, maze.h"}, nil},
		{"a confirmed cause needs no hint", needlessWalks, false, []string{"and its walks are not", smallInput, "Move 6 is the first wrong one"}, []string{"count the walks"}},
		{"a hint is no diagnosis", illegalMove, false, []string{"About this group:</b> count the walks"}, nil},
		{"a program that fails everywhere gets no hints", crashed, false, []string{"code 77", smallInput}, []string{"count the walks", "mind the edge", "#.#."}},
		{"a hidden failure stays hidden", failsHiddenOnly, false, []string{"only in hidden groups", "mind the edge"}, []string{"#.#.", "EEEEE", "classified", "extra-walks", "fewer walks"}},
		{"until it is revealed", failsHiddenOnly, true, []string{secretInput, "classified", "extra-walks"}, nil},
		{"identical sources are for the instructor", accepted, true, []string{"Every answer is right"}, []string{"Twin", "same sources"}},
		{"the compiler's errors, and what may be behind them", doesNotBuild, false, []string{"&lt;img", "a byte could not be read"}, []string{"<img"}},
		{"no score is not a zero", ambiguous, false, []string{"not a zero", "two files have a main"}, []string{"/ 4.5"}},
	} {
		body := bodyOf(t, g, test.student, test.reveal)
		for _, text := range test.has {
			if !strings.Contains(body, text) {
				t.Errorf("%s: the page lacks %q", test.why, text)
			}
		}
		for _, text := range append(test.lacks, fmt.Sprint(secretSeed), "seed") {
			if strings.Contains(body, text) {
				t.Errorf("%s: the page has %q", test.why, text)
			}
		}
	}
}

func TestAPageIsTheSameWhateverAProgramDoesInAHiddenGroup(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	pageAfter := func(hiddenAnswer string) string {
		return bodyOf(t, judgetest.ClassOf(suite, answering(suite, "me", "EE", rightSmall, hiddenAnswer)), 0, false)
	}
	for _, answer := range []string{"EEEEEs", "EEEEEEEw", "Impossible."} {
		if pageAfter(answer) != pageAfter("E") {
			t.Errorf("%s shows on the page", answer)
		}
	}
}

func TestAMissedBonusIsNoRejection(t *testing.T) {
	suite := judgetest.Suite(t, strings.Replace(fixtureSuite, "hidden: true", "bonus: true", 1))
	body := bodyOf(t, judgetest.ClassOf(suite, answering(suite, "me", "EE", rightSmall, crash)), 0, false)
	if !strings.Contains(body, "except in a bonus") || !strings.Contains(body, "2.5 <small>/ 2.5") || strings.Contains(body, "does wrong") {
		t.Error(body)
	}
}

func TestCauseInputAndControlsAreOnTheFirstScreen(t *testing.T) {
	b := newTab(t)
	b.open(studentPage(fixture(t), needlessWalks, false))
	b.expect(`[".score", ".cause", ".file", ".controls", ".board"].map(onScreen)`, "true,true,true,true,true")
	b.asPhone()
	b.expect(`[onScreen(".score"), onScreen(".cause"), onScreen(".controls"), document.documentElement.scrollWidth]`, "true,true,true,375")
}

func TestTheFailingInputCanBeCopiedAndDownloaded(t *testing.T) {
	b := newTab(t)
	b.open(studentPage(fixture(t), needlessWalks, false))
	b.get(`navigator.clipboard.writeText = (text) => { window.copied = text }`)
	b.click(".file button")
	b.expect(`[window.copied, all(".file button")]`, smallInput+",Copied,Download")

	dir := t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	b.click(".file button:last-child")
	b.expectFile(dir+"/failing.in", smallInput)
}

func TestAStudentsPageIsReadableWithoutScripts(t *testing.T) {
	b := newTab(t)
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.open(studentPage(fixture(t), needlessWalks, false))
	b.expect(`[all(".score"), all(".cause b"), all(".file pre"), all(".answer"), all(".answer mark"), all("button, svg").length]`,
		"3 / 4.5,Its pushes are the fewest, and its walks are not.,3 4 #..# SB.. ...T 0 0,Your answer EneSwnssE,A best answer EneSwsE,n,s,0")
	b.do(chromedp.Click(chromedp.CSS("summary")))
	b.expect(`all("details h4")`, "Input of the case open/small,The maze")
}
