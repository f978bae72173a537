package explain

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// mutant is a program that lives in the test. The zero value is right.
type mutant struct {
	noSource
	search []mistake.Name // its mistakes, of the table of known ones
	way    int            // picks the order in which it tries directions
	solver func(*maze.Maze) reference.Optimum

	// Mistakes of the program around it.
	see   func(m, before *maze.Maze) *maze.Maze             // the maze as it reads it
	stop  func(m *maze.Maze, answer string) checker.Verdict // a crash or an endless loop
	print func(number int, answer string) string
	edit  func(m *maze.Maze, moves string) string // of an answer that has moves
	exits bool                                    // with code 1

	timeLimits float64
}

func (p *mutant) Try(_ context.Context, c *cases.Case, conditions judge.Conditions) judge.Trial {
	var output bytes.Buffer
	var before *maze.Maze
	run := result.Case{Outcome: checker.Outcome{Verdict: checker.Accepted}, Unstored: result.Unstored{Input: c}}
	ended := func(verdict checker.Verdict) result.Case {
		run.Fail(verdict, "as modelled", "")
		return run
	}
	for i, solved := range c.Mazes {
		m := solved.Maze
		if p.see != nil {
			m = p.see(m, before)
		}
		answer := p.solve(m)
		if p.stop != nil && p.stop(m, answer) != "" {
			if p.stop(m, answer) == checker.TimeLimitExceeded {
				p.timeLimits += conditions.TimeShare
			}
			return judge.Trial{Case: ended(p.stop(m, answer))}
		}
		if before = m; p.print != nil {
			output.WriteString(p.print(i+1, answer))
		} else {
			fmt.Fprintf(&output, "Maze #%d\n%s\n\n", i+1, answer)
		}
	}
	if p.exits {
		return judge.Trial{Case: ended(checker.RuntimeError), Output: output.Bytes(), QuietExit: true}
	}
	checked, _ := checker.CheckOutput(c.Optima(), bytes.NewReader(output.Bytes()), nil)
	if checked.Fault != nil {
		run.Reject(checked.Fault, "")
	}
	return judge.Trial{Case: run, Output: output.Bytes()}
}

// noSource makes a stand-in a [Program].
type noSource struct{}

func (noSource) FindFault(context.Context, *cases.Case, checker.Verdict) *result.Fault { return nil }

func (noSource) Commands(string) (build []string, run string) { return nil, "" }

// name joins the mistakes of the search in the table's order.
func (p *mutant) name() mistake.Name {
	var parts []string
	for _, name := range mistake.Names() {
		if slices.Contains(p.search, name) {
			parts = append(parts, string(name))
		}
	}
	return mistake.Name(strings.Join(parts, "+"))
}

func (p *mutant) solve(m *maze.Maze) string {
	best, _ := reference.Solve(m)
	if p.search != nil && best.Possible() {
		if p.solver == nil {
			p.solver = p.name().Solver(p.way)
		}
		if claim := p.solver(m); claim != best.Optimum {
			best = reference.Answer{Optimum: claim, Moves: movesCosting(m, claim.Cost)}
		}
	}
	switch {
	case !best.Possible():
		return maze.Impossible
	case p.edit != nil:
		return p.edit(m, string(best.Moves))
	}
	return string(best.Moves)
}

// movesCosting returns an answer of a given cost, since a model tells only that. It
// takes the route with the fewest walks for so many pushes, and then paces to and fro.
func movesCosting(m *maze.Maze, cost maze.Cost) (moves maze.Moves) {
	type route struct {
		pushes string
		walks  int
	}
	graph, routes := trait.Of(m).Graph(trait.Rule{}), map[trait.Position]route{trait.Start: {}}
	best := route{walks: math.MaxInt}
	for count := 1; count <= cost.Pushes; count++ {
		longer := map[trait.Position]route{}
		for _, from := range slices.Sorted(maps.Keys(routes)) {
			for _, push := range graph.Pushes(from, nil) {
				next := route{routes[from].pushes + string(push.To.Direction().Push()), routes[from].walks + push.Walks}
				if known, seen := longer[push.To]; !seen || next.walks < known.walks {
					longer[push.To] = next
				}
				if box, _ := graph.Pieces(push.To); count == cost.Pushes && graph.Point(box) == m.Target && next.walks < best.walks {
					best = next
				}
			}
		}
		routes = longer
	}
	for _, push := range []byte(best.pushes) {
		now := after(m, moves)
		now.Target, now.MayCoverTarget = now.Box.Step(directionOf(push)), true
		moves += bestMoves(now)
	}
	for moves.Cost().Walks < cost.Walks {
		last := directionOf(moves[len(moves)-1])
		moves += maze.Moves([]byte{last.Opposite().Walk(), last.Walk()})
	}
	return moves
}
