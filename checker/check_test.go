package checker_test

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

const (
	twoMazes   = "1 4/SB.T/1 4/SB#T/0 0"
	twoAnswers = "Maze #1\nEE\n\nMaze #2\nImpossible.\n\n"
)

func optima(input string) iter.Seq2[reference.Solved, error] {
	return reference.Optima(maze.NewReader("in", strings.NewReader(strings.ReplaceAll(input, "/", "\n"))).All())
}

func solved(rows string) reference.Solved {
	for s, err := range optima(rows) {
		if err != nil {
			panic(err)
		}
		return s
	}
	return reference.Solved{}
}

func ExampleCheck() {
	m, _ := maze.ParseOne("S.T\n.B.\n...")
	result, _ := checker.Check(m, "sEEN")
	fmt.Print(result.Explain())
	// Output:
	// WA box-blocked in maze 1, move 3: the box would go into rock or over the edge
	//   expected  floor east of the box at row 2, column 3, for the move E
	//   found     the edge of the maze
	//   answer    sE[E]N
	//   optimal   sEseN
	//
	//         the maze    before move 3
	//      1  S.T         ..T
	//      2  .B.         .SB
	//      3  ...         ...
}

func TestAnswers(t *testing.T) {
	for _, row := range []struct{ why, maze, answer, want string }{
		{"the canonical answer", "S../.B./..T", "eSwsE", "AC: 2 pushes and 3 walks"},
		{"another of the same cost", "S../.B./..T", "sEneS", "AC: 2 pushes and 3 walks"},
		{"a true claim", "SB#T", "Impossible.", "AC: the maze is impossible"},
		{"over the edge", "SB.T", "n", "WA hits-wall in maze 1, move 1"},
		{"into rock", "SB.T/.#..", "se", "WA hits-wall in maze 1, move 2"},
		{"a push into rock with no box is the player's fault", "#SB.T", "W", "WA hits-wall in maze 1, move 1"},
		{"through the box", ".BST/....", "wwsnEE", "WA walks-into-box in maze 1, move 1"},
		{"case is never folded", "SB.T", "ee", "WA walks-into-box in maze 1, move 1"},
		{"no box ahead", "S.BT", "EE", "WA pushes-nothing in maze 1, move 1"},
		{"moves for an impossible maze are replayed", "SB#T", "EE", "WA box-blocked in maze 1, move 1"},
		{"too short", "SB.T", "E", "WA off-target in maze 1"},
		{"only the box's last cell counts", "SBT.", "EE", "WA off-target in maze 1"},
		{"pushes count before walks", "#.../SB../T...", "EneSesWW", "WA extra-pushes in maze 1"},
		{"a walk after the last push counts", "SB.T", "EEw", "WA extra-walks in maze 1"},
		{"a false claim", "SB.T", "Impossible.", "WA false-impossible in maze 1"},
		{"nothing", "SB.T", " ", "WA missing-answer in maze 1"},
		{"no full stop", "SB#T", "Impossible", "PE bad-answer in maze 1"},
		{"a word is judged whole, though N is an illegal move", "SB#T", "No", "PE bad-answer in maze 1"},
		{"a second word", "SB.T", "EE EE", "PE extra-output in maze 1"},
		{"a part of an answer is not judged alone", "S../.B./..T", "eSw sE", "PE bad-answer in maze 1"},
		{"nor is one that is illegal", "SB.T", "n\nEE", "PE bad-answer in maze 1"},
		{"white space round an answer changes nothing", "SB.T", " EE\r\n", "AC: 2 pushes and 0 walks"},
	} {
		if got := checker.CheckAnswer(solved(row.maze), row.answer).Headline(); !strings.HasPrefix(got+":", row.want+":") {
			t.Errorf("%s: %s on %s gives %q, want %q", row.why, row.answer, row.maze, got, row.want)
		}
	}
}

func TestAnswerThatBeatsTheReferenceIsAJudgeError(t *testing.T) {
	for _, wrong := range []reference.Optimum{{Status: reference.Impossible}, {Status: reference.Solvable, Cost: maze.Cost{Pushes: 2, Walks: 1}}} {
		s := solved("SB.T")
		s.Optimum = wrong
		if got := checker.CheckAnswer(s, "EE"); got.Verdict != checker.JudgeError {
			t.Errorf("against %v: got %v", wrong, got.Outcome)
		}
	}
}

func TestNothingIsAcceptedAgainstAMazeThatIsNotSolved(t *testing.T) {
	impossible := reference.Optimum{Status: reference.Impossible}
	for _, s := range []reference.Solved{{}, {Maze: solved("SB.T").Maze}, {Optimum: impossible}, {Maze: &maze.Maze{}, Optimum: impossible}} {
		for _, answer := range []string{"Impossible.", "EE", ""} {
			if got := checker.CheckAnswer(s, answer); got.Verdict != checker.JudgeError || !strings.Contains(got.Explain(), "not been solved") {
				t.Errorf("%q against %+v gives %s", answer, s, got.Explain())
			}
			mazes := func(yield func(reference.Solved, error) bool) { yield(s, nil) }
			if got, err := checker.CheckOutput(mazes, strings.NewReader("Maze #1 "+answer), nil); err == nil || got.Verdict != "" {
				t.Errorf("the output %q against %+v gives %v, %v", answer, s, got.Outcome, err)
			}
		}
	}
}

func TestNothingIsAcceptedWithoutAMaze(t *testing.T) {
	none := func(func(reference.Solved, error) bool) {}
	if got, err := checker.CheckOutput(none, strings.NewReader(""), nil); err == nil || got.Verdict != "" {
		t.Errorf("an empty output gives %v, %v", got.Outcome, err)
	}
	for _, m := range []*maze.Maze{nil, {}} {
		if got, err := checker.Check(m, "Impossible."); !errors.Is(err, reference.ErrInvalidMaze) || got.Verdict != "" {
			t.Errorf("%#v gives %v, %v", m, got.Outcome, err)
		}
	}
}

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestOutputs(t *testing.T) {
	for _, row := range []struct{ why, output, want string }{
		{"clean", twoAnswers, "AC"},
		{"CRLF", strings.ReplaceAll(twoAnswers, "\n", " \r\n"), "AC"},
		{"one line and no newline", "Maze #1 EE Maze #2 Impossible.", "AC"},
		{"UTF-8 mark", "\ufeff" + twoAnswers, "AC"},
		{"PowerShell", utf16(unicode.LittleEndian, twoAnswers), "AC"},
		{"big-endian", utf16(unicode.BigEndian, twoAnswers), "AC"},
		{"empty", "", "WA missing-answer in maze 1"},
		{"ends inside a header", "Maze #1 EE Maze", "WA missing-answer in maze 2"},
		{"no space in the header", "Maze#1 EE", "PE bad-header in maze 1"},
		{"counts from zero", "Maze #0 EE", "PE bad-header in maze 1"},
		{"leading zero", "Maze #01 EE", "PE bad-header in maze 1"},
		{"empty line for an answer", "Maze #1\n\nMaze #2 Impossible.", "PE bad-answer in maze 1"},
		{"a C string's terminator", "Maze #1 EE\x00 Maze #2 Impossible.", "PE bad-answer in maze 1"},
		{"junk after the kept part of a long word", "Maze #1 " + strings.Repeat("n", 10000) + "x", "PE bad-answer in maze 1"},
		{"a header for the closing 0 0", twoAnswers + "Maze #3", "PE extra-output"},
		{"the first fault decides", "Maze #1 E junk", "WA off-target in maze 1"},
	} {
		result, err := checker.CheckOutput(optima(twoMazes), iotest.OneByteReader(strings.NewReader(row.output)), nil)
		if got, _, _ := strings.Cut(result.Headline(), ":"); err != nil || got != row.want {
			t.Errorf("%s: got %q, %v; want %q", row.why, got, err, row.want)
		}
	}
}

func TestJuryFilesAreReadToTheirEndBeforeARejectionStands(t *testing.T) {
	wrong := func() io.Reader { return strings.NewReader("junk") }
	result, err := checker.CheckOutput(optima(twoMazes), wrong(), strings.NewReader(twoAnswers+"tail"))
	if err != nil || result.Verdict != checker.JudgeError {
		t.Errorf("wrong jury answer: got %v, %v", result.Outcome, err)
	}
	result, err = checker.CheckOutput(optima(twoMazes+"/tail"), wrong(), nil)
	if _, ok := errors.AsType[*maze.SyntaxError](err); !ok || result.Verdict != "" {
		t.Errorf("broken input: got %v, %v", result.Outcome, err)
	}
}

func TestReadErrorIsNeverAVerdict(t *testing.T) {
	failing := io.MultiReader(strings.NewReader("Maze #1 E"), iotest.ErrReader(io.ErrClosedPipe))
	if result, err := checker.CheckOutput(optima(twoMazes), failing, nil); !errors.Is(err, io.ErrClosedPipe) || result.Verdict != "" {
		t.Errorf("got %v, %v", result.Outcome, err)
	}
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(p []byte) (n int, _ error) {
	for n+len(e) <= len(p) {
		n += copy(p[n:], e)
	}
	return n, nil
}

func TestHugeOutputIsJudgedInBoundedMemory(t *testing.T) {
	const size = 8 << 20
	var before, after runtime.MemStats
	pacing := io.LimitReader(endless(strings.Repeat("we", 32)), size)
	runtime.ReadMemStats(&before)
	result, err := checker.CheckOutput(optima(".SBT"), io.MultiReader(strings.NewReader("Maze #1 "), pacing, strings.NewReader("E")), nil)
	runtime.ReadMemStats(&after)
	if err != nil || result.Reason != checker.ExtraWalks {
		t.Fatalf("got %v, %v", result.Outcome, err)
	}
	if diff := cmp.Diff(maze.Cost{Pushes: 1, Walks: size}, result.Fault.Played.Cost); diff != "" {
		t.Error(diff)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > size/8 {
		t.Errorf("allocated %d bytes for an output of %d", allocated, size)
	}
}

func TestEndlessOutputGetsAVerdict(t *testing.T) {
	for text, want := range map[string]checker.Verdict{"\x00": checker.PresentationError, " ": checker.OutputLimitExceeded} {
		result, err := checker.CheckOutput(optima("SBT"), endless(strings.Repeat(text, 64)), nil)
		if err != nil || result.Verdict != want {
			t.Errorf("%q for ever: got %v, %v; want %v", text, result.Outcome, err, want)
		}
	}
}

func TestLargeMazeIsDrawnAroundTheFault(t *testing.T) {
	m := maze.New(500, 500)
	m.Box, m.Target = maze.Point{Row: 1, Col: 1}, maze.Point{Row: 2, Col: 1}
	result, _ := checker.Check(m, strings.Repeat("s", 500))
	text := result.Explain()
	if len(text) > 4000 || !strings.Contains(text, "   500  ....") || !strings.Contains(text, "of a 500 x 500 maze") {
		t.Errorf("got:\n%s", text)
	}
}

func TestEveryOutcomeHasAMeaning(t *testing.T) {
	for _, reason := range checker.Reasons() {
		if outcome := reason.Outcome(); outcome.Verdict == "" || outcome.Meaning() == "" {
			t.Errorf("%s has verdict %q and meaning %q", reason, outcome.Verdict, outcome.Meaning())
		}
	}
	if (checker.Result{}).Accepted() {
		t.Error("the zero result is accepted")
	}
}

func FuzzOutput(f *testing.F) {
	for _, seed := range []string{twoAnswers, "", "\xff\xfeM\x00", "Maze #1 \x1b[2J", "Maze #1 EEE", "Maze \u202e", "Maze #1 2(R) Maze #2 x Maze #3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, output string) {
		result, err := checker.CheckOutput(optima(twoMazes), strings.NewReader(output), nil)
		text := result.Explain()
		if err != nil || result.Verdict == "" || result.Verdict == checker.JudgeError || len(text) > 1000 || safetext.Block(text) != text {
			t.Fatalf("error %v, explanation %q", err, text)
		}
		levels, err := checkLevels("#@$ .#/#@$$..#/#@*#", strings.NewReader(output))
		if text = levels.Explain(); err != nil || levels.Verdict == "" || levels.Verdict == checker.JudgeError || safetext.Block(text) != text {
			t.Fatalf("as answers to levels: error %v, explanation %q", err, text)
		}
		decoded, _ := io.ReadAll(maze.Decode(strings.NewReader(output)))
		words := strings.FieldsFunc(string(decoded), func(r rune) bool { return strings.ContainsRune(" \t\n\v\f\r", r) })
		if right := cmp.Equal(words, strings.Fields(twoAnswers)); right != result.Accepted() {
			t.Fatalf("the words %q get %v", words, result.Outcome)
		}
	})
}
