package cases_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"
	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases"
)

func suiteSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	var schema jsonschema.Schema
	if err := json.Unmarshal([]byte(cases.Starter()[1].Content), &schema); err != nil {
		t.Fatal(err)
	}
	return &schema
}

// The loader's errors list what it takes at each place, so they can be held against the schema.
func TestSchemaHasTheLoadersKeysAndNames(t *testing.T) {
	schema := suiteSchema(t)
	keys := func(s *jsonschema.Schema) []string { return slices.Sorted(maps.Keys(s.Properties)) }
	names := func(s *jsonschema.Schema) []string { return strings.Fields(strings.Trim(fmt.Sprint(s.Enum), "[]")) }
	defined := schema.Definitions
	for text, want := range map[string][]string{
		"zz: 1":                             keys(schema),
		"limits: {zz: 1}":                   keys(defined["limits"]),
		"languages: {c: {zz: 1}}":           keys(defined["language"]),
		"groups: [{zz: 1}]":                 keys(defined["group"]),
		"cases: [{zz: 1}]":                  keys(defined["case"]),
		"cases: [{generate: {zz: 1}}]":      keys(defined["generate"]),
		"cases: [{expect: {zz: 1}}]":        keys(defined["expect"]),
		"cases: [{candidates: [{zz: 1}]}]":  keys(defined["candidate"]),
		"solutions: [{zz: 1}]":              keys(defined["solution"]),
		"solutions: [{verdict: zz}]":        names(defined["verdict"]),
		"solutions: [{causes: zz}]":         names(defined["cause"]),
		"solutions: [{reason: zz}]":         names(defined["reason"]),
		"cases: [{orient: zz}]":             names(defined["case"].Properties["orient"]),
		"cases: [{generate: {family: zz}}]": names(defined["generate"].Properties["family"]),
	} {
		if _, err := load(t, text, 0); err == nil || !strings.HasSuffix(err.Error(), " takes "+strings.Join(want, ", ")) &&
			!strings.HasSuffix(err.Error(), " from "+strings.Join(want, ", ")) {
			t.Errorf("%s: the schema has %v, and the loader says: %v", text, want, err)
		}
	}
}

func TestSchemaAcceptsOurSuitesAndRefusesAFaultyOne(t *testing.T) {
	resolved, err := suiteSchema(t).Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{everyKey + "extends: [a, b]", "cases: [{name: no-maze}]"}
	for _, path := range []string{"starter/suite.yaml", "standard/suite.yaml", "testdata/solutions/suite.yaml"} {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	var valid []bool
	for _, text := range texts {
		var document any
		if err := yaml.Unmarshal([]byte(text), &document); err != nil {
			t.Fatal(err)
		}
		valid = append(valid, resolved.Validate(document) == nil)
	}
	if diff := cmp.Diff([]bool{true, false, true, true, true}, valid); diff != "" {
		t.Error(diff)
	}
}
