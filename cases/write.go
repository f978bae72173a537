package cases

import (
	"bytes"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/reference/maze"
)

// The written form of a suite.
type (
	suiteText struct {
		Version   int                           `yaml:"version"`
		Name      string                        `yaml:"name"`
		Title     string                        `yaml:"title,omitempty"`
		Source    string                        `yaml:"source,omitempty"`
		Limits    limitsText                    `yaml:"limits,flow"`
		Languages map[LanguageName]languageText `yaml:"languages,omitempty"`
		Cases     []caseText                    `yaml:"cases,omitempty"`
		Groups    []groupText                   `yaml:"groups,omitempty"`
	}
	limitsText struct {
		Time    string `yaml:"time"`
		Wall    string `yaml:"wall,omitempty"`
		Memory  string `yaml:"memory"`
		Output  string `yaml:"output"`
		Threads int    `yaml:"threads"`
		Size    int    `yaml:"size"`
	}
	languageText struct {
		Extensions  []string  `yaml:"extensions,omitempty,flow"`
		Compile     []string  `yaml:"compile,omitempty,flow"`
		Run         []string  `yaml:"run,omitempty,flow"`
		Flags       *[]string `yaml:"flags,omitempty,flow"`
		Dialect     []string  `yaml:"dialect,omitempty,flow"`
		TimeFactor  float64   `yaml:"time_factor,omitempty"`
		ExtraMemory string    `yaml:"extra_memory,omitempty"`
		Reads       []string  `yaml:"reads,omitempty,flow"`
	}
	groupText struct {
		Name   string      `yaml:"name"`
		Points Points      `yaml:"points"`
		Hidden bool        `yaml:"hidden,omitempty"`
		Hint   string      `yaml:"hint,omitempty"`
		Bonus  bool        `yaml:"bonus,omitempty"`
		Limits *limitsText `yaml:"limits,omitempty,flow"`
		Cases  []caseText  `yaml:"cases"`
	}
	caseText struct {
		Name   string      `yaml:"name"`
		Maze   string      `yaml:"maze,omitempty"`
		File   string      `yaml:"file,omitempty"`
		Limits *limitsText `yaml:"limits,omitempty,flow"`
		Expect *yaml.Node  `yaml:"expect,omitempty"`
	}
)

// Marshal returns a suite file that grades as s does. It leaves out the
// statement, candidates and solutions. If fileOf is nil the mazes stand in
// the suite; otherwise it names the file that holds each case's input.
func (s *Suite) Marshal(fileOf func(*Case) string) ([]byte, error) {
	text := suiteText{Version: FormatVersion, Name: s.Name, Title: s.Title, Source: s.Source, Limits: s.Limits.text()}
	text.Languages = map[LanguageName]languageText{}
	for name, language := range s.Languages {
		text.Languages[name] = language.text()
	}
	flat := true
	for _, g := range s.Groups {
		group := groupText{Name: g.Name, Points: g.Points, Hidden: g.Hidden, Hint: g.Hint, Bonus: g.Bonus}
		if g.Limits != nil {
			group.Limits = new(g.Limits.text())
		}
		for i := range g.Cases {
			group.Cases = append(group.Cases, g.Cases[i].text(fileOf))
			if own := s.LimitsFor(&g.Cases[i]); own != s.LimitsOf(&g) {
				group.Cases[i].Limits = new(own.text())
			}
		}
		flat = flat && g.isLoneCase()
		text.Groups, text.Cases = append(text.Groups, group), append(text.Cases, group.Cases...)
	}
	if flat {
		text.Groups = nil
	} else {
		text.Cases = nil
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(text)
	return out.Bytes(), err
}

// isLoneCase reports whether the group is just a case of a suite without groups.
func (g *Group) isLoneCase() bool {
	return len(g.Cases) == 1 && g.Cases[0].Name == g.Name && g.Points == 1 && !g.Hidden && g.Hint == "" && !g.Bonus && g.Limits == nil
}

func (c *Case) text(fileOf func(*Case) string) caseText {
	text := caseText{Name: c.Name}
	switch {
	case fileOf != nil:
		text.File = fileOf(c)
	case len(c.Mazes) == 1:
		text.Maze = c.Mazes[0].Maze.String()
	default:
		text.Maze = strings.TrimSuffix(string(c.Input), maze.EndOfInput)
	}
	if c.Expect != nil {
		text.Expect = &yaml.Node{Kind: yaml.ScalarNode, Value: "impossible"}
		if c.Expect.Optimum.Possible() {
			_ = text.Expect.Encode(c.Expect.Optimum.Cost) // two numbers always encode
			text.Expect.Style = yaml.FlowStyle
		}
	}
	return text
}

func (l Limits) text() limitsText {
	text := limitsText{Time: l.Time.String(), Memory: l.Memory.String(), Output: l.Output.String(), Threads: l.Threads, Size: l.Size}
	if l.Wall != 0 {
		text.Wall = l.Wall.String()
	}
	return text
}

func (l Language) text() languageText {
	text := languageText{Extensions: l.Extensions, Compile: l.Compile, Run: l.Run, Dialect: l.Dialects, TimeFactor: l.TimeFactor, Reads: l.Reads}
	if l.Flags != nil {
		text.Flags = &l.Flags
	}
	if l.ExtraMemory != 0 {
		text.ExtraMemory = l.ExtraMemory.String()
	}
	return text
}
