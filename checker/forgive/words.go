package forgive

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/boxjudge/reference/maze"
)

const (
	space  = " \n"
	digits = "0123456789"
	// separators may stand between two moves of one answer, and between two cells of a row.
	separators = " ,;|-+>*'\"`[](){}‘’“”→，、"
)

type wordKind uint8

const (
	lineEnd wordKind = iota // or the end of the text
	movesWord
	impossibleWord
	refusalWord // such as "None" or "-1", which means "Impossible." only if nothing else stands there
	numberWord
	proseWord
)

// word is a run of letters and digits, or a line's end. All other characters lie between words.
type word struct {
	kind       wordKind
	start, end int
}

// wordAt returns the first word from a position on.
func (r *reader) wordAt(text string, at int) word {
	for at < len(text) && text[at] != '\n' && !r.inWord[text[at]] {
		char, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case isCased(char):
			return word{proseWord, at, r.endOfWord(text, at)}
		case unicode.IsLetter(char): // of a script that puts no spaces between words
			return word{proseWord, at, at + size}
		case char == '-' && (text[at:] == "-1" || strings.HasPrefix(text[at:], "-1\n")):
			return word{refusalWord, at, at + len("-1")}
		case char == '\\' && strings.HasPrefix(text[at+1:], "n"): // an escaped line end is no move north
			size++
		}
		at += size
	}
	if at == len(text) || text[at] == '\n' {
		return word{lineEnd, at, min(at+1, len(text))}
	}
	if kind, length := noAnswer(text[at:]); length > 0 {
		return word{kind, at, at + length}
	}
	end := r.endOfWord(text, at)
	switch letters := text[at:end]; {
	case !isLetter(letters[0]) && strings.Trim(letters, digits+"()") == "":
		return word{numberWord, at, end}
	case strings.Trim(letters, r.allowed) != "" || r.isAbbreviated(text[:at], letters, text[end:]):
		return word{proseWord, at, end}
	}
	return word{movesWord, at, end}
}

func (r *reader) endOfWord(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], func(char rune) bool {
		return char < utf8.RuneSelf && r.inWord[char] || char >= utf8.RuneSelf && isCased(char)
	}))
}

func isCased(char rune) bool { return unicode.IsLower(char) || unicode.IsUpper(char) }

// isAbbreviated reports whether letters are the end of a word such as "it's" or "i.e".
func (r *reader) isAbbreviated(before, letters, after string) bool {
	if len(letters) > 2 || letters != strings.ToLower(letters) || strings.HasPrefix(after, "'") {
		return false
	}
	for _, mark := range []string{"'", "’", "."} {
		if stem, cut := strings.CutSuffix(before, mark); cut {
			walks, pushes := r.notation.Letters()
			stem = strings.TrimRight(stem, walks+pushes) // after moves alone, they are more moves
			return stem != "" && isLetter(stem[len(stem)-1])
		}
	}
	return false
}

func isLetter(char byte) bool { return 'a' <= char|' ' && char|' ' <= 'z' }

// noAnswer returns the length of the first words of a text if they say that a maze has no answer, or zero.
func noAnswer(text string) (wordKind, int) {
	if strings.IndexByte("inu", text[0]|' ') < 0 { // most words start like none of them
		return proseWord, 0
	}
	//nolint:misspell // as students spell it
	for _, spelling := range []string{"impossible", "imposible", "impossibile", "impossibe", "impossable", "inpossible", "notpossible", "nosolution", "unsolvable"} {
		if length := spelt(text, spelling); length > 0 {
			return impossibleWord, length
		}
	}
	for _, spelling := range []string{"nopath", "noanswer", "noway", "unreachable", "none", "null", "no"} {
		if length := spelt(text, spelling); length > 0 {
			return refusalWord, length
		}
	}
	return proseWord, 0
}

// spelt returns the length of a spelling and its full stop at the start of text, or zero. A program that
// wraps its answers or puts signs between their letters does the same to this word.
func spelt(text, spelling string) int {
	rest := text
	for i := range len(spelling) {
		if rest = skipGap(rest); rest == "" || rest[0]|' ' != spelling[i] {
			return 0
		}
		rest = rest[1:]
	}
	if rest != "" && isLetter(rest[0]) {
		return 0
	}
	if afterStop, has := strings.CutPrefix(skipGap(rest), "."); has && (afterStop == "" || !strings.ContainsAny(afterStop[:1], "#.SBT")) {
		rest = afterStop
	}
	return len(text) - len(rest)
}

// skipGap skips what may stand between two letters of one word.
func skipGap(text string) string {
	const widest = 4
	for skipped := 0; skipped < widest && text != "" && strings.IndexByte(" \n,;'\"->", text[0]) >= 0; skipped++ {
		text = text[1:]
	}
	return text
}

// isOrdinary reports whether text has only words of ordinary language that happen to be made of move letters.
func isOrdinary(text string) bool {
	ordinary := []string{
		"we", "wee", "see", "sees", "seen", "sense", "senses", "new", "news", "newness", "sew", "sews", "sewn", "ewe", "ewes",
		"dud", "dull", "lull", "url", "lurd", "udlr", "nswe", "nsew",
	}
	for w := range strings.FieldsFuncSeq(text, func(char rune) bool { return !unicode.IsLetter(char) }) {
		if w[1:] != strings.ToLower(w[1:]) && w != strings.ToUpper(w) || !slices.Contains(ordinary, strings.ToLower(w)) {
			return false
		}
	}
	return true
}

// looksLikeMoves reports whether letters that are no ordinary word can only be moves, even in a sentence.
// One letter may be a name, and two a unit or a point of the compass, unless they end in a push and could be played.
func looksLikeMoves(letters string) bool {
	if letters = strings.Trim(letters, "()"); len(letters) != 2 {
		return len(letters) > 2
	}
	first, last := rune(letters[0]), rune(letters[1])
	return unicode.IsUpper(last) && (first == last || !unicode.IsUpper(first))
}

// cellsOf returns the cells of a line that could be a row of a maze, or "".
func cellsOf(line string) string {
	if strings.Trim(line, "#.SBT\n"+separators) != "" || strings.Count(line, string(maze.PlayerMark)) > 1 {
		return ""
	}
	return keepOnly("#.SBT", line)
}

// isRow reports whether the line at a position is a row of a maze. "S" and "S." are also answers, so they need another row beside them.
func isRow(text string, at int) bool {
	line, rest, _ := strings.Cut(text[at:], "\n")
	cells := cellsOf(line)
	if cells != "S" && cells != "S." {
		return cells != ""
	}
	before := text[:max(at-1, 0)]
	below, _, _ := strings.Cut(rest, "\n")
	return slices.ContainsFunc([]string{before[strings.LastIndexByte(before, '\n')+1:], below}, func(other string) bool {
		return len(other) == len(line) && len(cellsOf(other)) == len(cells) && !strings.ContainsRune(other, maze.PlayerMark)
	})
}

func keepOnly(kept, text string) string {
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(kept, char) {
			return char
		}
		return -1
	}, text)
}
