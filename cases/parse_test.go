package cases

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func countNodes(node *yaml.Node) int {
	count := 1
	for _, child := range node.Content {
		count += countNodes(child)
	}
	return count
}

// Repeating a random phrase makes any shortfall grow past the few nodes that need no punctuation.
func TestPunctuationBoundsTheParsersNodes(t *testing.T) {
	pieces := []string{"a", " ", "\n", "- ", "-\n", "? ", "?", ": ", ":", ",", ",", "[", "]", "{", "}", `"a"`, "[]", "{}"}
	dice, parsed := rand.New(rand.NewPCG(1, 2)), 0
	for range 20_000 {
		var phrase strings.Builder
		for range 1 + dice.IntN(6) {
			phrase.WriteString(pieces[dice.IntN(len(pieces))])
		}
		brackets := [][2]string{{"", ""}, {"[", "]"}, {"{", "}"}}[dice.IntN(3)]
		text := brackets[0] + strings.Repeat(phrase.String(), 20) + brackets[1]
		var document yaml.Node
		if yaml.Unmarshal([]byte(text), &document) != nil {
			continue
		}
		if parsed++; countNodes(&document) > mostValues(text)+4 {
			t.Fatalf("%q has %d nodes, past the bound of %d", text, countNodes(&document), mostValues(text))
		}
	}
	if parsed < 1000 {
		t.Errorf("only %d texts were YAML", parsed)
	}
}
