package result_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/result"
)

// The files were written by the releases that they name. Never rewrite them.
func TestReportsOfEarlierReleasesOpenWhole(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.json")
	for _, path := range append(paths, "../report/testdata/version1.json") {
		old, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		stored, err := result.Read(bytes.NewReader(old))
		var again bytes.Buffer
		if err == nil && stored.Class != nil {
			err = result.WriteJSON(&again, stored.Class)
		} else if err == nil {
			err = result.WriteJSON(&again, stored.Regression)
		}
		if err != nil {
			t.Fatal(path, err)
		}
		want, got := leaves(t, old), leaves(t, again.Bytes())
		maps.DeleteFunc(got, func(key, _ string) bool { return want[key] == "" })
		if diff := cmp.Diff(want, got); diff != "" || len(want) < 100 {
			t.Errorf("%s, of %d values: %s", path, len(want), diff)
		}
	}
}

// leaves returns the tokens of a document by their paths.
func leaves(t *testing.T, document []byte) map[string]string {
	t.Helper()
	values, tokens := map[string]string{}, jsontext.NewDecoder(bytes.NewReader(document))
	for {
		token, err := tokens.ReadToken()
		if errors.Is(err, io.EOF) {
			return values
		} else if err != nil {
			t.Fatal(err)
		}
		values[string(tokens.StackPointer())] += token.String() + " "
	}
}
