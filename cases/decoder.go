package cases

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/checker/safetext"
)

const (
	// maxValues bounds the work of a suite whose aliases repeat large parts of it.
	maxValues     = 1_000_000
	maxTextBytes  = 16 * maxSuiteBytes
	maxNameLength = 200
)

// decoder reads YAML nodes strictly. It keeps its first error, and does nothing
// after that, so that its callers need not check each step.
type decoder struct {
	*source // the file that is being read
	values  int
	read    Bytes // of text
	parsed  size  // of all files so far
	err     error
}

// fields says what to do with each key that a mapping may have.
type fields map[string]func(value *yaml.Node)

func (d *decoder) place(node *yaml.Node) Place {
	if d.extendedAt != nil {
		return *d.extendedAt
	}
	return Place{d.file, max(node.Line, 1)}
}

func (d *decoder) fail(at Place, cause error) {
	if d.err == nil && cause != nil {
		d.err = &Error{at, cause}
	}
}

func (d *decoder) failf(node *yaml.Node, format string, args ...any) {
	d.fail(d.place(node), fmt.Errorf(format, args...))
}

func quote(text string) string { return safetext.Quote(text, 60) }

// resolve follows an alias to its value, and counts that value toward the suite's limits.
func (d *decoder) resolve(node *yaml.Node) *yaml.Node {
	value := node
	if node.Kind == yaml.AliasNode {
		value = node.Alias
	}
	if d.values, d.read = d.values+1, d.read+Bytes(len(value.Value)); d.values > maxValues || d.read > maxTextBytes {
		d.failf(node, "with its aliases expanded the suite is past the limit of %d values or %v", maxValues, maxTextBytes)
	}
	return value
}

// pairs visits a mapping's own keys, and then those that it merges in with <<. A missing value counts as an empty mapping.
func (d *decoder) pairs(node *yaml.Node, what string, visit func(key, value *yaml.Node)) {
	seen := map[string]*yaml.Node{} // the mapping that gave each key
	for queue := []*yaml.Node{node}; len(queue) > 0 && d.err == nil; queue = queue[1:] {
		if node = d.resolve(queue[0]); node.Kind != yaml.MappingNode && node.Tag != "!!null" {
			d.failf(node, "%s must be a mapping of `key: value`", what)
		}
		for i := 0; i+1 < len(node.Content) && d.err == nil; i += 2 {
			switch key, value := d.resolve(node.Content[i]), node.Content[i+1]; {
			case key.Tag == "!!merge":
				d.oneOrMore(value, func(merged *yaml.Node) { queue = append(queue, d.resolve(merged)) })
			case seen[key.Value] == node:
				d.failf(key, "the key %s is given twice", quote(key.Value))
			case seen[key.Value] == nil:
				seen[key.Value] = node
				visit(key, value)
			}
		}
	}
}

// valueOf returns the value of one key of a mapping, or nil.
func (d *decoder) valueOf(node *yaml.Node, what, name string) (found *yaml.Node) {
	d.pairs(node, what, func(key, value *yaml.Node) {
		if key.Value == name {
			found = value
		}
	})
	return found
}

func (d *decoder) mapping(node *yaml.Node, what string, known fields, required ...string) {
	d.pairs(node, what, func(key, value *yaml.Node) {
		decode, found := known[key.Value]
		if !found {
			d.failf(key, "unknown key %s; %s takes %s", quote(key.Value), what, safetext.Join(slices.Sorted(maps.Keys(known)), ", "))
			return
		}
		required = slices.DeleteFunc(required, func(name string) bool { return name == key.Value })
		decode(value)
	})
	if len(required) > 0 {
		d.failf(node, "%s needs `%s`", what, required[0])
	}
}

func (d *decoder) list(node *yaml.Node, what string, visit func(item *yaml.Node)) {
	if node = d.resolve(node); node.Kind != yaml.SequenceNode && node.Tag != "!!null" {
		d.failf(node, "%s must be a list; start each entry with `- `", what)
	}
	for i := 0; i < len(node.Content) && d.err == nil; i++ {
		visit(node.Content[i])
	}
}

// oneOrMore visits a lone value, or each value of a list.
func (d *decoder) oneOrMore(node *yaml.Node, visit func(item *yaml.Node)) {
	switch value := d.resolve(node); {
	case value.Kind != yaml.SequenceNode:
		visit(value)
	case len(value.Content) == 0:
		d.failf(node, "the list is empty")
	default:
		d.list(value, "", visit)
	}
}

// text returns a scalar as it was typed, so that `moves: N` is no boolean and `name: 1.10` no number.
func (d *decoder) text(node *yaml.Node) string {
	switch node = d.resolve(node); {
	case node.Kind != yaml.ScalarNode:
		d.failf(node, "expected a single value, found a list or a mapping; put text that has { or [ in quotes")
	case node.Tag == "!!null" && node.Value == "":
		d.failf(node, "the value is missing; YAML takes text that starts with # for a comment unless it is in quotes")
	}
	return node.Value
}

func (d *decoder) name(node *yaml.Node) string {
	name := d.text(node)
	if strings.TrimSpace(name) == "" || len(name) > maxNameLength {
		d.failf(node, "a name must have from 1 to %d bytes", maxNameLength)
	}
	return safetext.Line(name)
}

// words reads a list of words, or a line that it splits at spaces.
func (d *decoder) words(node *yaml.Node) []string {
	words := []string{}
	if d.resolve(node).Kind != yaml.SequenceNode {
		return append(words, strings.Fields(d.text(node))...)
	}
	d.list(node, "", func(item *yaml.Node) { words = append(words, d.text(item)) })
	return words
}

func (d *decoder) someWords(node *yaml.Node) []string {
	words := d.words(node)
	if len(words) == 0 {
		d.failf(node, "the list is empty")
	}
	return words
}

func (d *decoder) integer(node *yaml.Node, least, most int) int {
	text := d.text(node)
	value, err := strconv.Atoi(text)
	if err != nil || value < least || value > most {
		d.failf(node, "expected a whole number from %d to %d, found %s", least, most, quote(text))
	}
	return value
}

func (d *decoder) seed(node *yaml.Node) uint64 {
	text := d.text(node)
	value, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		d.failf(node, "expected a whole number from 0 up, found %s", quote(text))
	}
	return value
}

func (d *decoder) number(node *yaml.Node, least, most float64) float64 {
	text := d.text(node)
	value, err := strconv.ParseFloat(text, 64)
	if inRange := value >= least && value <= most; err != nil || !inRange {
		d.failf(node, "expected a number from %g to %.0f, found %s", least, most, quote(text))
	}
	return value
}

func (d *decoder) boolean(node *yaml.Node) (value bool) {
	if text := d.text(node); d.err == nil && (node.ShortTag() == "!!null" || node.Decode(&value) != nil) {
		d.failf(node, "expected true or false, found %s", quote(text))
	}
	return value
}

func choose[S ~string](d *decoder, node *yaml.Node, what string, allowed []S) S {
	text := d.text(node)
	i := slices.IndexFunc(allowed, func(name S) bool { return strings.EqualFold(string(name), text) })
	if i < 0 {
		d.failf(node, "unknown %s %s; choose from %s", what, quote(text), safetext.Join(allowed, ", "))
		return ""
	}
	return allowed[i]
}
