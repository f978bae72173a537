package host_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/checker/host"
)

func ExampleProtocol_Check() {
	reply := host.Testlib.Check([]string{"too", "few"}, nil)
	fmt.Print(reply.Exit, " ", reply.Stderr)
	// Output: 3 FAIL expected INPUT OUTPUT ANSWER [REPORT [-appes]]
}

func files() map[string]string {
	return map[string]string{
		"in": "3 3\nS..\n.B.\n..T\n0 0\n", "broken": "3 3\nS..\n",
		"ans": "Maze #1\neSwsE\n", "other": "Maze #1\r\nsEneS", "long": "Maze #1\neweSwsE\n", "junk": "\x00",
	}
}

func TestProtocols(t *testing.T) {
	const wrong, juryWrong = "WA extra-walks in maze 1\n", "the jury's answer is wrong: WA extra-walks in maze 1\n"
	for _, row := range []struct {
		protocol    host.Protocol
		args, stdin string
		want        host.Reply
		file, holds string
	}{
		{host.Testlib, "in other ans", "", host.Reply{Stderr: "ok AC\n"}, "", ""},
		{host.Testlib, "--testset t in long --group 1 ans report", "", host.Reply{Stderr: "wrong answer " + wrong, Exit: 1}, "report", wrong},
		{host.Testlib, "in junk ans report -appes", "", host.Reply{Stderr: "wrong output format PE bad-header in maze 1\n", Exit: 2}, "report", `outcome="presentation-error">PE`},
		{host.Testlib, "in absent ans", "", host.Reply{Stderr: "wrong output format PE: there is no output file\n", Exit: 2}, "", ""},
		{host.Testlib, "in junk long", "", host.Reply{Stderr: "FAIL " + juryWrong, Exit: 3}, "", ""},
		{host.Kattis, "in ans .", "other", host.Reply{Exit: 42}, "teammessage.txt", "AC\n"},
		{host.Kattis, "in ans ./ case_sensitive", "long", host.Reply{Exit: 43}, "teammessage.txt", wrong},
		{host.Kattis, "in ans .", "long", host.Reply{Exit: 43}, "judgemessage.txt", "expected  2 pushes and 3 walks"},
		{host.Kattis, "in long .", "ans", host.Reply{Stderr: "FAIL " + juryWrong, Exit: 3}, "judgeerror.txt", juryWrong},
		{host.CMS, "in ans other", "", host.Reply{Stdout: "1.0\n", Stderr: "translate:success\n"}, "", ""},
		{host.CMS, "in ans long", "", host.Reply{Stdout: "0.0\n", Stderr: wrong}, "", ""},
		{host.CMS, "in long ans", "", host.Reply{Stderr: "FAIL " + juryWrong, Exit: 3}, "", ""},
	} {
		enterFolder(t)
		got := row.protocol.Check(strings.Fields(row.args), strings.NewReader(files()[row.stdin]))
		if text, _ := os.ReadFile(row.file); !cmp.Equal(row.want, got) || !strings.Contains(string(text), row.holds) {
			t.Errorf("%s %s: got %+v, and %s holds %q", row.protocol, row.args, got, row.file, text)
		}
	}
}

func enterFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files() {
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFaultsOfTheHostAreNeverVerdicts(t *testing.T) {
	enterFolder(t)
	for protocol, calls := range map[host.Protocol][]string{
		host.Testlib: {"", "--help", "in ans", "broken ans ans", "broken absent ans", "in ans absent", "in ans ans report extra", "in --forgive ans", "in ans ans absent/report"},
		host.Kattis:  {"", "in ans", "broken ans .", "in ans absent/"},
		host.CMS:     {"", "in ans", "broken ans ans", "in ans absent"},
		"unknown":    {"in ans ans"},
	} {
		for _, args := range calls {
			got := protocol.Check(strings.Fields(args), strings.NewReader(files()["ans"]))
			if got.Exit != 3 || got.Stdout != "" || !strings.HasPrefix(got.Stderr, "FAIL ") {
				t.Errorf("%s %s: got %+v", protocol, args, got)
			}
		}
	}
}
