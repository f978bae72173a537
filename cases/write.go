package cases

import (
	"bytes"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/reference/maze"
)

// The written form of a suite. [Group], [Limits] and [Language] are their own.
type (
	suiteText struct {
		Version   int
		Name      string
		Title     string                    `yaml:",omitempty"`
		Source    string                    `yaml:",omitempty"`
		Limits    Limits                    `yaml:",flow"`
		Languages map[LanguageName]Language `yaml:",omitempty"`
		Cases     []caseText                `yaml:",omitempty"`
		Groups    []groupText               `yaml:",omitempty"`
	}
	groupText struct {
		Group `yaml:",inline"`
		Cases []caseText
	}
	caseText struct {
		Name   string
		Maze   string     `yaml:",omitempty"`
		File   string     `yaml:",omitempty"`
		Limits *Limits    `yaml:",omitempty,flow"`
		Expect *yaml.Node `yaml:",omitempty"`
	}
)

// Marshal returns a suite file that grades as s does. It leaves out the
// statement, candidates and solutions. If fileOf is nil the mazes stand in
// the suite; otherwise it names the file that holds each case's input.
func (s *Suite) Marshal(fileOf func(*Case) string) ([]byte, error) {
	text := suiteText{Version: formatVersion, Name: s.Name, Title: s.Title, Source: s.Source, Limits: s.Limits, Languages: s.Languages}
	flat := true
	for _, g := range s.Groups {
		group := groupText{Group: g}
		for i := range g.Cases {
			group.Cases = append(group.Cases, g.Cases[i].text(fileOf))
			if own := s.LimitsFor(&g.Cases[i]); own != s.LimitsOf(&g) {
				group.Cases[i].Limits = &own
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

// MarshalYAML keeps an empty list of flags, which takes the built-in ones away.
func (l Language) MarshalYAML() (any, error) {
	type otherKeys Language
	text := struct {
		otherKeys `yaml:",inline"`
		Flags     *[]string `yaml:",omitempty,flow"`
	}{otherKeys: otherKeys(l)}
	if l.Flags != nil {
		text.Flags = &l.Flags
	}
	return text, nil
}
