package output

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/boxjudge/checker/safetext"
)

// SafeName returns a file name that resembles text and is safe on every system.
func SafeName(text string) string {
	const longest = 100
	name := strings.Trim(strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Letter, unicode.Number, unicode.Mark) || strings.ContainsRune("._- ", char) {
			return char
		}
		return '_'
	}, safetext.Clip(text, longest)), ".- ")
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	if device := strings.TrimRight(stem, "123456789 "); stem == "" || slices.Contains(strings.Fields("con prn aux nul com lpt"), device) {
		return "_" + name
	}
	return name
}

// Names hands out safe file names that differ also where letter case does not count.
type Names map[string]bool

// For returns a name, without an extension, that resembles text.
func (n Names) For(text string) string {
	base := SafeName(text)
	name := base
	for copies := 2; n[strings.ToLower(name)]; copies++ {
		name = fmt.Sprintf("%s-%d", base, copies)
	}
	n[strings.ToLower(name)] = true
	return name
}
