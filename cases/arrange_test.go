package cases_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases/trait"
)

func TestVariantsKeepTheTraitsAndFollowTheSeed(t *testing.T) {
	const text = `cases: [{maze: "#S.#.#\nT.B..#\n##...#\n..####", variants: 20}]`
	c := mustLoad(t, text, 1).Groups[0].Cases[0]
	original, otherAnswers := c.Mazes[0], 0
	for _, variant := range c.Mazes[1:] {
		if diff := cmp.Diff(trait.Of(original.Maze).Traits(), trait.Of(variant.Maze).Traits()); diff != "" {
			t.Errorf("%s\n%v", diff, variant.Maze)
		}
		if variant.Optimum != original.Optimum {
			otherAnswers++
		}
	}
	if len(c.Mazes) != 21 || otherAnswers < 5 {
		t.Errorf("%d mazes, of which %d have another cost", len(c.Mazes), otherAnswers)
	}
	if !bytes.Equal(c.Input, mustLoad(t, text, 1).Groups[0].Cases[0].Input) || bytes.Equal(c.Input, mustLoad(t, text, 2).Groups[0].Cases[0].Input) {
		t.Error("the variants do not follow the seed")
	}
}

func TestVariantsThatCannotBeMadeAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"cases: [{maze: SBT, variants: 1001}]":                             "1000",
		"cases: [{maze: SBT, variants: 1, expect: impossible}]":            "`variants` would add others",
		"limits: {size: 30}\ncases: [{generate: {rows: 21}, variants: 1}]": "need mazes within 20 x 20",
	} {
		if _, err := load(t, text, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
