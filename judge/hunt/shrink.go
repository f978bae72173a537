package hunt

import (
	"context"
	"iter"
	"slices"
	"time"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/reference/maze"
)

// shrinker makes a failing input smaller while it gets the same verdict.
type shrinker struct {
	*hunter
	mazes    []*maze.Maze
	failure  judge.CaseResult
	deadline time.Time
}

func (s *shrinker) shrink(ctx context.Context) *judge.CaseResult {
	for shrunk := true; shrunk; {
		shrunk = false
		for candidate := range s.candidates() {
			if ctx.Err() != nil || time.Now().After(s.deadline) {
				return &s.failure
			}
			if shrunk = s.stillFails(ctx, candidate); shrunk {
				break
			}
		}
	}
	return &s.failure
}

// stillFails adopts the candidate if it does. Less rock can make an input heavier, so that is checked again.
func (s *shrinker) stillFails(ctx context.Context, candidate []*maze.Maze) bool {
	if len(generate.Pack(candidate)) > 1 && !isPart(candidate, s.mazes) {
		return false
	}
	result, err := s.try(ctx, candidate)
	if err != nil || result.Verdict != s.failure.Verdict {
		return false
	}
	s.mazes, s.failure = candidate, result
	return true
}

func isPart(part, whole []*maze.Maze) bool {
	return !slices.ContainsFunc(part, func(m *maze.Maze) bool { return !slices.Contains(whole, m) })
}

// candidates yields smaller inputs, the boldest first.
func (s *shrinker) candidates() iter.Seq[[]*maze.Maze] {
	return func(yield func([]*maze.Maze) bool) {
		for fewer := range s.fewerMazes() {
			if !yield(fewer) {
				return
			}
		}
		for i, m := range s.mazes {
			for _, simpler := range simplerMazes(m) {
				if simpler.IsValid() && !yield(slices.Replace(slices.Clone(s.mazes), i, i+1, simpler)) {
					return
				}
			}
		}
	}
}

// fewerMazes tries the rejected maze alone, and then leaves out ever shorter runs of mazes.
func (s *shrinker) fewerMazes() iter.Seq[[]*maze.Maze] {
	return func(yield func([]*maze.Maze) bool) {
		if fault := s.failure.Failure.Fault; fault != nil && fault.Maze != nil && len(s.mazes) > 1 && !yield([]*maze.Maze{fault.Maze}) {
			return
		}
		for run := len(s.mazes) / 2; run > 0; run /= 2 {
			for from := 0; from < len(s.mazes); from += run {
				if !yield(slices.Concat(s.mazes[:from], s.mazes[min(from+run, len(s.mazes)):])) {
					return
				}
			}
		}
	}
}

// simplerMazes returns m with a row or a column less, and then with a rock less. Some may be invalid.
func simplerMazes(m *maze.Maze) (simpler []*maze.Maze) {
	for row := range m.Rows {
		simpler = append(simpler, withoutRow(m, row))
	}
	transposed := m.Orient(maze.Transpose)
	for col := range m.Cols {
		if narrower := withoutRow(transposed, col); narrower.IsValid() {
			simpler = append(simpler, narrower.Orient(maze.Transpose))
		}
	}
	for i, rock := range m.Rock {
		if rock {
			cleared := m.Clone()
			cleared.Rock[i] = false
			simpler = append(simpler, cleared)
		}
	}
	return simpler
}

// withoutRow moves a piece that stood in the row to the next one.
func withoutRow(m *maze.Maze, row int) *maze.Maze {
	shorter := m.Clone()
	shorter.Rows--
	shorter.Rock = slices.Delete(shorter.Rock, row*m.Cols, (row+1)*m.Cols)
	for _, piece := range []*maze.Point{&shorter.Player, &shorter.Box, &shorter.Target} {
		if piece.Row > row || piece.Row == shorter.Rows {
			piece.Row--
		}
	}
	return shorter
}
