package cases

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
)

// groupPlan is a group whose cases are not yet made. One file declares it, and files that extend that one may change it.
type groupPlan struct {
	Group
	declared located
	// perCase marks an entry of a top-level `cases`. Each case that it makes is a group of its own.
	perCase bool
	omitted bool
	limits  []located // applied in turn to those of the suite
	entries []caseEntry
}

// located is a node with the file that holds it.
type located struct {
	source *source
	node   *yaml.Node
}

// caseEntry is an item of a `cases` list, with its place in that list from 1.
type caseEntry struct {
	located
	number int
}

// groupEntry is an item of a `groups` list, with a group that it declares or changes.
type groupEntry struct {
	node *yaml.Node
	plan *groupPlan
}

// groupPlans holds the groups of all files, in the order of the suite.
type groupPlans struct {
	all    []*groupPlan
	byName map[string][]*groupPlan // by the name as written, and by the name with its number
	names  safetext.Names
}

// add declares a new group. If an unrelated file has already taken its name, it gets a number.
func (p *groupPlans) add(name string, at located) *groupPlan {
	if p.all == nil {
		p.byName, p.names = map[string][]*groupPlan{}, safetext.Names{}
	}
	plan := &groupPlan{Group: Group{Name: p.names.Unique(name), Points: 1}, declared: at}
	p.all = append(p.all, plan)
	for _, known := range slices.Compact([]string{name, plan.Name}) {
		p.byName[known] = append(p.byName[known], plan)
	}
	return plan
}

// declareGroups adds the new groups of the current file, and finds the inherited ones that it changes.
func (l *loader) declareGroups(plans *groupPlans) {
	cases, groups := l.valueOf(l.root, "a suite", "cases"), l.valueOf(l.root, "a suite", "groups")
	if cases != nil && (groups != nil || len(l.bases) > 0) {
		l.failf(cases, "`cases` cannot stand beside `groups` or `extends`; put these cases in a group")
	}
	if cases != nil {
		for _, entry := range l.caseEntries(cases) {
			plan := plans.add(l.nameOf(entry.node, "a case"), entry.located)
			plan.perCase, plan.entries = true, []caseEntry{entry}
		}
	}
	if groups != nil {
		seen, lineage := map[string]bool{}, l.basesFirst(inOrder)
		l.list(groups, "groups", func(node *yaml.Node) {
			name := l.nameOf(node, "a group")
			if seen[name] && name != "" {
				l.failf(node, "there is already a group called %q", name)
			}
			seen[name] = true
			l.declareGroup(plans, name, node, lineage)
		})
	}
}

func (l *loader) declareGroup(plans *groupPlans, name string, node *yaml.Node, lineage []*source) {
	changed := slices.DeleteFunc(slices.Clone(plans.byName[name]), func(plan *groupPlan) bool {
		return !slices.Contains(lineage, plan.declared.source)
	})
	if len(changed) == 0 {
		changed = append(changed, plans.add(name, located{l.source, node}))
	}
	for _, plan := range changed {
		l.groupEntries = append(l.groupEntries, groupEntry{node, plan})
	}
	l.checkCaseCount(node, len(plans.all))
}

// nameOf returns the `name` of a mapping, or "".
func (l *loader) nameOf(node *yaml.Node, what string) string {
	if name := l.valueOf(node, what, "name"); name != nil {
		return l.name(name)
	}
	return ""
}

func (l *loader) caseEntries(list *yaml.Node) (entries []caseEntry) {
	l.list(list, "cases", func(item *yaml.Node) {
		entries = append(entries, caseEntry{located{l.source, item}, len(entries) + 1})
		l.resolve(item) // counts it, so that aliases cannot make a huge plan
		l.checkCaseCount(item, len(entries))
	})
	return entries
}

// shape applies an item of `groups` to its group.
func (l *loader) shape(plan *groupPlan, node *yaml.Node) {
	l.mapping(node, "a group", fields{
		"name":   func(*yaml.Node) {},
		"points": func(n *yaml.Node) { plan.Points = l.points(n) },
		"hidden": func(n *yaml.Node) { plan.Hidden = l.boolean(n) },
		"hint":   func(n *yaml.Node) { plan.Hint = l.hint(n) },
		"bonus":  func(n *yaml.Node) { plan.Bonus = l.boolean(n) },
		"omit":   func(n *yaml.Node) { plan.omitted = l.boolean(n) },
		"limits": func(n *yaml.Node) {
			l.limits(n, new(Limits)) // reports its faults now, though it applies only once the suite's limits are known
			plan.limits = append(plan.limits, located{l.source, n})
		},
		"cases": func(n *yaml.Node) { plan.entries = append(plan.entries, l.caseEntries(n)...) },
	}, "name")
}

func (d *decoder) points(node *yaml.Node) Points { return Points(d.number(node, 0, 1e6)).Plus(0) }

func (d *decoder) hint(node *yaml.Node) string {
	const maxHintLength = 2000
	hint := strings.Join(strings.Fields(d.text(node)), " ")
	if len(hint) > maxHintLength {
		d.failf(node, "a hint has at most %d bytes", maxHintLength)
	}
	return safetext.Line(hint)
}

// settle checks the plans once every file has shaped them, and returns those that are not left out.
func (l *loader) settle(plans []*groupPlan) (kept []*groupPlan) {
	top := l.source
	for _, plan := range plans {
		if l.source = plan.declared.source; len(plan.entries) == 0 && l.err == nil {
			l.failf(plan.declared.node, "the group %q has no cases%s", plan.Name, l.inheritedNames(plans))
		}
		limits := l.suite.Limits
		for _, change := range plan.limits {
			l.source = change.source
			l.limits(change.node, &limits)
		}
		if limits != l.suite.Limits {
			plan.Limits = new(limits)
		}
		if !plan.omitted {
			kept = append(kept, plan)
		}
	}
	switch l.source = top; {
	case l.err != nil:
	case len(kept) == 0:
		l.failf(top.root, "the suite is empty; it needs `cases`, `groups` or `extends: standard`")
	case !slices.ContainsFunc(kept, func(plan *groupPlan) bool { return !plan.Bonus }):
		l.failf(top.root, "every group is a bonus, so any program would be accepted; in a suite of your own, put %s first in `extends`", StandardName)
	}
	return kept
}

// inheritedNames returns a clause for an error that lists the groups which the
// current file could change, in case a name is misspelt.
func (l *loader) inheritedNames(plans []*groupPlan) string {
	var names []string
	lineage := l.basesFirst(inOrder)
	for _, plan := range plans {
		if plan.declared.source != l.source && slices.Contains(lineage, plan.declared.source) && plan.Name != "" {
			names = append(names, plan.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return ", and is none of the inherited groups: " + safetext.Clip(safetext.Join(names, ", "), 500)
}

// makeGroups reads, generates and solves the cases of the plans.
func (l *loader) makeGroups(plans []*groupPlan) (groups []Group) {
	groupNames := safetext.Names{}
	for _, hidden := range []bool{false, true} { // see varied
		for _, plan := range plans {
			if plan.Hidden == hidden {
				plan.Cases = l.makeCases(plan)
			}
		}
	}
	for _, plan := range plans {
		if !plan.perCase {
			groupNames.Unique(plan.Name)
		}
	}
	for _, plan := range plans {
		g, caseNames := plan.Group, safetext.Names{}
		for i, c := range plan.Cases {
			if plan.perCase {
				c.Name = groupNames.Unique(c.Name)
				g.Name, g.Cases = c.Name, []Case{c}
				groups = append(groups, g)
			} else {
				g.Cases[i].Name = caseNames.Unique(c.Name)
			}
		}
		if !plan.perCase {
			groups = append(groups, g)
		}
	}
	return groups
}
