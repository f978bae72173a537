package explain

import (
	"context"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// HuntOverflow looks for a misuse of memory that leaves a program's answers right. It tries the standard suite,
// whose mazes reach the largest known sizes. It returns the fault and a case that shows it, or nil.
func HuntOverflow(ctx context.Context, runner *judge.Runner, seed uint64) (*result.Fault, *cases.Case, error) {
	standard, err := cases.Load(cases.StandardName, seed)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range standard.Cases() {
		fault := runner.FindFault(ctx, c, checker.Accepted)
		if fault == nil {
			continue
		}
		for _, m := range c.Mazes {
			alone, err := cases.NewCase(c.Name, m.Maze)
			if err != nil {
				return nil, nil, err
			}
			if again := runner.FindFault(ctx, &alone, checker.Accepted); again != nil {
				return again, &alone, nil
			}
		}
		return fault, c, nil
	}
	return nil, nil, nil
}
