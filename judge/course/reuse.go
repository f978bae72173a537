package course

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// Stored is a JSON report of a class that was read back, with the name of its file.
type Stored struct {
	Path string
	*result.Class
}

// earlier is the reports whose results a run may take over.
type earlier struct {
	reports []Stored
	rows    map[string][]row // by identity; the report that was named last comes first
}

type row struct {
	*result.Submission
	from *result.Class
}

// newEarlier indexes the reports by student. It refuses shards that cannot be parts of one run.
func newEarlier(reports []Stored) (*earlier, error) {
	e, firstShard := &earlier{reports, map[string][]row{}}, Stored{}
	for _, r := range reports {
		switch {
		case r.Shard == "":
		case firstShard.Class == nil:
			firstShard = r
		case r.Seed != firstShard.Seed:
			return nil, fmt.Errorf("the shards %s and %s have different seeds; grade all shards with the same BOXJUDGE_SEED", firstShard.Path, r.Path)
		case !sameSuite(r.Class, firstShard.Class):
			return nil, fmt.Errorf("the shards %s and %s were graded on different suites; grade all shards with the same --suite", firstShard.Path, r.Path)
		}
		for i := range r.Submissions {
			s := &r.Submissions[i]
			identity := result.Identity(s.Name, s.ID)
			if s.Replaced != nil {
				e.rows[identity] = slices.Insert(e.rows[identity], 0, row{s.Replaced, r.Class})
			}
			e.rows[identity] = slices.Insert(e.rows[identity], 0, row{s, r.Class})
		}
	}
	return e, nil
}

// seed returns the seed that the reports share. Reports of seed 0 are passed over, and it returns 0 if there are no others.
func (e *earlier) seed() (uint64, error) {
	first := Stored{Class: &result.Class{}}
	for _, r := range e.reports {
		if first.Seed == 0 {
			first = r
		} else if r.Seed != 0 && r.Seed != first.Seed {
			return 0, fmt.Errorf("%s and %s have different seeds; reuse only one of them, or pick a seed with --seed", first.Path, r.Path)
		}
	}
	return first.Seed, nil
}

func (e *earlier) adjustedNames() (names []string) {
	for _, report := range e.reports {
		for _, s := range report.Submissions {
			if len(s.Adjustments) > 0 {
				names = append(names, s.Name)
			}
		}
	}
	return names
}

// Why a student is graded again, besides the reasons of [judge.Judge.Adopt].
var (
	errNotReported   = errors.New("not in the reports")
	errUnfinished    = errors.New("interrupted before")
	errUnsettled     = errors.New("CE, JE or no score before")
	errSomeCases     = errors.New("graded without --all-cases")
	errOtherVersion  = errors.New("another version of boxjudge")
	errOtherSeed     = errors.New("another seed")
	errOtherSuite    = errors.New("another suite or other limits")
	errOtherEncoding = errors.New("another encoding")
	errNotIsolated   = errors.New("graded without isolation")
	errEdited        = errors.New("edited or damaged in the report")
)

// takeOver returns the student's earlier result if it still holds, and otherwise the reason why not.
func (r *Run) takeOver(ctx context.Context, handIn intake.Submission) (*result.Submission, error) {
	why := errNotReported
	for _, old := range r.earlier.rows[result.Identity(handIn.Name, handIn.ID)] {
		taken, err := old.rederived(r.Class, r.Suite)
		if err == nil && r.options.AllCases && len(taken.Cases) < r.Suite.CountCases() {
			err = errSomeCases
		}
		if err == nil {
			taken, err = r.judge.Adopt(ctx, handIn, taken)
		}
		if err == nil {
			taken.Replaced = nil
			return &taken, nil
		}
		if errors.Is(why, errNotReported) || errors.Is(why, errUnfinished) { // a finished result says more
			why = err
		}
	}
	return nil, why
}

// rederived returns the result as it follows from its cases alone, if those were run as they would be now.
// The file may have been edited, so what it says of verdicts and scores must agree.
func (r row) rederived(now *result.Class, suite *cases.Suite) (result.Submission, error) {
	s := *r.Submission
	// A program that earned nothing beside another file has no score, and no cases to check.
	ranInDoubt := s.Verdict == checker.CompileError && s.Reason != "" && s.Toolchain != "" && len(s.Cases) == 0
	switch {
	case r.from.Tool != now.Tool:
		return s, errOtherVersion
	case s.Interrupted() || s.PastDeadline:
		return s, errUnfinished
	case !ranInDoubt && (s.Measured() == nil || s.Verdict == checker.CompileError || s.JudgeError() != nil):
		return s, errUnsettled
	case r.from.Seed != now.Seed:
		return s, errOtherSeed
	case !sameSuite(r.from, now):
		return s, errOtherSuite
	case r.from.Encoding != now.Encoding:
		return s, errOtherEncoding
	case r.from.Isolation == result.Isolation(judge.NoIsolation) && now.Isolation != r.from.Isolation:
		return s, errNotIsolated
	}
	if s.Cases = withInputs(s.Cases, suite); s.Cases == nil && !ranInDoubt || s.Witness != nil && s.Witness.Failure == nil {
		return s, errEdited
	}
	now.Settle(&s)
	sameScores := reflect.DeepEqual(s.Score, r.Measured()) && (len(r.Groups)+len(s.Groups) == 0 || reflect.DeepEqual(s.Groups, r.Groups))
	// The forgiven score does not follow from the cases, but the explanation repeats it.
	if !sameScores || s.Outcome != r.Outcome || s.Explanation != r.Explanation {
		return s, errEdited
	}
	return s, nil
}

// withInputs returns the runs with their inputs. It returns nil unless they
// are the suite's cases in order, each group at least up to its first failure.
func withInputs(runs []result.Case, suite *cases.Suite) []result.Case {
	runs, next := slices.Clone(runs), 0
	var failed *cases.Group
	for g, c := range suite.Cases() {
		if next == len(runs) || runs[next].Group != g.Name || runs[next].Name != c.Name {
			if g == failed {
				continue
			}
			return nil
		}
		run := &runs[next]
		if run.Accepted() != (run.Failure == nil) || run.Bonus != g.Bonus {
			return nil
		}
		if run.Input, next = c, next+1; !run.Accepted() {
			failed = g
		}
	}
	if next < len(runs) {
		return nil
	}
	return runs
}

// sameSuite reports whether two classes were graded on the same suite. Besides the hash it compares
// the groups, because a witness depends on which of them are hidden.
func sameSuite(a, b *result.Class) bool {
	return a.SuiteHash == b.SuiteHash && a.Limits == b.Limits && reflect.DeepEqual(a.Groups, b.Groups)
}

// protectEarlier keeps the run from losing the reports that it reads. It may
// replace one only with a JSON report that has all the same students.
func (r *Run) protectEarlier() error {
	for _, old := range r.earlier.reports {
		if !slices.ContainsFunc(r.options.Reports, func(path string) bool { return isSameFile(path, old.Path) }) {
			r.files.Reads(old.Path)
		} else if dropped := r.lacking(old.Class); len(dropped) > 0 {
			return fmt.Errorf("will not write %s: that would drop %s, such as %s; name the whole class, or write the report elsewhere",
				old.Path, safetext.Count(len(dropped), "student"), dropped[0])
		}
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// lacking returns the names of the report's students who are not in this run. A mended file that was taken for one is no loss.
func (r *Run) lacking(old *result.Class) (names []string) {
	present := map[string]bool{}
	for _, member := range r.students {
		present[member.identity()] = true
	}
	for _, reported := range old.Submissions {
		isMended := func(path string) bool { return filepath.Base(path) == reported.Name }
		if !present[result.Identity(reported.Name, reported.ID)] && !slices.ContainsFunc(r.mended, isMended) {
			names = append(names, reported.Name)
		}
	}
	return names
}
