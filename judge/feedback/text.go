package feedback

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// writeText writes a student's page as plain text, for an LMS that shows no HTML.
func writeText(w io.Writer, v *result.View) error {
	head := []string{"Feedback on Pushing Boxes for " + v.Name}
	if v.Score != nil {
		head = append(head, fmt.Sprintf("Score: %v of %v", *v.Score, v.MaxScore))
	}
	if scaled := v.ScaledScore(); scaled != "" {
		head[1] += ", which is " + scaled
	}
	if len(v.Files) > 0 {
		head = append(head, "Graded: "+strings.Join(v.Files, ", "))
	}
	if remarks := v.Remarks(); remarks != "" {
		head = append(head, "Handed in: "+remarks)
	}
	title, summary := v.Summary()
	parts := []string{strings.Join(head, "\n"), scoreText(v), title + ".\n" + summary, v.Message, diagnosisText(v), v.Note}
	if v.Warnings != "" {
		parts = append(parts, "The compiler warned:\n"+safetext.Indent(v.Warnings, "  "))
	}
	parts = append(parts, groupsText(v))
	for i := range parts {
		parts[i] = strings.Trim(parts[i], "\n")
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	_, err := io.WriteString(w, safetext.Block(strings.Join(parts, "\n\n"))+"\n")
	return err
}

// scoreText says what else than wrong answers has decided the score.
func scoreText(v *result.View) string {
	lines := v.ScoreSteps()
	if cost := v.FormatCost(); cost != "" {
		lines = append(append(lines, cost), v.ToMend...)
	}
	return safetext.Indent(strings.Join(append(lines, v.CutShort()...), "\n"), "")
}

// diagnosisText says why the program fails. Without a witness, it shows the first failure that may be seen.
func diagnosisText(v *result.View) string {
	var parts []string
	if v.Accepted() && v.Fault != nil {
		parts = append(parts, v.Fault.TextOfAccepted())
	} else {
		parts = append(parts, v.Diagnosis.Text())
	}
	if f := v.Opening; f != nil && v.Witness == nil {
		parts = append(parts, "The program fails the case "+f.Case+":\n"+f.Message+"\n")
	}
	if other := v.OtherOutcome(); other != "" {
		parts = append(parts, other+"\n")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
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
			said = g.HowFailed()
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
