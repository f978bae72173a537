package language

import (
	"context"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/boxjudge/judge/internal/sandbox"
)

// runForText runs a command, and returns the start of what it prints on both streams: enough to hold a first error.
func runForText(ctx context.Context, box *sandbox.Box, command sandbox.Command) (string, sandbox.Usage, error) {
	const longest = 256 << 10
	var text []byte
	command.ReadStdout = func(r io.Reader) { text, _ = io.ReadAll(io.LimitReader(r, longest)) }
	usage, err := box.Run(ctx, command)
	return strings.TrimRight(withoutFolder(string(text), command.Dir), "\r\n"), usage, err
}

func withoutFolder(text, dir string) string {
	if dir == "" {
		return text
	}
	return strings.ReplaceAll(text, dir+string(filepath.Separator), "")
}

// clip returns at most limit bytes from the start of text, and marks a cut.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}

// withOwnNames rewrites messages to call each file what its author called it.
func (r recipe) withOwnNames(text string) string {
	own := map[string]string{}
	var names []string
	for _, f := range r.files {
		if f.ownPath != f.Path {
			own[f.Path], names = f.ownPath, append(names, regexp.QuoteMeta(f.Path))
		}
	}
	if len(names) == 0 || text == "" {
		return text
	}
	mention := regexp.MustCompile(`(?m)(^|[\s("'\[]|file://)(?:\./)?(` + strings.Join(names, "|") + `)([:("']|$)`)
	return mention.ReplaceAllStringFunc(text, func(found string) string {
		parts := mention.FindStringSubmatch(found)
		return strings.TrimPrefix(parts[1], "file://") + own[parts[2]] + parts[3]
	})
}

const (
	errorHead = `^(\S.*)?(error|Error|Fatal)(\[\w+\])?: `
	// errorLine matches the line with which an error begins, also where a linker or Go does not call it one.
	errorLine = errorHead + `|undefined reference|multiple definition|^\S.*\.go:\d+:\d+: `
)

// firstError returns where the line of the first error ends, with the line on which rustc gives its place.
func firstError(messages string) (end int) {
	if at := pattern(errorHead + `.*(\n *--> .*)?`).FindStringIndex(messages); at != nil {
		return at[1]
	}
	return 0
}
