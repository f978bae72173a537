package gradebook

import (
	"fmt"

	"golang.org/x/text/encoding"

	"example.com/boxjudge/judge/result"
)

const moodleBox = `Moodle skips, without a word, a row that it takes for out of date. Tick "Allow updating records that have been
modified more recently in Moodle than in the spreadsheet" if its preview lacks grades: in a regrade, after a student
was opened in the grader, or in another language or time zone. That also replaces any grade that somebody has
entered since you downloaded the sheet.`

// notes says what holds for the whole sheet.
func (f *Filled) notes() (notes []string) {
	if f.wordGrade != "" {
		notes = append(notes, fmt.Sprintf("the column holds grades such as %q. ", f.wordGrade)+map[result.Layout]string{
			result.Canvas: "Canvas takes a number as points and shows the letter or percentage for them;\n" +
				"where grades are complete or incomplete, it takes any score above 0 as complete",
			result.Blackboard: "Blackboard may read a number as points or as a percentage, so check one grade after the upload",
			result.Moodle:     "Moodle takes a number as points, and cannot read the others, so empty any that are left",
		}[f.sheet.kind.layout])
	}
	if f.counts[notSubmitted] > 0 {
		notes = append(notes, "this may be another assignment's sheet, or one that is older than the download; make sure before you upload it")
	}
	if !f.report.Complete {
		notes = append(notes, "the report is incomplete, so it may lack students who did hand in; finish it with `grade --reuse`")
	}
	if f.unreadStatus {
		notes = append(notes, "the status is read only in English, so look there yourself for drafts, and for reopened, resubmitted and locked rows")
	}
	return notes
}

// steps says how the filled sheet gets into the LMS.
func (f *Filled) steps(path string) []string {
	const check = " again, and run this command on it without --out, to see that every grade has arrived."
	switch f.sheet.kind.layout {
	case result.Canvas:
		return []string{
			"Import " + path + " into the gradebook, and check the preview: an import also takes the other columns.",
			"On the assignment's page, re-upload any feedback zip as submissions.",
			"Export the gradebook" + check,
		}
	case result.Blackboard:
		return []string{"Upload " + path + " in the Grade Center, under Work Offline.", "Download the sheet" + check}
	}
	s := f.sheet
	upload := "Upload " + path + " as the grading worksheet, before any feedback files."
	if s.header.start > 0 {
		upload += "\nFirst delete the lines above its header."
	}
	if s.separator != ',' || s.encoding != encoding.Nop {
		upload += "\nPick its separator and its encoding in the form."
	}
	steps := []string{
		fmt.Sprintf("%s\nMoodle should report \"Updated %d grades\".\n%s", upload, f.toUpload(), moodleBox),
		"Upload any feedback zip, as multiple feedback files in a zip.",
	}
	if moodleIsEnglish(s.header) && s.header.find("Full name") < 0 {
		steps = append(steps, "Reveal the students' identities. Until then the grades do not reach the gradebook.")
	}
	if s.header.find("Marking workflow state") >= 0 {
		steps = append(steps, "Set the marking workflow state to Released. Until then students see nothing.")
	}
	return append(steps, "Download the worksheet"+check)
}
