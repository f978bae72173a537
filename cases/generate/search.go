package generate

import (
	"context"
	"fmt"
	"math"

	"example.com/boxjudge/reference/maze"
)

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
	best, current, score := s.Start, s.Start, 0
	bestEstimate, _ := s.Goal.estimate(best, w.answer(best))
	for step := 0; step < s.Steps && ctx.Err() == nil; step++ {
		candidate := w.mutate(current)
		answer := w.answer(candidate)
		if !answer.Possible() {
			continue
		}
		next, promise := s.Goal.estimate(candidate, answer)
		if next > bestEstimate {
			best, bestEstimate = candidate, next
		}
		if float64(score-promise) <= w.tolerance(score, float64(step)/float64(s.Steps)) {
			current, score = candidate, promise
		}
	}
	if s.Goal.Measure(best) < s.Goal.Measure(s.Start) { // the estimate misled
		best = s.Start
	}
	return best, s.Goal.Measure(best), nil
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
