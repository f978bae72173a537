package export

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/language"
)

type (
	hydroProblem struct {
		Title string   `yaml:"title"`
		Tags  []string `yaml:"tag"`
	}
	hydroConfig struct {
		Type        string `yaml:"type"`
		hydroLimits `yaml:",inline"`
		TimeFactors map[string]float64 `yaml:"time_limit_rate,flow"`
		CheckerType string             `yaml:"checker_type"`
		Checker     string             `yaml:"checker"`
		Subtasks    []hydroSubtask     `yaml:"subtasks"`
	}
	hydroLimits struct {
		Time   string `yaml:"time,omitempty"`
		Memory string `yaml:"memory,omitempty"`
	}
	hydroSubtask struct {
		ID          int    `yaml:"id"`
		Score       int    `yaml:"score"`
		Type        string `yaml:"type"`
		hydroLimits `yaml:",inline"`
		Cases       []hydroCase `yaml:"cases"`
	}
	hydroCase struct {
		Input       string `yaml:"input"`
		Output      string `yaml:"output"`
		hydroLimits `yaml:",inline"`
	}
)

const hydroRoot, hydroData = "pushingboxes/", "pushingboxes/testdata/"

// hydro uses the checker type kattis. Under testlib, Hydro reads FAIL as a wrong answer.
func (p *Package) hydro(_ context.Context, suite *cases.Suite, _ Options) error {
	suite = p.withoutBonuses(suite, leftOut)
	config := hydroConfig{
		Type: "default", hydroLimits: newHydroLimits(suite.Limits), TimeFactors: hydroTimeFactors(suite),
		CheckerType: "kattis", Checker: "checker.cc", Subtasks: p.hydroSubtasks(suite),
	}
	text := withExample(suite)
	p.add(hydroData+config.Checker, kattisConvention+asset("checker.cpp"))
	p.add(hydroRoot+"problem.md", safeMarkdown(text))
	p.noteHydroSettings(suite, config.TimeFactors)
	return errors.Join(p.addYAML(hydroData+"config.yaml", config), p.addYAML(hydroRoot+"problem.yaml", hydroProblem{text.Title, []string{text.Source}}))
}

func newHydroLimits(l cases.Limits) hydroLimits {
	return hydroLimits{fmt.Sprintf("%dms", l.Time.Milliseconds()), fmt.Sprintf("%dm", wholeMiB(l.Memory))}
}

// hydroSubtasks adds the files of the cases, and returns a subtask for each group.
func (p *Package) hydroSubtasks(suite *cases.Suite) (subtasks []hydroSubtask) {
	names, scores := caseFiles(suite, true), percentages(suite)
	for i, g := range suite.Groups {
		subtask := hydroSubtask{ID: i + 1, Score: scores[i], Type: "min"}
		if subtask.Score == 0 {
			subtask.Type = "sum" // Hydro skips the cases of a min subtask once its score is zero
		}
		if g.Limits != nil {
			subtask.hydroLimits = newHydroLimits(*g.Limits)
		}
		for c := range g.Cases {
			name := names[&g.Cases[c]]
			p.addCase(hydroData+name, &g.Cases[c])
			entry := hydroCase{Input: name + ".in", Output: name + ".ans"}
			if own := suite.LimitsFor(&g.Cases[c]); own != suite.LimitsOf(&g) {
				entry.hydroLimits = newHydroLimits(own)
			}
			subtask.Cases = append(subtask.Cases, entry)
		}
		subtasks = append(subtasks, subtask)
	}
	return subtasks
}

// hydroJVMFactor is what Hydro gives Java and Kotlin where a problem says nothing.
const hydroJVMFactor = 2

// hydroTimeFactors names each language by all its keys in Hydro's default list, since Hydro looks up the exact key.
func hydroTimeFactors(suite *cases.Suite) map[string]float64 {
	keys := map[cases.LanguageName]string{
		cases.C: "c", cases.Go: "go", cases.Java: "java", cases.JavaScript: "js", cases.Pascal: "pas", cases.Rust: "rs",
		cases.Python: "py py.py2 py.py3 py.pypy3",
		cases.CPP:    "cc cc.cc98 cc.cc98o2 cc.cc11 cc.cc11o2 cc.cc14 cc.cc14o2 cc.cc17 cc.cc17o2 cc.cc20 cc.cc20o2",
	}
	factors := map[string]float64{}
	for _, l := range language.Table(suite.Languages) {
		if l.TimeFactor != 1 || l.Name == cases.Java {
			for key := range strings.FieldsSeq(keys[l.Name]) {
				factors[key] = l.TimeFactor
			}
		}
	}
	return factors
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

// noteHydroSettings names the defaults of Hydro that the package goes past. Hydro
// cancels a submission if the time limits of all cases, times its language's factor, add up to too much.
func (p *Package) noteHydroSettings(suite *cases.Suite, factors map[string]float64) {
	const totalTimeLimit, testcasesMax, memoryMax = time.Minute, 100, 512 * cases.MiB
	const advice = "set %s to at least %v in the configuration of Hydro's judge"
	largestFactor := slices.Max(slices.AppendSeq([]float64{hydroJVMFactor}, maps.Values(factors)))
	count, total := 0, time.Duration(0)
	for _, c := range suite.Cases() {
		count, total = count+1, total+suite.LimitsFor(c).CPUTime(largestFactor)
	}
	if total > totalTimeLimit {
		p.note(advice, "total_time_limit", int(math.Ceil(total.Seconds())))
	}
	if count > testcasesMax {
		p.note(advice, "testcases_max", count)
	}
	if widest := suite.WidestLimits(); widest.Memory > memoryMax {
		p.note(advice, "memoryMax", newHydroLimits(widest).Memory)
	}
}
