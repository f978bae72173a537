package forgive

import (
	"iter"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// reader reads one output, and notes what it forgives.
type reader struct {
	notation notation.Notation
	allowed  string    // the characters of moves, as the checker takes them
	inWord   [256]bool // the ASCII characters of a word
	flaws    Flaws
}

func newReader(n notation.Notation) *reader {
	walks, pushes := n.Letters()
	r := &reader{notation: n, allowed: walks + pushes}
	for char := range byte('z' + 1) {
		r.inWord[char] = isLetter(char) || '0' <= char && char <= '9' || char == '_'
	}
	if n.FreeForm() {
		r.allowed += digits + "() "
		r.inWord['('], r.inWord[')'] = true, true
	}
	return r
}

func (r *reader) readAll(mazes []reference.Solved, text string) []Answer {
	answers := make([]Answer, len(mazes))
	headers := findHeaders(text, len(mazes))
	if len(headers) == 0 {
		if len(mazes) == 1 {
			answers[0] = r.readOne(mazes[0], text)
		} else {
			r.readInOrder(mazes, text, answers)
		}
		if slices.ContainsFunc(answers, func(a Answer) bool { return a.Text != "" }) {
			r.flaws |= noHeader
		}
		return answers
	}
	parts := r.cut(text, headers, len(mazes))
	for i := range parts {
		own := strings.Join(parts[i], "\n\n")
		if i == len(parts)-1 && len(parts) < len(mazes) && r.readInOrder(mazes[i:], own, answers[i:]) {
			r.flaws |= noHeader // the headers end before the answers do
		} else {
			answers[i] = r.readOne(mazes[i], own)
		}
	}
	return answers
}

// readInOrder deals out the candidates of a text without headers, and reports whether there is one for each maze.
func (r *reader) readInOrder(mazes []reference.Solved, text string, answers []Answer) bool {
	for _, candidates := range []iter.Seq[candidate]{unwrapped(text, r.candidates(text)), r.candidates(text)} {
		for _, firmOnly := range []bool{true, false} {
			found, from := exactly(len(mazes), candidates, firmOnly), 0
			for i, c := range found {
				to := len(text)
				if i+1 < len(found) {
					to = c.end + strings.IndexByte(text[c.end:found[i+1].start], '\n') + 1
				}
				c.start, c.end = c.start-from, c.end-from
				answers[i], from = r.accept(mazes[i], text[from:to], c), to
			}
			if found != nil {
				return true
			}
		}
	}
	return false
}

// exactly returns the candidates if there are just so many.
func exactly(count int, candidates iter.Seq[candidate], firmOnly bool) (found []candidate) {
	for c := range candidates {
		if c.firm || !firmOnly {
			if found = append(found, c); len(found) > count {
				return nil
			}
		}
	}
	if len(found) < count {
		return nil
	}
	return found
}

// readOne finds the answer in a text that belongs to one maze. The same answer may stand there more than once.
func (r *reader) readOne(solved reference.Solved, text string) Answer {
	var best candidate
	var bestText string
	hasRival := false
	for c := range unwrapped(text, r.candidates(text)) {
		switch {
		case best.kind == lineEnd || c.firm && !best.firm:
			best, bestText, hasRival = c, r.textOf(text, c), false
		case c.firm != best.firm:
		case r.textOf(text, c) != bestText || c.end-c.start == 1 && !c.opensLine: // one move after each label is a list of moves
			hasRival = true
		case c.opensLine && best.opensLine && c.kind == movesWord && isBlank(text[best.end:c.start]): // the second may go on from the first
			hasRival = true
		default:
			best = c
		}
	}
	if hasRival || best.kind == lineEnd {
		return Answer{Several: hasRival && best.firm}
	}
	return r.accept(solved, text, best)
}

func (r *reader) textOf(text string, c candidate) string {
	if c.kind != movesWord {
		return maze.Impossible
	}
	return r.movesIn(text[c.start:c.end])
}

func (r *reader) movesIn(text string) string {
	return keepOnly(strings.TrimSuffix(r.allowed, " "), text)
}

// accept returns the answer that a candidate stands for, and notes the flaws in it and round it.
func (r *reader) accept(solved reference.Solved, text string, c candidate) Answer {
	if c.doubtful {
		return Answer{}
	}
	if c.kind != movesWord {
		r.noteSpelling(text[c.start:c.end])
		r.noteAround(text[:c.start], strings.TrimPrefix(text[c.end:], "!"))
		return Answer{Text: maze.Impossible}
	}
	if moves := text[c.start:c.end]; r.hasWholeAnswerAtAnEnd(solved, moves) && !r.solves(solved, moves) {
		return Answer{Several: true}
	}
	r.noteInside(text[c.start:c.end])
	r.noteAround(text[:c.start], text[c.end:])
	return Answer{Text: r.textOf(text, c)}
}

// solves reports whether the moves in a text bring the box to the target, at whatever cost.
func (r *reader) solves(solved reference.Solved, text string) bool {
	result := checker.CheckAnswerIn(r.notation, solved, r.movesIn(text))
	return text != "" && (result.Accepted() || result.Reason == checker.ExtraWalks || result.Reason == checker.ExtraPushes)
}

// hasWholeAnswerAtAnEnd reports whether moves in several pieces are really several answers.
func (r *reader) hasWholeAnswerAtAnEnd(solved reference.Solved, moves string) bool {
	for _, gaps := range []string{"\n", space + ","} {
		if first := strings.IndexAny(moves, gaps); first >= 0 {
			for _, piece := range []string{moves[:first], moves[strings.LastIndexAny(moves, gaps):]} {
				if len(r.movesIn(piece)) > 1 && r.solves(solved, piece) {
					return true
				}
			}
		}
	}
	return false
}
