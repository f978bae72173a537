package export

import (
	"context"
	"fmt"

	"example.com/boxjudge/cases"
)

// The init.yml of DMOJ. It ignores the keys name, hidden and sample, which are there for other readers.
type (
	dmojProblem struct {
		Checker     dmojChecker   `yaml:"checker,flow"`
		Validator   dmojValidator `yaml:"validator,flow"`
		OutputLimit int64         `yaml:"output_limit_length"`
		Batches     []dmojBatch   `yaml:"test_cases"`
	}
	dmojChecker struct {
		Name string            `yaml:"name"`
		Args map[string]string `yaml:"args"`
	}
	dmojValidator struct {
		Source   string `yaml:"source"`
		Language string `yaml:"language"`
	}
	dmojBatch struct {
		Name   string       `yaml:"name"`
		Points cases.Points `yaml:"points"`
		Hidden bool         `yaml:"hidden,omitempty"`
		// ShownOutput is how much of its own output a contestant sees. A program could print a hidden input there.
		ShownOutput *int       `yaml:"output_prefix_length,omitempty"`
		Cases       []dmojCase `yaml:"batched"`
	}
	dmojCase struct {
		In     string `yaml:"in"`
		Out    string `yaml:"out"`
		Sample bool   `yaml:"sample,omitempty"`
	}
)

// flat writes the cases side by side, with programs in testlib's conventions and an init.yml that lists them.
func (p *Package) flat(_ context.Context, whole *cases.Suite, _ Options) error {
	names := caseFiles(whole, false)
	for g, c := range whole.Cases() {
		if g.Bonus {
			p.addCase("bonus/"+names[c], c)
		}
	}
	suite := p.withOneLimit(p.withoutBonuses(whole, "in the folder bonus, and not in init.yml"))
	p.add("statement.md", markdownPage(suite))
	p.add("checker.cpp", asset("checker.cpp"))
	p.add("validator.cpp", validator(suite))
	limits := fmt.Sprintf("%v and %v", suite.Limits.Time, suite.Limits.Memory)
	if factors := timeFactors(suite); factors != "" {
		limits += ", with the time factors " + factors
	}
	p.note("set the limits on the host: %s", limits)
	return p.addYAML("init.yml", p.dmojCases(suite))
}

// dmojCases adds the files of the cases, and returns their description.
func (p *Package) dmojCases(suite *cases.Suite) dmojProblem {
	const executor = "CPP17"
	problem := dmojProblem{
		Checker:   dmojChecker{"bridged", map[string]string{"files": "checker.cpp", "lang": executor, "type": "testlib"}},
		Validator: dmojValidator{"validator.cpp", executor}, OutputLimit: int64(suite.Limits.Output),
	}
	names := caseFiles(suite, false)
	for _, g := range suite.Groups {
		batch := dmojBatch{Name: g.Name, Points: g.Points, Hidden: g.Hidden}
		if g.Hidden {
			batch.ShownOutput = new(0)
		}
		for i := range g.Cases {
			c := &g.Cases[i]
			p.addCase(names[c], c)
			batch.Cases = append(batch.Cases, dmojCase{names[c] + ".in", names[c] + ".ans", c == sampleOf(suite)})
		}
		problem.Batches = append(problem.Batches, batch)
	}
	return problem
}
