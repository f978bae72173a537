package export

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/reference/maze"
)

const title = "Pushing Boxes"

// statement returns the Markdown statement, with the suite's own bounds.
func statement(suite *cases.Suite) string {
	most := 1
	for _, c := range suite.Cases() {
		most = max(most, len(c.Mazes))
	}
	return asset("statement.md", "{{size}}", fmt.Sprint(suite.Limits.Size), "{{mazes}}", fmt.Sprint(most))
}

// statementWithExample is for hosts that do not show the sample data themselves.
func statementWithExample(suite *cases.Suite) string {
	mazes, _ := maze.Parse("example", "1 4\nSB#T\n3 3\nS.T\n.B.\n...")
	example, _ := cases.NewCase("example", mazes...)
	return fmt.Sprintf("%s\n## Example\n\n```input1\n%s```\n\n```output1\n%s```\n", statement(suite), example.Input, example.Output())
}

// toTeX knows as much Markdown as the statement uses: headings and code.
func toTeX(markdown string) string {
	text := regexp.MustCompile(`(?m)^## (.*)$`).ReplaceAllString(markdown, `\section*{$1}`)
	text = regexp.MustCompile("`([^`]*)`").ReplaceAllString(text, `\texttt{$1}`)
	return `\problemname{` + title + "}\n\n" + strings.ReplaceAll(text, "#", `\#`)
}

func toPlainText(markdown string) string {
	return title + "\n\n" + strings.NewReplacer("```input1\n", "Input:\n", "```output1\n", "Output:\n", "```\n", "", "## ", "", "`", `"`).Replace(markdown)
}
