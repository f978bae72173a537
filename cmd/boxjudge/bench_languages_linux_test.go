package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// The class is every example solution, right and wrong, in eight languages.
func BenchmarkClassInAllLanguages(b *testing.B) {
	l := newLab(b, "gcc", "g++", "go", "javac", "python3", "rustc", "node", "fpc")
	for _, folder := range []string{example("right"), l.wrongExamples()} {
		if err := os.CopyFS(filepath.Join(l.dir, "class"), os.DirFS(folder)); err != nil {
			b.Fatal(err)
		}
	}
	l.write("build.yaml", "cases: [{maze: SBT}]")
	builds := l.run(l.judge("grade class --suite build.yaml")...)
	regrade := l.command(l.judge("grade class --seed 0"))
	if _ = regrade.Run(); regrade.ProcessState.ExitCode() != int(exitRejected) {
		b.Fatal(regrade.ProcessState)
	}
	kernel, user := regrade.ProcessState.SystemTime().Seconds(), regrade.ProcessState.UserTime().Seconds()
	b.ReportMetric(builds.cpu, "builds-s")
	b.ReportMetric(kernel+user, "regrade-s")
	b.ReportMetric(kernel/(kernel+user), "kernel/regrade")
}

// Each figure is a solution's CPU time on every eighth case, against that with some options taken out of the language's commands.
func BenchmarkRuntimeOptions(b *testing.B) {
	l := newLab(b, "javac", "node")
	l.run(l.judge("export --seed 0 --format files data")...)
	inputs, _ := filepath.Glob(filepath.Join(l.dir, "data/*.in"))
	someCases := "cases:\n"
	for i := 0; i < len(inputs); i += 8 {
		someCases += fmt.Sprintf("- file: %q\n", inputs[i])
	}
	const inline, thresholds = "-XDstringConcat=inline", "-XX:CompileThresholdScaling=10"
	const archive, inPlace = "{class_archive}", "-XX:ArchiveRelocationMode=0"
	l.compareOptions(someCases, cases.Java, "Strings.java", map[string][]string{
		"inline": {inline}, "thresholds": {thresholds}, "archive": {archive}, "in-place": {inPlace}, "all": {inline, thresholds, archive, inPlace},
	})
	l.compareOptions(someCases, cases.JavaScript, "sorted_pushes.js", map[string][]string{"all": {"--single-threaded", "--v8-pool-size=1"}})
}

// compareOptions grades with each set of options taken out in turn, and takes the least time of each case.
func (l *lab) compareOptions(suite string, name cases.LanguageName, solution string, sets map[string][]string) {
	const none, rounds = "none", 3
	sets[none] = nil
	least := map[string][]result.Millis{}
	for range rounds {
		for set, options := range sets {
			l.write("suite.yaml", suite+l.languageWithout(name, options))
			l.run(append(l.judge("grade --jobs 1 --suite suite.yaml --report times.json"), example("right/"+solution))...)
			grading, err := readReport(filepath.Join(l.dir, "times.json"), result.ReadClass)
			if err != nil || grading.Submissions[0].Verdict != checker.Accepted {
				l.Fatalf("%s is not accepted without %v (%v)", solution, options, err)
			}
			for i, c := range grading.Submissions[0].Cases {
				if i == len(least[set]) {
					least[set] = append(least[set], c.CPU)
				}
				least[set][i] = min(least[set][i], c.CPU)
			}
		}
	}
	total := func(set string) (sum float64) {
		for _, cpu := range least[set] {
			sum += float64(cpu)
		}
		return sum
	}
	delete(sets, none)
	for set := range sets {
		l.ReportMetric(total(none)/total(set), fmt.Sprintf("%s-%s", name, set))
	}
}

// languageWithout returns the lines of a suite that take options out of a language's commands.
func (l *lab) languageWithout(name cases.LanguageName, options []string) string {
	table := judge.Languages(&cases.Suite{})
	row := table[slices.IndexFunc(table, func(row *judge.Language) bool { return row.Name == name })]
	without := func(command []string) []byte {
		text, _ := json.Marshal(slices.DeleteFunc(slices.Clone(command), func(word string) bool { return slices.Contains(options, word) }))
		return text
	}
	if slices.ContainsFunc(options, func(option string) bool { return !slices.Contains(slices.Concat(row.Compile, row.Run), option) }) {
		l.Fatalf("the commands of %s lack one of %s", name, strings.Join(options, " "))
	}
	return fmt.Sprintf("languages: {%s: {compile: %s, run: %s}}\n", name, without(row.Compile), without(row.Run))
}
