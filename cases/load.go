package cases

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
)

// StandardName stands for the embedded suite wherever a suite's path is taken.
const StandardName = "standard"

// The limits of one suite, with all that it extends.
const (
	maxSuiteBytes = 4 * MiB
	maxSuiteFiles = 1000
	maxCases      = 10_000
	MaxMazes      = 200_000
	MaxCells      = 50_000_000
)

// Load reads the suite at path, or the standard one. A seed other than zero
// varies generated mazes, and the orientations and order of cases that have `orient`.
func Load(path string, seed uint64) (*Suite, error) {
	return LoadWith(path, func(bool) (uint64, error) { return seed, nil })
}

// LoadWith is like [Load], but asks for the seed once it knows what kind of suite this is.
func LoadWith(path string, chooseSeed ChooseSeed) (*Suite, error) {
	name := safetext.Line(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	l := loader{suite: Suite{Name: name, Limits: DefaultLimits(), Languages: map[LanguageName]Language{}}, openChoices: map[choice]bool{}}
	top, err := l.openTop(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%w; give a YAML file or the word %s", err, StandardName)
	} else if err != nil {
		return nil, err
	}
	plans := l.plan(top)
	rehearsal := l
	rehearsal.dry = true
	if rehearsal.makeGroups(plans); rehearsal.err != nil {
		return nil, rehearsal.err
	}
	if l.suite.Seed, err = chooseSeed(rehearsal.hidesSeeded || slices.ContainsFunc(l.sources, (*source).isBuiltIn)); err != nil {
		return nil, err
	}
	if l.suite.Groups = l.makeGroups(plans); l.err != nil {
		return nil, l.err
	}
	return &l.suite, nil
}

// loader builds a suite in three steps: it opens the files, plans the groups, and makes their cases.
type loader struct {
	decoder
	sources []*source // the suite's own file and all that it extends
	suite   Suite

	// A dry run makes no mazes. It comes first, so that a typo or a limit is reported at once.
	dry                 bool
	group               *Group // whose cases are being made
	hidesSeeded         bool   // some hidden case depends on the seed
	openChoices         map[choice]bool
	solver              reference.Solver
	cases, mazes, cells int
}

func (l *loader) noteFile(path string) {
	if !l.isBuiltIn() {
		l.suite.Files = append(l.suite.Files, path)
	}
}

// plan reads all but the cases, and returns the groups to make.
func (l *loader) plan(top *source) []*groupPlan {
	var plans groupPlans
	for _, l.source = range top.basesFirst(inOrder) {
		l.declareGroups(&plans)
	}
	// What is read later replaces what was read before, so the first of an `extends` list is read after the others.
	for _, l.source = range top.basesFirst(reversed) {
		l.settings(l.source == top)
	}
	return l.settle(plans.all)
}

// settings reads the top-level keys of one file. A suite inherits neither a name nor solutions.
func (l *loader) settings(isTop bool) {
	elsewhere := func(*yaml.Node) {}
	known := fields{
		"version": elsewhere, "extends": elsewhere, "cases": elsewhere, "groups": elsewhere, "name": elsewhere, "solutions": elsewhere,

		"title":     func(n *yaml.Node) { l.suite.Title = l.name(n) },
		"source":    func(n *yaml.Node) { l.suite.Source = l.name(n) },
		"statement": func(n *yaml.Node) { l.suite.Statement = l.statement(n) },
		"limits":    func(n *yaml.Node) { l.limits(n, &l.suite.Limits) },
		"languages": func(n *yaml.Node) { l.languages(n, l.suite.Languages) },
	}
	if isTop {
		known["name"] = func(n *yaml.Node) { l.suite.Name = l.name(n) }
		known["solutions"] = func(n *yaml.Node) { l.list(n, "solutions", l.solution) }
	}
	l.mapping(l.root, "a suite", known)
	for _, entry := range l.groupEntries {
		l.shape(entry.plan, entry.node)
	}
}
