package page_test

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"example.com/boxjudge/judge/internal/judgetest"
)

func TestMain(m *testing.M) {
	code := judgetest.Main(m)
	stopBrowser()
	os.Exit(code)
}

var stopBrowser = func() {}

// sharedBrowser starts the one Chromium in which each test opens a tab.
var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path, _ := exec.LookPath("chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopFirstTab := chromedp.NewContext(ctx)
	stopBrowser = func() { stopFirstTab(); stopProcess() }
	return ctx, chromedp.Do(ctx)
})

type tab struct {
	t   *testing.T
	ctx context.Context
}

// newTab opens a tab of the size of a small laptop's window.
func newTab(t *testing.T) tab {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	judgetest.Need(t, "chromium")
	browser, err := sharedBrowser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1366, 650))
	return b
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func call[Params, Result any](b tab, command cdp.Command[Params, Result], params Params) Result {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b tab) asPhone() {
	b.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// open shows the page that write writes.
func (b tab) open(write func(io.Writer) error) {
	b.t.Helper()
	b.do(chromedp.Navigate("file://" + filepath.Join(judgetest.Files{"page.html": textOf(b.t, write)}.Write(b.t), "page.html")))
}

func textOf(t testing.TB, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// helpers are the functions that a test's expressions may use.
const helpers = `
const one = (selector) => document.querySelector(selector);
const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
const all = (selector) => shown(selector).map((node) => node.innerText.replace(/\s+/g, " ").trim());
const box = (selector) => shown(selector)[0].getBoundingClientRect();
const onScreen = (selector) => { const b = box(selector); return b.top >= 0 && b.left >= 0 && b.bottom <= innerHeight && b.right <= innerWidth; };
`

func evaluate[T any](b tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T]("{"+helpers+expression+"}", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

func (b tab) get(expression string) string {
	b.t.Helper()
	return evaluate[string](b, "String("+expression+")")
}

// expect waits until an expression has a value.
func (b tab) expect(expression, want string) {
	b.t.Helper()
	b.await(expression, want, func() string { return b.get(expression) })
}

// expectFile waits until a download has arrived.
func (b tab) expectFile(path, want string) {
	b.t.Helper()
	b.await(path, want, func() string { text, _ := os.ReadFile(path); return string(text) })
}

// await looks again after each frame. Its deadline only ends a test that has failed.
func (b tab) await(what, want string, look func() string) {
	b.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for got := look(); got != want; got = look() {
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q; want %q", what, got, want)
		}
		evaluate[chromedp.Void](b, "new Promise(requestAnimationFrame)")
	}
}

// click clicks, with the mouse, the first visible element that matches.
func (b tab) click(selector string) {
	b.t.Helper()
	b.expect("shown("+literal(selector)+").length > 0", "true")
	at := evaluate[[2]float64](b, `const node = shown(`+literal(selector)+`)[0]; node.scrollIntoView({block: "center"});
		const r = node.getClientRects()[0]; [r.x + r.width / 2, r.y + r.height / 2]`)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b tab) press(keys ...string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

// enter gives a field a value, as typing or choosing it would.
func (b tab) enter(selector, value string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, `const field = one(`+literal(selector)+`); field.value = `+literal(value)+`;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type))`)
}

// literal writes a value as JavaScript.
func literal[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}
