package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/explain"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// Each figure is the CPU time of explaining, against all else that grading the class takes with
// an empty cache. Three programs in four are wrong. With one job the two never overlap.
func BenchmarkExplainingAgainstGrading(b *testing.B) {
	l := newLab(b, "g++", "javac", "python3")
	wrong, _ := filepath.Glob(filepath.Join(l.wrongExamples(), "*.cpp"))
	class := []string{example("right/dijkstra.cpp"), example("right/nested_bfs.cpp"), example("right/blocks.cpp"), example("right/relax.c")}
	for i := range 12 {
		class = append(class, wrong[i*len(wrong)/12])
	}
	b.ReportMetric(l.shareOfExplaining(class), "c++")
	b.ReportMetric(l.shareOfExplaining(l.withMistakes("Strings.java",
		".thenComparingInt(s -> s.moves.length())", "",
		"grid.charAt(man) == '#'", "grid.charAt(man) == '#' || grid.charAt(man) == 'T'",
		"return s.moves;", "return s.moves.substring(0, Math.min(500, s.moves.length()));")), "java")
	b.ReportMetric(l.shareOfExplaining(l.withMistakes("tuples.py",
		"walks + 1", "walks",
		"if beyond in cells:", `if beyond in cells and cells[beyond] != "S":`,
		"(pushes + 1, walks, beyond", "(0, walks + 1, beyond")), "python")
}

// withMistakes returns a right example, and a copy of it for each pair of old and new text.
func (l *lab) withMistakes(name string, oldAndNew ...string) []string {
	paths := []string{example("right/" + name)}
	source, err := os.ReadFile(paths[0])
	for pair := range slices.Chunk(oldAndNew, 2) {
		if err != nil || !strings.Contains(string(source), pair[0]) {
			l.Fatalf("%s lacks %s: %v", name, pair[0], err)
		}
		copied := fmt.Sprint(len(paths), name)
		l.write(copied, strings.Replace(string(source), pair[0], pair[1], 1))
		paths = append(paths, filepath.Join(l.dir, copied))
	}
	return paths
}

func (l *lab) shareOfExplaining(paths []string) float64 {
	started, explaining := cpuWithChildren(), time.Duration(0)
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		l.Fatal(err)
	}
	class, err := intake.Read(paths, intake.Options{})
	if err != nil {
		l.Fatal(err)
	}
	defer class.Close()
	j, err := judge.New(l.Context(), suite, judge.Options{
		Jobs: 1, CacheDir: l.TempDir(),
		Diagnose: func(ctx context.Context, runner *judge.Runner, graded *result.Submission) result.Diagnosis {
			before := cpuWithChildren()
			diagnosis := explain.Rejections(suite)(ctx, runner, graded)
			runner.Close() // its programs are counted once their box has ended
			explaining += cpuWithChildren() - before
			return diagnosis
		},
	})
	if err != nil {
		l.Fatal(err)
	}
	witnesses := 0
	for result := range j.Grade(l.Context(), class.Submissions) {
		if result.Diagnosis.Witness != nil {
			witnesses++
		}
	}
	if j.Close(); witnesses*4 != len(paths)*3 {
		l.Fatalf("%d of %d programs have a witness", witnesses, len(paths))
	}
	return explaining.Seconds() / (cpuWithChildren() - started - explaining).Seconds()
}

func cpuWithChildren() (cpu time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		_ = syscall.Getrusage(who, &usage) // it fails only for a bad argument
		cpu += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return cpu
}
