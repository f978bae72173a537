package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/boxjudge/cases"
)

// These benchmarks time whole processes of the real binary, and report ratios
// within one run. "make bench" runs each once; docs/performance.md explains them.

// lab is a folder with a built boxjudge.
type lab struct {
	*testing.B
	dir, boxjudge string
	env           []string
}

func newLab(b *testing.B, tools ...string) *lab {
	b.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			b.Skipf("%s is not installed", tool)
		}
	}
	l := &lab{B: b, dir: b.TempDir(), env: append(append(os.Environ(), toolEnv(b)...), "CGO_ENABLED=0")}
	l.boxjudge = filepath.Join(l.dir, "boxjudge")
	l.run("make", "-C", repositoryRoot(), "build", "BIN="+l.boxjudge)
	b.ReportMetric(0, "ns/op")
	return l
}

func (l *lab) write(name, content string) {
	path := filepath.Join(l.dir, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o755)); err != nil {
		l.Fatal(err)
	}
}

type cost struct{ cpu, wall, mib float64 }

// run takes "<file" and ">file" as a shell does. A rejection is no failure here.
func (l *lab) run(args ...string) cost {
	command := l.command(args)
	started := time.Now()
	err := command.Run()
	wall := time.Since(started)
	if command.ProcessState == nil || command.ProcessState.ExitCode() > int(exitRejected) {
		l.Fatal(args, err)
	}
	usage := command.ProcessState.SysUsage().(*syscall.Rusage)
	return cost{time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds(), wall.Seconds(), float64(usage.Maxrss) / 1024}
}

func (l *lab) command(args []string) *exec.Cmd {
	command := exec.CommandContext(l.Context(), args[0])
	command.Dir, command.Env, command.Stderr = l.dir, l.env, os.Stderr
	for _, arg := range args[1:] {
		if arg[0] != '<' && arg[0] != '>' {
			command.Args = append(command.Args, arg)
			continue
		}
		file, err := os.OpenFile(filepath.Join(l.dir, arg[1:]), os.O_RDWR|os.O_CREATE, 0o644)
		if err != nil {
			l.Fatal(err)
		}
		l.Cleanup(func() { _ = file.Close() })
		if arg[0] == '<' {
			command.Stdin = file
		} else {
			command.Stdout = file
		}
	}
	return command
}

// least runs commands in turn, several times, and returns the least costs of each.
func (l *lab) least(times int, commands ...[]string) []cost {
	costs := make([]cost, len(commands))
	for round := range times {
		for i, args := range commands {
			if c := l.run(args...); round == 0 {
				costs[i] = c
			} else {
				costs[i] = cost{min(c.cpu, costs[i].cpu), min(c.wall, costs[i].wall), min(c.mib, costs[i].mib)}
			}
		}
	}
	return costs
}

func (l *lab) judge(args string) []string {
	return append([]string{l.boxjudge}, strings.Fields(args)...)
}

func example(name string) string {
	return filepath.Join(repositoryRoot(), "cases/testdata/solutions", name)
}

// wrongExamples returns a new folder with all wrong examples, most of which the proof's suite makes as changed copies.
func (l *lab) wrongExamples() string {
	dir := l.TempDir()
	proof, err := cases.Load(example("suite.yaml"), 0)
	if err == nil {
		err = os.CopyFS(dir, os.DirFS(example("wrong")))
	}
	if err == nil {
		_, err = proof.SaveCopies(dir)
	}
	if err != nil {
		l.Fatal(err)
	}
	return dir
}

func BenchmarkSolveAgainstBaseline(b *testing.B) {
	l := newLab(b, "g++")
	baseline := cmp.Or(os.Getenv("BASELINE"), example("right/nested_bfs.cpp"))
	if filepath.Ext(baseline) == ".cpp" {
		l.run("g++", "-O2", "-o", "baseline", baseline)
		baseline = "./baseline"
	}
	l.run(l.judge("gen --count 2000 --seed 1 >mazes")...)
	slow := l.least(3, []string{baseline, "<mazes", ">baseline.out"})[0]
	fast := l.least(40, l.judge("solve mazes >answers"), l.judge("check mazes answers"))
	b.ReportMetric(slow.cpu/fast[0].cpu, "baseline/solve")
	b.ReportMetric(fast[1].cpu/fast[0].cpu, "check/solve")
	b.ReportMetric(fast[0].cpu*1e6/2000, "µs/maze")
}

func BenchmarkLargeMazes(b *testing.B) {
	l := newLab(b)
	for _, family := range []string{"rooms", "random", "corridors"} {
		const seeds = 10
		var worst cost
		var total float64
		for seed := range seeds {
			l.run(l.judge(fmt.Sprintf("gen --family %s --rows 1000 --cols 1000 --seed %d >large", family, seed))...)
			c := l.least(2, l.judge("solve large"))[0]
			worst, total = cost{cpu: max(worst.cpu, c.cpu), mib: max(worst.mib, c.mib)}, total+c.cpu
		}
		l.run(l.judge(fmt.Sprintf("gen --family %s --rows 100 --cols 100 --count %d >small", family, 100*seeds))...)
		b.ReportMetric(total/l.least(3, l.judge("solve small"))[0].cpu, family+"-growth")
		b.ReportMetric(worst.cpu, family+"-worst-s")
		b.ReportMetric(worst.mib, family+"-worst-MiB")
	}
}

func BenchmarkCheck(b *testing.B) {
	l := newLab(b)
	l.write("empty.go", "package main\nfunc main() {}")
	l.run("go", "build", "-o", "empty", "empty.go")
	sample := filepath.Join(repositoryRoot(), "cases/standard/sample.in")
	l.run(l.boxjudge, "solve", sample, ">answers")
	start := l.least(300, []string{"./empty"}, []string{l.boxjudge, "check", sample, "answers"})
	b.ReportMetric(start[1].cpu/start[0].cpu, "check/empty-cpu")
	b.ReportMetric(start[1].wall/start[0].wall, "check/empty-wall")

	l.write("maze", ".SBT")
	l.run("sh", "-c", `echo 'Maze #1'; yes wewewewewewewewe | tr -d '\n' | head -c 100000000`, ">huge")
	huge := l.run(l.judge("check maze huge")...)
	b.ReportMetric(huge.mib, "100MB-output-MiB")
	b.ReportMetric(huge.cpu, "100MB-output-s")
}

const trivial = "#include <stdio.h>\nint main(void) { puts(\"Maze #1 E\"); }\n"

func BenchmarkCaseAgainstBubblewrap(b *testing.B) {
	const count = 300
	l := newLab(b, "gcc", "bwrap")
	l.write("a.c", trivial)
	l.run("gcc", "-O2", "-o", "a", "a.c")
	l.write("suite.yaml", "cases:\n"+strings.Repeat("- maze: SBT\n", count))
	wrapped, judged := math.Inf(1), map[string]float64{"namespaces": math.Inf(1), "landlock": math.Inf(1)}
	for range 3 {
		var total float64
		for range count {
			total += l.run(strings.Fields("bwrap --unshare-all --die-with-parent --ro-bind /usr /usr --symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev --ro-bind a /a /a")...).wall
		}
		wrapped = min(wrapped, total)
		for tier := range judged {
			judged[tier] = min(judged[tier], l.run(l.judge("grade a --jobs 1 --suite suite.yaml --isolation "+tier)...).wall)
		}
	}
	for tier, wall := range judged {
		b.ReportMetric(wall/wrapped, tier+"/bwrap")
		b.ReportMetric(wall*1000/count, tier+"-ms/case")
	}
}

func BenchmarkClassAgainstSerialLoop(b *testing.B) {
	l := newLab(b, "g++")
	source, err := os.ReadFile(example("right/nested_bfs.cpp"))
	if err != nil {
		b.Fatal(err)
	}
	for i := range 20 {
		l.write(fmt.Sprintf("class/%d.cpp", i), fmt.Sprintf("%s%sint student = %d;\n", strings.Repeat("#include <bits/stdc++.h>\n", i%2), source, i))
	}
	l.run(l.judge("export --format files data")...)
	serial := l.run("sh", "-c", `for source in class/*; do g++ -O2 -o a $source; for input in data/*.in; do ./a < $input; done; done`).wall
	b.ReportMetric(l.run(l.judge("grade class")...).wall/serial, "cold/serial")
	b.ReportMetric(l.run(l.judge("grade class")...).wall/serial, "regrade/serial")
}

// The judge's peak is read from /proc, because its rusage includes that of the compilers.
func BenchmarkMemoryOfALargeClass(b *testing.B) {
	l := newLab(b, "g++")
	wrong := l.wrongExamples()
	for i := range 500 {
		source, err := os.ReadFile([]string{wrong + "/fewest_moves.cpp", wrong + "/all_lower_case.cpp", wrong + "/first_arrival.cpp", example("right/nested_bfs.cpp")}[i%4])
		if err != nil {
			b.Fatal(err)
		}
		l.write(fmt.Sprintf("class/%d.cpp", i), string(source))
	}
	command := l.command(l.judge("grade class --report r.json --report r.html --report r.xml --report r.csv --report r.md"))
	command.Stdout = io.Discard
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	peak, highWater := 0, regexp.MustCompile(`VmHWM:\s*(\d+)`)
	for status := []byte("VmHWM: 0"); bytes.Contains(status, []byte("VmHWM")); time.Sleep(5 * time.Millisecond) {
		peak, _ = strconv.Atoi(string(highWater.FindSubmatch(status)[1]))
		status, _ = os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
	}
	if _ = command.Wait(); command.ProcessState.ExitCode() != int(exitRejected) {
		b.Fatal(command.ProcessState)
	}
	b.ReportMetric(float64(peak)/1024, "judge-MiB")
}
