package forgive

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"example.com/boxjudge/reference/maze"
)

// Flaws is a set of faults in the form of an output. Join two sets with |.
type Flaws uint16

// The flaws.
const (
	noHeader Flaws = 1 << iota
	headerWording
	headerNumber
	SurplusHeader // a header past the last maze
	otherText
	echoedMaze
	codeFence
	textBeside
	separatedMoves
	wrappedAnswer
	misspelt
	invisible
)

// Sentences says what to mend, in one sentence for each flaw. They quote nothing, so they give no hidden input away.
func (f Flaws) Sentences() (sentences []string) {
	for _, row := range []struct {
		flaw     Flaws
		sentence string
	}{
		{noHeader, `Print a header on the line before each answer: "Maze #1", "Maze #2" and so on.`},
		{headerWording, `Write each header exactly like "Maze #1", with nothing else on its line.`},
		{headerNumber, "Number the headers 1, 2, 3 and so on, one for each maze, in the order of the input."},
		{SurplusHeader, `Stop at the line "0 0": it is not a maze, and gets no header and no answer.`},
		{otherText, "Print nothing but headers and answers: remove prompts and debugging lines, or send them to standard error."},
		{echoedMaze, "Do not print the maze."},
		{codeFence, "Leave out the code fence."},
		{textBeside, "Print each answer alone on its line, with no label, quotes, brackets or other text beside it."},
		{separatedMoves, "Write the moves as one word, with no spaces, commas or other signs between them."},
		{wrappedAnswer, "Print each answer on one line, however long it is."},
		{misspelt, `Write exactly "Impossible.", with a capital I and a full stop.`},
		{invisible, "Print no invisible characters, such as zero bytes or colour codes."},
	} {
		if f&row.flaw != 0 {
			sentences = append(sentences, row.sentence)
		}
	}
	return sentences
}

var terminalCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]") })

// visible returns the text as a terminal shows it, with plain spaces and line ends.
func (r *reader) visible(text string) string {
	if strings.Contains(text, "\x1b[") {
		text, r.flaws = terminalCodes().ReplaceAllLiteralString(text, ""), r.flaws|invisible
	}
	return strings.Map(func(char rune) rune {
		switch {
		case ' ' <= char && char <= '~' || char == '\n':
			return char
		case char == '\r':
			return '\n'
		case '\t' <= char && char <= '\f':
			return ' '
		case unicode.IsSpace(char):
			r.flaws |= invisible
			return ' '
		case unicode.In(char, unicode.Cc, unicode.Cf):
			r.flaws |= invisible
			return -1
		}
		return char
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// noteAround notes what stands before and after an answer.
func (r *reader) noteAround(before, after string) {
	lineStart := strings.LastIndexByte(before, '\n') + 1
	restOfLine, later, _ := strings.Cut(after, "\n")
	if !isBlank(before[lineStart:]) || !isBlank(restOfLine) {
		r.flaws |= textBeside
	}
	r.noteLines(before[:lineStart])
	r.noteLines(later)
}

// noteLines notes text that belongs to no answer.
func (r *reader) noteLines(text string) {
	var flaws Flaws
	hasRows := false
	for line := range strings.Lines(text) {
		switch cells := cellsOf(line); {
		case isBlank(line):
		case strings.HasPrefix(strings.TrimSpace(line), "```"):
			flaws |= codeFence
		case strings.ContainsRune(cells, maze.BoxMark):
			flaws |= echoedMaze
		case cells != "" || strings.Trim(line, digits+space) == "":
			hasRows = true
		default:
			flaws |= otherText
		}
	}
	if hasRows && flaws&echoedMaze == 0 {
		flaws |= otherText
	}
	r.flaws |= flaws
}

// noteInside notes what stands between the moves of an answer.
func (r *reader) noteInside(moves string) {
	for line := range strings.Lines(moves) {
		if len(line) < len(moves) && !r.notation.FreeForm() {
			r.flaws |= wrappedAnswer
		}
		if strings.Trim(strings.TrimSpace(line), r.allowed) != "" {
			r.flaws |= separatedMoves
		}
	}
}

// noteSpelling notes how a word for "Impossible." differs from that.
func (r *reader) noteSpelling(spelling string) {
	switch {
	case spelling == maze.Impossible:
	case keepOnly(maze.Impossible, spelling) != maze.Impossible:
		r.flaws |= misspelt
	case strings.Contains(spelling, "\n"):
		r.flaws |= wrappedAnswer
	default:
		r.flaws |= separatedMoves
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
