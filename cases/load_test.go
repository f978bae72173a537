package cases_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/cases"
)

func ExampleLoad() {
	suite, _ := cases.Load(cases.StandardName, 0)
	sample := suite.Groups[0].Cases[0]
	fmt.Println(suite.MaxScore(), sample.Name, sample.Mazes[0].Optimum)
	// Output: 100 sample 5 pushes and 0 walks
}

// load reads a suite from a folder whose name would be a glob pattern, beside some maze files.
func load(t testing.TB, text string, seed uint64) (*cases.Suite, error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "week [3]")
	err := os.MkdirAll(filepath.Join(dir, "data"), 0o755)
	for name, content := range map[string]string{
		"s.yaml": text, "data/a.in": "sb.t\r\n", "data/b.in": "1 3\nSBT\n1 3\nSTB\n", "data/._a.in": "litter", "bad.in": "1 3\nSB\n", "a.cpp": "",
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	return cases.Load(filepath.Join(dir, "s.yaml"), seed)
}

func mustLoad(t *testing.T, text string, seed uint64) *cases.Suite {
	t.Helper()
	suite, err := load(t, text, seed)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

const everyKey = `version: 1
name: week-3
limits: {time: 1.5 s, memory: 128MB, output: 1MiB, size: 30}
languages:
  c++: {dialect: gnu++20, flags: []}
cases:
  - name: corridor
    maze: |
      #######
      SB....T
    # a comment
    expect: {pushes: 5, walks: 0}
    candidates:
      - {moves: N, verdict: WA, reason: hits-wall}
  - file: data\*.in
  - {name: corridor, maze: "#SBT", expect: impossible}
  - generate: {family: random, rows: 30, cols: 2, count: 8, seed: 7}
solutions:
  - {path: a.cpp, verdict: [TLE, MLE]}
`

func TestEveryKey(t *testing.T) {
	suite := mustLoad(t, everyKey, 0)
	var got []string
	for g, c := range suite.Cases() {
		got = append(got, fmt.Sprint(c.Name, ":", len(c.Mazes), ":", g.Points))
	}
	first := suite.Groups[0].Cases[0]
	got = append(got, string(suite.Groups[1].Cases[0].Input), first.Candidates[0].Moves, first.Candidates[0].Want.String(), suite.Solutions[0].Want.String())
	want := []string{
		"corridor:1:1", "data/a.in:1:1", "data/b.in:2:1", "corridor (2):1:1", "random:8:1", "1 4\nSB.T\n0 0\n", "N", "WA hits-wall", "TLE or MLE",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	limits := cases.Limits{Time: 1500 * time.Millisecond, Memory: 128 * cases.MiB, Output: cases.MiB, Threads: 64, Size: 30}
	if suite.Limits != limits || limits.WallTime(1) != 5500*time.Millisecond {
		t.Errorf("got the limits %+v", suite.Limits)
	}
	if err := suite.CheckExpectations(); err == nil || !strings.Contains(err.Error(), "s.yaml:16: ") {
		t.Errorf("the false expectation gives %v", err)
	}
}

func TestSuiteAsEditorsSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(everyKey, "\n", "\r\n"))
	want := mustLoad(t, everyKey, 0).Hash()
	for name, text := range map[string]string{
		"UTF-16 and CRLF":  utf16,
		"UTF-8 mark":       "\ufeff" + everyKey,
		"CR":               strings.ReplaceAll(everyKey, "\n", "\r"),
		"trailing spaces":  strings.ReplaceAll(everyKey, "\n", "  \n"),
		"document markers": "---\n" + everyKey + "---\n",
		"a directive":      "%YAML 1.2\n---\n" + everyKey,
		"merged keys":      strings.Replace(everyKey, "count: 8, seed: 7", "<<: [{count: 8, seed: 1}], seed: 7", 1),
		"no final newline": strings.TrimSpace(everyKey),
	} {
		if suite, err := load(t, text, 0); err != nil || suite.Hash() != want {
			t.Errorf("%s: another suite, or the error %v", name, err)
		}
	}
}

func aliasBomb() string {
	repeat := func(item string) string { return "[" + item + strings.Repeat(", *"+item[1:2], 2000) + "]" }
	return "cases: " + repeat("&a {maze: SBT, candidates: "+repeat("&b {moves: E, verdict: "+repeat("&c AC")+"}")+"}")
}

func TestErrorsNameLineAndCause(t *testing.T) {
	const lost = "this looks like a row of the maze"
	for _, row := range []struct{ text, want string }{
		{"", "1: the suite is empty"},
		{"name: x\ncases: []", "1: the suite is empty"},
		{"- a", "1: a suite must be a mapping"},
		{"version: 2\nnew: key", "1: version 2 is newer"},
		{"name: a\nname: b", `2: the key "name" is given twice`},
		{"cases:\n- maze: SBT\n  expct: impossible", `3: unknown key "expct"; a case takes`},
		{"cases:\n- maze: SBT\n  expect: {pushes: 1.9, walks: 0}", "3: expected a whole number"},
		{"cases:\n- maze: SBT\n  expect: {pushes: 1}", "3: expect needs `walks`"},
		{"cases:\n- maze: SBT\n  file: data/a.in", "2: a case needs exactly one of"},
		{"cases:\n- file: data/b.in\n  expect: impossible", "2: `expect` and `candidates` need a case of one maze"},
		{"cases:\n- file: data/*.txt", `2: "data/*.txt" matches nothing`},
		{"cases:\n- file: bad.in", "bad.in:2: maze 1: row 1 has 2 cells"},
		{"cases:\n- maze: |\n    SB.\n    .T", "4: row 2 has 2 cells"},
		{"cases:\n- maze: SBT" + strings.Repeat(".", 18), "2: a 1 x 21 maze is larger"},
		{"cases:\n- generate: {count: 1000000000}", "2: expected a whole number from 1 to 200000"},
		{"limits: {size: 1000}\ncases:\n- generate: {rows: 1000, cols: 1000, count: 99}", "3: the suite is past the limit"},
		{"cases:\n- generate: {family: rings, rows: 2}", "2: the family rings needs at least 5 x 5"},
		{"limits: {time: 2}", "1: expected a time with its unit"},
		{"limits: {memory: 256}", "1: expected a size with its unit"},
		{"limits: {output: 5B}\ncases: [{maze: SBT}]", "2: the right output"},
		{"extends: standard\nlimits: {size: 10}", "s.yaml:1: a "},
		{"groups:\n- {name: a, cases: [{maze: SBT}]}\n- {name: a, points: 2}", `3: there is already a group called "a"`},
		{"extends: standard\ngroups: [{name: smple, points: 2}]", `2: the group "smple" has no cases, and is none of the inherited groups: sample, `},
		{"groups: [{name: a, bonus: true, cases: [{maze: SBT}]}]", "1: every group is a bonus"},
		{"groups: [{name: a, omit: true, cases: [{maze: SBT}]}]", "1: the suite is empty"},
		{"groups:\n- {name: a, limits: {size: 2}, cases: [{maze: SBT}]}", "2: a 1 x 3 maze is larger than the 2 x 2"},
		{"extends: standrd", "the built-in suites are: "},
		{"extends: data", "is a directory"},
		{"extends: []", "1: the list is empty"},
		{"name: a\nextends: [standard, s.yaml]", "2: `extends` goes in a circle"},
		{"statement: gone.md", "1: open "},
		{"statement: a.cpp", "a.cpp is empty"},
		{"statement: |\n  Push the box.\n", "1: `statement` takes the path"},
		{strings.Repeat("- a #\n", 200_000), "1: the suite is past the limit of 1000000 values"},
		{"cases: [" + strings.Repeat("a,", 1<<20) + "]", "1: the suite is past the limit of 1000000 values"},
		{"extends: standard\ncases: [{maze: SBT}]", "2: `cases` cannot stand beside"},
		{"groups: [{name: a, points: .nan, cases: [{maze: SBT}]}]", "1: expected a number"},
		{"languages: {cpp: {flags: -O3}}", `1: "cpp" is not one of c, c++`},
		{"solutions: [{path: a.cpp, verdict: OK}]", `1: unknown verdict "OK"`},
		{"cases: [{maze: SBT}]\n---\ncases: []", "2: a second YAML document"},
		{"cases:\n\t- maze: SBT", "indented with a tab"},
		{"name:\u00a0a\ncases: []", "1: not valid YAML: the line has a no-break"},
		{"```yaml\nname: a\n```", "1: not valid YAML: the line is a Markdown fence"},
		{"name: a\n# \xcf\xe4\xd7\xd3", "2: not valid YAML: the line is not UTF-8"},
		{"#" + strings.Repeat(" ", 4<<20), "1: the suite is larger than 4MiB"},
		{"groups: [{name: a, hidden: ~, cases: [{maze: SBT}]}]", "1: expected true or false"},
		{"cases:\n- file: *.in", "2: not valid YAML: put a pattern that starts with * in quotes"},
		{"cases:\n- file: data/**/*.in", "2: `**` is not supported"},
		{"cases:\n- file: data", "2: only folders match"},
		{"limits: {memory: nan MiB}", "1: expected a size"},
		{"limits: &a {<<: *a}", "with its aliases expanded"},
		{"languages: {c: {reads: [lib]}}", "1: `reads` takes absolute paths"},
		{"cases:\n- generate: {family: trade, count: 100000}\n- nme: x", "3: unknown key"},
		{"cases:\n- {generate: {family: trade, count: 100000}, orient: all}", "2: the suite is past the limit"},
		{aliasBomb(), "with its aliases expanded"},

		{"cases:\n- maze: |\n    SB.T\n  #..#\n", "4: " + lost},
		{"cases:\n- maze: |\n    SB..\n\n#..T\n- maze: SBT", "5: " + lost},
		{"cases:\n- maze: |\n    SB.T\n  # a comment\n  #### \n  name: x", "5: " + lost},
		{"cases:\n- maze: | ####\n    SB.T\n", "2: " + lost},
		{"cases:\n- maze: SB.T\n        #..#\n", "3: " + lost},
		{"cases:\n- maze:\n    ####\n    SB.T\n", "3: " + lost},
		{"cases:\n- maze: ####\n        SB.T\n", "2: " + lost},
		{"cases:\n- maze: &m\n    SB.T\n    #..#\n", "4: " + lost},
		{"cases:\n- maze: &m\n    |\n    SB.T\n  #..#\n", "5: " + lost},
		{"cases:\n- maze: 'SB..\n\n    ...T'\n    #..#\n", "5: " + lost},
		{"cases:\n- maze: |\t#..#\n    SB.T\n", "2: " + lost},
		{"cases:\n- maze: |\n    SBT\n  #..  # bottom\n", "4: " + lost},
		{"cases:\n- maze: >\n    TSB.\n  #...\n", "2: write the maze as a block"},
		{"name: \"周：三\"\ncases:\n- maze: |\n    SB..\n  #..#\n    ...T\n", "5: not valid YAML: this row of the maze is indented less"},
		{"cases:\n- maze: #SBT#\n", "2: write the maze as a block"},
		{"cases:\n- maze: >\n    SB.\n    ..T\n", "2: write the maze as a block"},
		{"cases:\n- maze:\n  - SB.T\n  - ####\n", "3: write the maze as a block"},
	} {
		_, err := load(t, row.text, 0)
		if _, placed := errors.AsType[*cases.Error](err); !placed || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%.80q: got %v, want %s", row.text, err, row.want)
		}
	}
}

func TestCommentsThatAreNoRowsAreAllowed(t *testing.T) {
	mustLoad(t, "limits:\n  # time: 1s\ncases:\n- maze: | # like #SBT\n    #SBT\n  ### a note\n- name: a\n  maze: |\n    SB.T\n    ####\n  ########\n  # ...\n- maze: SBT # note\n####\n- maze: SBT\n", 0)
}

func TestSeedVariesOnlyWhatIsMeantToVary(t *testing.T) {
	const text = `cases:
- {maze: "SB.\n..T"}
- {generate: {family: impossible}, expect: impossible}
- {generate: {}}
- {maze: "SB.\n..T", orient: all}`
	plain, seeded := mustLoad(t, text, 0), mustLoad(t, text, 5)
	var varied []bool
	for i := range plain.Groups {
		varied = append(varied, string(plain.Groups[i].Cases[0].Input) != string(seeded.Groups[i].Cases[0].Input))
	}
	if diff := cmp.Diff([]bool{false, false, true, true}, varied); diff != "" || seeded.Hash() != mustLoad(t, text, 5).Hash() {
		t.Errorf("a seed is not repeatable, or: %s", diff)
	}
}

const shaped = `title: "Week: 3"
source: Algorithms
limits: {wall: 3s}
groups:
- {name: a, cases: [{name: a, maze: SBT}]}
- {name: b, bonus: true, limits: {time: 7s, size: 30}, cases: [{name: b, generate: {rows: 30}}]}`

func TestMarshalledSuiteLoadsTheSame(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads large suites")
	}
	for _, text := range []string{everyKey, "extends: standard\nlimits: {wall: 3s}", shaped} {
		suite := mustLoad(t, text, 3)
		written, err := suite.Marshal(nil)
		if err != nil {
			t.Fatal(err)
		}
		again := mustLoad(t, string(written), 0)
		if diff := cmp.Diff(suite.Groups, again.Groups, cmpopts.IgnoreTypes(cases.Place{}, []cases.Candidate{}), cmpopts.IgnoreFields(cases.Case{}, "MostMazes")); diff != "" || suite.Hash()+suite.Title+suite.Source != again.Hash()+again.Title+again.Source {
			t.Errorf("the hash differs, or: %s", diff)
		}
	}
}

func FuzzSuite(f *testing.F) {
	f.Add(everyKey)
	f.Add(shaped)
	f.Add("groups:\n- {name: &a g, hidden: yes, hint: *a, cases: [{maze: SBT, orient: all, light: true}]}")
	path := filepath.Join(f.TempDir(), "s.yaml")
	f.Fuzz(func(t *testing.T, text string) {
		// Paths could lead anywhere on the machine, and large counts only take time.
		text = strings.NewReplacer("file", "name", "path", "name", "extends", "name", "statement", "name", "count", "seed", `\`, "").Replace(text)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		suite, err := cases.Load(path, 0)
		if placed, ok := errors.AsType[*cases.Error](err); err != nil && (!ok || placed.Line < 1) {
			t.Fatalf("%v has no line", err)
		}
		if err == nil && len(suite.Groups[0].Cases[0].Mazes) == 0 {
			t.Fatal("a case has no maze")
		}
	})
}
