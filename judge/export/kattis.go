package export

import (
	"context"
	"errors"
	"fmt"
	"path"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/statement"
)

func wholeMiB(b cases.Bytes) int64 { return int64((b + cases.MiB - 1) / cases.MiB) }

// kattisProblem is the problem.yaml of the legacy format.
type kattisProblem struct {
	Name       string `yaml:"name"`
	UUID       string `yaml:"uuid"`
	Source     string `yaml:"source"`
	Validation string `yaml:"validation"`
	Limits     struct {
		MemoryMiB int64 `yaml:"memory"`
		OutputMiB int64 `yaml:"output"`
	} `yaml:"limits"`
}

func (p *Package) kattis(ctx context.Context, suite *cases.Suite, options Options) error {
	suite = p.withOneLimit(p.withoutBonuses(suite, leftOut))
	p.noteTimeFactors(suite)
	text, hash := statement.Of(suite), suite.Hash()
	uuid := fmt.Sprintf("%s-%s-8%s-8%s-%s", hash[:8], hash[8:12], hash[12:15], hash[15:18], hash[18:30]) // version 8: any bits
	problem := kattisProblem{Name: text.Title, UUID: uuid, Source: text.Source, Validation: "custom"}
	problem.Limits.MemoryMiB, problem.Limits.OutputMiB = wholeMiB(suite.Limits.Memory), wholeMiB(suite.Limits.Output)
	// The legacy format has no time limit and only a TeX statement. DOMjudge reads these two instead.
	p.add(".timelimit", fmt.Sprintln(suite.Limits.Time.Seconds()))
	p.add("problem_statement/problem.html", htmlPage(suite))
	p.add("problem_statement/problem.en.tex", text.TeX())
	p.add("input_validators/validate.cpp", kattisConvention+validator(suite))
	p.add("output_validators/replay/checker.cpp", kattisConvention+asset("checker.cpp"))
	p.kattisData(suite)
	return errors.Join(p.addYAML("problem.yaml", problem), p.kattisSolutions(ctx, suite, options.Judge))
}

// kattisData keeps the cases in the order of the suite.
func (p *Package) kattisData(suite *cases.Suite) {
	names := caseFiles(suite, true)
	for _, c := range suite.Cases() {
		isSample := c == sampleOf(suite)
		if isSample {
			p.addCase(path.Join("data/sample", names[c]), c)
		}
		if !isSample || len(names) == 1 { // there must be secret data
			p.addCase(path.Join("data/secret", names[c]), c)
		}
	}
}
