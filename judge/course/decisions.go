package course

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// student is a hand-in with what the run knows of it besides.
type student struct {
	intake.Submission        // with the files to grade
	listedAs          string // the name in the download, where the roster has replaced it
	decision          *cases.Decision
	reused            *result.Submission // nil for one who is to be graded
	handedIn          *intake.Submission // the student's own files, where others are graded in their place
	replaced          *result.Submission // their earlier result, which counts again once that decision is taken back
	lateUnknown       bool               // it may be late, by a time that could not be read
}

func (s *student) identity() string { return result.Identity(s.Name, s.ID) }

// applyDecisions gives each decision to the one student whom it names.
func (r *Run) applyDecisions(class []student) error {
	var errs []error
	for i := range r.adjustments.Students {
		d := &r.adjustments.Students[i]
		if err := r.applyDecision(class, d); err != nil {
			errs = append(errs, &cases.Error{Place: d.Place, Cause: err})
		}
	}
	return errors.Join(errs...)
}

func (r *Run) applyDecision(class []student, d *cases.Decision) (err error) {
	var most cases.Points
	for _, g := range r.Suite.Groups {
		most = most.Plus(g.Points)
	}
	s, err := whoIsMeant(class, d)
	switch {
	case err != nil:
		return err
	case s.decision != nil:
		return fmt.Errorf("%s has an entry already, in line %d; join the two", s.Name, s.decision.Place.Line)
	case d.Score != nil && *d.Score > most:
		return fmt.Errorf("`score` is in the suite's points, of which there are %v", most)
	case d.LateDays != nil && *d.LateDays > 0 && r.adjustments.Late == nil:
		return errors.New("`late_days` needs `late`, which says what a day costs")
	}
	if s.decision = d; d.Use != "" {
		s.handedIn = new(s.Submission)
		s.Submission, err = s.WithFilesAt(d.Use)
	}
	return err
}

// whoIsMeant takes a name exactly as it is written if that fits somebody, and otherwise without regard to case and spacing.
func whoIsMeant(class []student, d *cases.Decision) (*student, error) {
	var found []*student
	var names []string
	for _, form := range []func(string) string{strings.TrimSpace, loosely} {
		wanted := form(d.Name)
		for i := range class {
			s := &class[i]
			if (d.ID == "" || d.ID == s.ID) && (d.Name == "" || slices.ContainsFunc(s.names(), func(n string) bool { return form(n) == wanted })) {
				found, names = append(found, s), append(names, s.Name)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return nil, fmt.Errorf("this entry fits %s: %s; give the `id`, or the name as the report has it", safetext.Count(len(found), "student"), safetext.List(names, 5))
		}
	}
	var sought []string
	if d.ID != "" {
		sought = append(sought, fmt.Sprintf("the id %q", d.ID))
	}
	if d.Name != "" {
		sought = append(sought, fmt.Sprintf("the name %q", d.Name))
	}
	return nil, fmt.Errorf("no hand-in has %s; take the whole class, and the id or the name that its report shows", strings.Join(sought, " and "))
}

func loosely(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

func (s *student) names() []string {
	return []string{s.Name, strings.TrimSuffix(s.Name, " ("+s.ID+")"), s.listedAs, s.Student}
}

// mendedPaths lists what lies at the top of a class folder only to be graded in place of a hand-in, and so is no student.
func (r *Run) mendedPaths() (paths []string) {
	isUsed := func(path string) bool {
		return slices.ContainsFunc(r.adjustments.Students, func(d cases.Decision) bool { return d.Use != "" && liesIn(path, d.Use) })
	}
	for _, d := range r.adjustments.Students {
		top := r.topOfClassAbove(d.Use)
		isNamed := func(d cases.Decision) bool { return loosely(d.Name) == loosely(filepath.Base(top)) }
		if top == "" || slices.ContainsFunc(r.adjustments.Students, isNamed) {
			continue // elsewhere, or a student's own
		}
		if filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && !isUsed(path) {
				return fs.ErrExist
			}
			return err
		}) == nil {
			paths = append(paths, top)
		}
	}
	return paths
}

// topOfClassAbove returns the entry of a class folder in which path lies, or "".
func (r *Run) topOfClassAbove(path string) string {
	for at, _ := filepath.Abs(path); path != "" && at != filepath.Dir(at); at = filepath.Dir(at) {
		if slices.ContainsFunc(r.options.HandIns, func(class string) bool { return isSameFile(class, filepath.Dir(at)) }) {
			return at
		}
	}
	return ""
}
