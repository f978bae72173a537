package cases

import (
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

const maxStatementBytes = 64 * KiB

// statement returns the text of the Markdown file that node names, with Unix line ends.
func (l *loader) statement(node *yaml.Node) string {
	name := l.text(node)
	if strings.Contains(name, "\n") {
		l.failf(node, "`statement` takes the path of a Markdown file; move this text to one")
	}
	if l.err != nil {
		return ""
	}
	path := l.files.resolve(name)
	text, err := readText(l.files, path, maxStatementBytes)
	switch {
	case err != nil:
		l.fail(l.place(node), err)
	case len(text) > int(maxStatementBytes):
		l.failf(node, "%s is larger than %v", path, maxStatementBytes)
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		l.failf(node, "%s is not UTF-8 text; save the statement as Markdown in UTF-8", path)
	case strings.TrimSpace(text) == "":
		l.failf(node, "%s is empty", path)
	}
	l.noteFile(path)
	return strings.TrimRight(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") + "\n"
}
