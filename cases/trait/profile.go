package trait

import (
	"slices"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Profile answers questions about one maze, and keeps the work that they share.
// It is not safe for concurrent use.
type Profile struct {
	maze   *maze.Maze
	plans  [(S | B | T) + 1]*floorPlan // by the marks that are rock for walks
	best   *search
	routes *routes
	// Bits by the rows of the table of traits.
	asked, found uint32
}

// Of returns the profile of a valid maze, which must not change while the profile is in use.
func Of(m *maze.Maze) *Profile { return &Profile{maze: m} }

// Optimum returns the cost of the best answers.
func (p *Profile) Optimum() reference.Optimum {
	if p.best == nil {
		p.best = p.Graph(Rule{}).search()
	}
	return p.best.Optimum
}

// Solve returns the cost of the best answers that keep to a rule.
func (p *Profile) Solve(rule Rule) reference.Optimum {
	return p.Graph(rule).Solve()
}

// Breaks reports whether a program that keeps to a rule is wrong on the maze.
func (p *Profile) Breaks(rule Rule) bool {
	return p.Optimum().Possible() && p.Solve(rule) != p.Optimum()
}

func (p *Profile) isImpossible() bool { return !p.Optimum().Possible() }

func (p *Profile) isFullSize() bool { return max(p.maze.Rows, p.maze.Cols) >= maze.ContestSize }

func (p *Profile) isLong() bool { return p.Optimum().Length() > mostShortMoves }

// routes is all ways to the target with the fewest pushes, and a shortest walk before each push.
type routes struct {
	steps []step
	after []walksLeft // by position
}

type step struct {
	from Position
	Push
}

// walksLeft is the fewest and the most walks of the routes from a position on.
type walksLeft struct {
	onRoute      bool
	fewest, most int
}

func (p *Profile) fewestPushes() *routes {
	if p.routes != nil {
		return p.routes
	}
	possible, g := p.Optimum().Possible(), p.Graph(Rule{})
	p.routes = &routes{after: make([]walksLeft, len(g.known))}
	if !possible {
		return p.routes
	}
	pushes := make([]Push, 0, maze.Directions)
	for _, from := range slices.Backward(p.best.reached) {
		if g.boxAt(from) == g.target {
			p.routes.after[from].onRoute = true
			continue
		}
		for _, next := range g.Pushes(from, pushes) {
			if p.routes.after[next.To].onRoute && p.best.costs[next.To].Pushes == p.best.costs[from].Pushes+1 {
				p.routes.add(step{from, next})
			}
		}
	}
	return p.routes
}

func (r *routes) add(s step) {
	fewest, most := r.after[s.To].fewest+s.Walks, r.after[s.To].most+s.Walks
	if known := r.after[s.from]; known.onRoute {
		fewest, most = min(fewest, known.fewest), max(most, known.most)
	}
	r.after[s.from], r.steps = walksLeft{true, fewest, most}, append(r.steps, s)
}

func (p *Profile) hasRouteChoice() bool {
	all := p.fewestPushes().after[Start]
	return all.fewest != all.most
}

func (p *Profile) hasWalkChoice() bool {
	g := p.Graph(Rule{})
	return slices.ContainsFunc(p.fewestPushes().steps, func(s step) bool {
		box, player := g.Pieces(s.from)
		return g.hasTwoWays(player, s.stance, box)
	})
}

// hasOtherSide reports whether a search that marks the box's cell alone can lose a route.
func (p *Profile) hasOtherSide() bool {
	r, g := p.fewestPushes(), p.Graph(Rule{})
	return slices.ContainsFunc(r.steps, func(s step) bool {
		box, pushes := g.boxAt(s.To), p.best.costs[s.To].Pushes
		for side := range maze.Directions {
			other := PositionAfter(side, box)
			if sooner := p.best.costs[other].Pushes; sooner > 0 && (sooner < pushes || sooner == pushes && !r.after[other].onRoute) {
				return true
			}
		}
		return box == g.box
	})
}

// boxReturns looks for two moments at which all best answers have the box on
// one cell. It misses the rare maze whose answers each return to a different one, by a loop.
func (p *Profile) boxReturns() bool {
	const several Cell = -1
	r, g := p.fewestPushes(), p.Graph(Rule{})
	cells := make([]Cell, p.best.Pushes+1) // by the pushes so far
	for _, at := range p.best.reached {
		cost := p.best.costs[at]
		switch {
		case !r.after[at].onRoute || cost.Walks+r.after[at].fewest != p.best.Walks:
		case cells[cost.Pushes] == 0:
			cells[cost.Pushes] = g.boxAt(at)
		case cells[cost.Pushes] != g.boxAt(at):
			cells[cost.Pushes] = several
		}
	}
	for i, c := range cells {
		if c != several && slices.Contains(cells[:i], c) {
			return true
		}
	}
	return p.Breaks(Rule{NeverBack: true, RockForBox: B})
}
