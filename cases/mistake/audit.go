package mistake

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Work is counted in steps of a search, so that a result is the same on every machine. A step takes about 10 ns.
const (
	workForMistake = 100_000_000
	workForMaze    = 20_000_000 // which bounds the memory too
	workForCount   = 50_000_000 // for all mistakes together
)

// Finding is what a set of inputs does to one mistake.
type Finding struct {
	Name Name
	// Catcher is a maze that the mistake fails. It is nil unless each way to write the mistake fails some maze.
	Catcher *Place
	// The rest is about a way that fails none.
	Way     string // such as "with directions in the order NSWE", or empty
	Untried int    // the mazes that were too large or too many to try it on
}

// Place is where a maze is, by indexes from zero.
type Place struct{ Input, Maze int }

// trial is a maze, and what a program has read before it.
type trial struct {
	reference.Solved
	before *reference.Solved
	place  Place
}

// program is one way to write a mistake.
type program interface {
	// try returns the cost of its answer and lowers work. If the work runs out, the status is Unsolved.
	try(t trial, work *int) reference.Optimum
	fmt.Stringer
}

// Audit tries every known mistake on inputs, each of which is one run of a program. If ctx ends, some mazes stay untried.
func Audit(ctx context.Context, inputs [][]reference.Solved) []Finding {
	const mostAtOnce = 4 // for the sake of memory
	var audits errgroup.Group
	audits.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	trials, findings := trialsOf(inputs), make([]Finding, len(table()))
	for i, r := range table() {
		audits.Go(func() error {
			findings[i] = r.audit(ctx, trials, new(workForMistake))
			return nil
		})
	}
	_ = audits.Wait() // none fails
	return findings
}

// CountPassing returns how many of all known mistakes pass the inputs, unless that would take more than a moment.
func CountPassing(ctx context.Context, inputs [][]reference.Solved) (passing, all int, known bool) {
	trials, work := trialsOf(inputs), workForCount
	for _, r := range table() {
		switch f := r.audit(ctx, trials, &work); {
		case f.Untried > 0:
			return 0, 0, false
		case f.Catcher == nil:
			passing++
		}
	}
	return passing, len(table()), true
}

// trialsOf puts the smallest mazes first.
func trialsOf(inputs [][]reference.Solved) (trials []trial) {
	for i, input := range inputs {
		var before *reference.Solved
		for m := range input {
			trials, before = append(trials, trial{input[m], before, Place{i, m}}), &input[m]
		}
	}
	return sorted(trials, func(t trial) int { return len(t.Maze.Rock) })
}

// sorted takes the inputs in turns, so that a huge one cannot use up the work before the others are tried.
func sorted(trials []trial, rank func(trial) int) []trial {
	turn := func(t trial) int { return t.place.Maze / generate.LightMazes }
	return slices.SortedFunc(slices.Values(trials), func(a, b trial) int {
		return cmp.Or(turn(a)-turn(b), rank(a)-rank(b), a.place.Input-b.place.Input, a.place.Maze-b.place.Maze)
	})
}

func (r row) audit(ctx context.Context, trials []trial, work *int) Finding {
	if r.bound.goal != "" {
		return r.auditBound(ctx, trials, work)
	}
	var catchers []trial // of the ways so far, which are likely to catch the next
	for _, p := range r.ways() {
		if known, _ := firstCatcher(ctx, p, catchers, work); known != nil {
			continue
		}
		catcher, untried := firstCatcher(ctx, p, trials, work)
		if catcher == nil {
			return Finding{Name: r.name, Way: p.String(), Untried: untried}
		}
		catchers = append(catchers, *catcher)
	}
	return Finding{Name: r.name, Catcher: &catchers[0].place}
}

func firstCatcher(ctx context.Context, p program, trials []trial, work *int) (catcher *trial, untried int) {
	tooLarge := math.MaxInt // the cells of the smallest maze that it did not finish
	for i, t := range trials {
		if *work < 0 || len(t.Maze.Rock) >= tooLarge || ctx.Err() != nil {
			untried++
			continue
		}
		switch answer := p.try(t, work); {
		case answer.Status == reference.Unsolved:
			untried, tooLarge = untried+1, len(t.Maze.Rock)
		case answer != t.Optimum:
			return &trials[i], 0
		}
	}
	return nil, untried
}

// auditBound tries the longest answers first, since they tend to have the most of every measure.
func (r row) auditBound(ctx context.Context, trials []trial, work *int) Finding {
	finding, most := Finding{Name: r.name}, 0
	for _, t := range sorted(trials, func(t trial) int { return -t.Optimum.Length() }) {
		value, known := r.bound.measure(t, work)
		if value > r.bound.most {
			return Finding{Name: r.name, Catcher: &t.place}
		}
		if most = max(most, value); !known {
			finding.Untried++
		}
		if ctx.Err() != nil {
			*work = -1
		}
	}
	finding.Way = fmt.Sprintf("with any bound over %d", most)
	return finding
}

func (r row) ways() []program {
	programs := r.programs
	if programs == nil {
		for _, m := range r.models() {
			programs = append(programs, m)
		}
	}
	return programs
}

func (m model) String() string {
	if !m.search.dependsOnOrder() {
		return ""
	}
	return "with directions in the order " + m.order.String()
}

func (m model) try(t trial, work *int) reference.Optimum {
	if !t.Optimum.Possible() {
		return t.Optimum
	}
	return runWithin(work, m.search, t.Maze, m.graph(newPuzzle(t.Maze)), m.order).answer
}

func runWithin(work *int, s search, m *maze.Maze, g *trait.Graph, directions order) trace {
	const workForCell = 8 // to set up the graph
	allowed := min(*work, workForMaze)
	g.Work = allowed - workForCell*g.Cells()
	t := s.run(m, g, directions)
	if *work -= allowed - g.Work; g.Work < 0 {
		return trace{}
	}
	return t
}
