package judge

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/reference/maze"
)

// CheckKind is the kind of a suite's entry that a regression run checks.
type CheckKind string

// The kinds of entry.
const (
	ExpectCheck    CheckKind = "expect"
	CandidateCheck CheckKind = "candidate"
	SolutionCheck  CheckKind = "solution"
)

// Status is how a check went. The zero value is none of these.
type Status string

// The statuses.
const (
	Passed      Status = "passed"
	Failed      Status = "failed"
	Errored     Status = "error" // the judge is at fault
	Interrupted Status = "interrupted"
)

// Check is one entry of a suite, held against what really happens.
type Check struct {
	Kind            CheckKind
	Name            string
	Place           cases.Place
	Status          Status
	Expected, Found string

	Maze     *maze.Maze      // for an expect
	Answer   *checker.Result // for a candidate
	Solution *Result         // for a solution
}

// Explain returns what the checker or the judge had to say.
func (c *Check) Explain() string {
	switch {
	case c.Answer != nil:
		return c.Answer.Explain()
	case c.Solution != nil:
		return c.Solution.Explain() + explainMissedBonuses(c.Solution)
	}
	return ""
}

func explainMissedBonuses(r *Result) (text string) {
	for _, g := range r.Groups {
		if c := g.FirstFailure(); c != nil && g.Group.Bonus {
			text += fmt.Sprintf("bonus %s: %s\n", CaseName(g.Group, c.Case), c.Headline())
		}
	}
	return text
}

func statusOf(want cases.Want, got checker.Outcome) Status {
	switch {
	case got.Verdict == "":
		return Interrupted
	case got.Verdict == checker.JudgeError:
		return Errored
	case want.Allows(got):
		return Passed
	}
	return Failed
}

// CheckAnswers checks every `expect` and `candidates` entry. It runs no program, so it needs no Judge.
func CheckAnswers(suite *cases.Suite) (checks []Check) {
	for group, c := range suite.Cases() {
		name, solved := CaseName(group, c), c.Mazes[0]
		if c.Expect != nil {
			check := Check{Kind: ExpectCheck, Name: name, Place: c.Expect.Place, Status: Failed, Maze: solved.Maze}
			check.Expected, check.Found = c.Expect.Optimum.String(), solved.Optimum.String()
			if c.Expect.Optimum == solved.Optimum {
				check.Status = Passed
			}
			checks = append(checks, check)
		}
		for i, candidate := range c.Candidates {
			answer := checker.CheckAnswer(solved, candidate.Moves)
			checks = append(checks, Check{
				Kind: CandidateCheck, Name: fmt.Sprintf("%s #%d %s", name, i+1, safetext.Quote(candidate.Moves, 24)),
				Place: candidate.Place, Status: statusOf(candidate.Want, answer.Outcome),
				Expected: candidate.Want.String(), Found: answer.Outcome.String(), Answer: &answer,
			})
		}
	}
	return checks
}

// CheckSolutions runs each of the suite's solutions on every case, and yields the checks in order.
func (j *Judge) CheckSolutions(ctx context.Context) (iter.Seq[Check], error) {
	return j.checkSolutions(ctx, runEveryCase)
}

func (j *Judge) checkSolutions(ctx context.Context, depth depth) (iter.Seq[Check], error) {
	var paths []string
	for _, solution := range j.suite.Solutions {
		if solution.Command == nil {
			paths = append(paths, solution.Path)
		}
	}
	class, err := intake.Read(paths, intake.Options{Single: true})
	if err != nil {
		return nil, err
	}
	return func(yield func(Check) bool) {
		defer class.Close()
		remaining := j.suite.Solutions
		for result := range j.gradeAll(ctx, solutionEntrants(j.suite.Solutions, class.Submissions), depth) {
			solution := remaining[0]
			remaining, result.Name = remaining[1:], solution.Name
			if !yield(checkSolution(solution, &result)) {
				return
			}
		}
	}, nil
}

// solutionEntrants pairs each solution with its command or its submission. submissions
// has one for each solution that has a path, in the same order.
func solutionEntrants(solutions []cases.Solution, submissions []intake.Submission) []entrant {
	entrants := make([]entrant, len(solutions))
	for i, solution := range solutions {
		entrants[i].diagnosed = solution.Causes != nil
		if entrants[i].command = solution.Command; solution.Command == nil {
			entrants[i].Submission, submissions = submissions[0], submissions[1:]
		}
	}
	return entrants
}

func checkSolution(solution cases.Solution, result *Result) Check {
	check := Check{
		Kind: SolutionCheck, Name: solution.Name, Place: solution.Place, Status: statusOf(solution.Want, result.Outcome),
		Expected: solution.Want.String(), Found: result.Outcome.String(), Solution: result,
	}
	if solution.Score != nil {
		score, scored := result.Score()
		found := ""
		if scored {
			found = fmt.Sprint(", score ", score)
		}
		check.also(fmt.Sprint(", score ", *solution.Score), found)
	}
	if solution.Causes != nil {
		check.also(describeCauses(solution.Causes), describeCauses(result.Diagnosis.causes()))
	}
	return check
}

// also adds a further expectation to a check, such as a score. The check fails unless what was found is the same.
func (c *Check) also(expected, found string) {
	if c.Expected, c.Found = c.Expected+expected, c.Found+found; c.Status == Passed && found != expected {
		c.Status = Failed
	}
}

func describeCauses(causes []cases.Cause) string {
	return fmt.Sprint(", causes ", slices.Compact(slices.Sorted(slices.Values(causes))))
}
