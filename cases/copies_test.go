package cases_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
)

func TestChangedCopiesAndMistakes(t *testing.T) {
	const copied = "as: b.py, replace: {one: two}"
	for keys, want := range map[string]string{
		copied + ", mistake: first-arrival+target-blocks-player":     "two\nsame same\n",
		`as: b.py, replace: {"one\n": "", same s: s}, mistake: none`: "same\n",
		"as: b.py, replace: {same: x}":                               `"same" must occur once`,
		"as: b.py, replace: {three: x}":                              "occurs 0 times",
		"as: ../b.py, replace: {one: x}":                             "no folder",
		"as: b.py":                                                   "needs `as`, `replace`",
		copied + ", mistake: size-19":                                `unknown mistake "size-19"`,
		copied + "}, {path: a.py, verdict: WA, " + copied:            "two copies",
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{"a.py": "one\r\nsame same\r\n", "suite.yaml": "cases: [{maze: SBT}]\nsolutions: [{path: a.py, verdict: WA, " + keys + "}]"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		suite, err := cases.Load(filepath.Join(dir, "suite.yaml"), 0)
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v, want %q", keys, err, want)
			}
			continue
		}
		solutions, err := suite.SaveCopies(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(solutions[0].Path); err != nil || string(got) != want {
			t.Errorf("%s: the copy is %q, want %q; %v", keys, got, want, err)
		}
	}
}
