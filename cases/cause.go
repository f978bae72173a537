package cases

import "slices"

// Cause names a mistake that an experiment on a program can confirm.
type Cause string

// The causes. docs/causes.md says what the experiment for each one shows.
const (
	OutputFormat        Cause = "output-format"
	LetterCase          Cause = "letter-case"
	MovesReversed       Cause = "moves-reversed"
	DirectionsSwapped   Cause = "directions-swapped"
	MissingFile         Cause = "missing-file"
	FileWrite           Cause = "file-write"
	MissingModule       Cause = "missing-module"
	EndOfInput          Cause = "end-of-input"
	TooSlow             Cause = "too-slow"
	CountForMoves       Cause = "count-for-moves"
	MovesMissing        Cause = "moves-missing"
	DirectionUnused     Cause = "direction-unused"
	BoxThroughRock      Cause = "box-through-rock"
	WalksThroughRock    Cause = "walks-through-rock"
	PushOutOfReach      Cause = "push-out-of-reach"
	EndlessRecursion    Cause = "endless-recursion"
	OneMazeOnly         Cause = "one-maze-only"
	LeftoverState       Cause = "leftover-state"
	WalksThroughBox     Cause = "walks-through-box"
	WalksNotFewest      Cause = "walks-not-fewest"
	WalksOutweighPushes Cause = "walks-outweigh-pushes"
	MarkedCellBlocked   Cause = "marked-cell-blocked"
	BoxMustGoAway       Cause = "box-must-go-away"
	BoxMustReturn       Cause = "box-must-return"
	TargetInCorner      Cause = "target-in-corner"
	ImpossibleMaze      Cause = "impossible-maze"
	MazeEdge            Cause = "maze-edge"
	NotSquare           Cause = "not-square"
	FullSize            Cause = "full-size"
	LargeSearch         Cause = "large-search"
	LongAnswer          Cause = "long-answer"
	Unsteady            Cause = "unsteady"
)

type adviceRow struct {
	cause  Cause
	advice string
}

func adviceTable() []adviceRow {
	return []adviceRow{
		{OutputFormat, `For each maze print "Maze #" and its number, then the moves or "Impossible.", and nothing else. End with exit code 0.`},
		{LetterCase, "Write a walk in lower case, and a push in upper case."},
		{MovesReversed, "A path that is followed back from its end comes out backwards. Reverse it before you print it."},
		{DirectionsSwapped, "North is up, so n lowers the row and w the column. Check that the letters stand in the same order as the steps."},
		{MissingFile, "Read the mazes from standard input. There is no input file."},
		{FileWrite, "Print the answers on standard output. No file can be written."},
		{MissingModule, "Use only the language's standard library, or hand in the module's source with the program."},
		{EndOfInput, `The line "0 0" ends the input. Test for it right after you read a size, before you use it or print anything.`},
		{TooSlow, "An open room has 160,000 states of box and player. Look for work on each that grows with their number, such as a scan for the " +
			"cheapest state or through a list of visited ones: use a heap, and an array or a set. Clear no more than a maze needs."},
		{CountForMoves, "Print the moves themselves. Keep for each state the move that led to it, and follow those back from the end."},
		{MovesMissing, "Every step of the player is one letter. Look at where the answer is put together: its two ends, and the walk before each push."},
		{DirectionUnused, "Try all four directions, for walks and for pushes. Look at the loop's bounds, and at the tables of steps and letters."},
		{BoxThroughRock, "Before a push, test that the cell behind the box is floor."},
		{WalksThroughRock, "Before each step of a walk, test that the next cell is floor."},
		{PushOutOfReach, "Drop a push if the search for the walk before it finds no way."},
		{EndlessRecursion, "Mark a state as visited before the call that explores it, so that the recursion ends. Keep huge arrays off the stack."},
		{OneMazeOnly, `An input holds many mazes. Read and answer them until the line "0 0".`},
		{LeftoverState, "Start each maze afresh. Look at all that outlives a maze: the grid, visited marks, queues, the best answer and unread input."},
		{WalksThroughBox, "The box is in the way when the player walks. Treat the cell where it stands now as rock."},
		{WalksNotFewest, "Of two ways to a state with equal pushes, keep the one with fewer walks in all. The first to arrive need not be that one."},
		{WalksOutweighPushes, "Compare pushes first, and walks only between equal pushes. One push can save hundreds of walks."},
		{MarkedCellBlocked, "The cells marked S, B and T are floor, for the player and for the box."},
		{BoxMustGoAway, "The box may have to move away from the target before it can get there."},
		{BoxMustReturn, "The box may have to come back to a cell, with the player on another side. A state is the box's cell and the player's."},
		{TargetInCorner, "A box cannot leave a corner, but it need not if the target is there."},
		{ImpossibleMaze, `Skip each state that the search has seen before, so that it ends. When none is left, print "Impossible."`},
		{MazeEdge, "A maze need not have rock around it. Every cell up to the edge can be used, and all beyond it is rock."},
		{NotSquare, "The first number is the rows, and the second the columns. They may differ."},
		{FullSize, "Arrays must hold 20 rows and 20 columns, with room for a border or a string's terminator."},
		{LargeSearch, "An open room has 160,000 states of box and player, and a search may queue each one many times."},
		{LongAnswer, "An answer can have thousands of moves and hundreds of pushes, and one walk hundreds of steps. Look at buffers, counters and the value of infinity."},
		{Unsteady, "Look for memory that is read before it is set or past the end of an array, and for the use of chance or the clock."},
	}
}

// Causes lists all causes.
func Causes() (causes []Cause) {
	for _, row := range adviceTable() {
		causes = append(causes, row.cause)
	}
	return causes
}

// Advice tells the author of a program with this cause what to do.
func (c Cause) Advice() string {
	for _, row := range adviceTable() {
		if row.cause == c {
			return row.advice
		}
	}
	return ""
}

// IsOfSearch reports whether the cause says only how the costs of a search go wrong, which a named mistake says more exactly.
func (c Cause) IsOfSearch() bool {
	return slices.Contains([]Cause{WalksNotFewest, WalksOutweighPushes, MarkedCellBlocked, BoxMustGoAway, BoxMustReturn, TargetInCorner}, c)
}
