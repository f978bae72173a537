package export

import (
	"fmt"
	"html"
	"regexp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/statement"
	"example.com/boxjudge/reference/maze"
)

// withExample is for hosts that do not show the sample data beside the statement. A suite's own statement stays as it is.
func withExample(suite *cases.Suite) statement.Statement {
	s := statement.Of(suite)
	if suite.Statement == "" {
		mazes, _ := maze.Parse("example", "1 4\nSB#T\n3 3\nS.T\n.B.\n...")
		example, _ := cases.NewCase("example", mazes...)
		const block = "\n### %s\n\n```\n%s```\n"
		s.Markdown += fmt.Sprintf("\n## Example\n"+block+block, "Input", example.Input, "Output", example.Output())
	}
	return s
}

// htmlPage returns the statement as a page of its own.
func htmlPage(suite *cases.Suite) string {
	s := withExample(suite)
	return fmt.Sprintf("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>%s</title>\n<h1>%[1]s</h1>\n<p><em>%s</em></p>\n%s",
		html.EscapeString(s.Title), html.EscapeString(s.Source), s.HTML())
}

// markdownPage returns the statement as a file of its own.
func markdownPage(suite *cases.Suite) string {
	s, markup := withExample(suite), regexp.MustCompile("[\\\\`*_<>#&$~[\\]]")
	return fmt.Sprintf("# %s\n\n*%s*\n\n%s", markup.ReplaceAllString(s.Title, `\$0`), markup.ReplaceAllString(s.Source, `\$0`), s.Markdown)
}

// safeMarkdown is for a host that would obey HTML and look for images, where we show the one as typed and leave out
// the other. A statement that may have either is given as our own HTML, which is Markdown too.
func safeMarkdown(s statement.Statement) string {
	if s.HasImages() || regexp.MustCompile(`<[a-zA-Z/!?]`).MatchString(s.Markdown) {
		return string(s.HTML())
	}
	return s.Markdown
}
