package page_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

const (
	names  = `all("tbody td:first-child a").map((name) => name.slice(0, 10))`
	scores = `all("tbody td:nth-child(2)")`
)

func TestClassSummary(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.expect(`all(".summary")`, "1 of 7 submissions passed. Scores run from 0 to 4.5 of 4.5, and the median is 1.75.")
	b.expect(`all(".unscored .row")`, "Student Z two files have a main")
	b.click(".identical summary")
	b.expect(`all(".identical li")`, "student 10")
	const counts = `shown(".chart").map((chart) => [...chart.querySelectorAll(".bar > span")].map((part) => part.textContent).join(" "))`
	b.expect(counts+`.join("\n")`, `Full marks 1 3.6 to under 4.5 0 2.7 to under 3.6 1 1.8 to under 2.7 1 0.9 to under 1.8 1 Over 0, under 0.9 0 Zero 2 No score 1
None confirmed 3 walks-not-fewest 1
WA extra-walks 2 AC 1 RE 1 CE 1 WA hits-wall 1 ambiguous-submission 1
open 3 secret 3 line 1`)
	b.expect(`[all(".chart:nth-child(3) small")[0], all(".chart:nth-child(4) p")]`,
		"The answer has the fewest pushes, but fewer walks would do.,This leaves out 2 submissions that never ran.")
	b.expect(`all("tbody .facts").slice(2, 3).concat(all("tbody .facts")[5])`, "c++ same sources as another,id 1001 late, the latest of 2 attempts c++")
}

func TestScoreboardSortsSearchesAndFilters(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.expect(names, "</script><,Student 9,student 10,Student É,Student Ø,Student U\u0308,Student Z")
	for typed, found := range map[string]string{"ü student": "Student U\u0308", "1001": "Student U\u0308", "student e": "Student É", "o student": "Student Ø"} {
		b.enter("[type=search]", typed)
		b.expect(names, found)
	}
	b.enter("[type=search]", "")
	b.click("th.points span")
	b.expect(scores, "–,0,0,1,2.5,3,4.5")
	b.click(".chart:nth-child(3) .bar")
	b.expect(`[`+scores+`, all("[role=status]")]`, "2.5,3,2 of 7 · Verdicts: WA extra-walks")
	b.enter("select", b.get(`[...one("select").options].find((option) => option.text === "Late").value`))
	b.expect(scores, "3")
}

func TestDialogShowsHiddenCasesAndBackClosesIt(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	const dialogs = `all("dialog h1")`
	b.click(`a[href="#s3/3"]`)
	b.expect(`[`+dialogs+`, one("dialog details[open] .file pre")?.textContent, all("details[open] .pane b")]`, "Student 9,"+secretInput+",5 pushes and 1 walk,7 pushes and 0 walks")
	b.get("history.back()")
	b.expect(`[`+dialogs+`, all(".summary").length]`, ",1")

	b.click(`a[href="#s2"]`)
	b.expect(`[`+dialogs+`, shown(".cause").length]`, "Student U\u0308,1")
	b.expect(`[onScreen(".controls"), onScreen(".board")]`, "true,true")
	b.press(kb.Escape)
	b.expect(`[`+dialogs+`, location.hash]`, ",")

	b.click(`a[href="#s1"]`)
	b.expect(`[one("dialog").open, location.hash]`, "true,#s1") // or the reload could overtake the link
	b.do(chromedp.Reload())
	b.expect(`all("dialog .facts")`, "graded: main.cpp, maze.h (c++) same sources as Student Twin")
	b.click(".close")
	b.expect(`[`+dialogs+`, location.hash]`, ",")
}

// A dialog reports its closing late, when the address may already name the next student.
func TestALinkFollowedJustAfterBackStaysOpen(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.click(`a[href="#s1"]`)
	b.expect(`one("dialog").open`, "true")
	wentBack := evaluate[bool](b, `new Promise((resolve) => {
		let wentBack = false;
		addEventListener("hashchange", () => { history.back = () => wentBack = true; history.pushState(null, "", "#s2"); }, {once: true});
		one("dialog").addEventListener("close", () => resolve(wentBack));
		history.back();
	})`)
	if wentBack {
		t.Error("the page left the new address")
	}
}

func TestContestantsTextStaysText(t *testing.T) {
	b := newTab(t)
	b.open(classPage(fixture(t)))
	b.click(`a[href="#s4"]`)
	b.expect(`[all("dialog h1"), all("dialog pre").some((text) => text.startsWith(`+literal(hostile)+`))]`, hostile+",true")
	b.expect(`[document.images.length, document.title, performance.getEntriesByType("resource").length]`, "0,week-3 · class report,0")
	b.expect(`(document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })), window.ran)`, "undefined")
}

// wideClass has 40 students who fail each of many groups.
func wideClass(t *testing.T, groups int) *result.Class {
	t.Helper()
	text := "groups:\n"
	for i := range groups {
		text += fmt.Sprintf("- {name: a_long_name_%02d, points: 10, cases: [{maze: SB.T}]}\n", i)
	}
	suite := judgetest.Suite(t, text)
	g := recorded(suite)
	for i := range 40 {
		g.Add(answering(suite, fmt.Sprint(strings.Repeat("Student_", 4), i), slices.Repeat([]string{"Impossible."}, groups)...))
	}
	return g
}

func TestScoreboardFitsScreensAndPaper(t *testing.T) {
	const widthOfA4 = 718 // in CSS pixels, within margins of 1 cm
	for _, groups := range []int{22, 60} {
		b := newTab(t)
		b.open(classPage(wideClass(t, groups)))
		b.get(`shown("tr").at(-1).scrollIntoView()`)
		b.expect(`[onScreen("th"), document.documentElement.scrollWidth <= innerWidth]`, "true,true")

		b.asPhone()
		b.get(`one("tbody").scrollIntoView({ block: "start" })`)
		b.expect(`[box("tbody td:nth-child(2)").right < innerWidth, document.documentElement.scrollWidth]`, "true,375")

		b.do(chromedp.EmulateViewport(widthOfA4, 1000))
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		b.expect(`[shown("tbody tr:first-child a[href*='/']").length, document.documentElement.scrollWidth <= innerWidth]`, fmt.Sprint(groups, ",true"))
	}
}

func TestEachPrintedPageOfTheScoreboardHasAllHeadings(t *testing.T) {
	b, groups := newTab(t), 22
	b.open(classPage(wideClass(t, groups)))
	pages := slices.DeleteFunc(strings.Split(b.printed(), "\f"), func(page string) bool { return !strings.Contains(page, "Student_") })
	if len(pages) < 2 {
		t.Fatalf("the scoreboard has %d pages", len(pages))
	}
	for i, page := range pages {
		for g := range groups {
			if heading := fmt.Sprintf("a_long_name_%02d", g); !strings.Contains(page, heading) {
				t.Fatalf("page %d lacks %s", i+1, heading)
			}
		}
	}
}
