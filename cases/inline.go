package cases

import (
	"errors"
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/reference/maze"
)

// inlineMazes reads the value of a `maze` key.
//
// Rock is #, which starts a YAML comment everywhere but inside a | block. A row
// that is indented too little, or stands under a one-line value, vanishes without
// an error. So the source lines around the value are read as well.
func (d *decoder) inlineMazes(node *yaml.Node) []*maze.Maze {
	node = d.resolve(node)
	const useBlock = "write the maze as a block: `maze: |`, and then each row on its own line, indented"
	text := strings.TrimSpace(node.Value)
	isBlock := node.Style&yaml.LiteralStyle != 0
	isQuoted := node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0
	if node.Kind != yaml.ScalarNode || text == "" || !isBlock && !isQuoted && strings.ContainsAny(text, " \n") {
		d.failf(node, "%s; YAML takes any other text that starts with # for a comment", useBlock)
		return nil
	}
	if line := d.lostRow(node, isBlock); line > 0 {
		d.fail(Place{d.file, line}, fmt.Errorf("this looks like a row of the maze, but YAML takes it for a comment; %s like the others", useBlock))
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

// lostRow returns the line of a comment beside the value that could be one of its rows, or zero.
func (d *decoder) lostRow(node *yaml.Node, isBlock bool) int {
	words := strings.Fields(node.Value)
	isRow := func(comment string) bool {
		comment = strings.TrimSpace(comment)
		return strings.HasPrefix(comment, "#") && maze.IsRow(comment) && len(comment) == len(words[len(words)-1])
	}
	first, last := node.Line, node.Line // the value's lines
	if isBlock {
		last += strings.Count(strings.TrimRight(node.Value, "\n"), "\n") + 1
	}
	if _, comment, found := strings.Cut(d.line(first), " #"); found && isRow("#"+comment) {
		return first
	}
	for line := last + 1; line <= len(d.lines) && isCommentOrBlank(d.line(line)); line++ {
		if isRow(d.line(line)) {
			return line
		}
	}
	for line := first - 1; line > 0 && isCommentOrBlank(d.line(line)); line-- {
		if isRow(d.line(line)) {
			return line
		}
	}
	// A value on a line of its own leaves room for a row after its key.
	if key := d.keyLineAbove(first); key > 0 {
		if _, comment, _ := strings.Cut(d.line(key), "maze:"); isRow(comment) {
			return key
		}
	}
	return 0
}

func (d *decoder) keyLineAbove(value int) int {
	if strings.Contains(d.line(value), "maze:") {
		return 0
	}
	line := value - 1
	for line > 0 && isCommentOrBlank(d.line(line)) {
		line--
	}
	return line
}

func (d *decoder) line(number int) string {
	if number < 1 || number > len(d.lines) {
		return ""
	}
	return d.lines[number-1]
}

func isCommentOrBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}
