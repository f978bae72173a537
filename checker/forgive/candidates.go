package forgive

import (
	"iter"
	"slices"
	"strings"
)

// candidate is a stretch of text that may be an answer.
type candidate struct {
	word
	// firm is set where it can hardly be anything else. One that is not firm counts only where none is.
	firm bool
	// doubtful is set where other moves on its line may belong to it, or its sentence denies it.
	doubtful              bool
	opensLine, closesLine bool // no word stands before it, or after it
}

// candidates yields the candidates of a text, line by line.
func (r *reader) candidates(text string) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for at := 0; at < len(text); {
			if isRow(text, at) {
				line, _, _ := strings.Cut(text[at:], "\n")
				at += len(line) + 1
				continue
			}
			var goOn bool
			if at, goOn = r.scanLine(text, at, yield); !goOn {
				return
			}
		}
	}
}

// scanLine yields the candidates of one line, and returns where the next begins.
func (r *reader) scanLine(text string, at int, yield func(candidate) bool) (next int, goOn bool) {
	var held candidate // until the rest of the line is known
	before, announced, denied, hasStrayMoves := word{lineEnd, at, at}, false, false, false
	release := func() bool {
		held.doubtful = held.doubtful || hasStrayMoves && held.kind == movesWord
		return held.kind == lineEnd || yield(held)
	}
	w := r.wordAt(text, at)
	for w.kind != lineEnd {
		var after word
		w, after = r.withFurtherMoves(text, w, before.kind == lineEnd)
		denied = denied && !strings.ContainsAny(text[before.end:w.start], clauseEnds)
		c := candidate{word: w, doubtful: denied, opensLine: before.kind == lineEnd, closesLine: after.kind == lineEnd}
		switch standing(text, before, &c, after, announced) {
		case asAnswer:
			hasStrayMoves = hasStrayMoves || held.kind == movesWord && c.kind == movesWord && held.firm != c.firm
			if !release() {
				return 0, false
			}
			held = c
		case asStrayMoves:
			hasStrayMoves = true
		case asOtherText:
			announced = announced || isOneOf(text[w.start:w.end], "answer", "solution", "result")
			denied = denied || isOneOf(text[w.start:w.end], "not", "never", "if", "whether", "unless") || endsInNot(text[:w.end])
		}
		before, w = w, after
	}
	return w.end, release()
}

// withFurtherMoves extends a word of moves over those that follow it after separators, and returns the next word too.
func (r *reader) withFurtherMoves(text string, w word, opensLine bool) (whole, after word) {
	isCount := func(w word) bool {
		return r.notation.FreeForm() && w.kind == numberWord && r.wordAt(text, w.end).kind == movesWord && strings.HasPrefix(text[w.end:], " ")
	}
	if opensLine && isCount(w) {
		w.kind = movesWord
	}
	for {
		after = r.wordAt(text, w.end)
		if w.kind != movesWord || after.kind != movesWord && !isCount(after) || !separatesMoves(text[w.end:after.start]) {
			return w, after
		}
		w.end = after.end
	}
}

func separatesMoves(gap string) bool {
	return strings.Trim(strings.ReplaceAll(gap, "=>", ""), separators) == ""
}

const clauseEnds = ",;:.!?"

func isOneOf(letters string, words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(letters, w) })
}

func endsInNot(text string) bool {
	return strings.HasSuffix(text, "n't") || strings.HasSuffix(text, "n’t")
}

// role is what a word is in its line.
type role uint8

const (
	asOtherText role = iota
	asAnswer
	asStrayMoves
)

// standing tells an answer from the text round it, by the words on either side, and decides whether it is firm.
func standing(text string, before word, c *candidate, after word, announced bool) role {
	letters, gapBefore, gapAfter := text[c.start:c.end], text[before.end:c.start], strings.TrimSpace(text[c.end:after.start])
	isAlone := c.opensLine && c.closesLine
	isLabel := !c.closesLine && strings.ContainsAny(gapAfter, ":=")
	isSetOff := c.closesLine && (announced || before.kind == numberWord || !isBlank(gapBefore)) || c.opensLine && gapAfter != ""
	switch {
	case c.kind == numberWord || c.kind == proseWord:
	case c.kind == refusalWord:
		c.firm = announced
		return roleIf(isAlone || c.closesLine && announced)
	case c.kind == impossibleWord:
		isCounted := before.kind == numberWord && gapBefore == " " && letters[0] == 'i'
		c.firm = true
		return roleIf(!isLabel && !isCounted && !c.doubtful)
	case isOrdinary(letters): // one such word may be moves, and several are a phrase
		return roleIf((isAlone || c.closesLine && isSetOff) && !strings.Contains(letters, " "))
	case isAlone || looksLikeMoves(letters) || announced && !isLabel && (c.closesLine || gapAfter != ""):
		c.firm = true
		return asAnswer
	case isLabel && after.kind == movesWord:
		return asStrayMoves
	case isLabel || before.kind == numberWord && letters == "s": // the name of a variable, or seconds
	case isSetOff:
		return asAnswer
	default:
		return asStrayMoves
	}
	return asOtherText
}

func roleIf(isAnswer bool) role {
	if isAnswer {
		return asAnswer
	}
	return asOtherText
}

// unwrapped joins the candidates whose moves run on from one line to the next.
func unwrapped(text string, candidates iter.Seq[candidate]) iter.Seq[candidate] {
	// A single letter among other words is more likely a name than a move.
	mayJoin := func(c candidate) bool { return c.kind == movesWord && (c.firm || c.end-c.start > 1) }
	return func(yield func(candidate) bool) {
		var held candidate
		for c := range candidates {
			if mayJoin(held) && mayJoin(c) && held.closesLine && c.opensLine && strings.Count(text[held.end:c.start], "\n") == 1 {
				held.end, held.closesLine = c.end, c.closesLine
				held.firm, held.doubtful = held.firm || c.firm, held.doubtful || c.doubtful
				continue
			}
			if held.kind != lineEnd && !yield(held) {
				return
			}
			held = c
		}
		if held.kind != lineEnd {
			yield(held)
		}
	}
}
