package checker

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// Fault is the first thing wrong in an output. Its text is clipped, and harmless to a terminal.
type Fault struct {
	Outcome
	InJuryAnswer    bool
	Notation        notation.Notation // of the texts; Maze and Played are always in the contest's
	Expected, Found string
	Rule            string // what is wrong, where the reason's own meaning would be untrue; mostly empty
	Hint            string // a likely cause; often empty

	// The maze, unless the fault belongs to none.
	Number  int
	Maze    *maze.Maze
	Optimum reference.Optimum

	Played *Played // nil unless the answer was made of moves
	Move   int     // position of the illegal move, from one; zero if all were legal
}

// Meaning says what is wrong, without the details.
func (f *Fault) Meaning() string { return cmp.Or(f.Rule, f.Outcome.Meaning()) }

// Played is how far an answer's moves got.
type Played struct {
	Moves       maze.Moves // at most the first KeptMoves
	Length      int
	Cost        maze.Cost  // of the legal moves
	Player, Box maze.Point // after them
}

const quoteLength = 40

func missingAnswer() *Fault {
	return &Fault{Outcome: MissingAnswer.Outcome(), Expected: "an answer", Found: "the end of the output"}
}

func emptyAnswer() *Fault {
	return &Fault{Outcome: MissingAnswer.Outcome(), Expected: "an answer", Found: "nothing"}
}

func badHeader(number int, found string) *Fault {
	fault := &Fault{Outcome: BadHeader.Outcome(), Expected: fmt.Sprintf(`"Maze #%d"`, number), Found: safetext.Quote(found, quoteLength)}
	if strings.Contains(found, "M\x00a\x00") {
		fault.Hint = "the text is UTF-16 without a byte-order mark; save it as UTF-8"
	}
	return fault
}

func notMoves(n notation.Notation, w *word) *Fault {
	if w.letters == 0 {
		return badAnswer(n, string(w.start), "")
	}
	return badAnswer(n, string(w.start), fmt.Sprintf("character %d is not a move", w.letters+1))
}

// badAnswer gives the hint unless it knows a likelier cause.
func badAnswer(n notation.Notation, answer, hint string) *Fault {
	walks, pushes := n.Letters()
	fault := &Fault{
		Outcome:  BadAnswer.Outcome(),
		Expected: fmt.Sprintf(`moves (the letters %s and %s) or "Impossible."`, walks, pushes),
		Found:    safetext.Quote(answer, quoteLength),
		Hint:     cmp.Or(otherNotation(n, answer), hint),
	}
	switch {
	case answer == headerWord:
		fault.Hint = "nothing was printed between this maze's header and the next"
	case strings.EqualFold(strings.TrimRight(answer, ".!"), "impossible"):
		fault.Hint = `write "Impossible." with a capital I and a full stop`
	}
	return fault
}

// otherNotation returns a hint if the answer is moves in a notation other than n.
// It names the option only to a caller who chose a notation, as a contestant cannot.
func otherNotation(n notation.Notation, answer string) string {
	for _, other := range notation.All() {
		if moves, err := other.Moves(answer[:min(len(answer), KeptMoves)]); err != nil || moves == "" || other == cmp.Or(n, notation.Contest) {
			continue
		}
		if n == "" {
			return fmt.Sprintf("these are the letters of the %s notation", other)
		}
		return fmt.Sprintf("these are the letters of another notation; try --notation %s", other)
	}
	return ""
}

// splitAnswer is the fault of a single answer that has white space at gap.
func splitAnswer(n notation.Notation, answer string, gap int, rightBeforeGap bool) *Fault {
	fault := badAnswer(n, answer, "")
	if rightBeforeGap {
		return extraOutput(strings.TrimLeft(answer[gap:], whiteSpace))
	}
	if strings.Trim(answer, moveLetters+whiteSpace) != "" {
		return fault
	}
	name := "a line break"
	switch answer[gap] {
	case ' ':
		name = "a space"
	case '\t':
		name = "a tab"
	}
	fault.Hint = fmt.Sprintf("character %d is %s; write the answer as one word", utf8.RuneCountInString(answer[:gap])+1, name)
	return fault
}

func notSolved() *Fault {
	return &Fault{
		Outcome:  Outcome{Verdict: JudgeError},
		Expected: "a maze with its optimum",
		Found:    "a maze that is invalid or has not been solved",
		Hint:     "checker.Check solves the maze itself",
	}
}

func extraOutput(word string) *Fault {
	return &Fault{
		Outcome:  ExtraOutput.Outcome(),
		Expected: "nothing after the last answer",
		Found:    safetext.Quote(word, quoteLength),
	}
}

func wordTooLong(limit int) *Fault {
	return &Fault{
		Outcome:  Outcome{Verdict: OutputLimitExceeded},
		Expected: fmt.Sprintf("at most %d MiB in one word or one run of white space", limit>>20),
		Found:    "more",
	}
}

func tooManyMoves() *Fault {
	return &Fault{
		Outcome:  Outcome{Verdict: OutputLimitExceeded},
		Expected: fmt.Sprintf("at most %d moves", notation.MaxMoves),
		Found:    "more, with the run lengths written out",
	}
}

func falseImpossible(optimum reference.Optimum) *Fault {
	return &Fault{Outcome: FalseImpossible.Outcome(), Expected: optimum.String(), Found: `"Impossible."`}
}

func costFault(outcome Outcome, cost maze.Cost, optimum reference.Optimum) *Fault {
	fault := &Fault{Outcome: outcome, Expected: optimum.String(), Found: cost.String()}
	if outcome.Verdict == JudgeError {
		fault.Hint = "this legal answer beats the reference solver; please report the maze"
	}
	return fault
}

func offTarget(n notation.Notation, played *replay) *Fault {
	return &Fault{
		Outcome:  OffTarget.Outcome(),
		Expected: n.Say(fmt.Sprintf("the box on the target at %v", played.maze.Target)),
		Found:    fmt.Sprintf("the box at %v, after %v", played.box, played.cost),
	}
}

func illegalMove(n notation.Notation, played *replay) *Fault {
	m := movesByLetter[played.illegal]
	fault := &Fault{Outcome: played.broken.Outcome(), Move: played.cost.Length() + 1}
	mover, from, wanted := "the player", played.player, "floor"
	switch played.broken {
	case WalksIntoBox:
		wanted = "free floor"
	case PushesNothing:
		wanted = "the box"
	case BoxBlocked:
		mover, from = "the box", played.box
	default:
	}
	letter := n.Spell(maze.Moves(rune(played.illegal)))
	fault.Expected = n.Say(fmt.Sprintf("%s %v of %s at %v, for the move %s", wanted, m.direction, mover, from, letter))
	fault.Found = n.Say(played.describe(m.from(from)))
	return fault
}

func (r *replay) describe(p maze.Point) string {
	switch {
	case !r.maze.Inside(p):
		return "the edge of the maze"
	case !r.maze.IsFloor(p):
		return "rock"
	case p == r.box:
		return "the box"
	}
	return fmt.Sprintf("empty floor; the box is at %v", r.box)
}
