package cases

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// parse returns the root of the file's one YAML document.
func (d *decoder) parse(text string) *yaml.Node {
	if d.checkParsedSize(text); d.err != nil {
		return nil
	}
	// These are the line breaks of YAML 1.1, by which the parser counts lines.
	d.lines = strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text), "\n")
	// The parser refuses this directive, though nothing that a suite uses differs between the versions.
	text = strings.Replace(text, "%YAML 1.2", "%YAML 1.1", 1)
	documents := yaml.NewDecoder(strings.NewReader(text))
	var document yaml.Node
	if err := documents.Decode(&document); errors.Is(err, io.EOF) {
		d.fail(Place{d.file, 1}, errors.New("the suite is empty"))
		return nil
	} else if err != nil {
		d.failParsing(err)
		return nil
	}
	for d.err == nil {
		var next yaml.Node
		switch err := documents.Decode(&next); {
		case errors.Is(err, io.EOF):
			return document.Content[0]
		case err != nil:
			d.failParsing(err)
		case next.Content[0].Tag != "!!null":
			d.failf(&next, "a second YAML document; a file holds one suite")
		}
	}
	return nil
}

// size is how much YAML a suite has.
type size struct {
	text   Bytes
	values int
}

// checkParsedSize refuses too large a text before it is parsed, because the parser needs some 200 bytes for each value.
func (d *decoder) checkParsedSize(text string) {
	if d.isBuiltIn() {
		return
	}
	d.parsed = size{d.parsed.text + Bytes(len(text)), d.parsed.values + mostValues(text)}
	if d.parsed.text > maxSuiteBytes {
		d.fail(Place{d.file, 1}, fmt.Errorf("the suite is larger than %v; move its mazes to files", maxSuiteBytes))
	} else if d.parsed.values > maxValues {
		d.fail(Place{d.file, 1}, fmt.Errorf("the suite is past the limit of %d values; split it into several suites", maxValues))
	}
}

// mostValues returns an upper bound on the keys and values of a YAML text, by counting the punctuation that each of them needs.
// A comment beside a value takes as much of the parser's memory as several values, and counts as several.
func mostValues(text string) (count int) {
	hasColon := false // in this item of a { } or [ ]
	const valuesPerComment = 8
	atLastComment := 0
	for i, char := range []byte(text) {
		switch char {
		case '#':
			if count > atLastComment {
				count += valuesPerComment
				atLastComment = count
			}
		case ':', '?':
			count, hasColon = count+2, true
		case '-':
			if i+1 < len(text) && (text[i+1] <= ' ' || text[i+1] >= utf8.RuneSelf) { // white space or a line break of any kind
				count++
			}
		case '{', '[':
			hasColon = false
		case ',', ']', '}':
			if !hasColon {
				count += 2 // a key without a colon still has a value
			} else if char != '}' {
				count++
			}
			hasColon = false
		}
	}
	return count
}

// failParsing turns an error of the YAML parser into one with a file and a line. The parser often names the line where
// the enclosing block starts, so a line with a likely slip is reported instead, if there is one.
func (d *decoder) failParsing(err error) {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	cause := safetext.Line(safetext.Clip(parts[2], 200))
	if suspect, why := d.likelySlip(); suspect > 0 {
		line, cause = suspect, why
	} else if strings.Contains(cause, "expected") {
		cause += "; check the indentation from here on"
	}
	d.fail(Place{d.file, max(line, 1)}, fmt.Errorf("not valid YAML: %s", cause))
}

// likelySlip finds a line with something that people, editors and web pages put in, and that YAML cannot take.
func (d *decoder) likelySlip() (line int, why string) {
	oddSpace := regexp.MustCompile(`^[ -]*(\w+:?)?[\x{a0}\x{3000}\x{ff1a}]+\S`)
	bareGlob := regexp.MustCompile(`\b(file|path): +\*[^\w\s]`)
	indent := func(i int) int { return len(d.lines[i]) - len(strings.TrimLeft(d.lines[i], " ")) }
	isRow := func(i int) bool { return i >= 0 && i < len(d.lines) && maze.IsRow(strings.TrimSpace(d.lines[i])) }
	for i, text := range d.lines {
		switch {
		case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
			return i + 1, "the line is not UTF-8; save the file as UTF-8"
		case strings.HasPrefix(text[indent(i):], "\t") && !isCommentOrBlank(text):
			return i + 1, "the line is indented with a tab; use spaces"
		case oddSpace.MatchString(text):
			return i + 1, "the line has a no-break or full-width space or colon; type plain ones"
		case strings.HasPrefix(text, "```"):
			return i + 1, "the line is a Markdown fence; remove it"
		case bareGlob.MatchString(text):
			return i + 1, "put a pattern that starts with * in quotes"
		case isRow(i) && isRow(i-1) && indent(i) < indent(i-1):
			return i + 1, "this row of the maze is indented less than the one before"
		}
	}
	return 0, ""
}
