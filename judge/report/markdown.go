package report

import (
	"fmt"
	"html"
	"io"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// maxMarkdownBytes is well under the 1 MiB that GitHub takes for one step's summary.
const maxMarkdownBytes = 900 << 10

// markdown is a document that leaves out whatever would take it past its limit.
type markdown struct {
	strings.Builder
	omitted int
}

// add appends a part if it fits. Once one has not fitted it takes no more, so that a table has no gaps.
func (m *markdown) add(part string) {
	if m.omitted > 0 || m.Len()+len(part) > maxMarkdownBytes {
		m.omitted++
		return
	}
	m.WriteString(part)
}

func (m *markdown) table(header ...string) {
	m.add("\n| " + strings.Join(header, " | ") + " |\n" + strings.Repeat("|---", len(header)) + "|\n")
}

func (m *markdown) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = escapeMarkdown(cell)
	}
	m.add("| " + strings.Join(cells, " | ") + " |\n")
}

// details appends a section that unfolds. The blank line before <pre> makes that a block which only its end tag can end.
func (m *markdown) details(summary, body string) {
	m.add(fmt.Sprintf("\n<details><summary>%s</summary>\n\n<pre>\n%s</pre>\n\n</details>\n", html.EscapeString(safetext.Line(summary)), html.EscapeString(body)))
}

func (m *markdown) writeTo(w io.Writer) error {
	if m.omitted > 0 {
		fmt.Fprintf(m, "\n%d more entries are left out to keep this summary short. The other reports have them all.\n", m.omitted)
	}
	_, err := io.WriteString(w, m.String())
	return err
}

// escapeMarkdown makes text appear as it is, and breaks up what GitHub would turn into a link.
func escapeMarkdown(text string) string {
	return strings.NewReplacer(
		"&", "&amp;", "<", "&lt;", ">", "&gt;", `\`, `\\`, "|", `\|`, "`", "\\`", "*", `\*`, "_", `\_`, "~", `\~`,
		"[", `\[`, "]", `\]`, "$", `\$`, "#", `\#`, "://", `\://`, "www.", `www\.`, "@", "@&#8203;",
	).Replace(safetext.Line(text))
}

func writeClassMarkdown(w io.Writer, g *result.Class) error {
	var m markdown
	m.add(fmt.Sprintf("## Pushing Boxes: %s\n\n%s\n", classSummary(g), escapeMarkdown(g.Describe())))
	if !g.Complete {
		m.add("\n**Incomplete: grading was interrupted.**\n")
	}
	m.table("Submission", "Language", "Verdict", "Score", "Files")
	for _, r := range g.Submissions {
		name := r.Name
		if remarks := r.Remarks(); remarks != "" {
			name += " (" + remarks + ")"
		}
		m.row(name, string(r.Language), label(r.Outcome), scoreText(&r), safetext.List(r.Files, 8))
	}
	for _, l := range []list{causeList(g), identicalList(g), adjustedList(g), unscoredList(g)} {
		if len(l.rows) > 0 {
			m.table(l.headings...)
		}
		for _, row := range l.rows {
			m.row(row...)
		}
	}
	for _, r := range g.Submissions {
		if r.Rejected() {
			m.details(r.Name+": "+r.Outcome.String(), r.Explanation)
		}
	}
	return m.writeTo(w)
}

// writeRegressionMarkdown writes the summary of a regression run. What went wrong comes
// first, so that the size limit cuts only passed checks.
func writeRegressionMarkdown(w io.Writer, r *result.Regression) error {
	var m markdown
	m.add(fmt.Sprintf("## Pushing Boxes: %s\n", regressionSummary(r)))
	for _, s := range r.Suites {
		for _, c := range s.Checks {
			if c.Status != result.Passed {
				m.details(fmt.Sprintf("%s: %s %s", c.Status, c.Kind, c.Name), fmt.Sprintf("%s: %s\n%s", safetext.Line(c.Place.String()), mismatch(&c), c.Message))
			}
		}
	}
	for _, s := range r.Suites {
		m.add("\n### " + escapeMarkdown(s.Describe()) + "\n")
		m.table("Status", "Kind", "Name", "Expected", "Found")
		for _, c := range s.Checks {
			m.row(string(c.Status), string(c.Kind), c.Name, c.Expected, c.Found)
		}
	}
	return m.writeTo(w)
}
