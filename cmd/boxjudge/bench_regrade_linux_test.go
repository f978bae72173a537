package main

import (
	"fmt"
	"runtime"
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

// Each loop times out once in each group. Its witness is part of the time.
func BenchmarkEndlessLoopsAgainstTheirLimits(b *testing.B) {
	const students = 5
	l := newLab(b, "gcc")
	for i := range students {
		l.write(fmt.Sprintf("class/%d.c", i), "#include <time.h>\nint main(void) { while (clock() < 60 * CLOCKS_PER_SEC); }\n")
	}
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		b.Fatal(err)
	}
	limitsPerCore := float64(students*len(suite.Groups)) * suite.Limits.Time.Seconds() / float64(runtime.GOMAXPROCS(0))
	b.ReportMetric(l.run(l.judge("grade class")...).wall/limitsPerCore, "wall/limits")
}
