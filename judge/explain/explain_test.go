package explain

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/mistake"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference/maze"
)

var mistakePairs = flag.Int("pairs", 40, "how many programs with two mistakes to try")

// firstFailure stands in for grading.
func firstFailure(t *testing.T, p Program, inputs [][]*maze.Maze) *result.Case {
	t.Helper()
	for _, input := range inputs {
		c, _ := cases.NewCase("graded", input...)
		if trial := p.Try(t.Context(), &c, judge.Conditions{}); !trial.Accepted() {
			return &trial.Case
		}
	}
	t.Fatal("the mutant is right")
	return nil
}

func gradedInputs(seed uint64) [][]*maze.Maze {
	fresh := newSupply(seed)
	return slices.Concat(fresh.everyFamily(7, 8, false), fresh.everyFamily(maze.ContestSize, 2, true), probeInputs(), freshInputs())
}

func diagnose(t *testing.T, p *mutant, inputs [][]*maze.Maze, hidden bool) result.Diagnosis {
	t.Helper()
	failure := firstFailure(t, p, inputs)
	known := history{open: failure, size: maze.ContestSize, timesOut: failure.Verdict == checker.TimeLimitExceeded}
	if hidden {
		known.open, known.hidden = nil, failure
	}
	diagnosis := investigate(t.Context(), p, known, gradingRuns)
	if p.timeLimits > mostTimeLimits {
		t.Errorf("time-outs took %v time limits", p.timeLimits)
	}
	w := diagnosis.Witness
	if w == nil {
		t.Fatal("there is no witness")
	}
	c, _ := cases.NewCase("witness", witnessed(w)...)
	if _, err := maze.Validate("witness", strings.NewReader(w.Input)); err != nil || p.Try(t.Context(), &c, judge.Conditions{}).Outcome != w.Outcome || w.Accepted() {
		t.Errorf("the witness does not get %v, or: %v\n%s", w.Outcome, err, w.Input)
	}
	return diagnosis
}

func witnessed(w *result.Witness) []*maze.Maze {
	mazes, _ := maze.Parse("witness", w.Input)
	return mazes
}

func mistakeOf(d result.Diagnosis) string {
	if d.Mistake == nil {
		return ""
	}
	return d.Mistake.Name
}

func names(findings []result.Cause) (causes []cases.Cause) {
	for _, f := range findings {
		causes = append(causes, f.Name)
	}
	return causes
}

func TestOneMistakeGetsItsCauseAndNoOther(t *testing.T) {
	all, inputs := allMistakes(), gradedInputs(1)
	for i, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) {
			m, dice := all[name], rand.New(rand.NewPCG(1, uint64(i)))
			for _, hidden := range []bool{false, true} {
				if (m.large || hidden) && testing.Short() {
					t.Skip("large mazes and the search for fresh ones take long")
				}
				p := newMutant(dice, m)
				got := diagnose(t, p, inputs, hidden)
				if diff := cmp.Diff(string(m.cause), strings.Trim(fmt.Sprint(names(got.Causes)), "[]")); diff != "" {
					t.Errorf("way %v, causes (-want +got):\n%s", p.way, diff)
				}
				if named := mistakeOf(got); named != string(p.name()) || (got.NextStep == nil) != got.HasCause() {
					t.Errorf("way %v, got:\n%s", p.way, got.Text())
				}
				if w := got.Witness; w.Hidden || !m.large && cells(witnessed(w)) > smallWitness || w.Maze != len(witnessed(w)) && w.Reason != checker.BadAnswer {
					t.Errorf("the witness is hidden (%v), large, or blames maze %d:\n%s", w.Hidden, w.Maze, w.Input)
				}
			}
		})
	}
}

func TestTwoMistakesGetNoFalseCause(t *testing.T) {
	pairs := *mistakePairs
	if testing.Short() {
		pairs = 8
	}
	all, inputs, dice := allMistakes(), gradedInputs(2), rand.New(rand.NewPCG(2, 0))
	sorted := slices.Sorted(maps.Keys(all))
	wanted, found := 0, 0
	for done := 0; done < pairs; {
		first, second := sorted[dice.IntN(len(sorted))], sorted[dice.IntN(len(sorted))]
		a, b := all[first], all[second]
		if a.kind == b.kind && a.kind != "" || a.cause == b.cause {
			continue
		}
		p := newMutant(dice, a, b)
		if p.search != nil && p.name().Check() != nil {
			continue
		}
		done++
		diagnosis := diagnose(t, p, inputs, dice.IntN(2) == 0)
		if d := diagnosis.Mistake; d != nil && slices.ContainsFunc(mistake.Name(d.Name).Parts(), func(n mistake.Name) bool { return !slices.Contains(p.search, n) }) {
			t.Errorf("%s and %s, way %v: %v", first, second, p.way, d.Name)
		}
		got := names(diagnosis.Causes)
		if slices.ContainsFunc(got, func(c cases.Cause) bool { return c != a.cause && c != b.cause }) {
			t.Errorf("%s and %s, way %v: %v", first, second, p.way, got)
		}
		if a.cause != "" && b.cause != "" && a.kind != garbled && b.kind != garbled {
			if wanted, found = wanted+2, found+len(got); len(got) < 2 {
				t.Logf("%s and %s: only %v", first, second, got)
			}
		}
	}
	if t.Logf("%d of %d causes were named", found, wanted); found*4 < wanted*3 {
		t.Error("that is under three in four")
	}
}

func TestWrongFormHidesNoMistake(t *testing.T) {
	all := allMistakes()
	for _, form := range []string{"wrong header", "debug line", "lower case", "exit code"} {
		got := diagnose(t, newMutant(rand.New(rand.NewPCG(4, 0)), all["first-arrival"], all[form]), probeInputs(), false)
		var advised []string
		for _, finding := range got.Findings() {
			if finding.Advice != "" {
				advised = append(advised, finding.Name)
			}
		}
		if diff := cmp.Diff([]string{"first-arrival", string(all[form].cause)}, advised); diff != "" {
			t.Errorf("%s: %s", form, diff)
		}
		if got.Witness.Misstep == nil || cells(witnessed(got.Witness)) > smallWitness {
			t.Errorf("%s: want a misstep on a small maze, got\n%s", form, got.Text())
		}
	}
}

func TestMisstepIsMarkedOnTheWitness(t *testing.T) {
	w := diagnose(t, &mutant{search: []mistake.Name{"target-blocks-player"}}, probeInputs(), false).Witness
	if target := witnessed(w)[0].Target; w.Misstep == nil || w.Misstep.Row != target.Row+1 || w.Misstep.Col != target.Col+1 {
		t.Errorf("got %+v on\n%s", w.Misstep, w.Input)
	}
}

func TestHintThatDisagreesWithACauseIsNotShown(t *testing.T) {
	failure := &result.Failure{Hint: "a walk is written in lower case: e", Illegal: 1}
	for _, row := range []struct {
		cause cases.Cause
		want  string
	}{{cases.LetterCase, "WA\n  hint " + failure.Hint + "\n  answer"}, {cases.MovesMissing, "WA\n  answer"}} {
		message := "WA\n  hint " + failure.Hint + "\n  answer"
		dropDisagreeingHint(&result.Diagnosis{Causes: []result.Cause{{Name: row.cause}}}, failure, &message)
		if message != row.want || strings.Contains(message, "hint") != (failure.Hint != "") {
			t.Errorf("%s: got %q and %q", row.cause, message, failure.Hint)
		}
	}
}

// Some of its answers would work if the player could walk through the box, and others hit rock.
func TestAFewAnswersThatFitConfirmNoCause(t *testing.T) {
	p := &mutant{}
	printsMoves(func(moves string) string {
		firstPush := strings.IndexAny(moves, "NSWE")
		return backwards(moves[:firstPush]) + moves[firstPush:]
	})(p)
	if got := diagnose(t, p, probeInputs(), false).Causes; len(got) > 0 {
		t.Error(got)
	}
}

func TestOneAnswerInTheWrongCaseConfirmsNoCause(t *testing.T) {
	p, odd, isOdd := &mutant{}, probes().basics[5], false
	sees(func(m, _ *maze.Maze) { isOdd = m.Equal(odd) })(p)
	printsMoves(func(moves string) string { return []string{moves, strings.ToLower(moves)}[oneIf(isOdd)] })(p)
	if got := diagnose(t, p, probeInputs(), false).Causes; len(got) > 0 {
		t.Error(got)
	}
}

// An empty answer is PE only where a further header follows, so the witness goes on past the maze that fails.
func TestLeftoverStateThatEmptiesAnAnswer(t *testing.T) {
	p, first, second, isSpoilt := &mutant{}, parse("S.B.T"), parse("T.B.S"), false
	sees(func(m, before *maze.Maze) { isSpoilt = before != nil && before.Equal(first) && m.Equal(second) })(p)
	printsMoves(func(moves string) string { return []string{moves, ""}[oneIf(isSpoilt)] })(p)
	got := diagnose(t, p, [][]*maze.Maze{{first, second, trivial()}}, false)
	if diff := cmp.Diff([]cases.Cause{cases.LeftoverState}, names(got.Causes)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatAStudentSeesOwesNothingToTheHiddenCase(t *testing.T) {
	if testing.Short() {
		t.Skip("the search for fresh mazes takes long")
	}
	all := allMistakes()
	for _, name := range []string{"first-arrival", "rock stays", "crash at full size", "loop if impossible", "500 moves"} {
		var seen []string
		for seed := range uint64(2) {
			p := newMutant(rand.New(rand.NewPCG(3, 0)), all[name])
			seen = append(seen, new(diagnose(t, p, gradedInputs(10+seed), true)).Text())
		}
		if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestWitnessFromAHiddenCaseSaysSo(t *testing.T) {
	p, secret := &mutant{}, parse("S#.#./.B..T/#.#.#")
	stopsOn(checker.RuntimeError, func(m *maze.Maze, _ string) bool { return m.Equal(secret) })(p)
	got := diagnose(t, p, [][]*maze.Maze{{trivial(), room(4), secret, room(5)}}, true)
	if w := got.Witness; !w.Hidden || w.Input != string(maze.Format(secret)) || len(got.Causes) > 0 {
		t.Errorf("hidden: %v%s", w.Hidden, got.Text())
	}
}

func TestNoMazeIsLargerThanTheSuiteAllows(t *testing.T) {
	const size = 7
	p := &mutant{search: []mistake.Name{"first-arrival"}}
	stopsOn(checker.RuntimeError, func(m *maze.Maze, _ string) bool { return longerSide(m) > size })(p)
	known := history{hidden: firstFailure(t, p, newSupply(4).everyFamily(size, 8, true)), size: size}
	got := investigate(t.Context(), p, known, gradingRuns)
	if got.Witness.Reason != checker.ExtraWalks || !slices.Equal(names(got.Causes), []cases.Cause{cases.WalksNotFewest}) {
		t.Error(got.Text())
	}
}

func TestProgramThatFailsByChanceGetsNoOtherCause(t *testing.T) {
	dice, unsteady := rand.New(rand.NewPCG(5, 0)), 0
	for _, oneIn := range []int{2, 2, 3, 3, 5, 10, 10, 30, 30, 100} {
		p := &mutant{}
		prints("Maze #%d\n%s\n", func(a string) string { return []string{a, maze.Impossible}[oneIf(dice.IntN(oneIn) == 0)] })(p)
		got := names(investigate(t.Context(), p, history{open: firstFailure(t, p, slices.Repeat(probeInputs(), 20)), size: maze.ContestSize}, gradingRuns).Causes)
		if unsteady += len(got); len(got) > 0 && got[0] != cases.Unsteady {
			t.Errorf("wrong on one maze in %d: %v", oneIn, got)
		}
	}
	if unsteady == 0 {
		t.Error("none was called unsteady")
	}
}
