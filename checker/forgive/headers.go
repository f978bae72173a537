package forgive

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/reference/maze"
)

// header is a place in an output that numbers a maze.
type header struct {
	start, end int
	number     int
}

// headerStyle is how a header is worded: a word in any case, perhaps a "#", and a number.
type headerStyle struct {
	word string
	hash bool
}

// findHeaders returns the headers of an output. Other words than the problem's may be debugging
// text, so they count only if they number the mazes. An output in yet other words is read as one without headers.
func findHeaders(text string, mazes int) []header {
	most := 4 * (mazes + 1) // enough to mention each maze a few times
	if found := (headerStyle{"maze", true}).find(text, most); len(found) > 0 {
		return found
	}
	for _, style := range []headerStyle{{"case", true}, {"maze", false}, {"case", false}, {"test", false}, {"level", false}, {"", true}} {
		if found := style.find(text, most); len(found) > 0 && countsMazes(found, mazes) {
			return found
		}
	}
	return nil
}

func countsMazes(headers []header, mazes int) bool {
	return headers[0].number <= 1 && headers[len(headers)-1].number <= mazes+1 &&
		slices.IsSortedFunc(headers, func(a, b header) int { return cmp.Compare(a.number, b.number) })
}

// find returns the first headers in this style, each with the ornaments on its line.
func (s headerStyle) find(text string, most int) (found []header) {
	for at, free := 0, 0; len(found) < most; {
		skipped := strings.IndexAny(text[at:], digits)
		if skipped < 0 {
			break
		}
		first := at + skipped
		at = len(text) - len(strings.TrimLeft(text[first:], digits))
		length, ok := s.endOf(text[free:first])
		if !ok {
			continue
		}
		number, _ := strconv.Atoi(text[first:at]) // one that is too large is as wrong as the largest
		h := header{first - length, at, number}
		if before := strings.TrimRight(text[free:h.start], ornaments); before == "" || strings.HasSuffix(before, "\n") {
			h.start = free + len(before)
		}
		if after := strings.TrimLeft(text[at:], ornaments); after == "" || after[0] == '\n' {
			h.end = len(text) - len(after)
		} else if text[at] == ':' {
			h.end++
		}
		found, at, free = append(found, h), h.end, h.end
	}
	return found
}

const ornaments = " #*=-_:.[]()<>"

// endOf returns how many bytes at the end of text are the part of a header before its number.
func (s headerStyle) endOf(text string) (length int, ok bool) {
	rest, hasHash := strings.CutSuffix(strings.TrimRight(text, " "), "#")
	if hasHash && s.word != "" {
		rest = strings.TrimRight(rest, space)
	}
	start := len(rest) - len(s.word)
	return len(text) - start, (hasHash || !s.hash) && start >= 0 && strings.EqualFold(rest[start:], s.word)
}

// renumber gives the headers the numbers that were meant, where a program counts from zero, forgets to count, or counts too fast.
func renumber(headers []header, mazes int) {
	first, last := headers[0].number, headers[len(headers)-1].number
	neverCounts := len(headers) <= mazes && len(headers) > 1 && !slices.ContainsFunc(headers, func(h header) bool { return h.number != first })
	for i := range headers {
		switch {
		case neverCounts || len(headers) == mazes && last > mazes && first > 1:
			headers[i].number = i + 1
		case first == 0:
			headers[i].number++
		}
	}
}

// cut returns the texts that belong to each maze, up to the last that has a header.
// What stands before the first header goes with that header.
func (r *reader) cut(text string, headers []header, mazes int) [][]string {
	printed := slices.Clone(headers)
	renumber(headers, mazes)
	parts, previous, last := make([][]string, mazes), 0, 0
	for i, h := range headers {
		part := text[h.end:]
		if i+1 < len(headers) {
			part = text[h.end:headers[i+1].start]
		}
		if h.number < 1 || h.number > mazes {
			r.flaws |= SurplusHeader
			continue
		}
		own := &parts[h.number-1]
		if i == 0 {
			*own = append(*own, text[:h.start])
		}
		if *own = append(*own, part); h.number <= previous || h.number != printed[i].number {
			r.flaws |= headerNumber
		}
		if previous, last = h.number, max(last, h.number); !standsRight(text, printed[i]) {
			r.flaws |= headerWording
		}
	}
	return parts[:last]
}

// standsRight reports whether a header is worded and set off as the checker asks.
func standsRight(text string, h header) bool {
	withNeighbours := text[max(h.start-1, 0):min(h.end+1, len(text))]
	words := strings.Fields(text[h.start:h.end])
	return strings.Join(words, " ") == string(maze.AppendHeader(nil, h.number)) &&
		(text[h.start] == ' ' || h.start == 0 || isBlank(withNeighbours[:1])) &&
		(text[h.end-1] == ' ' || h.end == len(text) || isBlank(withNeighbours[len(withNeighbours)-1:]))
}
