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

// The traits. [Trait.Description] says what each one is.
const (
	Impossible   Trait = "impossible"
	FullSize     Trait = "full-size"
	LongAnswer   Trait = "long-answer"
	RouteChoice  Trait = "route-choice"
	WalkChoice   Trait = "walk-choice"
	OtherSide    Trait = "other-side"
	BoxReturns   Trait = "box-returns"
	BoxGoesBack  Trait = "box-goes-back"
	BoxGoesAway  Trait = "box-goes-away"
	FewerWalks   Trait = "fewer-walks"
	FewerMoves   Trait = "fewer-moves"
	CrossesMarks Trait = "crosses-marks"
	BoxOverS     Trait = "box-over-s"
	BoxOverB     Trait = "box-over-b"
	WalkOverS    Trait = "walk-over-s"
	WalkOverB    Trait = "walk-over-b"
	WalkOverT    Trait = "walk-over-t"
)

// LongAnswerMoves is the most moves of an answer that is not long.
const LongAnswerMoves = 99

type row struct {
	trait       Trait
	holds       func(*Profile) bool
	description string
}

// table is in order of the time that a row takes, so that a filter gives up early.
func table() []row {
	return []row{
		{FullSize, (*Profile).isFullSize, "20 rows or 20 columns, or more"},
		{Impossible, (*Profile).isImpossible, "no answer"},
		{LongAnswer, (*Profile).isLong, "the answer has 100 moves or more"},
		{RouteChoice, (*Profile).hasRouteChoice, "the box's routes with the fewest pushes differ in their fewest walks"},
		{OtherSide, (*Profile).hasOtherSide, "the box can reach a cell of such a route sooner, or as soon from a worse side"},
		{BoxReturns, (*Profile).boxReturns, "every best answer brings the box back to a cell"},
		{WalkChoice, (*Profile).hasWalkChoice, "a walk on a route with the fewest pushes has more than one way"},
		{BoxGoesBack, breaks(Rule{NeverBack: true}), "every best answer pushes the box straight back"},
		{BoxGoesAway, breaks(Rule{NeverAway: true}), "every best answer takes the box further from T than it starts"},
		{FewerWalks, breaks(Rule{Order: WalksFirst}), "more pushes would save walks"},
		{FewerMoves, breaks(Rule{Order: FewestMoves}), "more pushes would make fewer moves in all"},
		{CrossesMarks, breaks(Rule{RockForBox: S, RockForWalks: S | B | T}), "every best answer pushes the box over S, or walks over S, B or T"},
		{BoxOverS, breaks(Rule{RockForBox: S}), "every best answer pushes the box over S"},
		{BoxOverB, breaks(Rule{RockForBox: B}), "every best answer pushes the box back over B"},
		{WalkOverS, breaks(Rule{RockForWalks: S}), "every best answer walks back over S"},
		{WalkOverB, breaks(Rule{RockForWalks: B}), "every best answer walks over B"},
		{WalkOverT, breaks(Rule{RockForWalks: T}), "every best answer walks over T"},
	}
}

func breaks(rule Rule) func(*Profile) bool {
	return func(p *Profile) bool { return p.Breaks(rule) }
}

// All lists all traits.
func All() (traits []Trait) {
	for _, r := range table() {
		traits = append(traits, r.trait)
	}
	return traits
}

// Description says in a few words what a maze with the trait is like.
func (t Trait) Description() string {
	for _, r := range table() {
		if r.trait == t {
			return r.description
		}
	}
	return ""
}

// Has reports whether the maze has a trait.
func (p *Profile) Has(t Trait) bool {
	return slices.ContainsFunc(table(), func(r row) bool { return r.trait == t && r.holds(p) })
}

// Traits lists the traits that the maze has.
func (p *Profile) Traits() []Trait {
	return slices.DeleteFunc(All(), func(t Trait) bool { return !p.Has(t) })
}

// Filter picks mazes by their traits. The zero value picks every maze.
type Filter struct{ With, Without []Trait }

// Matches reports whether a maze has all the traits of With, and none of Without.
func (f Filter) Matches(m *maze.Maze) bool {
	p := Of(m)
	for _, r := range table() {
		with, without := slices.Contains(f.With, r.trait), slices.Contains(f.Without, r.trait)
		if with && (without || !r.holds(p)) || without && r.holds(p) {
			return false
		}
	}
	return true
}
