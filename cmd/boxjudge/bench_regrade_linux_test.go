package main

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"example.com/boxjudge/cases"
)

func BenchmarkReuseAgainstRegrade(b *testing.B) {
	l := newLab(b, "g++", "javac", "python3", "rustc", "node", "fpc")
	class := []string{l.boxjudge, "grade", example("right"), l.wrongExamples()}
	l.run(append(class, "--report", "first.json")...)
	regrade := l.run(append(class, "--report", "class.json", "--report", "class.html", "--feedback", "pages")...)
	reuse := l.run(append(class, "--reuse", "first.json", "--report", "class.json", "--report", "class.html", "--feedback", "pages")...)
	b.ReportMetric(reuse.cpu/regrade.cpu, "reuse/regrade-cpu")
	b.ReportMetric(reuse.wall/regrade.wall, "reuse/regrade-wall")
}

func BenchmarkRegradeAgainstBarePrograms(b *testing.B) {
	l := newLab(b, "g++")
	for i, name := range slices.Repeat([]string{"nested_bfs", "dijkstra", "blocks", "requeue"}, 2) {
		source, err := os.ReadFile(example("right/" + name + ".cpp"))
		if err != nil {
			b.Fatal(err)
		}
		l.write(fmt.Sprintf("class/%d.cpp", i), fmt.Sprintf("%sint student = %d;\n", source, i))
		l.run("g++", "-O2", "-o", fmt.Sprint("bare", i), fmt.Sprintf("class/%d.cpp", i))
	}
	l.run(l.judge("export --seed 0 --format files data")...)
	costs := l.least(6, l.judge("grade class --seed 0"), []string{"sh", "-c", `for program in bare*; do for input in data/*.in; do ./$program < $input; done; done`})
	b.ReportMetric(costs[0].cpu/costs[1].cpu, "regrade/bare")
}

// The costs are in the suite's limits on CPU time or, for the sleeper, on wall time. They include the diagnosis.
func BenchmarkEndlessProgramsAgainstTheirLimits(b *testing.B) {
	const mostLimits = 6
	l, limits := newLab(b, "gcc"), cases.DefaultLimits()
	for name, body := range map[string]string{
		"spins":     "while (clock() < 60 * CLOCKS_PER_SEC);",
		"sleeps":    "sleep(60);",
		"prints":    `for (int i = 0; i < 50000000; i++) printf("Maze #%d\n", i);`,
		"allocates": "for (int i = 0; i < 30000000; i++) *(volatile char *)malloc(1) = 1;",
	} {
		l.write(name+".c", "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\nint main(void) { "+body+" }\n")
		spent := l.run(l.judge("grade " + name + ".c")...)
		share := spent.cpu / limits.Time.Seconds()
		if name == "sleeps" {
			share = spent.wall / limits.WallTime(1).Seconds()
		}
		if b.ReportMetric(share, name+"/limit"); share > mostLimits {
			b.Errorf("a program that %s without end costs %.1f limits", name, share)
		}
	}
}
