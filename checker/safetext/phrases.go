package safetext

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Count writes a number with its noun, as in "1 maze" and "2 mazes".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// List joins at most so many names with commas, and says how many more there are.
func List(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

// Join is [strings.Join] for names of any type.
func Join[S ~string](names []S, separator string) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, separator)
}

// Sentence gives a phrase of ours a capital and a full stop.
func Sentence(phrase string) string {
	_, size := utf8.DecodeRuneInString(phrase)
	return WithPeriod(strings.ToUpper(phrase[:size]) + phrase[size:])
}

// WithPeriod ends a phrase in a full stop, unless it has one.
func WithPeriod(phrase string) string {
	if phrase == "" || strings.HasSuffix(strings.TrimSuffix(phrase, `"`), ".") {
		return phrase
	}
	return phrase + "."
}
