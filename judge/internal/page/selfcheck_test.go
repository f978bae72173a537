package page_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/reference/maze"
)

// judgement is all that a checker says of an output. It is zero for one that is accepted.
type judgement struct {
	Reason                checker.Reason
	Number, Move          int
	Expected, Found, Hint string
}

// selfCheck is the open handout of the standard suite.
type selfCheck struct {
	tab
	joined cases.Case
	groups []cases.Case            // the mazes of each open group
	seen   map[checker.Reason]bool // those on which the two checkers were compared
}

func newSelfCheck(t *testing.T) selfCheck {
	t.Helper()
	s, suite := selfCheck{tab: newTab(t), seen: map[checker.Reason]bool{}}, standardSuite(t)
	input, _ := os.ReadFile(filepath.Join(s.openHandout(suite), "all.in"))
	mazes, err := maze.Parse("all.in", string(input))
	if s.joined, _ = cases.NewCase("all", mazes...); err != nil {
		t.Fatal(err)
	}
	for _, g := range suite.Groups {
		var group cases.Case
		for _, c := range g.Cases {
			group.Mazes = append(group.Mazes, c.Mazes...)
		}
		if !g.Hidden && !g.Bonus {
			s.groups = append(s.groups, group)
		}
	}
	return s
}

func standardSuite(t testing.TB) *cases.Suite {
	t.Helper()
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

// inBrowser returns the page's judgement of each group.
func (s selfCheck) inBrowser(output string) []judgement {
	return evaluate[[]judgement](s.tab, `judgeOutput(partsOf("all.in"), `+literal(output)+`).map(({ fault = {} }) =>
		({ Reason: fault.reason, Number: fault.number, Move: fault.move, Expected: fault.expected, Found: fault.found, Hint: fault.hint }))`)
}

func inGo(t *testing.T, c cases.Case, output io.Reader) judgement {
	t.Helper()
	result, err := checker.CheckOutput(c.Optima(), output, nil)
	if err != nil {
		t.Fatal(err)
	}
	if f := result.Fault; f != nil {
		return judgement{f.Reason, f.Number, f.Move, f.Expected, f.Found, f.Hint}
	}
	return judgement{}
}

// compareFirstFault holds the first fault that the page finds to the one that check finds.
func (s selfCheck) compareFirstFault(name, output string) {
	s.t.Helper()
	groups, want := append(s.inBrowser(output), judgement{}), inGo(s.t, s.joined, strings.NewReader(output))
	got := groups[max(0, slices.IndexFunc(groups, func(j judgement) bool { return j.Reason != "" }))]
	if strings.Contains(want.Found, `\`) {
		got.Found = want.Found // Go and JavaScript escape control characters differently
	}
	if diff := cmp.Diff(want, got); diff != "" {
		s.t.Errorf("%s: %s", name, diff)
	}
	s.seen[want.Reason] = true
}

// compareGroups holds the verdict of each group to that of check on this group's answers alone.
func (s selfCheck) compareGroups(name string, answers []string) {
	s.t.Helper()
	got, before := s.inBrowser(string(outputOf(answers))), 0
	for i, group := range s.groups {
		want := inGo(s.t, group, bytes.NewReader(outputOf(answers[before:before+len(group.Mazes)])))
		if s.seen[want.Reason] = true; want.Reason != "" {
			want.Number += before
		}
		if before += len(group.Mazes); got[i] != want {
			s.t.Errorf("%s, group %d: %s", name, i+1, cmp.Diff(want, got[i]))
		}
	}
}

func outputOf(answers []string) (output []byte) {
	for i, answer := range answers {
		output = maze.AppendAnswer(output, i+1, answer)
	}
	return output
}

// answersIn returns the answers of an output that has the right headers, and otherwise nil.
func answersIn(output string, mazes int) (answers []string) {
	words := strings.Fields(output)
	for i := 2; i < len(words); i += 3 {
		answers = append(answers, words[i])
	}
	if len(answers) != mazes || !slices.Equal(words, strings.Fields(string(outputOf(answers)))) {
		return nil
	}
	return answers
}

func TestSelfCheckAgreesWithCheckOnTheExamples(t *testing.T) {
	s, whole := newSelfCheck(t), 0
	j, programs := examples(t, standardSuite(t), "right")
	for _, example := range programs {
		output := outputOn(t, j, example, s.joined.Input)
		s.compareFirstFault(example.Name, output)
		if answers := answersIn(output, len(s.joined.Mazes)); answers != nil {
			s.compareGroups(example.Name, answers)
			whole++
		}
	}
	if whole < 30 {
		t.Errorf("only %d examples answered every maze", whole)
	}
}

func TestSelfCheckAgreesWithCheckOnMutations(t *testing.T) {
	s, dice := newSelfCheck(t), rand.New(rand.NewPCG(1, 2))
	right := string(s.joined.Output())
	splice := func(text string, at int, pieces ...string) string {
		return text[:at] + pieces[dice.IntN(len(pieces))] + text[min(len(text), at+dice.IntN(2)):]
	}
	for round := range 150 {
		name, answers := fmt.Sprint("round ", round), answersIn(right, len(s.joined.Mazes))
		for range len(s.groups) {
			i := dice.IntN(len(answers))
			if answers[i] == maze.Impossible || dice.IntN(8) == 0 {
				answers[i] = []string{maze.Impossible, maze.Impossible, "impossible!", "n", "S"}[dice.IntN(5)]
			} else {
				answers[i] = splice(answers[i], dice.IntN(len(answers[i])+1), "n", "s", "w", "e", "N", "S", "W", "E", "ns", "we", "NN", "EE", "x")
			}
		}
		s.compareGroups(name, answers)
		s.compareFirstFault(name, string(outputOf(answers)))
		damaged := splice(right, dice.IntN(len(right)), "", " ", "\v", "\r\n", "\u00a0", "\x00", "0", "#", " Maze ", "é", strings.Repeat("x", 50))
		for _, output := range []string{damaged, right[:dice.IntN(len(right))], right + right[:round%3]} {
			s.compareFirstFault(name, output)
		}
	}
	// Few changes of a letter or two give a legal answer with more pushes, so the examples cover that reason.
	for _, reason := range checker.Reasons() {
		if !s.seen[reason] && reason.Verdict() != checker.CompileError && reason != checker.ExtraPushes {
			t.Errorf("no mutation gave %s", reason)
		}
	}
}
