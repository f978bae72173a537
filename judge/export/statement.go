package export

import (
	"fmt"
	"html"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/statement"
	"example.com/boxjudge/reference/maze"
)

// withExample adds an example, for hosts that do not show the sample data beside the statement.
func withExample(s statement.Statement) statement.Statement {
	mazes, _ := maze.Parse("example", "1 4\nSB#T\n3 3\nS.T\n.B.\n...")
	example, _ := cases.NewCase("example", mazes...)
	s.Markdown += fmt.Sprintf("\n## Example\n\n```input1\n%s```\n\n```output1\n%s```\n", example.Input, example.Output())
	return s
}

// htmlPage returns the statement as a page of its own.
func htmlPage(s statement.Statement) string {
	title := html.EscapeString(s.Title)
	return fmt.Sprintf("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>%s</title>\n<h1>%[1]s</h1>\n%s", title, s.HTML())
}
