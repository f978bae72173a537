package generate

import (
	"fmt"
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/checker/safetext"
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
	LongestQueue  Goal = "longest-queue"  // entries of a first-in, first-out search that queues a state again at each improvement
	LargestHeap   Goal = "largest-heap"   // entries that wait at once in Dijkstra's algorithm, with repeats
)

// Goals lists all goals.
func Goals() []Goal {
	return []Goal{LongestAnswer, MostPushes, LongestWalk, LongestDetour, BestTrade, LongestQueue, LargestHeap}
}

// Check returns an error if there is no such goal.
func (g Goal) Check() error {
	if !slices.Contains(Goals(), g) {
		return fmt.Errorf("unknown goal %q; choose from %s", g, safetext.Join(Goals(), ", "))
	}
	return nil
}

// Measure returns the goal's measure of a maze, or zero if the maze has no answer. The
// last two goals also give zero past the contest's size, where their searches do not fit in memory.
func (g Goal) Measure(m *maze.Maze) int {
	answer, _ := reference.Solve(m)
	searchesStates := g == LongestQueue || g == LargestHeap
	switch {
	case !answer.Possible() || searchesStates && max(m.Rows, m.Cols) > maze.ContestSize:
		return 0
	case g == LongestQueue:
		return queueEntries(m, canonicalOrder)
	}
	measure, _ := g.estimate(m, answer)
	return measure
}

// estimate returns the measure, or a quick stand-in for it, and the score that a search follows.
func (g Goal) estimate(m *maze.Maze, answer reference.Answer) (measure, promise int) {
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
	case LongestQueue:
		// Each improvement spreads over all cells of the player. Unlike the true count, this favours no order of directions.
		measure = trait.Improvements(m) * countWithin(walkingDistances(m, m.Player), unreached-1)
	case LargestHeap:
		measure = largestHeap(m)
	}
	return measure, measure
}
