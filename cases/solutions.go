package cases

import (
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
)

// Solution is a program, and what the judge must say of it.
type Solution struct {
	Place   Place
	Name    string // its path from the suite's folder, its command, or the name of a changed copy
	Path    string // of its sources; empty for a command, and for a changed copy until [Suite.SaveCopies]
	Command *Command
	Want    Want
	Score   *Points      // nil if any will do
	Causes  []Cause      // all that must be confirmed, and no others; nil if any will do
	Mistake mistake.Name // that must be named, or NoMistake; empty if any will do

	changed []byte // the text of a changed copy
}

// NoMistake is what a suite writes where no mistake may be named.
const NoMistake mistake.Name = "none"

// Command is a suite's own program, which is trusted.
type Command struct {
	Args []string
	Dir  string // the suite's folder, as an absolute path
}

// Want is a set of outcomes.
type Want struct {
	Verdicts []checker.Verdict
	Reasons  []checker.Reason // if empty, any will do
}

// Allows reports whether the outcome is in the set.
func (w Want) Allows(o checker.Outcome) bool {
	return slices.Contains(w.Verdicts, o.Verdict) && (len(w.Reasons) == 0 || slices.Contains(w.Reasons, o.Reason))
}

func (w Want) String() string {
	return strings.TrimSpace(safetext.Join(w.Verdicts, " or ") + " " + safetext.Join(w.Reasons, " or "))
}

func (l *loader) solution(node *yaml.Node) {
	var paths []string
	var as, replace *yaml.Node
	solution := Solution{Place: l.place(node)}
	known := l.wantFields(&solution.Want)
	known["path"] = func(n *yaml.Node) { paths = l.glob(n) }
	known["score"] = func(n *yaml.Node) { solution.Score = new(l.points(n)) }
	known["causes"] = func(n *yaml.Node) { solution.Causes = l.causes(n) }
	known["command"] = func(n *yaml.Node) { solution.Command = l.command(n) }
	known["mistake"] = func(n *yaml.Node) { solution.Mistake = l.mistake(n) }
	known["as"], known["replace"] = func(n *yaml.Node) { as = n }, func(n *yaml.Node) { replace = n }
	l.mapping(node, "a solution", known, "verdict")
	if (len(paths) > 0) == (solution.Command != nil) {
		l.failf(node, "a solution needs exactly one of `path` and `command`")
	}
	isCopy := as != nil || replace != nil
	if isCopy && (as == nil || replace == nil || len(paths) != 1) {
		l.failf(node, "a changed copy needs `as`, `replace` and the `path` of one file")
		return
	}
	if solution.Command != nil {
		solution.Name = safetext.Line(strings.Join(solution.Command.Args, " "))
		l.suite.Solutions = append(l.suite.Solutions, solution)
	}
	for _, path := range paths {
		if l.noteFile(path); isCopy {
			solution.Name, solution.changed = l.copyName(as), l.changedCopy(path, replace)
		} else {
			solution.Name, solution.Path = safetext.Line(relative(l.files, path)), path
		}
		l.suite.Solutions = append(l.suite.Solutions, solution)
	}
	if len(l.suite.Solutions) > maxCases {
		l.failf(node, "the suite has more than %d solutions", maxCases)
	}
}

// causes reads the causes that a solution must get. An empty list says that none may be confirmed.
func (l *loader) causes(node *yaml.Node) []Cause {
	causes := []Cause{}
	if node.Kind != yaml.SequenceNode || len(node.Content) > 0 {
		l.oneOrMore(node, func(n *yaml.Node) { causes = append(causes, choose(&l.decoder, n, "cause", Causes())) })
	}
	return causes
}

func (l *loader) mistake(node *yaml.Node) mistake.Name {
	name := mistake.Name(l.name(node))
	if name != NoMistake {
		l.fail(l.place(node), name.Check())
	}
	return name
}

func (l *loader) command(node *yaml.Node) *Command {
	dir, err := filepath.Abs(l.files.resolve("."))
	if err != nil {
		l.failf(node, "finding the suite's folder: %v", err)
	}
	return &Command{Args: l.someWords(node), Dir: dir}
}

func (d *decoder) wantFields(want *Want) fields {
	return fields{
		"verdict": func(n *yaml.Node) {
			d.oneOrMore(n, func(n *yaml.Node) { want.Verdicts = append(want.Verdicts, choose(d, n, "verdict", checker.Verdicts())) })
		},
		"reason": func(n *yaml.Node) {
			d.oneOrMore(n, func(n *yaml.Node) { want.Reasons = append(want.Reasons, choose(d, n, "reason", checker.Reasons())) })
		},
	}
}
