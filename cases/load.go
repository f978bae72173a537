package cases

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// StandardName stands for the embedded suite wherever a suite's path is taken.
const StandardName = "standard"

// The limits of one suite.
const (
	MaxSuiteBytes = 4 * MiB
	MaxCases      = 10_000
	MaxMazes      = 200_000
	MaxCells      = 50_000_000
)

// Load reads the suite at path, or the standard one. A seed other than zero
// varies generated mazes, and the orientations and order of cases that have `orient`.
func Load(path string, seed uint64) (*Suite, error) {
	return LoadWith(path, func(bool) (uint64, error) { return seed, nil })
}

// LoadWith is like [Load], but asks for the seed once it knows what kind of suite this is.
func LoadWith(path string, seed ChooseSeed) (*Suite, error) {
	if path == StandardName {
		return load(embedded{standardFiles}, StandardName+"/suite.yaml", StandardName, seed)
	}
	suite, err := load(folder(filepath.Dir(path)), path, path, seed)
	if errors.Is(err, os.ErrNotExist) {
		err = fmt.Errorf("%w; give a YAML file or the word %s", err, StandardName)
	}
	return suite, err
}

func load(files fileSystem, path, shownPath string, chooseSeed ChooseSeed) (*Suite, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(maze.Decode(file), int64(MaxSuiteBytes)+1))
	if err != nil {
		return nil, err
	}
	name := safetext.Line(strings.TrimSuffix(filepath.Base(shownPath), filepath.Ext(shownPath)))
	parsed := decoder{file: shownPath, files: files}
	root := parsed.parse(string(text))
	read := func(dry bool, seed uint64) *loader {
		l := &loader{decoder: parsed, dry: dry, suite: Suite{Name: name, Seed: seed, Limits: DefaultLimits(), Languages: map[LanguageName]Language{}}}
		_, l.public = files.(embedded)
		if l.noteFile(path); l.err == nil {
			l.root(root)
		}
		return l
	}
	l := read(true, 0)
	if l.err != nil {
		return nil, l.err
	}
	seed, err := chooseSeed(l.public)
	if err != nil {
		return nil, err
	}
	if l = read(false, seed); l.err != nil {
		return nil, l.err
	}
	return &l.suite, nil
}

// loader builds a suite.
type loader struct {
	decoder
	// A dry run makes no mazes. It comes first, so that a typo or a limit is reported at once.
	dry                 bool
	public              bool // the suite has cases that ship with boxjudge
	suite               Suite
	solver              reference.Solver
	cases, mazes, cells int
}

func (l *loader) noteFile(path string) {
	if _, onDisk := l.files.(folder); onDisk {
		l.suite.Files = append(l.suite.Files, path)
	}
}

// root reads the parts of a suite in the order in which they depend on each other, whatever their order in the file.
func (l *loader) root(node *yaml.Node) {
	l.checkVersion(node)
	var extends, limits, cases, groups *yaml.Node
	l.mapping(node, "a suite", fields{
		"version":   func(*yaml.Node) {},
		"name":      func(n *yaml.Node) { l.suite.Name = l.name(n) },
		"extends":   func(n *yaml.Node) { extends = n },
		"limits":    func(n *yaml.Node) { limits = n; l.limits(n, &l.suite.Limits) },
		"languages": func(n *yaml.Node) { l.languages(n, l.suite.Languages) },
		"cases":     func(n *yaml.Node) { cases = n },
		"groups":    func(n *yaml.Node) { groups = n },
		"solutions": func(n *yaml.Node) { l.list(n, "solutions", l.solution) },
	})
	if cases != nil && (groups != nil || extends != nil) {
		l.failf(cases, "`cases` cannot stand beside `groups` or `extends`; put these cases in a group")
	}
	if extends != nil {
		l.extend(extends, limits)
	}
	if groups != nil {
		l.list(groups, "groups", l.group)
	}
	if cases != nil {
		for _, c := range l.caseList(cases) {
			l.suite.Groups = append(l.suite.Groups, Group{Name: c.Name, Points: 1, Cases: []Case{c}})
		}
	}
	if len(l.suite.Groups) == 0 && extends == nil {
		l.failf(node, "the suite is empty; it needs `cases`, `groups` or `extends: standard`")
	}
}

// checkVersion comes first, because a later format may have keys that this one lacks.
func (l *loader) checkVersion(node *yaml.Node) {
	l.pairs(node, "a suite", func(key, value *yaml.Node) {
		if key.Value == "version" && l.integer(value, 1, 1000) > FormatVersion {
			l.failf(value, "version %s is newer than this boxjudge, which reads version %d; upgrade boxjudge", value.Value, FormatVersion)
		}
	})
}

func (l *loader) extend(node, limits *yaml.Node) {
	l.public = true
	if choose(&l.decoder, node, "suite to extend", []string{StandardName}); l.err != nil || l.dry {
		return
	}
	standard, err := Load(StandardName, l.suite.Seed)
	if l.fail(l.place(node), err); err != nil {
		return
	}
	l.suite.Groups = standard.Groups
	if limits == nil {
		return
	}
	for _, c := range standard.Cases() {
		l.checkFits(limits, c)
	}
}

func (l *loader) group(node *yaml.Node) {
	g := Group{Points: 1}
	l.mapping(node, "a group", fields{
		"name":   func(n *yaml.Node) { g.Name = l.name(n) },
		"points": func(n *yaml.Node) { g.Points = Points(l.number(n, 0, 1e6)).Plus(0) },
		"hidden": func(n *yaml.Node) { g.Hidden = l.boolean(n) },
		"hint":   func(n *yaml.Node) { g.Hint = l.hint(n) },
		"cases":  func(n *yaml.Node) { g.Cases = l.caseList(n) },
	}, "name", "cases")
	if len(g.Cases) == 0 {
		l.failf(node, "the group %q has no cases", g.Name)
	}
	if slices.ContainsFunc(l.suite.Groups, func(other Group) bool { return other.Name == g.Name }) {
		l.failf(node, "there is already a group called %q", g.Name)
	}
	l.suite.Groups = append(l.suite.Groups, g)
}

func (l *loader) hint(node *yaml.Node) string {
	const maxHintLength = 2000
	hint := strings.Join(strings.Fields(l.text(node)), " ")
	if len(hint) > maxHintLength {
		l.failf(node, "a hint has at most %d bytes", maxHintLength)
	}
	return safetext.Line(hint)
}

func (l *loader) solution(node *yaml.Node) {
	var paths []string
	var want Want
	known := l.wantFields(&want)
	known["path"] = func(n *yaml.Node) { paths = l.glob(n) }
	l.mapping(node, "a solution", known, "path", "verdict")
	for _, path := range paths {
		l.noteFile(path)
		l.suite.Solutions = append(l.suite.Solutions, Solution{l.place(node), safetext.Line(relative(l.files, path)), path, want})
	}
	if len(l.suite.Solutions) > MaxCases {
		l.failf(node, "the suite has more than %d solutions", MaxCases)
	}
}

func (l *loader) glob(node *yaml.Node) []string {
	paths, err := l.files.glob(l.text(node))
	l.fail(l.place(node), err)
	return paths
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
