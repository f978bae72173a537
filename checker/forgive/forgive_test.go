package forgive

import (
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// The answers to threeMazes are eSwsE, Impossible. and S.
const (
	oneMaze    = "S../.B./..T"
	threeMazes = "3 3/S../.B./..T/1 4/SB#T/3 1/S/B/T/0 0"
)

func optima(input string) iter.Seq2[reference.Solved, error] {
	return reference.Optima(maze.NewReader("in", strings.NewReader(strings.ReplaceAll(input, "/", "\n"))).All())
}

func solved(input string) []reference.Solved {
	return record(optima(input)).mazes
}

func check(t *testing.T, output string) Result {
	t.Helper()
	result, err := CheckOutput("", optima(threeMazes), strings.NewReader(output), nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// each prints the right answers to threeMazes in a format that takes the number, the answer and the maze.
func each(format string, change func(string) string) (output string) {
	for i, answer := range []string{"eSwsE", maze.Impossible, "S"} {
		if change != nil {
			answer = change(answer)
		}
		m := solved(threeMazes)[i].Maze
		output += strings.NewReplacer("{n}", fmt.Sprint(i+1), "{n-1}", fmt.Sprint(i), "{answer}", answer, "{maze}", string(m.Append(nil))).Replace(format)
	}
	return output
}

func inPieces(width int, gap string) func(string) string {
	return func(answer string) string {
		var pieces []string
		for piece := range slices.Chunk([]byte(answer), width) {
			pieces = append(pieces, string(piece))
		}
		return strings.Join(pieces, gap)
	}
}

func spelling(as string) func(string) string { return strings.NewReplacer(maze.Impossible, as).Replace }

func ExampleCheckAnswer() {
	result := CheckAnswer(notation.Contest, solved(oneMaze)[0], "We see a new way.\nAnswer: e, S, w, s, E")
	fmt.Println(result.Headline())
	fmt.Println(strings.Join(result.Flaws.Sentences(), "\n"))
	// Output:
	// AC: 2 pushes and 3 walks
	// Print nothing but headers and answers: remove prompts and debugging lines, or send them to standard error.
	// Print each answer alone on its line, with no label, quotes, brackets or other text beside it.
	// Write the moves as one word, with no spaces, commas or other signs between them.
}

func TestRightAnswersAreFoundAndTheFlawsNamed(t *testing.T) {
	const clean = "Maze #{n}\n{answer}\n\n"
	for _, row := range []struct {
		output string
		want   Flaws
	}{
		{each(clean, nil), 0},
		{each("Case #{n}\n{answer}\n", nil), headerWording},
		{each("Case {n}: {answer}\r\n", nil), headerWording},
		{each("=== maze {n} ===\n{answer}\n", nil), headerWording},
		{each("Maze #{n}{answer}", nil), headerWording},
		{each("Maze #{n-1}\n{answer}\n", nil), headerNumber},
		{each("Maze #1\n{answer}\n", nil), headerNumber},
		{each("{answer}\n", nil), noHeader},
		{"Maze #1\n" + each("{answer}\n", nil), noHeader},
		{each("{n}. {answer}\n", nil), noHeader | textBeside},
		{each("迷宫{n}\n{answer}\n", nil), noHeader | otherText},
		{each("{answer}\n\n", inPieces(2, "\n")), noHeader | wrappedAnswer},
		{each(clean, nil) + "Maze #4\nImpossible.\n", SurplusHeader},
		{each(clean, nil) + "3 mazes, 1 impossible, in 0.2 s\n", otherText},
		{each("Enter the size: "+clean, nil), otherText},
		{each("Maze #{n}\nwe see a new state, in a sense\nn = 3, S: (0, 0)\ndir: E\n{answer}\nit's done\n", nil), otherText},
		{each("Maze #{n}\nwe see\n{answer}\n\nNEW\n", nil), otherText},
		{each("solving maze {n}\n"+clean, nil), otherText},
		{each("Maze #{n}\n5\n{answer}\n", nil), otherText},
		{each("Maze #{n}\npath {answer}\n-- done\n{answer}\n", nil), otherText},
		{each("{maze}"+clean, nil), echoedMaze},
		{each("Maze #{n}\n{maze}\n{answer}\n", nil), echoedMaze},
		{each("Maze #{n}\n```text\n{answer}\n```\n", nil), codeFence},
		{each("Maze #{n}\nThe answer is {answer}\n", nil), textBeside},
		{each("Maze #{n}\n\"{answer}\"\n", nil), textBeside},
		{each("Maze #{n}\n{answer} (2 pushes)\n", nil), textBeside},
		{each("Maze #{n}\nb'{answer}'\n", nil), textBeside},
		{each(clean, inPieces(1, " ")), separatedMoves},
		{each("Maze #{n}\n['{answer}']\n", inPieces(1, "', '")), separatedMoves | textBeside},
		{each(clean, inPieces(1, " -> ")), separatedMoves},
		{each(clean, inPieces(1, "\n")), wrappedAnswer},
		{each(clean, inPieces(3, "\n")), wrappedAnswer},
		{each(clean, spelling("IMPOSSIBLE!")), misspelt},
		{each(clean, spelling("Imposible")), misspelt},
		{each(clean, spelling("No solution.")), misspelt},
		{each(clean, spelling("-1")), misspelt},
		{each("Maze #{n}\n\x1b[32m{answer}\x1b[0m\x00\n", nil), invisible},
	} {
		result := check(t, row.output)
		if diff := cmp.Diff(row.want.Sentences(), result.Flaws.Sentences()); diff != "" || !result.Accepted() {
			t.Errorf("%q: %s\n%s", row.output, result.Headline(), diff)
		}
	}
}

func TestNothingIsMendedOrChosen(t *testing.T) {
	for _, row := range []struct{ why, text, want string }{
		{"case is part of a move", "Answer: eswse", "WA walks-into-box"},
		{"a walk too many stays", "Answer: e S w s E w", "WA extra-walks"},
		{"so does one that is also a word", "e we\nSwsE", "WA extra-walks"},
		{"a letter that is no move is not dropped", "eSwxsE", "PE bad-answer"},
		{"nor is a move beside it", "n x eSwsE", "PE bad-answer"},
		{"nor a line of moves", "nn\neSwsE", "PE bad-answer"},
		{"two right answers", "eSwsE\nsEneS", "PE bad-answer"},
		{"on one line", "eSwsE, sEneS", "PE bad-answer"},
		{"in a sentence", "Either eSwsE or eSE.", "PE bad-answer"},
		{"a second thought", "First try: eSE\nFinal answer: eSwsE", "PE bad-answer"},
		{"both ways", "eSwsE\nImpossible.", "PE bad-answer"},
		{"a labelled answer of one move", "Answer: E\n\neSwsE", "PE bad-answer"},
		{"ordinary words", "We see no sense in the news", "PE bad-answer"},
		{"a denial", "It is not impossible", "PE bad-answer"},
		{"however it is put", "I doubt if it's impossible, it isn't quite impossible", "PE bad-answer"},
		{"or of moves", "The answer is not eSwsE", "PE bad-answer"},
		{"a denial ends with its clause", "It isn't impossible: eSwsE", "AC"},
		{"a rival that ends in a walk", "Option A: eSwsE\nOption B: sEneSw", "PE bad-answer"},
		{"or is all in one case", "eSwsE\n\nOr: ESWSE", "PE bad-answer"},
		{"or is a labelled refusal", "I tried eSwsE.\nAnswer: None", "PE bad-answer"},
		{"no sign cuts off a move before the rest", "n/eSwsE", "PE bad-answer"},
		{"nor one after it", "eSwsE.w", "PE bad-answer"},
		{"nor one that could be a label", "n: eSwsE", "PE bad-answer"},
		{"arrows drop nothing", "e => S => w => s => E", "AC"},
		{"a Cyrillic letter is not dropped", "\u0435eSwsE", "PE bad-answer"},
		{"nor a wrapped line that spells a word", "eSwsE\nsee", "PE bad-answer"},
	} {
		if got := CheckAnswer("", solved(oneMaze)[0], row.text).Outcome.String(); got != row.want {
			t.Errorf("%s: %q gets %s, want %s", row.why, row.text, got, row.want)
		}
	}
	for output, want := range map[string]string{
		"Case 1: eSwsE\nCase 2:\nCase 3: S":                      "WA missing-answer in maze 2",
		"Maze #1\neSwsE\n\nImpossible.\nMaze #2\nMaze #3\nS":     "PE bad-answer in maze 1",
		"eSwsE\n\nImpossible.\n\nS\n\nS":                         "PE bad-header in maze 1",
		"Maze #1 eSwsE Maze #2 Impossible. Maze #3 S\n\nS":       "PE bad-answer in maze 3",
		"Maze #1 eSwsE Maze #2 Impossible. Maze #3 go: S\ngo: S": "PE bad-answer in maze 3",
	} {
		if got := check(t, output); got.Fault == nil || got.Fault.Brief() != want {
			t.Errorf("%q gets %s, want %s", output, got.Headline(), want)
		}
	}
}

func TestMovesAreFoundAsTheyWerePrinted(t *testing.T) {
	dice, mazes := rand.New(rand.NewPCG(1, 2)), solved("SB#T")
	for range 2000 {
		letters := make([]byte, 1+dice.IntN(30))
		for i := range letters {
			letters[i] = "nsweNSWE"[dice.IntN(8)]
		}
		gap := []string{"\n", "\r\n", " ", ", ", "-"}[dice.IntN(5)]
		output := []string{"", "Case 1\n", "Maze #1\nAnswer: "}[dice.IntN(3)] + inPieces(1+dice.IntN(9), gap)(string(letters)) + "\ndone\n"
		if answers, _ := Read("", mazes, output); answers[0].Text != string(letters) {
			t.Errorf("%q is read as %+v", output, answers[0])
		}
	}
}

func TestSokobansNotation(t *testing.T) {
	const levels = "#@$  .#\n\n#@$$..#\n\n#@ *#"
	for output, want := range map[string]string{
		"Level 1\n```\n2R\nR\n```\nLevel 3\n":        "AC",
		"Maze #1\nThe URL is dull: 3(R)\nMaze #3\n":  "AC",
		"Maze #1\nso:\n3 R\nMaze #3\n":               "AC",
		"Maze #1 Answer: RRR Maze #3 rL or else rrL": "PE bad-answer",
		"Maze #1 Answer: 99999999R Maze #3":          "OLE",
	} {
		mazes := reference.Optima(notation.Sokoban.Read("in", strings.NewReader(levels)))
		if got, err := CheckOutput(notation.Sokoban, mazes, strings.NewReader(output), nil); err != nil || got.Outcome.String() != want {
			t.Errorf("%q gets %s, %v; want %s", output, got.Headline(), err, want)
		}
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestEndlessOutputIsJudgedAsItStands(t *testing.T) {
	output := io.MultiReader(strings.NewReader("Answer: eSwsE\n"), zeros{})
	if got, err := CheckOutput("", optima(oneMaze), output, nil); err != nil || got.Reason != checker.BadHeader {
		t.Errorf("got %s, %v", got.Headline(), err)
	}
}

func BenchmarkRead(b *testing.B) {
	for _, unit := range []string{"e", "e ", "e\n", "S\n", "1 ", "#1", "Maze #1 EE\n", "state 3 4: dir E\n", "i ", " ", "EE. ", "答"} {
		output, mazes := strings.Repeat(unit, 1<<20/len(unit)), solved(threeMazes)
		b.Run(fmt.Sprintf("%q", unit), func(b *testing.B) {
			b.SetBytes(int64(len(output)))
			for b.Loop() {
				Read("", mazes, output)
				Read(notation.Sokoban, mazes[:1], output)
			}
		})
	}
}

func FuzzCheckOutput(f *testing.F) {
	for _, format := range []string{"Maze #{n}\n{answer}\n", "{maze}Case {n-1}: '{answer}'\n", "{answer}\n\n", "\x1b[1m#{n} 2(R) we {answer}"} {
		f.Add(each(format, nil))
		f.Add(each(format, inPieces(2, "\n")))
	}
	f.Fuzz(func(t *testing.T, output string) {
		strict, _ := checker.CheckOutput(optima(threeMazes), strings.NewReader(output), nil)
		if got := check(t, output); got.Accepted() && got.Flaws == 0 != strict.Accepted() || strict.Accepted() && !got.Accepted() {
			t.Fatalf("strictly %v, and forgiven %v with %q", strict.Outcome, got.Outcome, got.Flaws.Sentences())
		}
		for _, n := range notation.All() {
			for _, input := range []string{oneMaze, threeMazes} {
				answers, _ := Read(n, solved(input), output)
				for _, answer := range answers {
					if answer.Text != maze.Impossible && !isSubsequence(answer.Text, output) {
						t.Fatalf("%q was never printed", answer.Text)
					}
				}
			}
		}
	})
}

func isSubsequence(part, whole string) bool {
	for _, char := range []byte(whole) {
		if part != "" && part[0] == char {
			part = part[1:]
		}
	}
	return part == ""
}
