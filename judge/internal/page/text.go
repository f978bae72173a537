package page

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/record"
)

// StudentText writes a student's page as plain text, for an LMS that shows no HTML. It hides what [Student] hides.
func StudentText(w io.Writer, setting *record.Setting, sub *record.Submission, reveal bool) error {
	head := []string{"Feedback on Pushing Boxes for " + sub.Name, "No score yet. This is not a zero: the instructor has to look at it."}
	if sub.Score != nil {
		head[1] = fmt.Sprintf("Score: %v of %v", *sub.Score, sub.MaxScore)
	}
	if len(sub.Files) > 0 {
		head = append(head, "Graded: "+strings.Join(sub.Files, ", "))
	}
	if remarks := sub.Remarks(); remarks != "" {
		head = append(head, "Handed in: "+remarks)
	}
	parts := []string{strings.Join(head, "\n")}
	if !sub.Ran() {
		parts = append(parts, meaningOf(sub.Outcome()), sub.Message)
	}
	parts = append(parts, failureText(sub, reveal), sub.Note, groupsText(setting, sub))
	if sub.Warnings != "" {
		parts = append(parts, "The compiler warned:\n"+safetext.Indent(sub.Warnings, "  "))
	}
	for i := range parts {
		parts[i] = strings.Trim(parts[i], "\n")
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	_, err := io.WriteString(w, safetext.Block(strings.Join(parts, "\n\n"))+"\n")
	return err
}

// failureText gives the causes, and the witness or else the first failure that the student may see.
func failureText(sub *record.Submission, reveal bool) string {
	if !sub.Ran() || sub.Score == nil || sub.Outcome().Accepted() {
		return ""
	}
	var text strings.Builder
	for _, c := range sub.Causes {
		fmt.Fprintf(&text, "Cause (%s): %s\n  %s\n\n", c.Name, c.Evidence, c.Advice)
	}
	switch w, c, _ := firstFailure(sub, reveal); {
	case w != nil:
		return text.String() + "A small input that the program fails:\n" + w.Message
	case c != nil:
		return text.String() + "The program fails the case " + c.FullName() + ":\n" + c.Message
	}
	return text.String() + failsOnlyHidden
}

func groupsText(setting *record.Setting, sub *record.Submission) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for i, g := range sub.Groups {
		if g.Score == nil {
			continue
		}
		result := "passed"
		if isFailed(g) {
			result = meaningOf(checker.Outcome{Verdict: g.Verdict}) // a hidden group's reason is not for the student
			if hint := setting.Groups[i].Hint; hint != "" && sub.HintsMayHelp() {
				result += " About this group: " + safetext.Line(hint)
			}
		}
		if g.Bonus {
			result = "(a bonus) " + result
		}
		fmt.Fprintf(table, "%s\t%v of %v\t%s\n", g.Name, *g.Score, g.MaxScore, result)
	}
	_ = table.Flush() // a Builder cannot fail
	return text.String()
}
