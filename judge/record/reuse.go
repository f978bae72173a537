package record

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Report is a stored record of a class, with the name of its file.
type Report struct {
	Path string
	*Grading
}

// Earlier is the reports whose results a run may take over.
type Earlier struct {
	reports []Report
	rows    map[string][]row // by identity; the report that was named last comes first
}

type row struct {
	*Submission
	from *Grading
}

// NewEarlier indexes the reports by student. It refuses shards that cannot be parts of one run.
func NewEarlier(reports []Report) (*Earlier, error) {
	e, firstShard := &Earlier{reports, map[string][]row{}}, Report{}
	for _, r := range reports {
		switch {
		case r.Shard == "":
		case firstShard.Grading == nil:
			firstShard = r
		case r.Seed != firstShard.Seed:
			return nil, fmt.Errorf("the shards %s and %s have different seeds; grade all shards with the same BOXJUDGE_SEED", firstShard.Path, r.Path)
		case !r.sameSuite(firstShard.Grading):
			return nil, fmt.Errorf("the shards %s and %s were graded on different suites; grade all shards with the same --suite", firstShard.Path, r.Path)
		}
		for i := range r.Submissions {
			s := &r.Submissions[i]
			identity := Identity(s.Name, s.ID)
			e.rows[identity] = slices.Insert(e.rows[identity], 0, row{s, r.Grading})
		}
	}
	return e, nil
}

// Seed returns the seed that the reports share. Reports of seed 0 are passed over, and it returns 0 if there are no others.
func (e *Earlier) Seed() (uint64, error) {
	seeded := slices.DeleteFunc(slices.Clone(e.reports), func(r Report) bool { return r.Seed == 0 })
	for _, r := range seeded {
		if r.Seed != seeded[0].Seed {
			return 0, fmt.Errorf("%s and %s have different seeds; reuse only one of them, or pick a seed with --seed", seeded[0].Path, r.Path)
		}
	}
	if len(seeded) == 0 {
		return 0, nil
	}
	return seeded[0].Seed, nil
}

// Obstacle says why a student is graded again.
type Obstacle string

// The obstacles.
const (
	NotReported    Obstacle = "not in the reports"
	Unfinished     Obstacle = "interrupted before"
	Unsettled      Obstacle = "CE, JE or no score before"
	OtherVersion   Obstacle = "another version of boxjudge"
	OtherSeed      Obstacle = "another seed"
	OtherSuite     Obstacle = "another suite or other limits"
	OtherEncoding  Obstacle = "another encoding"
	NotIsolated    Obstacle = "graded without isolation"
	Damaged        Obstacle = "damaged in the report"
	OtherSources   Obstacle = "other sources"
	OtherToolchain Obstacle = "another toolchain"
)

// Program is what would be graded now.
type Program struct {
	Language   cases.LanguageName
	SourceHash string
	Files      []string
	// Toolchain is empty where this machine has none. It could then only give JE, so the earlier result stands.
	Toolchain string
}

// Reusable is an earlier result that still holds.
type Reusable struct{ row }

// Find returns the student's earlier result if it still holds, and otherwise the reason why not. now is the record of
// the current run. program is called only where all else fits, since it reads the student's files.
func (e *Earlier) Find(now *Grading, student intake.Submission, program func() Program) (*Reusable, Obstacle) {
	why := NotReported
	for _, r := range e.rows[Identity(student.Name, student.ID)] {
		obstacle := r.settingObstacle(now)
		if obstacle == "" {
			obstacle = r.programObstacle(program())
		}
		if obstacle == "" {
			return &Reusable{r}, ""
		}
		if why == NotReported || why == Unfinished { // a finished result says more
			why = obstacle
		}
	}
	return nil, why
}

func (r row) settingObstacle(now *Grading) Obstacle {
	switch {
	case r.from.Tool != now.Tool:
		return OtherVersion
	case r.Verdict == nil:
		return Unfinished
	case r.Score == nil || *r.Verdict == checker.CompileError:
		return Unsettled
	case r.from.Seed != now.Seed:
		return OtherSeed
	case !r.from.sameSuite(now):
		return OtherSuite
	case r.from.Encoding != now.Encoding:
		return OtherEncoding
	case r.from.Isolation == sandbox.None && now.Isolation != sandbox.None:
		return NotIsolated
	case !r.isWhole():
		return Damaged
	}
	return ""
}

func (r row) programObstacle(p Program) Obstacle {
	switch {
	case r.Language != p.Language || r.SourceHash != p.SourceHash || !slices.Equal(r.Files, p.Files):
		return OtherSources
	case r.Toolchain != p.Toolchain && p.Toolchain != "":
		return OtherToolchain
	}
	return ""
}

// sameSuite reports whether two classes were graded on the same suite. Besides the hash it compares the groups,
// because a result quotes its group's hint, and its witness depends on which groups are hidden.
func (g *Grading) sameSuite(other *Grading) bool {
	return g.SuiteHash == other.SuiteHash && g.Limits == other.Limits && reflect.DeepEqual(g.Groups, other.Groups)
}

// isWhole reports whether a stored result has all the parts that reports need. The file may have been edited.
func (r row) isWhole() bool {
	for c := range r.Failures() {
		if c.Failure == nil {
			return false
		}
	}
	return slices.EqualFunc(r.Groups, r.from.Groups, func(scored GroupScore, g Group) bool { return scored.Name == g.Name && scored.Score != nil })
}

// Reuse records an earlier result for the student, and returns it as it was recorded.
func (g *Grading) Reuse(earlier *Reusable, student intake.Submission) *Submission {
	s := *earlier.Submission
	s.Name, s.Origin = student.Name, student.Origin
	for c := range s.Failures() {
		g.Inputs[c.FullName()] = earlier.from.Inputs[c.FullName()]
	}
	return g.append(s)
}

// Lacking returns the names of the report's students who are not in the class.
func (r Report) Lacking(class []intake.Submission) (names []string) {
	present := map[string]bool{}
	for _, s := range class {
		present[Identity(s.Name, s.ID)] = true
	}
	for _, s := range r.Submissions {
		if !present[Identity(s.Name, s.ID)] {
			names = append(names, s.Name)
		}
	}
	return names
}
