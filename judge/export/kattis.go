package export

import (
	"context"
	"fmt"
	"path"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/statement"
	"example.com/boxjudge/reference/maze"
)

func wholeMiB(b cases.Bytes) int64 { return int64((b + cases.MiB - 1) / cases.MiB) }

func (p *Package) kattis(ctx context.Context, suite *cases.Suite, options Options) error {
	p.noteTimeFactors(suite)
	problem := statement.Of(suite)
	hash := suite.Hash()
	uuid := fmt.Sprintf("%s-%s-8%s-8%s-%s", hash[:8], hash[8:12], hash[12:15], hash[15:18], hash[18:30]) // version 8: any bits
	p.add("problem.yaml", fmt.Sprintf("name: %s\nuuid: %s\nsource: SWERC 1997\nvalidation: custom\nlimits:\n  memory: %d\n  output: %d\n",
		problem.Title, uuid, wholeMiB(suite.Limits.Memory), wholeMiB(suite.Limits.Output)))
	// The legacy format has no time limit and only a TeX statement. DOMjudge reads these two instead.
	p.add(".timelimit", fmt.Sprintln(suite.Limits.Time.Seconds()))
	p.add("problem_statement/problem.html", htmlPage(withExample(problem)))
	p.add("problem_statement/problem.en.tex", problem.TeX())
	p.add("input_validators/validate.cpp", asset("validate.cpp", "{{size}}", fmt.Sprint(suite.Limits.Size)))
	p.add("output_validators/replay/checker.cpp", kattisChecker())
	p.add("submissions/accepted/boxjudge_reference.cpp", asset("solution.cpp"))
	if suite.Limits.Size > maze.ContestSize {
		p.note("boxjudge_reference.cpp is made for the contest's size, and may be slow on larger mazes")
	}
	p.kattisData(suite)
	return p.kattisSolutions(ctx, suite, options.Judge)
}

// kattisData makes the first case the sample, unless it is hidden. The order of cases stays that of the suite.
func (p *Package) kattisData(suite *cases.Suite) {
	names, sample := caseFiles(suite, true), &suite.Groups[0].Cases[0]
	for g, c := range suite.Cases() {
		isSample := c == sample && !g.Hidden
		if isSample {
			p.addCase(path.Join("data/sample", names[c]), c)
		}
		if !isSample || len(names) == 1 { // there must be secret data
			p.addCase(path.Join("data/secret", names[c]), c)
		}
	}
}
