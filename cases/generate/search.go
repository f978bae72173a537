package generate

import (
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Goal is a measure that a search makes as large as it can.
type Goal string

// The goals.
const (
	LongestAnswer Goal = "longest-answer" // moves in the optimal answer
	MostPushes    Goal = "most-pushes"    // pushes in it
	LongestWalk   Goal = "longest-walk"   // walks in a row in the canonical answer
	LongestDetour Goal = "longest-detour" // the same, but between two pushes
	BestTrade     Goal = "best-trade"     // walks that each push more would save
)

// Goals lists all goals.
func Goals() []Goal { return []Goal{LongestAnswer, MostPushes, LongestWalk, LongestDetour, BestTrade} }

// Check returns an error if there is no such goal.
func (g Goal) Check() error {
	if !slices.Contains(Goals(), g) {
		return fmt.Errorf("unknown goal %q; choose from %s", g, join(Goals()))
	}
	return nil
}

// Measure returns the goal's measure of a maze, or zero if the maze has no answer.
func (g Goal) Measure(m *maze.Maze) int {
	answer, _ := reference.Solve(m)
	measure, _ := g.measure(m, answer)
	return measure
}

// measure also returns the score that a search follows.
func (g Goal) measure(m *maze.Maze, answer reference.Answer) (measure, promise int) {
	switch g {
	case LongestAnswer:
		measure = answer.Length()
	case MostPushes:
		measure = answer.Pushes
	case LongestWalk:
		measure = trait.LongestWalk(answer.Moves)
	case LongestDetour:
		measure = trait.LongestDetour(answer.Moves)
	case BestTrade:
		// Both routes must grow, one after the other, so the score forgives a few pushes more for a while.
		for extra, saved := range trait.WalksSaved(m, answer.Cost) {
			measure, promise = max(measure, saved/max(extra, 1)), max(promise, saved-5*extra)
		}
		return measure, promise
	}
	return measure, measure
}

// Search is a search for an extreme maze, by simulated annealing.
type Search struct {
	Goal  Goal
	Start *maze.Maze // a solvable maze of at most the contest's size
	Steps int
	Seed  uint64
}

// Run returns the best maze found and its measure. If ctx ends, that is the best so far.
func (s Search) Run(ctx context.Context) (best *maze.Maze, measure int, err error) {
	w := &workshop{Dice: NewDice(s.Seed)}
	if err := s.Goal.Check(); err != nil {
		return nil, 0, err
	}
	if max(s.Start.Rows, s.Start.Cols) > maze.ContestSize || !w.answer(s.Start).Possible() {
		return nil, 0, fmt.Errorf("a search starts from a solvable maze within %d x %[1]d", maze.ContestSize)
	}
	best, measure = s.Start, s.Goal.Measure(s.Start)
	current, score := best, 0
	for step := 0; step < s.Steps && ctx.Err() == nil; step++ {
		candidate := w.mutate(current)
		answer := w.answer(candidate)
		if !answer.Possible() {
			continue
		}
		next, promise := s.Goal.measure(candidate, answer)
		if next > measure {
			best, measure = candidate, next
		}
		if float64(score-promise) <= w.tolerance(score, float64(step)/float64(s.Steps)) {
			current, score = candidate, promise
		}
	}
	return best, measure, nil
}

// tolerance returns how much worse a step may make things. It is random, in
// proportion to the score, and falls as the search goes on.
func (w *workshop) tolerance(score int, progress float64) float64 {
	const hot, cold, grain = 0.01, 0.002, 1 << 30
	temperature := float64(max(score, 100)) * (hot + (cold-hot)*progress)
	return -temperature * math.Log(float64(1+w.Below(grain))/grain)
}

// mutate moves a piece, or flips a few cells that lie together. The result may be invalid.
func (w *workshop) mutate(parent *maze.Maze) *maze.Maze {
	m := parent.Clone()
	if w.chance(10) {
		piece := []*maze.Point{&m.Player, &m.Box, &m.Target}[w.Below(3)]
		if *piece = piece.Step(w.direction()); w.chance(30) || !m.Inside(*piece) {
			*piece = w.cell(m)
		}
		carve(m, *piece)
		return m
	}
	at := w.cell(m)
	for flips := w.between(1, 4); flips > 0 && m.Inside(at); flips-- {
		m.Rock[m.Index(at)] = !m.Rock[m.Index(at)]
		if at = at.Step(w.direction()); w.chance(40) {
			at = at.Step(w.direction())
		}
	}
	return m
}
