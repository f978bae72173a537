package checker_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/notation"
)

func checkLevels(levels string, output io.Reader) (checker.Result, error) {
	mazes := notation.Sokoban.Read("in", strings.NewReader(strings.ReplaceAll(levels, "/", "\n\n")))
	return checker.CheckOutputIn(notation.Sokoban, reference.Optima(mazes), output, nil)
}

func ExampleCheckAnswerIn() {
	m, _ := notation.Sokoban.ParseOne("#####\n#+$ #\n#   #\n#####")
	optimum, _ := new(reference.Solver).Optimum(m)
	fmt.Print(checker.CheckAnswerIn(notation.Sokoban, reference.Solved{Maze: m, Optimum: optimum}, "d2rUL").Explain())
	// Output:
	// WA pushes-nothing in level 1, move 4: an upper-case move has no box before it
	//   expected  the box above the player at row 3, column 4, for the move U
	//   found     empty floor; the box is at row 2, column 3
	//   hint      a walk is written in lower case: u
	//   answer    drr[U]L
	//   optimal   drruL
	//
	//         the level    before move 4
	//      1  #####        #####
	//      2  #+$ #        #.$ #
	//      3  #   #        #  @#
	//      4  #####        #####
}

func TestOutputsInSokobansNotation(t *testing.T) {
	const long, home, stuck, twoBoxes = "#@$  .#", "#@ *#", "#$@.#", "#@$$..#"
	for _, row := range []struct{ why, levels, output, want string }{
		{"as solve writes it", long + "/" + stuck, "Maze #1\nRRR\n\nMaze #2\nImpossible.\n\n", "AC: 2 levels, 1 of them impossible"},
		{"wrapped, with a run length", long + "/" + long, "Maze #1\n2R\nR\nMaze #2 3R", "AC: 2 levels"},
		{"a box on its goal needs no move", home + "/" + long + "/" + home, "Maze #1\n\nMaze #2\nRRR\nMaze #3", "AC: 3 levels"},
		{"and any move is too many", home, "Maze #1 r", "WA extra-walks in level 1"},
		{"nor is it impossible", home, "Impossible.", "WA false-impossible in level 1"},
		{"any other level needs one", long + "/" + long, "Maze #1\nMaze #2\nRRR", "WA missing-answer in level 1"},
		{"a single level needs no header", long, "RR\nR\n", "AC: 3 pushes"},
		{"several do", long + "/" + long, "RRR\nRRR\n", "PE bad-header in level 1"},
		{"a refused level keeps its number", twoBoxes + "/" + long, "Maze #2 RRR", "AC: 3 pushes and 0 walks; 1 more not judged"},
		{"its answer is passed over", twoBoxes + "/" + long + "/" + twoBoxes, "Maze #1 R Maze #2 RRR Maze #3 x", "AC: 3 pushes and 0 walks; 2 more"},
		{"a fault has the level's own number", twoBoxes + "/" + long, "Maze #2 RRRR", "WA box-blocked in level 2, move 4: the box would go into a wall"},
		{"a level is left out", long + "/" + long, "Maze #2 RRR", "PE bad-header in level 1"},
		{"the output ends early", long + "/" + home, "Maze #1 RRR", "WA missing-answer in level 2"},
		{"one answer too many", long, "Maze #1 RRR Maze #2 RRR", "PE extra-output"},
		{"the contest's letters", long, "EEE", "PE bad-answer in level 1"},
		{"past the limit on run lengths", long, "99999999R", "OLE in level 1"},
	} {
		if result, err := checkLevels(row.levels, strings.NewReader(row.output)); err != nil || !strings.HasPrefix(result.Headline(), row.want) {
			t.Errorf("%s: got %q, %v; want %q", row.why, result.Headline(), err, row.want)
		}
	}
	if result, err := checkLevels(twoBoxes, strings.NewReader("")); err == nil || result.Verdict != "" {
		t.Errorf("with no level to judge: got %v, %v", result.Outcome, err)
	}
	if result, err := checkLevels(long, endless(strings.Repeat("r", 63)+"\n")); err != nil || result.Verdict != checker.OutputLimitExceeded {
		t.Errorf("an answer without end: got %v, %v", result.Outcome, err)
	}
}

func TestHints(t *testing.T) {
	s := solved("S../.B./..T")
	output := func(text string) checker.Result {
		result, _ := checker.CheckOutput(optima("S../.B./..T"), strings.NewReader(text), nil)
		return result
	}
	short, _ := checker.CheckOutput(optima("3 3/S../.B./..T/1 3/SBT"), strings.NewReader("Maze #1\neSw\nMaze #2\nE"), nil)
	for _, row := range []struct {
		result checker.Result
		want   string
	}{
		{checker.CheckAnswerIn(notation.Contest, s, "rDldR"), "these are the letters of another notation; try --notation sokoban"},
		{checker.CheckAnswerIn(notation.Sokoban, s, "eSwsE"), "these are the letters of another notation; try --notation contest"},
		{checker.CheckAnswer(s, "rDldR"), "these are the letters of the sokoban notation"},
		{checker.CheckAnswer(s, "5"), ""},
		{checker.CheckAnswer(s, "eSw\tsE"), "character 4 is a tab; write the answer as one word"},
		{output("Maze #1\neSw sE"), "more moves follow after white space; print each answer as one word"},
		{short, ""},
		{output("Maze #1\neSw\nsee"), ""},
		{output("eSwsE"), "this is a right answer; print the header before it"},
		{output("we see Maze #1 eSwsE"), ""},
		{checker.CheckAnswer(s, "No solution"), ""},
		{checker.CheckAnswer(s, "eswse"), "a push is written in upper case: S"},
		{checker.CheckAnswer(s, "ESWSE"), "a walk is written in lower case: e"},
		{checker.CheckAnswer(s, "SE"), ""},                  // the walks are left out
		{checker.CheckAnswer(s, "EswSe"), ""},               // backwards
		{checker.CheckAnswer(solved("S.BT"), "Ee"), ""},     // backwards, though the other case would work too
		{checker.CheckAnswer(solved(".BS.T"), "wwEEE"), ""}, // through the box
	} {
		if row.result.Fault.Hint != row.want {
			t.Errorf("got %s, want the hint %q", row.result.Explain(), row.want)
		}
	}
}
