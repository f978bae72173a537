package report_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/judge/report"
)

type browser struct {
	t   *testing.T
	run func(...chromedp.Action[chromedp.Void]) error
	get func(expression string) (string, error)
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(t.Context(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { stopTab(); stopBrowser(); stopClock() })
	return browser{
		t:   t,
		run: func(actions ...chromedp.Action[chromedp.Void]) error { return chromedp.Do(ctx, actions...) },
		get: func(expression string) (string, error) {
			const all = `const all = (selector) => [...document.querySelectorAll(selector)].map((node) => node.innerText.replace(/\s+/g, " "));`
			return chromedp.Run(ctx, chromedp.Evaluate[string]("{"+all+"String("+expression+")}"))
		},
	}
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := b.run(actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) open(r report.Report) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(render(b.t, r, report.HTML)), 0o644); err != nil {
		b.t.Fatal(err)
	}
	b.do(chromedp.Navigate("file://" + path))
}

func (b browser) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

// expect waits until an expression has a value.
func (b browser) expect(expression, want string) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		got, err := b.get(expression)
		if got == want {
			return
		}
		if err != nil || time.Now().After(deadline) {
			b.t.Fatalf("%s is %q, %v; want %q", expression, got, err, want)
		}
	}
}

func TestScoreboardSortsAndFilters(t *testing.T) {
	b := newBrowser(t)
	b.open(fixture(t))
	const scores = `all("tbody td:nth-child(3)")`
	b.expect(scores, "3.5,2,0,0,1.5,0,–,–,–")
	b.expect(`all(".bar")[0]`, "WA extra-walks 2")
	b.click("th:nth-child(3) button")
	b.expect(scores, "–,–,–,0,0,0,1.5,2,3.5")
	b.click(".bar")
	b.expect(scores, "1.5,2")
	b.do(chromedp.SendKeys(chromedp.CSS("input[type=search]"), "=1"))
	b.expect(scores, "1.5")
	b.do(chromedp.EmulateViewport(360, 700))
	b.expect("document.documentElement.scrollWidth", "360")

	b.open(largeClass(t, 600))
	b.expect(`document.querySelectorAll("tbody tr").length`, "600")
}

func TestContestantsTextStaysText(t *testing.T) {
	b := newBrowser(t)
	b.open(fixture(t))
	b.click("tbody tr:nth-child(4) button")
	b.expect(`all("dialog h2")`, hostileName)
	b.expect(`[all("dialog pre")[0].includes("<script>"), document.images.length, document.title, performance.getEntriesByType("resource").length]`,
		"true,0,week-3 · Pushing Boxes,0")
}

func TestReplay(t *testing.T) {
	b := newBrowser(t)
	b.open(fixture(t))
	const statuses = `all(".status")`
	b.click("tbody tr:nth-child(2) button")
	b.expect(statuses, "3 pushes, 8 walks The box is on the target.,3 pushes, 4 walks The box is on the target.")
	b.do(chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(kb.ArrowRight))
	b.expect(statuses, "0 pushes, 1 walk Move 1 of 11,1 push, 0 walks Move 1 of 7")
	b.expect(`[...document.querySelectorAll("svg .box")].map((box) => box.style.transform)`, "translate(1px, 1px),translate(2px, 1px)")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect(`all("dialog").length`, "0")

	b.click("tbody tr:nth-child(3) button")
	b.do(chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(" "))
	b.expect(`[all(".main"), all(".status")[0]]`, "Play,1 push, 1 walk ✕ Move 3 is illegal: the player steps into rock or over the edge")
	b.click("input[type=range]")
	b.expect(`["3", "4"].includes(document.querySelector("input[type=range]").value)`, "true")
}

func TestOtherPages(t *testing.T) {
	b, g := newBrowser(t), fixture(t)
	suite := judgetest.Suite(t, fixtureSuite)
	answer := checker.CheckAnswer(suite.Groups[0].Cases[0].Mazes[0], "Impossible.")
	b.open(&report.Checking{Results: []checker.Result{answer}})
	b.expect(`all(".status")`, "Impossible.,3 pushes, 4 walks The box is on the target.")

	regression := record.NewRegression("", suite)
	regression.Add(regression.Suites[0], &judge.Check{Status: judge.Passed, Solution: &fixtureResults(suite)[1]})
	regression.Add(regression.Suites[0], &judge.Check{Status: judge.Failed, Answer: &answer})
	b.open(&report.Regression{Regression: regression})
	b.expect(`[all(".checks tbody .badge"), all(".scoreboard tbody tr").length]`, "failed,WA false-impossible,passed,WA extra-walks,1")

	dir := t.TempDir()
	if err := g.WriteFeedback(dir); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate("file://" + dir + "/a_cpp.html"))
	b.expect(`[all(".score"), all(".hint"), all(".replay").length]`, "0 / 3.5,count the walks,mind the edge,1")
}
