package export_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/host"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("compiling C++ takes seconds")
	}
}

func compile(t *testing.T, source string) string {
	t.Helper()
	skipIfShort(t)
	judgetest.Need(t, "g++")
	binary := filepath.Join(t.TempDir(), "program.exe")
	if output, err := exec.CommandContext(t.Context(), "g++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", binary, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return binary
}

func execute(t *testing.T, stdin string, args ...string) host.Reply {
	t.Helper()
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), args[0], args[1:]...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return host.Reply{Stdout: stdout.String(), Stderr: stderr.String(), Exit: command.ProcessState.ExitCode()}
}

// someAnswer returns a right answer, or a legal one that is dearer, or a wrong claim.
func someAnswer(r *rand.Rand, m *maze.Maze) string {
	var solver reference.Solver
	sequence, _ := solver.Alternatives(m)
	answer := maze.Impossible
	for moves := range sequence {
		if answer = string(moves); r.IntN(3) == 0 {
			break
		}
	}
	back := map[byte]string{'N': "s", 'S': "n", 'W': "e", 'E': "w"}[answer[len(answer)-1]]
	switch r.IntN(20) {
	case 0:
		return answer + back
	case 1:
		return maze.Impossible
	case 2, 3: // by way of another target
		detour := m.Clone()
		detour.Target = m.At(r.IntN(len(m.Rock)))
		if first, _ := solver.Solve(detour); first.Possible() {
			last := maze.Direction(strings.IndexByte("NSWE", first.Moves[len(first.Moves)-1]))
			detour.Player, detour.Box, detour.Target = detour.Target.Step(last.Opposite()), detour.Target, m.Target
			second, _ := solver.Solve(detour)
			return string(first.Moves + second.Moves)
		}
	}
	return answer
}

func spoil(r *rand.Rand, text string) string {
	pieces := []string{"", "n", "s", "w", "e", "N", "S", "W", "E", " ", "\r\n", "\v", ".", "#", "1", "Maze", "\x00", "\xff", "\u00a0", "\ufeff", "\u0a20", "𝄞"}
	for range r.IntN(3) * r.IntN(2) {
		at := r.IntN(len(text) + 1)
		text = text[:at] + pieces[r.IntN(len(pieces))] + text[min(len(text), at+r.IntN(2)):]
	}
	switch r.IntN(20) {
	case 0:
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case 1:
		text, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	case 2:
		text = "\ufeff" + text
	case 3:
		text += pieces[r.IntN(len(pieces))]
	}
	if r.IntN(15) == 0 {
		return text[:r.IntN(len(text)+1)]
	}
	return text
}

func TestCheckerInCPlusPlusAgreesWithTheOneInGo(t *testing.T) {
	binary := compile(t, filepath.Join(write(t, judgetest.Suite(t, judgetest.OneCase), "files"), "checker.cpp"))
	t.Chdir(t.TempDir())
	r, seen := rand.New(rand.NewPCG(1, 2)), ""
	prefix := regexp.MustCompile("^(ok|wrong answer|wrong output format|FAIL) |\n$")
	for i := range 3000 {
		family := generate.Families()[i%len(generate.Families())]
		sequence, _ := generate.Spec{Family: family, Rows: 6, Cols: 7, Count: 1 + i%2, Seed: uint64(i)}.Mazes()
		c, _ := cases.NewCase("", slices.Collect(sequence)...)
		var output []byte
		for number, solved := range c.Mazes {
			output = maze.AppendAnswer(output, number+1, someAnswer(r, solved.Maze))
		}
		output, jury := []byte(spoil(r, string(output))), c.Output()
		if i%50 == 0 {
			jury = append(jury, "tail"...)
		}
		if err := errors.Join(os.WriteFile("in", c.Input, 0o644), os.WriteFile("out", output, 0o644), os.WriteFile("ans", jury, 0o644)); err != nil {
			t.Fatal(err)
		}
		want := host.Testlib.Check([]string{"in", "out", "ans"}, nil)
		want.Stdout = prefix.ReplaceAllString(want.Stderr, "")
		if got := execute(t, "", binary, "in", "out", "ans"); got != want {
			t.Fatalf("%s%q\nC++: %+v\nGo:  %+v", c.Input, output, got, want)
		}
		seen += want.Stderr
	}
	for _, reason := range append(checker.Reasons(), "ok AC", "FAIL") {
		if reason.Verdict() != checker.CompileError && !strings.Contains(seen, string(reason)) {
			t.Errorf("no output got %s", reason)
		}
	}
}

func TestKattisPrograms(t *testing.T) {
	t.Chdir(write(t, judgetest.Suite(t, judgetest.OneCase), "kattis"))
	validator, check := compile(t, "input_validators/validate.cpp"), compile(t, "output_validators/replay/checker.cpp")
	const valid = "2 2\nSB\nT.\n0 0\n"
	for _, input := range []string{
		valid, "", "0 0\n", valid + "\n", valid[:len(valid)-1], "0" + valid, " " + valid, strings.ToLower(valid), strings.ReplaceAll(valid, "\n", "\r\n"),
		strings.ReplaceAll(valid, ".", "T"), "1 21\nSBT" + strings.Repeat(".", 18) + "\n0 0\n",
	} {
		if _, err := maze.Validate("", strings.NewReader(input)); (execute(t, input, validator).Exit == 42) != (err == nil) {
			t.Errorf("the validators disagree on %q", input)
		}
	}
	solved := execute(t, "1 4\nSB.T\n0 0\n", compile(t, "submissions/accepted/boxjudge_reference.cpp")).Stdout
	if err := os.WriteFile("dear.ans", []byte("Maze #1 EEw"), 0o644); err != nil {
		t.Fatal(err)
	}
	const input, answer = "data/secret/1-line.in", "data/secret/1-line.ans"
	exits := []int{
		execute(t, solved, check, input, answer, ".").Exit, execute(t, solved, check, input, "dear.ans", ".").Exit,
		execute(t, solved, check, answer, answer, ".").Exit, execute(t, solved, check, input).Exit, execute(t, "Maze #1 EEw", check, input, answer, ".").Exit,
	}
	if message, _ := os.ReadFile("teammessage.txt"); !slices.Equal(exits, []int{42, 3, 3, 3, 43}) || string(message) != "WA extra-walks in maze 1\n" {
		t.Errorf("got the exits %v and the message %q", exits, message)
	}
}

func TestFiledReferenceIsRightOnEveryFamily(t *testing.T) {
	binary := compile(t, "assets/solution.cpp")
	for _, family := range generate.Families() {
		for _, spec := range []generate.Spec{{Rows: 7, Cols: 8, Count: 200}, {Rows: 20, Cols: 20, Count: 5}, {Rows: 60, Cols: 50, Count: 2}} {
			spec.Family = family
			mazes, err := spec.Mazes()
			if err != nil {
				t.Fatal(err)
			}
			c, _ := cases.NewCase("", slices.Collect(mazes)...)
			result, err := checker.CheckOutput(c.Optima(), strings.NewReader(execute(t, string(c.Input), binary).Stdout), nil)
			if err != nil || !result.Accepted() {
				t.Errorf("%+v: %v\n%s", spec, err, result.Explain())
			}
		}
	}
}

func TestValidatorOfFilesExitsAsTestlibDoes(t *testing.T) {
	validator := compile(t, filepath.Join(write(t, judgetest.Suite(t, judgetest.OneCase), "files"), "validator.cpp"))
	if good, bad := execute(t, "1 3\nSBT\n0 0\n", validator), execute(t, "1 3\nSBT\n", validator); good.Exit != 0 || bad.Exit != 3 {
		t.Errorf("got %+v and %+v", good, bad)
	}
}
