package mistake

import (
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Misstep is where a search loses the best answer to a maze.
type Misstep struct {
	Sentence string // it names the cell by row and column, so it can stand without a board
	Cell     maze.Point
}

// Misstep says where the program goes wrong on a maze, to which it has given an answer of that cost.
// It returns nil unless all models that fit the program, and give that cost, say the same.
func (match *Match) Misstep(m *maze.Maze, answer reference.Optimum) (agreed *Misstep) {
	best, err := reference.Solve(m)
	if err != nil || !best.Possible() || answer == best.Optimum || max(m.Rows, m.Cols) > maze.ContestSize {
		return nil
	}
	p := newPuzzle(m)
	for _, model := range match.models {
		if t := model.run(p); t.answer == answer {
			step := model.misstep(p, t, best)
			if step == nil || agreed != nil && *agreed != *step {
				return nil
			}
			agreed = step
		}
	}
	return agreed
}

// misstep follows the best answer to the last of its states that the search has reached as cheaply,
// and says why the search lacks the next one. An earlier loss was made up for, so it is not the cause.
func (m model) misstep(p puzzle, t trace, best reference.Answer) *Misstep {
	if m.search.minimises() != trait.PushesFirst {
		return m.wrongTrade(p, t.answer, best.Cost)
	}
	g, route := m.graph(p), follow(p, best.Moves)
	last := len(route) - 1
	for !slices.Contains(t.kept, route[last].arrival) {
		last--
	}
	pushSearch, isByPushes := m.search.(byPushes)
	from, stride := route[last], route[last+1:] // the moves that the search takes as one
	if len(stride) == 0 {
		return wrongEnd(p, t.answer, best.Cost)
	}
	if isByPushes {
		stride = stride[:slices.IndexFunc(stride, move.isPush)+1]
	} else {
		stride = stride[:1]
	}
	lost := stride[len(stride)-1]
	if _, allowed := from.after(g, lost.direction); isByPushes && !offersPush(g, from, stride) || !isByPushes && !allowed {
		return forbidden(g, from, stride)
	}
	i := slices.IndexFunc(t.kept, func(a arrival) bool {
		return a.box == lost.box && (a.player == lost.player || pushSearch.key == cellAlone)
	})
	if i < 0 {
		return wrongEnd(p, t.answer, best.Cost)
	}
	return ignored(g, t.kept[i], lost.arrival, isByPushes)
}

// move is one of an answer, with the state that it leads to.
type move struct {
	arrival
	letter    byte
	direction maze.Direction
}

func (m move) isPush() bool { return m.letter == m.direction.Push() }

// follow returns the start, and then the moves.
func follow(p puzzle, moves maze.Moves) []move {
	g := p.profile.Graph(trait.Rule{})
	route := []move{{arrival: arrival{box: g.Cell(p.Box), player: g.Cell(p.Player)}}}
	for i, letter := range []byte(moves) {
		direction := maze.Direction(strings.IndexByte("nsweNSWE", letter) % 4)
		next, _ := route[i].after(g, direction)
		route = append(route, move{next, letter, direction})
	}
	return route
}

// offersPush reports whether the rule lets a search by pushes get to the end of a stride as cheaply as the stride does.
func offersPush(g *trait.Graph, from move, stride []move) bool {
	at := trait.Start
	if from.isPush() {
		at = trait.PositionAfter(from.direction, from.box)
	}
	return slices.ContainsFunc(g.Pushes(at, nil), func(p trait.Push) bool {
		return p.To.Direction() == stride[len(stride)-1].direction && p.Walks == len(stride)-1
	})
}

func forbidden(g *trait.Graph, from move, stride []move) *Misstep {
	for _, to := range stride {
		if _, allowed := from.after(g, to.direction); !allowed && !to.isPush() {
			return at(g.Point(to.player), "A best answer walks onto %v, which your search never does.")
		} else if !allowed {
			return at(g.Point(to.box), "A best answer pushes the box onto %v, which your search never does.")
		}
		from = to
	}
	return at(g.Point(from.box), "A best answer pushes the box straight back to %v, which your search never does.")
}

func ignored(g *trait.Graph, kept, lost arrival, isByPushes bool) *Misstep {
	box, sooner, later := g.Point(lost.box), kept.cost().String(), lost.cost().String()
	if kept.pushes == lost.pushes {
		sooner, later = safetext.Count(int(kept.walks), "walk"), safetext.Count(int(lost.walks), "walk")
	}
	switch {
	case !isByPushes:
		return at(g.Point(lost.player), "With the box on %[2]v, your search brings the player to %[1]v after %[3]s, and so ignores a later arrival after %[4]s.", box, sooner, later)
	case kept.pushes == 0:
		return at(box, "Your search has marked %v, where the box starts, and so ignores the box's return from the %v, which leads to a best answer.", lost.side(g))
	case kept.player != lost.player:
		return at(box, "Your search first pushes the box onto %v from the %v after %s, and so ignores a later arrival from the %v after %s, which leads to a best answer.",
			kept.side(g), sooner, lost.side(g), later)
	}
	return at(box, "Your search first pushes the box onto %v from the %v after %s, and so ignores a later arrival after %s.", kept.side(g), sooner, later)
}

func wrongEnd(p puzzle, answer reference.Optimum, best maze.Cost) *Misstep {
	if answer.Pushes != best.Pushes {
		return nil
	}
	return at(p.Target, "Your search takes an arrival at the target on %v after %s, and so ignores one with the same pushes after %s.",
		safetext.Count(answer.Walks, "walk"), safetext.Count(best.Walks, "walk"))
}

// wrongTrade says nothing where a rule has a part in the answer.
func (m model) wrongTrade(p puzzle, answer reference.Optimum, best maze.Cost) *Misstep {
	if m.rule = (trait.Rule{}); m.answer(p) != answer {
		return nil
	}
	return at(p.Target, "Your search prefers a way to the target on %v with %v to one with %v, which has fewer pushes.", answer.Cost, best)
}

// at makes a misstep whose sentence takes the cell as its first value.
func at(cell maze.Point, format string, values ...any) *Misstep {
	return &Misstep{fmt.Sprintf(format, append([]any{cell}, values...)...), cell}
}
