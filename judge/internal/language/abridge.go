package language

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
)

const (
	// Messages that are longer than either of these are abridged.
	mostMessageBytes, mostMessageLines = 4000, 40

	// faultWarning matches the warnings that most often explain a rejection.
	faultWarning = `(?i)warning.*(uninitiali[sz]ed|return-type|return-mismatch|does not seem to be (initialized|set)|nowhere assigned)`
)

// What a line of a compiler's messages is worth to the source's author, from the most. A line that
// continues a message is worth less by its distance from the first.
const (
	wantedMessage = 0
	ownContext    = 1 // such as "required from here", by which an error within a library is traced to the source
	ownNote       = 6 // that directly follows a wanted message, such as "previous definition"
	worthless     = 9
)

// abridge shortens long messages to the first lines of each one that matches wanted, with
// what places them in the source's own files, as far as there is room. It marks each cut.
func (r recipe) abridge(messages, wanted string) string {
	lines := strings.Split(messages, "\n")
	if len(messages) <= mostMessageBytes && len(lines) <= mostMessageLines {
		return messages
	}
	const longestLine, forMark = 300, 10
	worth, order := r.weigh(lines, regexp.MustCompile(wanted)), make([]int, len(lines))
	for i := range lines {
		order[i], lines[i] = i, clip(lines[i], longestLine)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(worth[a], worth[b]) })
	kept, room := make([]bool, len(lines)), mostMessageBytes
	for _, i := range order {
		// If no message is wanted, the start of the others is kept.
		if room -= len(lines[i]) + forMark; room < 0 || worth[i] >= worthless && worth[order[0]] == wantedMessage {
			break
		}
		kept[i] = true
	}
	var shown []string
	left := 0
	for i, line := range lines {
		if kept[i] {
			shown = append(shown, line)
		} else if left++; i+1 == len(lines) || kept[i+1] {
			shown, left = append(shown, fmt.Sprintf("[... %s left out]", safetext.Count(left, "line"))), 0
		}
	}
	return strings.Join(shown, "\n")
}

// weigh returns what each line is worth.
func (r recipe) weigh(lines []string, wanted *regexp.Regexp) []int {
	var names []string
	for _, f := range r.files {
		names = append(names, regexp.QuoteMeta(f.Path))
	}
	own := regexp.MustCompile(`^(\./)?(` + strings.Join(names, "|") + `)[:(]`)
	instantiation, function := regexp.MustCompile(`(required from|requested) here$`), regexp.MustCompile(`: In .*function`)
	begins := regexp.MustCompile(`^[^\s\d].*[:(]\d+[:,)]|^\S.*: In |^(warning|note)\b|^ +• `)
	worth, first, after := make([]int, len(lines)), worthless, 0
	for i, line := range lines {
		switch isOwn := own.MatchString(line); {
		case wanted.MatchString(line):
			first, after = wantedMessage, 0
		case isOwn && (instantiation.MatchString(line) || function.MatchString(line) && i+1 < len(lines) && wanted.MatchString(lines[i+1])):
			first, after = ownContext, 0
		case isOwn && first == wantedMessage && strings.Contains(line, " note: "):
			first, after = ownNote, 0
		case isOwn || begins.MatchString(line):
			first, after = worthless, 0
		default:
			after++
		}
		worth[i] = min(first+after, worthless)
	}
	return worth
}
