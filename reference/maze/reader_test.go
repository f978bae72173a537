package maze_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/reference/maze"
)

const clean = "2 3\nSB.\n#.T\n0 0\n"

func ExampleParse() {
	mazes, _ := maze.Parse("example", "sb.\r\n#.t")
	fmt.Printf("%s", maze.Format(mazes...))
	// Output:
	// 2 3
	// SB.
	// #.T
	// 0 0
}

func untidyFiles() map[string]string {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	return map[string]string{
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"blank lines":        "\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"trailing spaces":    strings.ReplaceAll(clean, "\n", " \t\n"),
		"pasted from a page": strings.ReplaceAll(clean, "\n", "\u00a0\n"),
		"indented":           "  " + strings.ReplaceAll(clean, "\n", "\n  "),
		"wide size line":     strings.Replace(clean, "2 3", "2 \t3", 1),
		"leading zero":       "0" + clean,
		"no final newline":   strings.TrimSuffix(clean, "\n"),
		"no 0 0":             strings.TrimSuffix(clean, "0 0\n"),
		"UTF-8 mark":         "\ufeff" + clean,
		"UTF-16":             utf16,
		"Ctrl-Z":             clean + "\x1a",
		"lower case":         strings.ToLower(clean),
		"bare grid":          "SB.\n#.T",
		"bare grid and 0 0":  "SB.\n#.T\n0 0",
	}
}

func TestUntidyFilesReadAsCleanOnes(t *testing.T) {
	for name, text := range untidyFiles() {
		var mazes []*maze.Maze
		for m, err := range maze.NewReader(name, iotest.OneByteReader(strings.NewReader(text))).All() {
			if err != nil {
				t.Fatal(err)
			}
			mazes = append(mazes, m)
		}
		if diff := cmp.Diff(clean, string(maze.Format(mazes...))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestValidateToleratesNothing(t *testing.T) {
	if count, err := maze.Validate("clean", strings.NewReader(clean)); count != 1 || err != nil {
		t.Errorf("got %d, %v", count, err)
	}
	files := untidyFiles()
	files["past the contest's size"] = "1 21\nSBT" + strings.Repeat(".", 18) + "\n0 0\n"
	files["blank line at the end"] = clean + "\n"
	for name, text := range files {
		if _, err := maze.Validate(name, strings.NewReader(text)); err == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "1: the file holds no maze",
		"0 0":                       "1: the file holds no maze",
		"2 3/SB./.T":                "3: maze 1: row 2 has 2 cells, but the maze is 3 wide",
		"2 3\r/\r/SB.\r/.T":         "4: maze 1: row 2 has 2 cells",
		"3 3/SB./..T/0 0":           "4: maze 1 ends after 2 rows, but its size on line 1 says 3",
		"1 3/SBT/.../0 0":           "3: maze 1 has more rows than its size on line 1 says",
		"1 4/SBxT":                  `2: maze 1: unknown character "x" in column 3`,
		"S B T":                     `1: unknown character " " in column 2`,
		"SB…T":                      "1: unknown character \"…\" in column 3; a word processor",
		"1 4/SBTS":                  "2: maze 1: a second S in column 4; the first is at row 1, column 1",
		"1 3/SBT/1 3/S.T":           "3: maze 2 has no B (the box)",
		"1 3/SBT/0 0/1 3":           `4: text after the closing "0 0"`,
		"SBT/1 3/SBT":               `2: found "1 3" after a grid with no size line`,
		"2/1 3/SBT":                 `1: expected a size line "rows cols", found "2"`,
		"1\x00 \x003\x00":           `1: expected a size line "rows cols", found NUL bytes; save`,
		"0 3":                       `1: the size "0 3" has no cells`,
		"2000000000 2000000000":     "1: the size \"2000000000 2000000000\" is past the limit of 1000 x 1000",
		"99999999999999999999999 1": "1: the size \"99999999999999999999999 1\" is past the limit",
		strings.Repeat(".", 1001):   "1: the grid is past the limit",
		strings.Repeat("./", 1001):  "1001: the grid is past the limit",
		strings.Repeat(".", 1<<20):  "1: the line is longer than",
	} {
		_, err := maze.Parse("f", strings.ReplaceAll(text, "/", "\n"))
		if err == nil || !strings.HasPrefix(err.Error(), "f:"+want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestOrientationsAreDistinct(t *testing.T) {
	mazes, _ := maze.Parse("clean", clean)
	var got []string
	for o := range maze.Orientations {
		got = append(got, strings.Join(strings.Fields(mazes[0].Orient(o).String()), "/"))
	}
	want := []string{"SB./#.T", "#.T/SB.", ".BS/T.#", "T.#/.BS", "S#/B./.T", "#S/.B/T.", ".T/B./S#", "T./.B/#S"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzReader(f *testing.F) {
	for _, text := range untidyFiles() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		mazes, err := maze.Parse("f", text)
		if err != nil {
			if _, ok := errors.AsType[*maze.SyntaxError](err); !ok {
				t.Fatalf("%v has no line", err)
			}
			return
		}
		again, err := maze.Parse("f", string(maze.Format(mazes...)))
		if err != nil || !mazes[0].IsValid() || !cmp.Equal(mazes, again) {
			t.Fatalf("%v does not survive being written: %v", mazes, err)
		}
		if _, err := maze.Validate("f", strings.NewReader(text)); err == nil && string(maze.Format(mazes...)) != text {
			t.Fatal("an untidy file is valid")
		}
	})
}
