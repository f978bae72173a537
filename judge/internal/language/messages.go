package language

import (
	"context"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/judge/internal/sandbox"
)

// maxDiagnostics is how much of a compiler's messages is kept.
const maxDiagnostics = 4096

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

// firstError returns where the line of the first error starts and ends, with the line on which rustc gives its place.
func firstError(messages string) (start, end int) {
	if at := regexp.MustCompile(`(?m)^(\S.*)?(error|Error|Fatal)(\[\w+\])?: .*(\n *--> .*)?`).FindStringIndex(messages); at != nil {
		return at[0], at[1]
	}
	return 0, 0
}

// errorsFirst leaves out warnings that would push the first error out of what is kept.
func errorsFirst(messages string) string {
	start, _ := firstError(messages)
	if start < maxDiagnostics/2 {
		return messages
	}
	const leadIn = maxDiagnostics / 4 // for lines such as "In function" and "required from here"
	_, rest, _ := strings.Cut(messages[start-leadIn:], "\n")
	return "...\n" + rest
}

// progress says how far a failed attempt got, as numbers to compare in order:
// the compiler's stage, then the file, line and column of the first error.
func (a *attempt) progress() []int {
	messages := a.result.Diagnostics
	if late := a.source.Language.lateError; late != "" && regexp.MustCompile(late).MatchString(messages) {
		return []int{1}
	}
	_, end := firstError(messages)
	progress, last := []int{0}, -1
	for i, f := range slices.Concat(a.files[len(a.source.Files):], a.files[:len(a.source.Files)]) { // headers are read first
		place := regexp.MustCompile(`(?:^|[^\w.-])` + regexp.QuoteMeta(f.Path) + `[:(](\d+)[:,]?(\d*)`)
		for _, at := range place.FindAllStringSubmatchIndex(messages[:end], -1) {
			if at[0] > last {
				line, _ := strconv.Atoi(messages[at[2]:at[3]])
				column, _ := strconv.Atoi(messages[at[4]:at[5]]) // zero if there is none
				progress, last = []int{0, i, line, column}, at[0]
			}
		}
	}
	return progress
}
