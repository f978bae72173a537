package cases

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
)

// notASuite returns nil for a file that is meant as a suite, however broken. For any other it names the
// command that takes such a file, since advice on YAML would mislead. The root is nil if the text is no YAML.
func notASuite(path, text string, root *yaml.Node) error {
	matches := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(text) }
	named := func(extensions ...string) bool {
		return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
	}
	message := "%s is not a suite, which is a YAML file with `cases`, `groups` or `extends`; " +
		"to judge programs, run `boxjudge grade %[1]s`, and for inputs, `boxjudge audit %[1]s`"
	switch {
	case strings.Contains(text[:min(len(text), 200)], `"tool_version":`):
		message = "%s is a report, not a suite; `boxjudge grade` takes one with --reuse"
	case named(".yaml", ".yml", ".json") || namesCases(root) || root == nil && matches(`(?m)^(cases|groups|extends):`):
		return nil
	case named(".csv", ".html", ".md", ".xml"):
		message = "%s is not a suite, which is a YAML file; to write a report of this name, put --report before it"
	case named(".xsb", ".sok"):
		message = "%s holds Sokoban levels, not a suite; to solve them, run `boxjudge solve --notation sokoban %[1]s`"
	case named(".jsonl"):
		message = "%s holds JSON Lines, not a suite; to judge their answers, run `boxjudge check --batch %[1]s`"
	case named(".out", ".ans") || strings.HasPrefix(text, "Maze #"):
		message = "%s is an output, not a suite; to judge it, run `boxjudge check INPUT %[1]s`"
	case named(".in") || matches(`\A\s*(\d+[ \t]+\d+\s|[#.]*[SBT][#.SBT]+\s)`):
		message = "%s is an input, not a suite; `boxjudge audit %[1]s` tells which mistakes it catches, " +
			"`boxjudge validate %[1]s` checks its format, and a suite takes it as `cases: [{file: %[1]s}]`"
	}
	return fmt.Errorf(message, safetext.Line(path))
}

func namesCases(root *yaml.Node) bool {
	return root != nil && root.Kind == yaml.MappingNode && slices.ContainsFunc(root.Content, func(key *yaml.Node) bool {
		return slices.Contains([]string{"cases", "groups", "extends", "<<"}, key.Value)
	})
}
