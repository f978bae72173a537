package reference

import (
	"fmt"
	"iter"
	"runtime"

	"example.com/boxjudge/reference/maze"
)

// Answers yields the canonical answer of each maze, in order. It uses all
// cores, and memory that does not grow with the number of mazes. An error ends
// the sequence, unless it is a [*maze.Refusal].
func Answers(mazes iter.Seq2[*maze.Maze, error]) iter.Seq2[Solved, error] {
	return stream(mazes, (*Solver).Solve)
}

// Optima is like [Answers], but leaves the moves out, which is quicker.
func Optima(mazes iter.Seq2[*maze.Maze, error]) iter.Seq2[Solved, error] {
	return stream(mazes, func(s *Solver, m *maze.Maze) (Answer, error) {
		optimum, err := s.Optimum(m)
		return Answer{Optimum: optimum}, err
	})
}

type solveFunc func(*Solver, *maze.Maze) (Answer, error)

// A batch is large enough that handing it to another core costs little beside solving it.
const (
	batchCells   = 100_000
	cellsPerMaze = 50 // the overhead of a maze, in cells
)

// batch is a run of mazes that one goroutine solves.
type batch struct {
	before  int // mazes in earlier batches
	results []result
	done    chan struct{}
}

type result struct {
	Solved
	err error
}

func endsStream(err error) bool { return err != nil && !maze.IsRefusal(err) }

func stream(mazes iter.Seq2[*maze.Maze, error], solve solveFunc) iter.Seq2[Solved, error] {
	return func(yield func(Solved, error) bool) {
		cores := runtime.GOMAXPROCS(0)
		work := make(chan *batch, 2*cores)
		defer close(work)
		var pending []*batch
		workers := 0
		for b := range batches(mazes) {
			if workers < cores {
				workers++
				go solveBatches(work, solve)
			}
			work <- b
			if pending = append(pending, b); len(pending) == cap(work) {
				if !pending[0].deliver(yield) {
					return
				}
				pending[0], pending = nil, pending[1:]
			}
		}
		for _, b := range pending {
			if !b.deliver(yield) {
				return
			}
		}
	}
}

func batches(mazes iter.Seq2[*maze.Maze, error]) iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		b, cells := &batch{done: make(chan struct{})}, 0
		for m, err := range mazes {
			if b.results = append(b.results, result{Solved{Maze: m}, err}); endsStream(err) {
				break
			}
			if m != nil {
				cells += len(m.Rock)
			}
			if cells += cellsPerMaze; cells >= batchCells {
				next := &batch{before: b.before + len(b.results), results: make([]result, 0, len(b.results)), done: make(chan struct{})}
				if !yield(b) {
					return
				}
				b, cells = next, 0
			}
		}
		yield(b)
	}
}

func solveBatches(work <-chan *batch, solve solveFunc) {
	var solver Solver
	for b := range work {
		for i := range b.results {
			r := &b.results[i]
			if r.err != nil {
				continue
			}
			answer, err := solve(&solver, r.Maze)
			if r.Optimum, r.Moves = answer.Optimum, answer.Moves; err != nil {
				r.err = fmt.Errorf("maze %d: %w", b.before+i+1, err)
				break
			}
		}
		close(b.done)
	}
}

// deliver waits for the batch, yields it, and reports whether the stream goes on.
func (b *batch) deliver(yield func(Solved, error) bool) bool {
	<-b.done
	for _, r := range b.results {
		if !yield(r.Solved, r.err) || endsStream(r.err) {
			return false
		}
	}
	return true
}
