package cases

import (
	"errors"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/reference/maze"
)

const (
	useBlock   = "write the maze as a block: `maze: |`, and then each row on its own line, all indented alike"
	rowComment = "this looks like a row of the maze, but YAML takes it for a comment; " + useBlock
)

// inlineMazes reads the value of a `maze` key.
//
// Rock is #, which starts a YAML comment everywhere but inside a | block. A row
// that is indented too little, or stands under a one-line value, vanishes without
// an error. So the source lines around the value are read as well.
func (d *decoder) inlineMazes(node *yaml.Node) []*maze.Maze {
	node = d.resolve(node)
	text := strings.TrimSpace(node.Value)
	isBlock := node.Style&yaml.LiteralStyle != 0
	isQuoted := node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0
	if node.Kind != yaml.ScalarNode || text == "" || node.Style&yaml.FoldedStyle != 0 || !isBlock && !isQuoted && strings.ContainsAny(text, " \n") {
		d.failf(node, "%s; YAML takes any other text that starts with # for a comment", useBlock)
		return nil
	}
	if line := d.lostRow(node, isBlock); line > 0 {
		d.fail(Place{d.file, line}, errors.New(rowComment))
	}
	mazes, err := maze.Parse("", node.Value)
	if syntax, ok := errors.AsType[*maze.SyntaxError](err); ok {
		at := d.place(node)
		if isBlock {
			at.Line += syntax.Line
		}
		d.fail(at, errors.New(syntax.Cause))
	}
	return mazes
}

// lostRow finds a row of a maze that YAML took for a comment, and returns its line or zero. It reads the source
// from the key to the next line of YAML, and passes over the rows that did reach the value.
func (d *decoder) lostRow(node *yaml.Node, isBlock bool) int {
	words := strings.Fields(node.Value)
	width, beforeValue := len(words[len(words)-1]), isBlock
	for number := d.keyLine(node.Line); number <= len(d.lines); number++ {
		rest := d.lines[number-1]
		if len(words) == 0 && !isCommentOrBlank(rest) {
			break
		}
		for !beforeValue && number >= node.Line && len(words) > 0 && strings.Contains(rest, words[0]) {
			_, rest, _ = strings.Cut(rest, words[0])
			words = words[1:]
		}
		if len(rowInComment(rest)) == width {
			return number
		}
		beforeValue = beforeValue && (number < node.Line || isCommentOrBlank(rest) || !strings.Contains(rest, "|"))
	}
	return 0
}

// keyLine returns the line of the key whose value starts on the given line.
func (d *decoder) keyLine(value int) int {
	line := min(value, len(d.lines))
	if strings.Contains(d.lines[line-1], "maze") {
		return line
	}
	for line--; line > 1 && isCommentOrBlank(d.lines[line-1]); {
		line--
	}
	return max(line, 1)
}

// rowInComment returns a line's comment if that is made of maze characters, perhaps with a comment of its own.
func rowInComment(line string) string {
	words := strings.Fields(line)
	for i, word := range words {
		if word[0] != '#' {
			continue
		}
		if maze.IsRow(word) && (i+1 == len(words) || words[i+1][0] == '#') {
			return word
		}
		break
	}
	return ""
}

func isCommentOrBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}
