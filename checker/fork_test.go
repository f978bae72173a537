package checker_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func TestFindFork(t *testing.T) {
	for _, test := range []struct {
		why, rows string
		moves     maze.Moves
		want      checker.Fork
	}{
		{"a best answer has no fork", "SB.T", "EE", checker.Fork{Best: "EE"}},
		{"nor has the start of one", "SB.T", "E", checker.Fork{Best: "EE"}},
		{"a step back is needless", "SB.T", "EweE", checker.Fork{Move: 2, Best: "EE"}},
		{"an illegal move ends all hope", "SB.T", "Ee", checker.Fork{Move: 2, Best: "EE"}},
		{"a walk after the box has arrived", "SB.T", "EEw", checker.Fork{Move: 3, Best: "EE"}},
		{"a push over the target, from where no answer is left", "SBT.", "EE", checker.Fork{Move: 2, Best: "E"}},
		{"the player stands on the target on the way", "STB./....", "esewenW", checker.Fork{Move: 4, Best: "eseenW"}},
		{"the best answer follows the way round that was taken", ".../TB./.../S..", "nnnees", checker.Fork{Move: 2, Best: "neenW"}},
		{"an impossible maze has no best cost", "SB#T", "E", checker.Fork{Best: maze.Impossible}},
	} {
		if got, err := checker.FindFork(solved(test.rows).Maze, test.moves); got != test.want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", test.why, got, err, test.want)
		}
	}
}

// The fork is the move after the longest start that an answer has in common with any best one.
func TestFindForkAgainstAllBestAnswers(t *testing.T) {
	dice, forks := rand.New(rand.NewPCG(1, 2)), 0
	for range 3000 {
		m, cells := maze.New(4, 5), dice.Perm(20)
		m.Player, m.Box, m.Target = m.At(cells[0]), m.At(cells[1]), m.At(cells[2])
		m.Rock[cells[3]], m.Rock[cells[4]] = true, true
		sequence, _ := new(reference.Solver).Alternatives(m)
		best := slices.Collect(sequence)
		if len(best) == 0 {
			continue
		}
		moves := best[dice.IntN(len(best))]
		moves = moves[:dice.IntN(len(moves)+1)]
		for range dice.IntN(4) {
			moves += maze.Moves("nsweNSWE"[dice.IntN(8)])
		}
		shared := len(moves)
		for !slices.ContainsFunc(best, func(b maze.Moves) bool { return len(b) >= shared && b[:shared] == moves[:shared] }) {
			shared--
		}
		want := (shared + 1) % (len(moves) + 1)
		got, err := checker.FindFork(m, moves)
		if err != nil || got.Move != want || !slices.Contains(best, maze.Moves(got.Best)) || got.Best[:shared] != string(moves[:shared]) {
			t.Fatalf("%v%s: got %+v, %v; want move %d", m, moves, got, err, want)
		}
		forks += min(want, 1)
	}
	if forks < 500 {
		t.Errorf("only %d answers had a fork", forks)
	}
}
