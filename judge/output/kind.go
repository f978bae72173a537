package output

import (
	"archive/zip"
	"bufio"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/boxjudge/reference/maze"
)

// Kind is a kind of file that boxjudge writes, named as messages name it. Where a kind has several
// formats, the extension picks one.
type Kind string

// The kinds.
const (
	ClassReport      Kind = "report of `grade`"
	RegressionReport Kind = "report of `test` or `audit`"
	CheckReport      Kind = "report of `check`"
	Feedback         Kind = "feedback for students"
	GradescopeResult Kind = "result for Gradescope"
	Find             Kind = "find of `hunt`"
	HostMessage      Kind = "checker's message"
	Package          Kind = "export"
)

// FeedbackZipComment marks a zip of feedback as ours.
const FeedbackZipComment = "Written by boxjudge"

// PackageTime is the time of every file in an exported zip, so that the same suite exports to the same bytes.
func PackageTime() time.Time { return time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) }

// signature is how one format of a kind looks, in this release and in all earlier ones.
type signature struct {
	kind      Kind
	extension string // empty for any
	matches   func(io.Reader) bool
}

var signatures = sync.OnceValue(func() []signature {
	json := func(command string) func(io.Reader) bool {
		return startsWith(`\{\s*"version":\s*\d+,\s*"command":\s*"(` + command + `)",\s*"tool_version"`)
	}
	page := func(title string) func(io.Reader) bool { // 1.0.0 gave all its pages one title
		return startsWith(`<!doctype html>\s*<html[^>]*>\s*<head>\s*(<meta [^>]*>\s*)*<meta name="color-scheme" content="light dark">\s*` +
			`<meta http-equiv="Content-Security-Policy" content="default-src 'none'[^>]*>\s*(<meta [^>]*>\s*)*` +
			`<title>((` + title + `)</title>|Pushing Boxes</title>\s*<style>[^<]*</style>\s*</head>\s*<body>\s*<main></main>)`)
	}
	junit := func(afterSetting string) func(io.Reader) bool {
		return startsWith(`<\?xml [^>]*>\s*<testsuites>\s*(</testsuites>|<testsuite [^>]*>\s*<properties>\s*` +
			`(<property name="(suite|seed|isolation)"[^>]*></property>\s*){3}` + afterSetting + `)`)
	}
	csv := func(header string) func(io.Reader) bool { // a spreadsheet may have saved it with its own separator
		return startsWith(strings.ReplaceAll(header, ",", `[,;\t]`) + `\r?\n`)
	}
	return []signature{
		{ClassReport, ".json", json("grade")},
		{ClassReport, ".html", page(`[^<]* · class report`)},
		{ClassReport, ".xml", junit(`<property name="submission"`)},
		{ClassReport, ".csv", csv(`name,id,language,verdict,reason,score,max_score,.*,seed,isolation` +
			`(,(late|attempts|files|same_as|forgiven_score|raw_score|adjustments))*`)},
		{ClassReport, ".md", startsWith(`## Pushing Boxes: \d+ submissions?:.*\s+suite .*, seed \d`)},
		{RegressionReport, ".json", json("test|audit")},
		{RegressionReport, ".html", page("Regression run|Audit")},
		{RegressionReport, ".xml", junit(`</properties>`)},
		{RegressionReport, ".csv", csv(`suite,kind,name,place,status,expected,found,seed,isolation`)},
		{RegressionReport, ".md", startsWith(`## Pushing Boxes: \d+ checks? passed, \d+ failed.*\s+(<details>|### suite )`)},
		{CheckReport, ".json", json("check")},
		{CheckReport, ".html", page("Check")},
		{Feedback, ".html", page(`[^<]* · [^<]*`)},
		{Feedback, ".zip", isFeedbackZip},
		{Package, ".zip", isPackageZip},
		{GradescopeResult, "", startsWith(`\{\s*("score":[^,]+,\s*)?"output":\s*"Graded by boxjudge `)},
		{HostMessage, "", startsWith(`(<\?xml [^>]*>\s*<result outcome=".*|AC|(WA|PE|OLE|JE)([ :].*)?|the jury's answer is wrong: .*)\n\z`)},
		{Find, "", startsWith(`# Found by boxjudge hunt: [A-Z]+( [a-z-]+)?\.\r?\n`)},
	}
})

func (s signature) fits(name string) bool {
	return s.extension == "" || strings.EqualFold(path.Ext(name), s.extension)
}

// Recognise returns the kind of a file that boxjudge wrote, and "" for any other. A zip is
// recognised only if its content is an [io.ReaderAt] and an [io.Seeker], as an open file is.
func Recognise(name string, content io.Reader) Kind {
	if kinds := kindsOf(name, content); len(kinds) > 0 && kinds[0] != HostMessage { // one short line is too little to tell by
		return kinds[0]
	}
	return ""
}

// kindsOf returns all the kinds that a file may be.
func kindsOf(name string, content io.Reader) (kinds []Kind) {
	const longestStart = 256 << 10 // a CSV's header names every group
	start := sync.OnceValue(func() string {
		text, _ := io.ReadAll(io.LimitReader(maze.Decode(content), longestStart)) // what cannot be read is not ours
		return string(text)
	})
	for _, s := range signatures() {
		if !s.fits(name) {
			continue
		}
		from := content
		if !strings.EqualFold(path.Ext(name), ".zip") {
			from = strings.NewReader(start())
		}
		if s.matches(from) {
			kinds = append(kinds, s.kind)
		}
	}
	return kinds
}

func startsWith(pattern string) func(io.Reader) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A` + pattern) })
	return func(content io.Reader) bool { return compiled().MatchReader(bufio.NewReader(content)) }
}

func isFeedbackZip(content io.Reader) bool {
	archive := openZip(content)
	return archive.Comment == FeedbackZipComment && !slices.ContainsFunc(archive.File, func(f *zip.File) bool {
		return path.Ext(f.Name) != ".html" && !strings.HasSuffix(f.Name, "_feedback"+path.Ext(f.Name))
	})
}

// isPackageZip asks for our time on every file, which no tool keeps when it adds or changes one, and for a file that each format has.
func isPackageZip(content io.Reader) bool {
	files := openZip(content).File
	return !slices.ContainsFunc(files, func(f *zip.File) bool { return !f.Modified.Equal(PackageTime()) }) &&
		slices.ContainsFunc(files, func(f *zip.File) bool {
			return slices.Contains([]string{"checker.cpp", "problem.yaml", "run_autograder", "index.html"}, path.Base(f.Name))
		})
}

// openZip returns an empty archive for what is not a zip.
func openZip(content io.Reader) *zip.Reader {
	if file, ok := content.(interface {
		io.ReaderAt
		io.Seeker
	}); ok {
		size, _ := file.Seek(0, io.SeekEnd)
		if archive, err := zip.NewReader(file, size); err == nil {
			return archive
		}
	}
	return &zip.Reader{}
}
