// Package mistake says what a known mistake answers on a maze.
//
// A mistake is a row of one table, with models: small wrong solvers that give
// exactly the costs of the real programs which make it. A search has a model for
// each order in which it may try directions, and combines with any rule that
// narrows the problem.
//
// [Identify] names the mistake of a program from its answers. [Audit] finds the
// mistakes that a set of inputs lets through, and [Traps] the mazes that catch them.
package mistake

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases/trait"
)

// Name names a mistake, or several of them joined by "+".
type Name string

const joiner = "+"

type row struct {
	name          Name
	fault, advice string

	// A row has one of these.
	searches []search // the ways to write it
	rule     trait.Rule
	bound    bound
	programs []program

	trap string // an input that catches the programs
}

func table() []row { return slices.Concat(searchRows(), ruleRows(), assumptionRows()) }

func searchRows() []row {
	const keepCheaper = "When a state is reached again with equal pushes and fewer walks, replace it. "
	return []row{{
		name: "first-arrival", searches: []search{byPushes{key: cellAndSide}},
		fault:  "It keeps the first way to each cell and side of the box, and the first way to the target, whatever their walks.",
		advice: keepCheaper + "Finish all states with the same pushes before you go on, and before you pick an answer.",
	}, {
		name: "compared-at-target", searches: []search{byPushes{key: cellAndSide, end: cheapestEnd}},
		fault:  "It compares walks only at the target. On the way it keeps the first way to each cell and side of the box.",
		advice: keepCheaper + "Do that at every state, and not only at the target.",
	}, {
		name: "visited-by-box-cell", searches: []search{byPushes{key: cellAlone}, byPushes{key: cellAlone, leavesStartOpen: true}},
		fault:  "It marks the box's cell as visited for all sides at once, and keeps the first way there.",
		advice: "A state is the box's cell and the side where the player stands, so mark each side by itself. " + strings.TrimSpace(keepCheaper),
	}, {
		name: "closed-when-queued", searches: []search{bySteps{queue: cheapestFirst}},
		fault:  "It takes the cheapest state first, but a state's cost is final once it is queued.",
		advice: "Mark a state as visited when it leaves the priority queue. Until then, a cheaper way to it must be queued too.",
	}, {
		name:     "unordered-layers",
		searches: []search{bySteps{queue: startsAtOnce}, bySteps{queue: startsInTurn}, bySteps{queue: startsInTurn, leavesStartsOpen: true}},
		fault:    "It searches by layers of equal pushes, but takes the states of a layer as they came, whatever their walks.",
		advice:   "Within a layer, take states in order of their walks, and let a cheaper way replace a dearer one. A priority queue by (pushes, walks) does both.",
	}, {
		name: "end-in-row-order", searches: []search{byPushes{key: cellAndSide, keepsCheaper: true, end: endBySide}},
		fault:  "Of the ways to the target with the fewest pushes, it takes the first by where the player ends, whatever their walks.",
		advice: "Compare the end states by pushes and then by walks. Count the walks of each state for that.",
	}, {
		name: "fewest-moves", searches: []search{bySteps{queue: oneQueue}, byOtherOrder{trait.FewestMoves}},
		fault:  "It finds the fewest moves in all, as if a push cost no more than a walk.",
		advice: "Order states by pushes first, and by walks only between equal pushes. One plain queue of moves cannot do that.",
	}, {
		name: "walks-before-pushes", searches: []search{byOtherOrder{trait.WalksFirst}},
		fault:  "It finds the fewest walks, and counts pushes only between equal walks.",
		advice: "Swap the two counts where you compare states: pushes come first.",
	}}
}

func ruleRows() []row {
	return []row{{
		name: "box-never-returns-to-start", rule: trait.BoxOverB.Rule(),
		fault:  "It never pushes the box back onto B.",
		advice: "The box may come back to B with the player on another side. Treat B as floor, and do not mark it as visited for all sides.",
	}, {
		name: "box-never-reverses", rule: trait.BoxGoesBack.Rule(),
		fault:  "It never pushes the box straight back to where it has just been.",
		advice: "Try all four pushes from every state. Going back can bring the player to another side of the box.",
	}, {
		name: "box-never-goes-away", rule: trait.BoxGoesAway.Rule(),
		fault:  "It never lets the box get further from the target than it starts.",
		advice: "Do not drop a state for its distance from the target.",
	}, {
		name: "corner-is-dead", rule: trait.EndsInCorner.Rule(),
		fault:  "It never pushes the box into a corner, even if the target is there.",
		advice: "Test for the target before you drop a box in a corner.",
	}, {
		name: "start-blocks-box", rule: trait.BoxOverS.Rule(),
		fault:  "It never pushes the box onto S.",
		advice: "S is floor for the box: test a cell for # alone.",
	}, {
		name: "start-blocks-player", rule: trait.WalkOverS.Rule(),
		fault:  "It never lets the player walk back onto S.",
		advice: "S is floor for the player: test a cell for # alone.",
	}, {
		name: "box-leaves-rock", rule: trait.WalkOverB.Rule(),
		fault:  "It never lets the player walk onto B, even after the box has left.",
		advice: "Keep the player off the cell where the box is now, and treat B as floor.",
	}, {
		name: "target-blocks-player", rule: trait.WalkOverT.Rule(),
		fault:  "It never lets the player walk onto T.",
		advice: "T is floor for the player: test a cell for # alone.",
	}}
}

// Parts returns the single mistakes that the name stands for.
func (n Name) Parts() (parts []Name) {
	for part := range strings.SplitSeq(string(n), joiner) {
		parts = append(parts, Name(part))
	}
	return parts
}

// Fault says in whole sentences what a program with the mistake does wrong.
func (n Name) Fault() string { return n.sentences(func(r row) string { return r.fault }) }

// Advice tells the author of such a program how to mend it.
func (n Name) Advice() string { return n.sentences(func(r row) string { return r.advice }) }

func (n Name) sentences(of func(row) string) string {
	var all []string
	for _, part := range n.Parts() {
		all = append(all, of(rowOf(part)))
	}
	return strings.Join(all, " ")
}

// rowOf returns an empty row for an unknown name.
func rowOf(name Name) row {
	rows := append(table(), row{name: name})
	return rows[slices.IndexFunc(rows, func(r row) bool { return r.name == name })]
}

// Names lists the single mistakes that [Identify] can name.
func Names() (names []Name) {
	for _, r := range slices.Concat(searchRows(), ruleRows()) {
		names = append(names, r.name)
	}
	return names
}

// Check returns an error unless the name is that of a model.
func (n Name) Check() error {
	if n.Solver(0) != nil {
		return nil
	}
	return fmt.Errorf("unknown mistake %q; choose from %v, or a pair that grade names, joined by %s", n, Names(), joiner)
}
