// Package cases says what is asked of a program: suites of mazes, read from
// YAML, and the embedded standard suite.
//
// [Load] reads a suite strictly. Every error names a file and a line, and a
// suite that loads has all its mazes read, generated and solved.
package cases

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// formatVersion is the newest suite format that this package reads.
const formatVersion = 1

// Suite is a loaded suite.
type Suite struct {
	Name string
	Seed uint64
	// Title, Source and Statement (in Markdown) replace those of the built-in statement, where they are not empty.
	Title, Source, Statement string

	Limits    Limits
	Languages map[LanguageName]Language
	// Groups holds every case. In a suite without groups each case is a group of its own, worth one point.
	Groups    []Group
	Solutions []Solution
	// HidesFixedMazes is set if a hidden case of the user's own has mazes that no seed draws.
	HidesFixedMazes bool
	// Files lists the paths that the suite was read from, which no submission may see.
	Files []string
}

// Group is a set of cases that scores all or nothing.
type Group struct {
	Name   string
	Points Points
	Hidden bool   `yaml:",omitempty"` // students see only its verdict and hint
	Hint   string `yaml:",omitempty"` // the mistake that a failure usually means
	// A bonus's points come on top of the suite's, and failing it does not change a program's verdict.
	Bonus  bool    `yaml:",omitempty"`
	Limits *Limits `yaml:",omitempty,flow"` // nil where they are the suite's; see [Suite.LimitsOf]
	Cases  []Case  `yaml:"-"`
}

// NameOf names one of the group's cases within its suite.
func (g *Group) NameOf(c *Case) string {
	if g.Name == c.Name {
		return c.Name
	}
	return g.Name + "/" + c.Name
}

// Points is a score.
type Points float64

// Plus returns the sum, rounded to six decimals so that 0.1 and 0.2 make 0.3.
func (p Points) Plus(other Points) Points { return Points(math.Round(float64(p+other)*1e6) / 1e6) }

func (p Points) String() string { return strconv.FormatFloat(float64(p), 'f', -1, 64) }

// Case is one input, so one run of a program.
type Case struct {
	Name       string
	Mazes      []reference.Solved // with their optimal costs, without moves
	MostMazes  int                // how many it may have at any seed; zero where that is not known
	Input      []byte             // the clean form, which programs read
	Limits     *Limits            // its own or its group's, or nil where they are the suite's; see [Suite.LimitsFor]
	Expect     *Expectation
	Candidates []Candidate
}

// NewCase solves mazes and makes a case of them.
func NewCase(name string, mazes ...*maze.Maze) (Case, error) {
	return newCase(new(reference.Solver), name, mazes)
}

func newCase(solver *reference.Solver, name string, mazes []*maze.Maze) (Case, error) {
	c := Case{Name: name, Input: maze.Format(mazes...), Mazes: make([]reference.Solved, len(mazes))}
	for i, m := range mazes {
		optimum, err := solver.Optimum(m)
		if err != nil {
			return Case{}, fmt.Errorf("maze %d: %w", i+1, err)
		}
		c.Mazes[i] = reference.Solved{Maze: m, Optimum: optimum}
	}
	return c, nil
}

// Optima yields the mazes as [checker.CheckOutput] takes them.
func (c *Case) Optima() iter.Seq2[reference.Solved, error] {
	return func(yield func(reference.Solved, error) bool) {
		for _, solved := range c.Mazes {
			if !yield(solved, nil) {
				return
			}
		}
	}
}

// Output returns the canonical output.
func (c *Case) Output() []byte {
	var solver reference.Solver
	var output []byte
	for i, solved := range c.Mazes {
		answer, _ := solver.Solve(solved.Maze) // it was solved before
		output = maze.AppendAnswer(output, i+1, answer.String())
	}
	return output
}

// Place is a line of a file, or all of it if the line is zero.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Error is a fault in a suite.
type Error struct {
	Place
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("%v: %v", e.Place, e.Cause) }

func (e *Error) Unwrap() error { return e.Cause }

// Expectation is the optimum that a suite's author expects of a one-maze case.
type Expectation struct {
	Place   Place
	Optimum reference.Optimum
}

// Candidate is an answer to a one-maze case, and what the checker must say of it.
type Candidate struct {
	Place Place
	Moves string
	Want  Want
}

// Cases yields every case with its group, in suite order.
func (s *Suite) Cases() iter.Seq2[*Group, *Case] {
	return func(yield func(*Group, *Case) bool) {
		for g := range s.Groups {
			for c := range s.Groups[g].Cases {
				if !yield(&s.Groups[g], &s.Groups[g].Cases[c]) {
					return
				}
			}
		}
	}
}

// CountCases returns how many cases all groups have.
func (s *Suite) CountCases() (count int) {
	for _, g := range s.Groups {
		count += len(g.Cases)
	}
	return count
}

// MaxScore returns the points of all groups but the bonuses.
func (s *Suite) MaxScore() (sum Points) {
	for _, g := range s.Groups {
		if !g.Bonus {
			sum = sum.Plus(g.Points)
		}
	}
	return sum
}

// LimitsOf returns the limits of a group, from which its cases may differ.
func (s *Suite) LimitsOf(g *Group) Limits { return *cmp.Or(g.Limits, &s.Limits) }

// WidestLimits returns the largest of each limit among the cases that are no bonus.
func (s *Suite) WidestLimits() (widest Limits) {
	for g, c := range s.Cases() {
		if l := s.LimitsFor(c); !g.Bonus {
			widest = Limits{
				Time: max(widest.Time, l.Time), Wall: max(widest.Wall, l.WallTime(1)), Memory: max(widest.Memory, l.Memory),
				Output: max(widest.Output, l.Output), Threads: max(widest.Threads, l.Threads), Size: max(widest.Size, l.Size),
			}
		}
	}
	return widest
}

// CheckExpectations returns an error for each `expect` that the reference disagrees with.
func (s *Suite) CheckExpectations() error {
	var errs []error
	for _, c := range s.Cases() {
		if c.Expect != nil && c.Expect.Optimum != c.Mazes[0].Optimum {
			cause := fmt.Errorf("case %q: expect says %v, but the reference finds %v", c.Name, c.Expect.Optimum, c.Mazes[0].Optimum)
			errs = append(errs, &Error{c.Expect.Place, cause})
		}
	}
	return errors.Join(errs...)
}

// Hash returns a SHA-256 of all that can change a verdict or a score: limits,
// languages, groups, points, bonuses and mazes. Comments, hints and solutions are left out.
func (s *Suite) Hash() string {
	hash := sha256.New()
	languages, _ := json.Marshal(s.Languages) // plain data, with its keys sorted
	_, _ = fmt.Fprintf(hash, "%s %s\n", s.Limits.hashed(), languages)
	for g, c := range s.Cases() {
		_, _ = fmt.Fprintf(hash, "%q %v %q\n%s", g.Name, g.Points, c.Name, c.Input)
		if g.Bonus || c.Limits != nil {
			_, _ = fmt.Fprintf(hash, "%t %s\n", g.Bonus, s.LimitsFor(c).hashed())
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}
