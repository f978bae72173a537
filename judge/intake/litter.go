package intake

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/boxjudge/judge/result"
)

// litter matches the end of a path to what systems, editors and build tools leave behind.
var litter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(.*/)?(__macosx|thumbs\.db|desktop\.ini|__pycache__|site-packages|node_modules|cmakefiles|` +
		`.*\.dsym|.*:zone\.identifier|target/(debug|release|cachedir\.tag|(test-)?classes|generated-(test-)?sources))$`)
})

// isLitter reports whether the last part of a path is something that a system or a tool left behind.
func isLitter(name string) bool {
	folder, base := path.Split(name)
	if strings.HasSuffix(base, "~") {
		// An editor's backup under an LMS's name may be all that shows that the student exists.
		return !slices.ContainsFunc(layouts(), func(row layoutRow) bool { return row.read(File{Path: base}).layout != result.Plain })
	}
	return strings.HasPrefix(base, ".") || litter().MatchString(path.Base(folder)+"/"+base)
}

// beforeLitter reports whether any part of a path is litter, and returns the folders before that part.
func beforeLitter(name string) (folders string, found bool) {
	for end := 1; end <= len(name); end++ {
		if end < len(name) && name[end] != '/' {
			continue
		}
		if isLitter(name[:end]) {
			return folders, true
		}
		folders = name[:end]
	}
	return "", false
}
