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
	graphs [(S | B | T) + 1]*graph // by the marks that are rock for walks
	best   *search
	routes *routes
	// Bits by the rows of the table of traits.
	asked, found uint32
}

// Of returns the profile of a valid maze, which must not change while the profile is in use.
func Of(m *maze.Maze) *Profile { return &Profile{maze: m} }

func (p *Profile) graph(rockForWalks Marks) *graph {
	if p.graphs[rockForWalks] == nil {
		p.graphs[rockForWalks] = newGraph(p.maze, rockForWalks)
	}
	return p.graphs[rockForWalks]
}

// Optimum returns the cost of the best answers.
func (p *Profile) Optimum() reference.Optimum {
	if p.best == nil {
		p.best = p.graph(0).search(Rule{})
	}
	return p.best.Optimum
}

// Solve returns the cost of the best answers that keep to a rule.
func (p *Profile) Solve(rule Rule) reference.Optimum {
	return p.graph(rule.RockForWalks).search(rule).Optimum
}

// Breaks reports whether a program that keeps to a rule is wrong on the maze.
func (p *Profile) Breaks(rule Rule) bool {
	return p.Optimum().Possible() && p.Solve(rule) != p.Optimum()
}

func (p *Profile) isImpossible() bool { return !p.Optimum().Possible() }

func (p *Profile) isFullSize() bool { return max(p.maze.Rows, p.maze.Cols) >= maze.ContestSize }

func (p *Profile) isLong() bool { return p.Optimum().Length() > LongAnswerMoves }

func (p *Profile) endsInCorner() bool {
	isOpen := func(d maze.Direction) bool {
		return p.maze.IsFloor(p.maze.Target.Step(d)) && p.maze.IsFloor(p.maze.Target.Step(d.Opposite()))
	}
	return !isOpen(maze.North) && !isOpen(maze.West) && p.Optimum().Possible()
}

// routes is all ways to the target with the fewest pushes, and a shortest walk before each push.
type routes struct {
	steps []step
	after []walksLeft // by position
}

type step struct {
	from position
	push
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
	possible, g := p.Optimum().Possible(), p.graph(0)
	p.routes = &routes{after: make([]walksLeft, len(g.known))}
	if !possible {
		return p.routes
	}
	pushes := make([]push, 0, maze.Directions)
	for _, from := range slices.Backward(p.best.reached) {
		if g.boxAt(from) == g.target {
			p.routes.after[from].onRoute = true
			continue
		}
		for _, next := range g.pushes(from, pushes) {
			if p.routes.after[next.to].onRoute && p.best.costs[next.to].Pushes == p.best.costs[from].Pushes+1 {
				p.routes.add(step{from, next})
			}
		}
	}
	return p.routes
}

func (r *routes) add(s step) {
	fewest, most := r.after[s.to].fewest+s.walks, r.after[s.to].most+s.walks
	if known := r.after[s.from]; known.onRoute {
		fewest, most = min(fewest, known.fewest), max(most, known.most)
	}
	r.after[s.from], r.steps = walksLeft{true, fewest, most}, append(r.steps, s)
}

func (p *Profile) hasRouteChoice() bool {
	all := p.fewestPushes().after[start]
	return all.fewest != all.most
}

func (p *Profile) hasWalkChoice() bool {
	return slices.ContainsFunc(p.fewestPushes().steps, func(s step) bool {
		box, player := p.graph(0).pieces(s.from)
		return p.graph(0).hasTwoWays(player, s.stance, box)
	})
}

// hasOtherSide reports whether a search that marks the box's cell alone can lose a route.
func (p *Profile) hasOtherSide() bool {
	r, g := p.fewestPushes(), p.graph(0)
	return slices.ContainsFunc(r.steps, func(s step) bool {
		box, pushes := g.boxAt(s.to), p.best.costs[s.to].Pushes
		for side := range position(maze.Directions) {
			other := position(box)*4 + side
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
	const several cell = -1
	r, g := p.fewestPushes(), p.graph(0)
	cells := make([]cell, p.best.Pushes+1) // by the pushes so far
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
