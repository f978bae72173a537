package course

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/judge/feedback"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/report"
	"example.com/boxjudge/judge/result"
)

func (r *Run) planOutputs() error {
	o := &r.options
	r.files.Reads(r.Inputs()...)
	r.files.HandIns(o.HandIns...)
	err := r.protectEarlier()
	if err == nil {
		err = report.OfClass(r.Class).AddTo(&r.files, o.Reports)
	}
	isJSON := func(path string) bool { return report.FormatOf(path) == report.JSON }
	if i := slices.IndexFunc(o.Reports, isJSON); err == nil && i >= 0 {
		r.checkpoint = &checkpoint{}
		r.checkpoint.Checkpoint, err = r.files.Checkpoint(o.Reports[i], output.ClassReport)
	}
	if err == nil && o.Gradescope != "" {
		err = r.planGradescope(o.Gradescope)
	}
	if err == nil && o.Feedback != "" {
		err = r.planFeedback(o.Feedback)
	}
	if err == nil && o.Sources != "" {
		err = r.planSources(o.Sources)
	}
	return err
}

func (r *Run) planGradescope(path string) error {
	err := r.files.File(path, output.GradescopeResult, func(w io.Writer) error {
		return feedback.WriteGradescope(w, r.Class.View(&r.Class.Submissions[0], result.OpenGroups), r.Class.Tool)
	})
	if err == nil && len(r.students) != 1 {
		return fmt.Errorf("--gradescope takes one submission, and there are %d; add --single", len(r.students))
	}
	return err
}

func (r *Run) planFeedback(path string) error {
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		return r.files.File(path, output.Feedback, r.writeFeedbackZip)
	}
	return r.files.Folder(path, output.Feedback, feedback.PageNames(r.pageOwners()), func(place int, w io.Writer) error {
		if r.Class.Submissions[place].Interrupted() {
			return output.Omitted("")
		}
		return feedback.WritePage(w, r.view(place))
	})
}

func (r *Run) writeFeedbackZip(w io.Writer) error {
	var views []*result.View
	for place := range r.Class.Submissions {
		views = append(views, r.view(place))
	}
	unreachable, err := feedback.WriteZip(w, r.Class.Layout, views)
	if len(unreachable) > 0 {
		r.options.Tell(fmt.Sprintf("%s has nothing for %s, whom the upload to %s cannot reach; --feedback DIR writes a page for everyone",
			r.options.Feedback, strings.Join(unreachable, ", "), r.Class.Layout))
	}
	if !feedback.HasBulkUpload(r.Class.Layout) {
		r.options.Tell(r.options.Feedback + " holds pages to hand out yourself; a zip for upload is known only for Moodle and Canvas")
	}
	return err
}

func (r *Run) view(place int) *result.View {
	return r.Class.View(&r.Class.Submissions[place], r.options.Sight)
}

func (r *Run) pageOwners() (students []feedback.Student) {
	for _, s := range r.students {
		students = append(students, feedback.Student{Name: s.Name, ID: s.ID})
	}
	return students
}

// ownPaths lists what the command itself names, which is no submission where it lies in a class folder.
func (r *Run) ownPaths() []string {
	paths := append([]string{r.options.Suite, r.options.Adjust, r.options.Roster}, r.mended...)
	if pages, err := os.ReadDir(r.options.Feedback); err == nil && len(pages) == 0 { // intake knows a folder that has pages
		paths = append(paths, r.options.Feedback)
	}
	return paths
}
