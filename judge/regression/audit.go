package regression

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
)

// Audit tries the known mistakes on all the data together. It returns a check for each, which fails unless the mistake is caught.
func (d *TestData) Audit(ctx context.Context) (checks []result.Check) {
	names, inputs := decidingInputs(d.Suite)
	for _, f := range mistake.Audit(ctx, inputs) {
		check := result.Check{
			Kind: result.MistakeCheck, Name: string(f.Name), Place: cases.Place{File: d.Suite.Name}, Status: result.Failed,
			Expected: "caught", Found: strings.TrimSpace("passing " + f.Way), Message: f.Name.Fault(),
		}
		switch {
		case f.Catcher != nil:
			check.Status, check.Found = result.Passed, fmt.Sprintf("caught by maze %d of %s", f.Catcher.Maze+1, names[f.Catcher.Input])
		case ctx.Err() != nil:
			check.Status, check.Found = result.Interrupted, ""
		case f.Untried > 0:
			check.Found = fmt.Sprintf("no maze that catches it, but %s would take too long to try", safetext.Count(f.Untried, "maze"))
		}
		checks = append(checks, check)
	}
	return checks
}

// decidingInputs leaves out bonuses, since a program that fails only those is accepted.
func decidingInputs(suite *cases.Suite) (names []string, inputs [][]reference.Solved) {
	for g, c := range suite.Cases() {
		if !g.Bonus {
			names, inputs = append(names, g.NameOf(c)), append(inputs, c.Mazes)
		}
	}
	return names, inputs
}

// DescribeGaps says in one line how many known mistakes would pass a suite. It says nothing if that takes long to find out.
func DescribeGaps(ctx context.Context, suite *cases.Suite) string {
	_, inputs := decidingInputs(suite)
	passing, all, known := mistake.CountPassing(ctx, inputs)
	if !known {
		return ""
	}
	line := fmt.Sprintf("%d of %d known mistakes would pass the suite %s", passing, all, suite.Name)
	if passing > 0 {
		line += "; `boxjudge audit` lists them"
	}
	return line
}

// Additions is inputs with their answers, each named after the mistake that it catches.
type Additions struct {
	Inputs, Mazes int
	files         map[string][]byte
}

// AdditionsFor returns what catches the mistakes whose checks have failed.
func AdditionsFor(checks []result.Check) (*Additions, error) {
	var names []mistake.Name
	for _, check := range checks {
		if check.Kind == result.MistakeCheck && check.Status == result.Failed {
			names = append(names, mistake.Name(check.Name))
		}
	}
	traps, err := mistake.Traps(names, cases.Extreme)
	if err != nil {
		return nil, err
	}
	added := &Additions{Inputs: len(traps), files: map[string][]byte{}}
	for _, trap := range traps {
		c, err := cases.NewCase(string(trap.Name), trap.Mazes...)
		if err != nil {
			return nil, err
		}
		added.files[c.Name+inputExtension], added.files[c.Name+".ans"] = c.Input, c.Output()
		added.Mazes += len(c.Mazes)
	}
	return added, nil
}

// Tree returns the files for a folder. Those of an earlier audit stay, since they may be why a mistake no longer passes.
func (a *Additions) Tree(dir string) output.Tree {
	return output.Tree{Dir: dir, List: ".boxjudge-audit.json", Files: func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(a.files)) {
			if !yield(name, a.files[name]) {
				return
			}
		}
	}}
}
