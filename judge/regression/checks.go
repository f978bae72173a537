// Package regression holds a suite against what really happens: its expectations, its candidate answers and its solutions.
package regression

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/scratch"
	"example.com/boxjudge/judge/result"
)

// CheckAnswers checks every `expect` and `candidates` entry. It runs no program, so it needs no judge.
func CheckAnswers(suite *cases.Suite) (checks []result.Check) {
	for group, c := range suite.Cases() {
		name, solved := group.NameOf(c), c.Mazes[0]
		if c.Expect != nil {
			check := result.Check{Kind: result.ExpectCheck, Name: name, Place: c.Expect.Place, Status: result.Passed, Grid: result.GridOf(solved.Maze)}
			expectAlso(&check, c.Expect.Optimum.String(), solved.Optimum.String())
			checks = append(checks, check)
		}
		for i, candidate := range c.Candidates {
			answer := result.NewAnswer(new(checker.CheckAnswer(solved, candidate.Moves)))
			checks = append(checks, result.Check{
				Kind: result.CandidateCheck, Name: fmt.Sprintf("%s #%d %s", name, i+1, safetext.Quote(candidate.Moves, 24)),
				Place: candidate.Place, Status: result.StatusOf(answer.Outcome, candidate.Want.Allows(answer.Outcome)),
				Expected: candidate.Want.String(), Found: answer.Outcome.String(), Message: answer.Message, Answer: &answer,
			})
		}
	}
	return checks
}

// Solutions is the solutions of a suite, ready to run. Close it when it is no longer needed.
type Solutions struct {
	judge    *judge.Judge
	suite    *cases.Suite
	files    *intake.Class
	copies   *scratch.Folder // holds the changed copies
	entrants []judge.Entrant // one for each solution
}

// OpenSolutions lists the files of each solution. j must be a judge of the same suite.
func OpenSolutions(j *judge.Judge, suite *cases.Suite) (s *Solutions, err error) {
	s = &Solutions{judge: j, suite: suite}
	if s.copies, err = scratch.New(); err != nil {
		return nil, err
	}
	if err = s.open(); err != nil {
		s.copies.Remove()
		return nil, err
	}
	return s, nil
}

func (s *Solutions) open() error {
	solutions, err := s.suite.SaveCopies(s.copies.Path)
	if err != nil {
		return err
	}
	var paths []string
	for _, solution := range solutions {
		if solution.Command == nil {
			paths = append(paths, solution.Path)
		}
	}
	if s.files, err = intake.Read(paths, intake.Options{Single: true}); err != nil {
		return err
	}
	submissions := s.files.Submissions
	for _, solution := range solutions {
		entrant := judge.Entrant{Command: solution.Command, EveryCase: true, NoDiagnosis: solution.Causes == nil && solution.Mistake == ""}
		if solution.Command == nil {
			entrant.Submission, submissions = submissions[0], submissions[1:]
		}
		entrant.Name = solution.Name
		s.entrants = append(s.entrants, entrant)
	}
	return nil
}

// Close releases the solutions' files.
func (s *Solutions) Close() {
	s.files.Close()
	s.copies.Remove()
}

// Check runs each solution on every case, and yields the checks in order.
func (s *Solutions) Check(ctx context.Context) iter.Seq[result.Check] {
	return func(yield func(result.Check) bool) {
		remaining := s.suite.Solutions
		for graded := range s.judge.GradeEntrants(ctx, s.entrants) {
			if !yield(checkSolution(remaining[0], &graded)) {
				return
			}
			remaining = remaining[1:]
		}
	}
}

func checkSolution(solution cases.Solution, graded *result.Submission) result.Check {
	check := result.Check{
		Kind: result.SolutionCheck, Name: solution.Name, Place: solution.Place, Status: result.StatusOf(graded.Outcome, solution.Want.Allows(graded.Outcome)),
		Expected: solution.Want.String(), Found: graded.Outcome.String(), Submission: graded,
		Message: strings.TrimSpace(graded.Explanation + explainMissedBonuses(graded)),
	}
	if c := graded.JudgeError(); c != nil {
		check.Status, check.Found = result.Errored, c.Outcome.String()
	}
	if solution.Score != nil {
		expectAlso(&check, describeScore(solution.Score), describeScore(graded.Score))
	}
	if solution.Causes != nil {
		var found []cases.Cause
		for _, cause := range graded.Causes {
			found = append(found, cause.Name)
		}
		expectAlso(&check, describeCauses(solution.Causes), describeCauses(found))
	}
	if solution.Mistake != "" {
		found := string(cases.NoMistake)
		if graded.Mistake != nil {
			found = graded.Mistake.Name
		}
		expectAlso(&check, ", mistake "+string(solution.Mistake), ", mistake "+found)
	}
	if check.Status == result.Passed {
		check.Headroom = headroomOf(graded)
	}
	return check
}

func explainMissedBonuses(graded *result.Submission) (text string) {
	for _, g := range graded.Groups {
		if c := graded.FirstFailure(g.Name); c != nil && g.Bonus {
			text += fmt.Sprintf("bonus %s: %s\n", c.FullName(), c.Failure.Headline)
		}
	}
	return text
}

// expectAlso adds an expectation to a check, such as a score. The check fails unless what was found is the same.
func expectAlso(c *result.Check, expected, found string) {
	if c.Expected, c.Found = c.Expected+expected, c.Found+found; c.Status == result.Passed && found != expected {
		c.Status = result.Failed
	}
}

func describeScore(score *cases.Points) string {
	if score == nil {
		return ""
	}
	return fmt.Sprint(", score ", *score)
}

func describeCauses(causes []cases.Cause) string {
	return fmt.Sprint(", causes ", slices.Compact(slices.Sorted(slices.Values(causes))))
}
