package mistake

import (
	"fmt"
	"strings"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// The programs in this file search rightly, but assume something of the input. They are audited and never
// named: on one small maze they are right, and what they print past their assumption differs from one to the next.

func assumptionRows() []row {
	const room = "Let it grow as needed. "
	return []row{{
		name: "answer-buffer", bound: bound{generate.LongestAnswer, 2500},
		fault: "It has room for an answer of 2,500 moves.", advice: room + "An answer can have thousands of moves.",
	}, {
		name: "push-limit", bound: bound{generate.MostPushes, 240},
		fault: "It has room for 240 pushes.", advice: room + "An answer can have more pushes than half the cells.",
	}, {
		name: "walk-buffer", bound: bound{generate.LongestDetour, 220},
		fault: "It has room for a walk of 220 steps between two pushes.", advice: room + "One walk can cross most of the floor.",
	}, {
		name: "push-weight", bound: bound{generate.BestTrade, 600},
		fault: "It folds a cost into one number, in which a push weighs 600 walks.", advice: "Compare pushes first, and walks only between equal pushes.",
	}, {
		name: "queue-size", bound: bound{generate.LongestQueue, 2_200_000},
		fault: "It queues a state again at each improvement, and has room for 2,200,000 entries in all.", advice: room + "A state can improve many times.",
	}, {
		name: "heap-size", bound: bound{generate.LargestHeap, 2000},
		fault: "Its priority queue has room for 2,000 entries.", advice: room + "A state can wait in it several times.",
	}, {
		name: "size-19", programs: []program{cropped{19, maze.MaxSize}, cropped{maze.MaxSize, 19}},
		trap:  "1 20\nT" + strings.Repeat(".", 17) + "BS\n20 1\nT\n" + strings.Repeat(".\n", 17) + "B\nS\n",
		fault: "It loses the 20th row or column.", advice: "Arrays must hold 20 rows and 20 columns, with room for a border or a string's terminator.",
	}, {
		name: "leftover-state", programs: []program{staleMarks{}, staleAnswer{}, staleGrid{}},
		trap:  "1 4\nSB.T\n3 4\nSBT.\n....\n....\n2 3\nS.T\n.B.\n",
		fault: "It keeps something of the maze before.", advice: "Start each maze afresh: the grid, visited marks and the best answer.",
	}}
}

// bound is a program with room for so much of a measure. The standard suite's record for the goal exceeds it.
type bound struct {
	goal generate.Goal
	most int
}

// measure charges work for a measure before it is taken, since it cannot be stopped.
func (b bound) measure(t trial, work *int) (value int, known bool) {
	cells := len(t.Maze.Rock)
	switch {
	case b.goal == generate.LongestAnswer || !t.Optimum.Possible():
		return t.Optimum.Length(), true
	case b.goal == generate.MostPushes:
		return t.Optimum.Pushes, true
	case b.goal == generate.LongestDetour:
		*work -= 50 * cells
	case max(t.Maze.Rows, t.Maze.Cols) > maze.ContestSize:
		return 0, false
	default:
		*work -= cells * cells
	}
	if *work < 0 {
		return 0, false
	}
	value = b.goal.Measure(t.Maze)
	*work -= value
	return value, true
}

// cropped takes all past so many rows and columns for rock.
type cropped struct{ rows, cols int }

func (c cropped) String() string {
	if c.rows < c.cols {
		return fmt.Sprintf("with room for %d rows", c.rows)
	}
	return fmt.Sprintf("with room for %d columns", c.cols)
}

func (c cropped) try(t trial, work *int) reference.Optimum {
	if t.Maze.Rows <= c.rows && t.Maze.Cols <= c.cols {
		return t.Optimum
	}
	seen := t.Maze.Clone()
	for i := range seen.Rock {
		seen.Rock[i] = seen.Rock[i] || seen.At(i).Row >= c.rows || seen.At(i).Col >= c.cols
	}
	return optimumOf(seen, work)
}

func optimumOf(m *maze.Maze, work *int) reference.Optimum {
	*work -= 20 * len(m.Rock)
	if !m.IsValid() {
		return reference.Optimum{Status: reference.Impossible}
	}
	optimum, _ := new(reference.Solver).Optimum(m) // only an invalid maze is an error
	return optimum
}

// staleMarks does not clear what its search of the maze before has visited.
type staleMarks struct{}

func (staleMarks) String() string { return "if it keeps its visited marks" }

func (staleMarks) try(t trial, work *int) reference.Optimum {
	if t.before == nil {
		return t.Optimum
	}
	search, g := rightSearch(), trait.Of(t.before.Maze).Graph(trait.Rule{})
	for _, a := range runWithin(work, search, t.before.Maze, g, allOrders()[0]).kept {
		if a.pushes > 0 {
			search.marked = append(search.marked, pushed{g.Point(a.box), a.side(g).Opposite()})
		}
	}
	return model{search: search, order: allOrders()[0]}.try(t, work)
}

// staleAnswer does not reset the best answer so far.
type staleAnswer struct{}

func (staleAnswer) String() string { return "if it keeps its best answer" }

func (staleAnswer) try(t trial, _ *int) reference.Optimum {
	if t.before != nil && t.before.Optimum.Possible() && (!t.Optimum.Possible() || t.before.Optimum.Compare(t.Optimum.Cost) < 0) {
		return t.before.Optimum
	}
	return t.Optimum
}

// staleGrid reads a maze over the one before, whose floor then shows beyond the edge.
type staleGrid struct{}

func (staleGrid) String() string { return "if it keeps the floor beyond the edge" }

func (staleGrid) try(t trial, work *int) reference.Optimum {
	if t.before == nil || t.before.Maze.Rows <= t.Maze.Rows && t.before.Maze.Cols <= t.Maze.Cols {
		return t.Optimum
	}
	now, before := t.Maze, t.before.Maze
	seen := maze.New(max(now.Rows, before.Rows), max(now.Cols, before.Cols))
	seen.Player, seen.Box, seen.Target = now.Player, now.Box, now.Target
	for i := range seen.Rock {
		p := seen.At(i)
		seen.Rock[i] = !now.IsFloor(p) && (now.Inside(p) || !before.IsFloor(p))
	}
	return optimumOf(seen, work)
}
