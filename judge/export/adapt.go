package export

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/language"
)

// This file fits a suite to hosts that lack some of its features, and notes each change.

// withoutBonuses is for hosts on which a right program must pass every case. fate says what becomes of the bonuses.
func (p *Package) withoutBonuses(suite *cases.Suite, fate string) *cases.Suite {
	required := *suite
	required.Groups = nil
	var bonuses []string
	for _, g := range suite.Groups {
		if g.Bonus {
			bonuses = append(bonuses, g.Name)
		} else {
			required.Groups = append(required.Groups, g)
		}
	}
	if bonuses != nil {
		p.note("the host has no bonuses, so these groups are %s: %s", fate, strings.Join(bonuses, ", "))
	}
	return &required
}

const leftOut = "left out"

// longestHostTime is the most that DMOJ's site takes as a time limit, and as long as a contest's queue will wait.
const longestHostTime = time.Minute

// withOneLimit is for hosts that have the same limits for every case. It takes the largest, so that no right program fails.
// That is far more than most cases need, so slow languages get a smaller factor, though never less time than any group has.
func (p *Package) withOneLimit(suite *cases.Suite) *cases.Suite {
	uniform, differs := *suite, false
	uniform.Limits, uniform.Groups = suite.WidestLimits(), slices.Clone(suite.Groups)
	var groupTime time.Duration
	for i := range uniform.Groups {
		g := &uniform.Groups[i]
		groupTime, g.Limits, g.Cases = max(groupTime, suite.LimitsOf(g).Time), nil, slices.Clone(g.Cases)
		for c := range g.Cases {
			differs, g.Cases[c].Limits = differs || g.Cases[c].Limits != nil, nil
		}
	}
	if !differs {
		return suite
	}
	uniform.Languages = map[cases.LanguageName]cases.Language{}
	for _, l := range language.Table(suite.Languages) {
		enough := max(float64(longestHostTime), float64(groupTime)*l.TimeFactor) / float64(uniform.Limits.Time)
		changed := suite.Languages[l.Name]
		changed.TimeFactor = min(l.TimeFactor, math.Ceil(enough))
		uniform.Languages[l.Name] = changed
	}
	p.note("the host has one limit for all cases, so each gets the largest: %v, %v", uniform.Limits.Time, uniform.Limits.Memory)
	return &uniform
}

func wholeMiB(b cases.Bytes) int64 { return int64((b + cases.MiB - 1) / cases.MiB) }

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
