package reference

import (
	"errors"

	"example.com/boxjudge/reference/maze"
)

// MaxAnswerLength is the most moves that an optimal answer may have.
const MaxAnswerLength = 10_000_000

var (
	// ErrAnswerTooLong is returned for a maze whose optimal answer is past [MaxAnswerLength].
	ErrAnswerTooLong = errors.New("the optimal answer is longer than the limit of 10,000,000 moves")
	// ErrInvalidMaze is returned for a maze that fails [maze.Maze.IsValid].
	ErrInvalidMaze = errors.New("the maze is too large, or lacks a player, box and target on three different floor cells")
)

// Solver solves one maze at a time and keeps its memory for the next. The zero
// value is ready to use. It is not safe for concurrent use.
type Solver struct {
	board
	sides               sides
	paths               pathfinder
	player, box, target cell

	// Step 1.
	ranked   []directionSet // by cell: the pushes that have a ranking
	rankings []ranking      // by push
	waiting  []arrival
	round    []push // those at hand, in step 2 as well

	// Step 2.
	useful   []directionSet // by cell: the pushes on a route with the fewest pushes
	entered  []directionSet // by cell: the directions from which useful pushes have been looked for
	choices  []choice       // by useful push: how to go on after it
	earlier  []push         // the useful pushes of the rank before
	maxWalks int32
	first    choice

	moves []byte
}

// Solve returns the canonical answer of one maze. For many, reuse a [Solver].
func Solve(m *maze.Maze) (Answer, error) { return new(Solver).Solve(m) }

// Solve returns the canonical answer: of all optimal answers the one with the
// least pushes under N < S < W < E, and then the least walks under n < s < w < e.
func (s *Solver) Solve(m *maze.Maze) (Answer, error) {
	optimum, err := s.Optimum(m)
	if !optimum.Possible() {
		return Answer{Optimum: optimum}, err
	}
	return Answer{optimum, s.spell()}, nil
}

// Optimum returns the optimal cost, without spelling an answer.
func (s *Solver) Optimum(m *maze.Maze) (Optimum, error) {
	if m == nil || !m.IsValid() {
		return Optimum{}, ErrInvalidMaze
	}
	s.load(m)
	if s.box == s.target {
		return Optimum{Status: Solvable}, nil
	}
	pushes, possible := s.countPushes()
	if !possible {
		return Optimum{Status: Impossible}, nil
	}
	s.first = s.countWalks(pushes)
	if s.first.walks() > s.maxWalks {
		return Optimum{}, ErrAnswerTooLong
	}
	return Optimum{Solvable, maze.Cost{Pushes: int(pushes), Walks: int(s.first.walks())}}, nil
}

func (s *Solver) load(m *maze.Maze) {
	s.board.load(m)
	s.sides.load(&s.board)
	s.paths.load(&s.board)
	s.player, s.box, s.target = s.cellAt(m.Player), s.cellAt(m.Box), s.cellAt(m.Target)
	cells := len(s.rock)
	s.ranked, s.useful, s.entered = zeroed(s.ranked, cells), zeroed(s.useful, cells), zeroed(s.entered, cells)
	s.rankings, s.choices = resize(s.rankings, 4*cells), resize(s.choices, 4*cells)
}

// spell follows the choices from the start to the target.
func (s *Solver) spell() maze.Moves {
	s.moves = s.moves[:0]
	player, box, d := s.player, s.box, s.first.next()
	for box != s.target {
		s.moves = append(s.paths.appendWalk(s.moves, player, s.behind(box, d), box), d.Push())
		player, box, d = box, s.ahead(box, d), s.choices[pushAt(box, d)].next()
	}
	return maze.Moves(s.moves)
}
