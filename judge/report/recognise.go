package report

import (
	"archive/zip"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// ZipComment marks a zip of results as written by boxjudge.
const ZipComment = "Written by boxjudge"

// resultStart matches how each kind of result begins, in this release and in earlier ones.
var resultStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A(?:` + strings.Join([]string{
		`\{\s*"version": \d+,\s*"command": "\w+",\s*"tool_version"`,
		`\{\s*(?:"score": [^,]+,\s*)?"output": "Graded by boxjudge `,
		`<\?xml [^>]*>\s*<testsuites>\s*(?:<testsuite [^>]*>\s*<properties>\s*<property name="suite"|</testsuites>)`,
		`\x{feff}?(?:name[,;\t]id[,;\t]language[,;\t]verdict|suite,kind,name,place)`,
		`## Pushing Boxes: \d`,
		`<!doctype html>[\s\S]*"color-scheme" content="light dark">\s*<meta http-equiv="Content-Security-Policy" content="default-src 'none'`,
	}, "|") + `)`)
})

// IsResult reports whether the regular file at path is a report or a page that boxjudge wrote.
func IsResult(path string) bool {
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		archive, err := zip.OpenReader(path)
		if err != nil {
			return false
		}
		defer archive.Close()
		return archive.Comment == ZipComment
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 2048)) // what cannot be read is not ours
	return resultStart().Match(start)
}
