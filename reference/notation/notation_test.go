package notation_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

const corridor = "######\n#@$ .#\n######\n"

// read returns the answer to each level of a text, or its error.
func read(n notation.Notation, r io.Reader) (got []string) {
	for solved, err := range reference.Answers(n.Read("f", r)) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, n.Answer(solved.Answer()))
		}
	}
	return got
}

func TestLevelsAsPeopleWriteThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(corridor)
	for _, row := range []struct{ why, text, want string }{
		{"plain", corridor, "RR"},
		{"floor as a dash or an underscore", "#######\n#@$-_.#\n#######", "RRR"},
		{"ragged rows", "  ###\n###.#\n#@$ #\n##  #\n ####", "RdrU"},
		{"Windows", "\ufeff" + strings.ReplaceAll(corridor, "\n", "\r\n"), "RR"},
		{"an old Mac", strings.ReplaceAll(corridor, "\n", "\r"), "RR"},
		{"PowerShell", utf16, "RR"},
		{"spaces from a web page", strings.ReplaceAll(corridor, " ", "\u00a0"), "RR"},
		{"spaces after a row", strings.ReplaceAll(corridor, "#\n#@", "#  \n#@"), "RR"},
		{"run lengths, and rows on one line", "6#|#@$-.#|2(3#)|", "RR"},
		{"notes of all kinds", ":: @ $ # ::\n*****\n\n#####\n\n# My set #\n\n12\n#1\n" + corridor + "Author: a@b.c\n3rU\n\n-----\n", "RR"},
		{"the player starts on the goal", "######\n#+$  #\n#    #\n######", "drruL"},
		{"the box starts on the goal, out of reach", "#####\n#@#*#\n#####", ""},
		{"no walls, so the edge is one", "@$.", "R"},
		{"a remark after a row", "#######\n#     # ; way round\n# $@. #\t; start\n#######;", "ulldRR"},
		{"a remark after a level on one line", "6#|#@$-.#|6# ; first", "RR"},
		{"a drawing in a comment", corridor + "Comment:\n####\n#@*#\n\n####\nComment-End:\n", "RR"},
		{"a comment that starts on its own line", "comment: see\n#@$.#\nCOMMENT_END\n" + corridor, "RR"},
		{"however its end is spelt", "Comments :\n#@$.#\nComment End:\n" + corridor, "RR"},
		{"a comment of one line", "Comment: short\n" + corridor + "Comment:\n#@$.#\nComment-End:", "RR"},
		{"a comment that is never closed", "Comment:\n" + corridor, "RR"},
		{"stars outside the walls", "* *\n ######\n*#@$ .#*\n ######\n*******", "RR"},
		{"headings that touch the walls", "## Level 1\n# by a@b.c\n" + corridor + "* costs $5.\n   \n", "RR"},
		{"a legend", "Legend: # wall, @ player, $ box, . goal\n\n#####\n# Banner\n#####\n\n" + corridor, "RR"},
		{"titles round a level with no walls", "-----\n\nLevel #1\n@$.\nAuthor: A\n\n*****", "R"},
		{"no answer", "#####\n#$@.#\n#####", "Impossible."},
	} {
		if diff := cmp.Diff([]string{row.want}, read(notation.Sokoban, iotest.OneByteReader(strings.NewReader(row.text)))); diff != "" {
			t.Errorf("%s:\n%s", row.why, diff)
		}
	}
}

func TestARefusedLevelIsNamedAndTheOthersGoOn(t *testing.T) {
	const twoBoxes = "#######\n#@$$..#\n#######\n"
	for _, row := range []struct{ why, text, want string }{
		{"a title above", "; Twins\nby nobody\n\n" + twoBoxes, `f:4: level 1 ("Twins") has 2 boxes`},
		{"a title below", "Set\n\n" + twoBoxes + "\nAuthor: A\nTitle: Twins\n", `f:3: level 1 ("Twins") has 2 boxes`},
		{"a tagged title above", "Title: Twins\n" + twoBoxes + "\nTitle: Next\n", `f:2: level 1 ("Twins") has 2 boxes`},
		{"a title that only counts", "; 1\n" + twoBoxes, "f:2: level 1 has 2 boxes"},
		{"a box on a goal counts", "#@$.*#", "f:1: level 1 has 2 boxes"},
		{"two players", "#@$.@#", "f:1: level 1 has 2 players"},
		{"no goal", "#@$ #", "f:1: level 1 has 0 goals"},
		{"a slip does not cut the level in two", "#####\n#@$.#\n# x #\n#####\n", "f:1: level 1 has the unknown character 'x' on line 3"},
		{"nor does one in its first row hide it", "##\t##\n#@$.#\n#####\n", `f:1: level 1 has the unknown character '\t' on line 1`},
		{"the short row could be wall or floor", "@\n $.\n", "f:1: level 1 is open past the end of row 1"},
		{"a remark with no semicolon", "#######\n#     # way round\n# $@. #\n#######\n", "f:1: level 1 has the unknown character 'w' on line 2"},
		{"a comment between rows", "#######\n#     #\n; start\n# $@. #\n#######\n", "f:1: level 1 is open, and may go on past line 3"},
		{"a row of spaces", " $@.\n    \n", "f:1: level 1 is open toward the spaces on line 2"},
		{"a level after its title", "First: 6#|#@$-.#|6#", "f:1: level 1 has the unknown character 'F' on line 1"},
		{"a star outside is no box", "#@ .# *", "f:1: level 1 has 0 boxes"},
		{"one row and no box", "#@ .#", "f:1: level 1 has 0 boxes"},
		{"too wide", "#@$.1000#", "f:1: level 1 is past the limit"},
		{"too tall", "#@$.#|1000(#|)", "f:1: level 1 is past the limit"},
		{"an expansion without end", "#@$.9999999999999999999999(999999999#)", "f:1: level 1 is past the limit"},
		{"a broken run length", "#####\n#@$.2(#\n#####\n", "f:1: level 1 has a bad run length"},
	} {
		got := read(notation.Sokoban, strings.NewReader(row.text+"\n\n"+corridor))
		if len(got) != 2 || !strings.HasPrefix(got[0], row.want) || got[1] != "RR" {
			t.Errorf("%s: got %q, want %q and RR", row.why, got, row.want)
		}
	}
}

func TestAFileOfAnotherKindIsSentToItsCommand(t *testing.T) {
	for text, want := range map[string]string{"Maze #1\nE\n": "check INPUT OUTPUT", `{"maze": "SBT", "moves": "E"}`: "check --batch"} {
		if got := read(notation.Contest, strings.NewReader(text)); !strings.Contains(got[0], want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

// Whatever happens to one line of a level, the level keeps its answer or is refused, and the next is still read.
func TestNoLineOfALevelIsDropped(t *testing.T) {
	slips := []string{"%s ; remark", "%s remark", "%s // remark", "%s,", "> %s", "\t%s", "x%s", "Row: %s", "`%s`", "%s\n", "%s\n \n", "%s\n; remark", "%s\nremark"}
	r := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		m := maze.New(2+r.IntN(4), 3+r.IntN(3))
		for i := range m.Rock {
			m.Rock[i] = r.IntN(8) == 0
		}
		m.Player, m.Box, m.Target = m.At(r.IntN(len(m.Rock))), m.At(r.IntN(len(m.Rock))), m.At(r.IntN(len(m.Rock)))
		answer, err := reference.Solve(m)
		if err != nil {
			continue
		}
		enclosed, _ := notation.Sokoban.Enclose(m)
		rows := strings.Split(strings.TrimSpace(string(notation.Sokoban.AppendGrid(nil, enclosed))), "\n")
		for i := range len(rows) * len(slips) {
			changed := slices.Clone(rows)
			changed[i%len(rows)] = fmt.Sprintf(slips[i/len(rows)], rows[i%len(rows)])
			text := strings.Join(changed, "\n") + "\n\n" + corridor
			got := read(notation.Sokoban, strings.NewReader(text))
			if len(got) < 2 || got[len(got)-1] != "RR" || !strings.HasPrefix(got[0], "f:") && got[0] != notation.Sokoban.Answer(answer) {
				t.Fatalf("got %q for\n%s", got, text)
			}
		}
	}
}

func TestFileThatCannotBeReadSaysWhy(t *testing.T) {
	for _, row := range []struct {
		n          notation.Notation
		text, want string
	}{
		{notation.Contest, corridor, "try --notation sokoban"},
		{notation.Contest, "1\n\n" + strings.Repeat(":: a long header ::\n", 400) + corridor, "try --notation sokoban"},
		{notation.Contest, "2 3\nSBT\n.x.", "only # . S B T"},
		{notation.Sokoban, "2 3\nSBT\n#.#\n0 0\n", "try --notation contest"},
		{notation.Sokoban, "", "one box and one goal"},
		{notation.Sokoban, strings.Repeat("x", 3<<20), "longer than 2 MiB"},
		{notation.Sokoban, strings.Repeat("\n", 1<<20+1), "no new level in 1048576 lines"},
	} {
		if got := read(row.n, strings.NewReader(row.text)); !strings.HasSuffix(got[len(got)-1], row.want) {
			t.Errorf("%.40q as %s: got %q, want %q", row.text, row.n, got, row.want)
		}
	}
	cut := io.MultiReader(strings.NewReader("#@$.#"), iotest.ErrReader(io.ErrClosedPipe))
	if diff := cmp.Diff([]string{"reading f: " + io.ErrClosedPipe.Error()}, read(notation.Sokoban, cut)); diff != "" {
		t.Error(diff)
	}
}

func TestMoves(t *testing.T) {
	for answer, want := range map[string]string{
		"udlrUDLR":               "nsweNSWE",
		"3r2(uL)":                "eeenWnW",
		"2(3(dr)R)":              "seseseEseseseE",
		"12u":                    "nnnnnnnnnnnn",
		"rr\r\n U 2d":            "eeNss",
		"(r)9()":                 "e",
		"rn":                     "character 2 is not a move",
		"r3":                     "the last count has nothing to repeat; a count stands before what it repeats",
		"0r":                     "the count at character 1 starts with 0",
		"2(r":                    "a bracket is never closed",
		"r)":                     "the bracket at character 2 closes no group, or follows a count",
		"(r2)":                   "the bracket at character 4 closes no group, or follows a count",
		"10000001r":              notation.ErrTooLong.Error(),
		"r5000(2000u)":           notation.ErrTooLong.Error(),
		"18446744073709551617r":  notation.ErrTooLong.Error(),
		strings.Repeat("(", 101): "brackets are nested more than 100 deep",
	} {
		moves, err := notation.Sokoban.Moves(answer)
		if got := string(moves); err != nil && err.Error() != want || err == nil && got != want {
			t.Errorf("%q gives %.40q, %v; want %q", answer, got, err, want)
		}
	}
	if moves, err := notation.Sokoban.Moves("5000(2000u)"); err != nil || len(moves) != notation.MaxMoves {
		t.Errorf("an answer at the limit gives %d moves, %v", len(moves), err)
	}
}

func TestWhatIsWrittenReadsBackWithTheSameAnswer(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, n := range notation.All() {
		var text []byte
		var want []string
		for len(want) < 500 {
			m := maze.New(1+r.IntN(6), 1+r.IntN(6))
			for i := range m.Rock {
				m.Rock[i] = r.IntN(6) == 0
			}
			m.Player, m.Box, m.Target = m.At(r.IntN(len(m.Rock))), m.At(r.IntN(len(m.Rock))), m.At(r.IntN(len(m.Rock)))
			if answer, err := reference.Solve(m); err == nil {
				enclosed, _ := n.Enclose(m)
				text, want = n.AppendMaze(text, len(want)+1, enclosed), append(want, n.Answer(answer))
			}
		}
		if diff := cmp.Diff(want, read(n, strings.NewReader(string(text)+n.EndOfFile()))); diff != "" {
			t.Errorf("%s:\n%s", n, diff)
		}
	}
}

func FuzzSokoban(f *testing.F) {
	for _, seed := range []string{corridor, "Title: x\n6#|#+$-*#|2(3#)\n\n" + corridor, "@-\n--\n$.", "3r2(uL)", "\xff\xfe#\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n := notation.Sokoban
		for m, err := range n.Read("f", strings.NewReader(text)) {
			if _, malformed := errors.AsType[*maze.SyntaxError](err); malformed || maze.IsRefusal(err) {
				continue
			}
			if err != nil || !m.IsValid() {
				t.Fatalf("got %#v, %v", m, err)
			}
			if again, err := n.ParseOne(string(n.AppendGrid(nil, m))); err != nil || !again.Equal(m) {
				t.Fatalf("\n%vreads back as\n%v%v", m, again, err)
			}
		}
		if moves, err := n.Moves(text); err == nil {
			if again, err := n.Moves(n.Spell(moves)); err != nil || again != moves || len(moves) > notation.MaxMoves {
				t.Fatalf("%d moves read back as %d, %v", len(moves), len(again), err)
			}
		}
	})
}

func ExampleNotation_ParseOne() {
	m, _ := notation.Sokoban.ParseOne("6#|#@$-.#|6#")
	answer, _ := reference.Solve(m)
	fmt.Println(answer, notation.Sokoban.Answer(answer))
	// Output: EE RR
}
