// Package trait says what a maze asks of a program.
//
// Most mistakes amount to solving a narrower problem: the box never goes back,
// the player never crosses the target, all moves count the same. [Profile.Solve]
// gives the best cost under such a [Rule]. Where that differs from the true
// optimum, the maze has a [Trait], and a program with that mistake fails on it.
//
// Some traits say only that a mistake might show, depending on the order in
// which a program tries directions. They serve the other way round: a maze
// without them is safe from the mistake in any order.
//
// A profile takes microseconds for a small maze and about a millisecond at the
// contest's size. Time grows with the square of the cells at worst.
package trait

import (
	"slices"

	"example.com/boxjudge/reference/maze"
)

// Trait names a property of a maze that is the same in all its orientations.
type Trait string

// The traits that say what every best answer does.
const (
	Impossible   Trait = "impossible"     // there is none
	EndsInCorner Trait = "ends-in-corner" // it leaves the box where no push could move it
	LongAnswer   Trait = "long-answer"    // it has more than mostShortMoves
	BoxReturns   Trait = "box-returns"    // it brings the box back to a cell
	BoxGoesBack  Trait = "box-goes-back"  // it undoes a push with the next one
	BoxGoesAway  Trait = "box-goes-away"  // it takes the box further from T than it starts
	FewerWalks   Trait = "fewer-walks"    // more pushes would save walks
	FewerMoves   Trait = "fewer-moves"    // more pushes would make fewer moves in all
	CrossesMarks Trait = "crosses-marks"  // it pushes the box over S, or walks over S, B or T
	BoxOverS     Trait = "box-over-s"
	BoxOverB     Trait = "box-over-b"
	WalkOverS    Trait = "walk-over-s"
	WalkOverB    Trait = "walk-over-b"
	WalkOverT    Trait = "walk-over-t"
)

// The traits that say that a mistake might show. A route is a way for the box with the fewest pushes.
const (
	FullSize    Trait = "full-size"    // 20 rows or 20 columns, or more
	RouteChoice Trait = "route-choice" // routes differ in their fewest walks
	WalkChoice  Trait = "walk-choice"  // a walk on a route has more than one way
	OtherSide   Trait = "other-side"   // the box can reach a cell of a route sooner, or as soon from a side that no route uses
)

const mostShortMoves = 99

// row says how to find a trait: by a test, or else by a rule that a maze with it breaks.
type row struct {
	trait Trait
	test  func(*Profile) bool
	rule  Rule
	needs Trait // one that all mazes with this trait have, which saves a search where it is missing
}

// table is roughly in order of the time that a row takes, so that a filter gives up early.
var table = [...]row{
	{trait: FullSize, test: (*Profile).isFullSize},
	{trait: Impossible, test: (*Profile).isImpossible},
	{trait: EndsInCorner, rule: Rule{NeverCorner: true}},
	{trait: LongAnswer, test: (*Profile).isLong},
	{trait: RouteChoice, test: (*Profile).hasRouteChoice},
	{trait: OtherSide, test: (*Profile).hasOtherSide},
	{trait: BoxReturns, test: (*Profile).boxReturns, needs: OtherSide},
	{trait: WalkChoice, test: (*Profile).hasWalkChoice},
	{trait: BoxGoesBack, rule: Rule{NeverBack: true}, needs: OtherSide},
	{trait: BoxGoesAway, rule: Rule{NeverAway: true}},
	{trait: FewerWalks, rule: Rule{Order: WalksFirst}},
	{trait: FewerMoves, rule: Rule{Order: FewestMoves}, needs: FewerWalks},
	{trait: CrossesMarks, rule: Rule{RockForBox: S, RockForWalks: S | B | T}},
	{trait: BoxOverS, rule: Rule{RockForBox: S}, needs: CrossesMarks},
	{trait: BoxOverB, rule: Rule{RockForBox: B}, needs: OtherSide},
	{trait: WalkOverS, rule: Rule{RockForWalks: S}, needs: CrossesMarks},
	{trait: WalkOverB, rule: Rule{RockForWalks: B}, needs: CrossesMarks},
	{trait: WalkOverT, rule: Rule{RockForWalks: T}, needs: CrossesMarks},
}

func all() (traits []Trait) {
	for _, r := range table {
		traits = append(traits, r.trait)
	}
	return traits
}

func (t Trait) index() int {
	return slices.IndexFunc(table[:], func(r row) bool { return r.trait == t })
}

// Rule returns the rule that exactly the mazes with a known trait break. It is the zero value if there is no such rule.
func (t Trait) Rule() Rule { return table[t.index()].rule }

// Has reports whether the maze has a trait.
func (p *Profile) Has(t Trait) bool {
	i := t.index()
	if i < 0 {
		return false
	}
	if r, bit := table[i], uint32(1)<<i; p.asked&bit == 0 {
		if p.asked |= bit; (r.needs == "" || p.Has(r.needs)) && r.holds(p) {
			p.found |= bit
		}
	}
	return p.found&(1<<i) != 0
}

func (r row) holds(p *Profile) bool {
	if r.test != nil {
		return r.test(p)
	}
	return p.Breaks(r.rule)
}

// Traits lists the traits that the maze has.
func (p *Profile) Traits() []Trait {
	return slices.DeleteFunc(all(), func(t Trait) bool { return !p.Has(t) })
}

// Filter picks mazes by their traits. The zero value picks every maze.
type Filter struct{ With, Without []Trait }

// Like returns the filter for mazes with exactly the traits of m.
func Like(m *maze.Maze) Filter {
	p := Of(m)
	return Filter{With: p.Traits(), Without: slices.DeleteFunc(all(), p.Has)}
}

// Matches reports whether a maze has all the traits of With, and none of Without.
func (f Filter) Matches(m *maze.Maze) bool {
	p := Of(m)
	for _, r := range table {
		if slices.Contains(f.With, r.trait) && !p.Has(r.trait) || slices.Contains(f.Without, r.trait) && p.Has(r.trait) {
			return false
		}
	}
	return true
}
