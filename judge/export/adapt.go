package export

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/statement"
)

// This file fits a suite to hosts that lack some of its features, and notes each change.

// withoutBonuses is for hosts on which a right program must pass every case. fate says what becomes of the bonuses.
func (p *Package) withoutBonuses(suite *cases.Suite, fate string) *cases.Suite {
	required := *suite
	required.Groups = slices.DeleteFunc(slices.Clone(suite.Groups), func(g cases.Group) bool { return g.Bonus })
	if names := groupNames(suite, func(g cases.Group) bool { return g.Bonus }); names != "" {
		p.note("the host has no bonuses, so these groups are %s: %s", fate, names)
	}
	return &required
}

const leftOut = "left out"

// withOneLimit is for hosts that have the same limits for every case. It takes the largest, so that no right program fails.
func (p *Package) withOneLimit(suite *cases.Suite) *cases.Suite {
	names := groupNames(suite, func(g cases.Group) bool { return g.Limits != nil })
	if names == "" {
		return suite
	}
	uniform := *suite
	uniform.Limits, uniform.Groups = suite.WidestLimits(), slices.Clone(suite.Groups)
	for i := range uniform.Groups {
		g := &uniform.Groups[i]
		g.Limits, g.Cases = nil, slices.Clone(g.Cases)
		for c := range g.Cases {
			g.Cases[c].Limits = nil
		}
	}
	p.note("the host has no limits for one group (%s), so every case gets the largest: %v, %v", names, uniform.Limits.Time, uniform.Limits.Memory)
	return &uniform
}

func groupNames(suite *cases.Suite, picked func(cases.Group) bool) string {
	var names []string
	for _, g := range suite.Groups {
		if picked(g) {
			names = append(names, g.Name)
		}
	}
	return strings.Join(names, ", ")
}

// timeFactors lists the languages that get more or less time than the suite's limit.
func timeFactors(suite *cases.Suite) string {
	var factors []string
	for _, l := range language.Table(suite.Languages) {
		if l.TimeFactor != 1 {
			factors = append(factors, fmt.Sprintf("%s x%g", l.Name, l.TimeFactor))
		}
	}
	return strings.Join(factors, ", ")
}

// noteTimeFactors is for hosts that have time factors of their own, which a package cannot set.
func (p *Package) noteTimeFactors(suite *cases.Suite) {
	if factors := timeFactors(suite); factors != "" {
		p.note("set these time factors on the host, or right programs may time out: %s", factors)
	}
}

func (p *Package) noteImages(suite *cases.Suite) {
	if statement.Of(suite).HasImages() {
		p.note("the statement's images are not in the package")
	}
}

// sampleOf returns the case that hosts show with the statement: the first, unless it is hidden.
func sampleOf(suite *cases.Suite) *cases.Case {
	if suite.Groups[0].Hidden {
		return nil
	}
	return &suite.Groups[0].Cases[0]
}

// numbered puts a number before the name of item i, so that the names of all items sort in their order.
func numbered(i, items int, name string) string {
	return fmt.Sprintf("%0*d-%s", len(fmt.Sprint(items)), i+1, name)
}
