package feedback

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/result"
)

// writeText writes a student's page as plain text, for an LMS that shows no HTML.
func writeText(w io.Writer, v *result.View) error {
	head := []string{"Feedback on Pushing Boxes for " + v.Name, "No score yet. This is not a zero: the instructor has to look at it."}
	if v.Score != nil {
		head[1] = fmt.Sprintf("Score: %v of %v", *v.Score, v.MaxScore)
	}
	if len(v.Files) > 0 {
		head = append(head, "Graded: "+strings.Join(v.Files, ", "))
	}
	if remarks := v.Remarks(); remarks != "" {
		head = append(head, "Handed in: "+remarks)
	}
	parts := []string{strings.Join(head, "\n")}
	if !v.Ran() {
		parts = append(parts, page.MeaningOf(v.Outcome), v.Message)
	}
	parts = append(parts, failureText(v), v.Note, groupsText(v))
	if v.Warnings != "" {
		parts = append(parts, "The compiler warned:\n"+safetext.Indent(v.Warnings, "  "))
	}
	for i := range parts {
		parts[i] = strings.Trim(parts[i], "\n")
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	_, err := io.WriteString(w, safetext.Block(strings.Join(parts, "\n\n"))+"\n")
	return err
}

// failureText gives the causes, and the witness or else the first failure that the student may see.
func failureText(v *result.View) string {
	if !v.Ran() || v.Score == nil || v.Accepted() {
		return ""
	}
	var text strings.Builder
	for _, c := range v.Causes {
		fmt.Fprintf(&text, "Cause (%s): %s\n  %s\n\n", c.Name, c.Evidence, c.Advice)
	}
	switch {
	case v.Witness != nil:
		return text.String() + "A small input that the program fails:\n" + v.Witness.Message
	case v.Opening != nil:
		return text.String() + "The program fails the case " + v.Opening.Case + ":\n" + v.Opening.Message
	}
	return text.String() + page.FailsOnlyHidden
}

func groupsText(v *result.View) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, g := range v.Groups {
		if g.Score == nil {
			continue
		}
		said := "passed"
		if !g.Accepted() {
			said = page.MeaningOf(checker.Outcome{Verdict: g.Verdict})
			if g.Hint != "" {
				said += " About this group: " + safetext.Line(g.Hint)
			}
		}
		if g.Bonus {
			said = "(a bonus) " + said
		}
		fmt.Fprintf(table, "%s\t%v of %v\t%s\n", g.Name, *g.Score, g.MaxScore, said)
	}
	_ = table.Flush() // a Builder cannot fail
	return text.String()
}
