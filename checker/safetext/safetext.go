// Package safetext makes a contestant's text fit to show: short, valid UTF-8,
// and free of anything that a terminal would obey or that XML forbids.
// It also has the small phrases that messages share.
package safetext

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const ellipsis = "..."

// Line escapes whatever is not a visible character or a space, as Go source would.
func Line(text string) string { return escape(text, "") }

// Block is like Line, but keeps tabs and line breaks.
func Block(text string) string { return escape(strings.ReplaceAll(text, "\r\n", "\n"), "\t\n") }

// Joiners are invisible, but some scripts cannot spell a name without them.
const joiners = "\u200c\u200d"

func escape(text, keep string) string {
	var safe strings.Builder
	for len(text) > 0 {
		char, size := utf8.DecodeRuneInString(text)
		switch {
		case char == utf8.RuneError && size == 1:
			fmt.Fprintf(&safe, `\x%02x`, text[0])
		case unicode.IsGraphic(char) || strings.ContainsRune(keep+joiners, char):
			safe.WriteRune(char)
		default:
			safe.WriteString(strings.Trim(strconv.QuoteRune(char), "'"))
		}
		text = text[size:]
	}
	return safe.String()
}

// Clip returns at most about limit bytes from the start of text, and marks a cut.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:runeStart(text, limit)] + ellipsis
}

// Tail returns at most about limit bytes from the end of text, and marks a cut.
func Tail(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return ellipsis + text[runeStart(text, len(text)-limit):]
}

func runeStart(text string, at int) int {
	for back := 0; back < utf8.UTFMax-1 && at > 0 && !utf8.RuneStart(text[at]); back++ {
		at--
	}
	return at
}

// Quote clips text and quotes it, with every invisible character escaped.
func Quote(text string, limit int) string { return strconv.Quote(Clip(text, limit)) }

// Indent puts a prefix before each line that has text, and ends the last with a newline.
func Indent(text, prefix string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			indented.WriteString(prefix + line)
		}
		indented.WriteByte('\n')
	}
	return indented.String()
}
