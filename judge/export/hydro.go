package export

import (
	"context"
	"fmt"
	"math"
	"time"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/statement"
)

type (
	hydroConfig struct {
		Type        string         `yaml:"type"`
		Time        string         `yaml:"time"`
		Memory      string         `yaml:"memory"`
		CheckerType string         `yaml:"checker_type"`
		Checker     string         `yaml:"checker"`
		Subtasks    []hydroSubtask `yaml:"subtasks"`
	}
	hydroSubtask struct {
		ID    int         `yaml:"id"`
		Score int         `yaml:"score"`
		Type  string      `yaml:"type"`
		Cases []hydroCase `yaml:"cases"`
	}
	hydroCase struct {
		Input  string `yaml:"input"`
		Output string `yaml:"output"`
	}
)

// hydro uses the checker type kattis. Under testlib, Hydro reads FAIL as a wrong answer.
func (p *Package) hydro(_ context.Context, suite *cases.Suite, _ Options) error {
	p.noteTimeFactors(suite)
	problem := withExample(statement.Of(suite))
	const root, data = "pushingboxes/", "pushingboxes/testdata/"
	config := hydroConfig{
		Type: "default", Time: fmt.Sprintf("%dms", suite.Limits.Time.Milliseconds()), Memory: fmt.Sprintf("%dm", wholeMiB(suite.Limits.Memory)),
		CheckerType: "kattis", Checker: "checker.cc",
	}
	names, scores := caseFiles(suite, true), percentages(suite)
	for i, g := range suite.Groups {
		subtask := hydroSubtask{ID: i + 1, Score: scores[i], Type: "min"}
		for c := range g.Cases {
			name := names[&g.Cases[c]]
			p.addCase(data+name, &g.Cases[c])
			subtask.Cases = append(subtask.Cases, hydroCase{name + ".in", name + ".ans"})
		}
		config.Subtasks = append(config.Subtasks, subtask)
	}
	text, err := yaml.Marshal(config)
	p.add(data+"config.yaml", string(text))
	p.add(data+config.Checker, kattisChecker())
	p.add(root+"problem.yaml", "title: "+problem.Title+"\n")
	p.add(root+"problem.md", problem.Markdown)
	p.noteHydroSettings(len(names), suite.Limits.Time)
	return err
}

// percentages scales the groups' points to whole numbers that add up to 100.
// Hydro would share whatever is missing from 100 among groups of no points.
func percentages(suite *cases.Suite) (scores []int) {
	total := float64(suite.MaxScore())
	var sum cases.Points
	given := 0
	for i, g := range suite.Groups {
		sum = sum.Plus(g.Points)
		share := float64(i+1) / float64(len(suite.Groups))
		if total > 0 {
			share = float64(sum) / total
		}
		scores = append(scores, int(math.Round(100*share))-given)
		given += scores[i]
	}
	return scores
}

// noteHydroSettings names the defaults of Hydro that the package goes past.
func (p *Package) noteHydroSettings(count int, each time.Duration) {
	const totalTimeLimit, testcasesMax = time.Minute, 100
	if total := time.Duration(count) * each; total > totalTimeLimit {
		p.note("set total_time_limit to at least %.0f in the configuration of Hydro's judge", math.Ceil(total.Seconds()))
	}
	if count > testcasesMax {
		p.note("set testcases_max to at least %d in the configuration of Hydro's judge", count)
	}
}
