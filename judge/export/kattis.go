package export

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/statement"
)

// The YAML files of Kattis's format. Each version refuses the keys of the other, so all those are left out when empty.
type (
	kattisProblem struct {
		Version    string       `yaml:"problem_format_version,omitempty"`
		Type       string       `yaml:"type,omitempty"`
		Name       string       `yaml:"name"`
		UUID       string       `yaml:"uuid"`
		Source     string       `yaml:"source"`
		Validation string       `yaml:"validation,omitempty"`
		Limits     kattisLimits `yaml:"limits"`
	}
	kattisLimits struct {
		Seconds    float64 `yaml:"time_limit,omitempty"`
		Resolution float64 `yaml:"time_resolution,omitempty"`
		MemoryMiB  int64   `yaml:"memory"`
		OutputMiB  int64   `yaml:"output"`
	}
	kattisGroup struct {
		MaxScore     int64 `yaml:"max_score"`
		FullFeedback bool  `yaml:"full_feedback,omitempty"`
	}
	kattisSubmission struct {
		Entry         string   `yaml:"entrypoint,omitempty"`
		Permitted     []string `yaml:"permitted,omitempty,flow"`
		SetsTimeLimit *bool    `yaml:"use_for_time_limit,omitempty"`
	}
	kattisCase struct {
		Hint string `yaml:"hint"`
	}
)

// kattisLegacy is the version that problemtools and DOMjudge read.
func (p *Package) kattisLegacy(ctx context.Context, suite *cases.Suite, options Options) error {
	suite, problem := p.kattisBase(suite, "output_validators/replay")
	problem.Validation = "custom"
	// This version has no time limit and only a TeX statement. DOMjudge reads these two instead.
	p.add(".timelimit", fmt.Sprintln(suite.Limits.Time.Seconds()))
	p.add("problem_statement/problem.html", htmlPage(suite))
	p.add("problem_statement/problem.en.tex", statement.Of(suite).TeX())
	p.addSecretCases(suite)
	return errors.Join(p.addYAML("problem.yaml", problem), p.kattisSolutions(ctx, suite, options.Judge))
}

// kattisScored is the version 2025-09, with scored groups.
func (p *Package) kattisScored(ctx context.Context, suite *cases.Suite, options Options) error {
	suite, err := p.kattis2025(ctx, suite, options, "scoring")
	p.add("statement/problem.en.md", plainLines(safeMarkdown(statement.Of(suite))))
	p.note("BAPCtools takes no scores and no Markdown; for it, use --format kattis-2025-pass-fail")
	return errors.Join(err, p.addScoredGroups(suite))
}

// kattisPassFail is the part of that version which BAPCtools implements.
func (p *Package) kattisPassFail(ctx context.Context, suite *cases.Suite, options Options) error {
	suite, err := p.kattis2025(ctx, suite, options, "pass-fail")
	p.add("statement/problem.en.tex", statement.Of(suite).TeX())
	// Without this, BAPCtools expects the checker to take a walk for a push.
	p.add("data/valid_output/test_group.yaml", "output_validator_args: [case_sensitive]\n")
	p.addSecretCases(suite)
	return err
}

// kattis2025 adds all but the statement and the secret cases, and returns the suite as the host has it.
func (p *Package) kattis2025(ctx context.Context, suite *cases.Suite, options Options, problemType string) (*cases.Suite, error) {
	suite, problem := p.kattisBase(suite, "output_validator")
	problem.Version, problem.Type, problem.Limits.Seconds = "2025-09", problemType, suite.Limits.Time.Seconds()
	if suite.Limits.Time%time.Second != 0 { // the limit must be a multiple of the resolution
		problem.Limits.Resolution = problem.Limits.Seconds
	}
	return suite, errors.Join(p.addYAML("problem.yaml", problem), p.kattisSolutions(ctx, suite, options.Judge), p.describeSolutions())
}

// describeSolutions tells the host what it would otherwise assume wrongly of the solutions that were filed.
func (p *Package) describeSolutions() error {
	described := map[string]kattisSubmission{}
	for name := range p.files {
		solution, isFiled := strings.CutPrefix(name, "submissions/")
		if !isFiled {
			continue
		}
		// A solution is filed by its first failure, and may fail later cases in other ways, or the time limit narrowly.
		if folder, _, _ := strings.Cut(solution, "/"); folder != acceptedFolder {
			described[folder] = kattisSubmission{Permitted: []string{"AC", "WA", "TLE", "RTE"}, SetsTimeLimit: new(false)}
		}
		if class, isJava := strings.CutSuffix(path.Base(solution), ".java"); isJava {
			described[path.Dir(solution)] = kattisSubmission{Entry: class}
		}
	}
	return p.addYAML("submissions/submissions.yaml", described)
}

// kattisBase adds what all versions share, and returns the suite as the host has it.
func (p *Package) kattisBase(suite *cases.Suite, checkerFolder string) (*cases.Suite, kattisProblem) {
	suite = p.withOneLimit(p.withoutBonuses(suite, leftOut))
	if factors := timeFactors(suite); factors != "" {
		p.note("set these time factors on the host, or right programs may time out: %s", factors)
	}
	p.add("input_validators/validate.cpp", kattisConvention+validator(suite))
	p.add(checkerFolder+"/checker.cpp", kattisConvention+asset("checker.cpp"))
	if sample := sampleOf(suite); sample != nil {
		p.addCase("data/sample/"+caseFiles(suite, true)[sample], sample)
	}
	text, hash := statement.Of(suite), suite.Hash()
	uuid := fmt.Sprintf("%s-%s-8%s-8%s-%s", hash[:8], hash[8:12], hash[12:15], hash[15:18], hash[18:30]) // version 8: any bits
	limits := kattisLimits{MemoryMiB: wholeMiB(suite.Limits.Memory), OutputMiB: wholeMiB(suite.Limits.Output)}
	return suite, kattisProblem{Name: text.Title, UUID: uuid, Source: text.Source, Limits: limits}
}

// addSecretCases adds all but the sample, in the order of the suite.
func (p *Package) addSecretCases(suite *cases.Suite) {
	names := caseFiles(suite, true)
	for c, name := range names {
		if c != sampleOf(suite) || len(names) == 1 { // there must be secret data
			p.addCase("data/secret/"+name, c)
		}
	}
}

// addScoredGroups adds the sample's group too, since only secret data earns points. A group scores all or nothing by default.
func (p *Package) addScoredGroups(suite *cases.Suite) (err error) {
	const longestGroupName = 200 // the format allows 255 bytes
	names, scale, total := caseFiles(suite, true), p.wholeScale(suite), int64(0)
	for i, g := range suite.Groups {
		folder := "data/secret/" + numbered(i, len(suite.Groups), portable(safetext.Clip(g.Name, longestGroupName)))
		group := kattisGroup{MaxScore: int64(math.Round(float64(g.Points) * scale)), FullFeedback: !g.Hidden}
		total, err = total+group.MaxScore, errors.Join(err, p.addYAML(folder+"/test_group.yaml", group))
		for c := range g.Cases {
			name := path.Join(folder, names[&g.Cases[c]])
			if p.addCase(name, &g.Cases[c]); g.Hint != "" {
				err = errors.Join(err, p.addYAML(name+".yaml", kattisCase{g.Hint}))
			}
		}
	}
	return errors.Join(err, p.addYAML("data/secret/test_group.yaml", kattisGroup{MaxScore: total}))
}

// wholeScale returns the least power of ten that makes the points of every group a whole number.
func (p *Package) wholeScale(suite *cases.Suite) float64 {
	scale := 1.0
	isFraction := func(g cases.Group) bool { return math.Abs(math.Remainder(float64(g.Points)*scale, 1)) > scale*1e-7 }
	for scale < 1e6 && slices.ContainsFunc(suite.Groups, isFraction) {
		scale *= 10
	}
	if scale > 1 {
		p.note("the format has only whole points, so all are multiplied by %.0f", scale)
	}
	return scale
}

// plainLines returns a text as the format wants it: in UTF-8 with no byte-order mark, and with LF at the end of each line.
func plainLines(text string) string {
	text = strings.ToValidUTF8(strings.TrimPrefix(text, "\ufeff"), "?")
	return strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n"
}
