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
	"example.com/boxjudge/judge/language"
)

// The class is every example solution: nine right ones in eight languages, and the wrong ones.
func BenchmarkClassInAllLanguages(b *testing.B) {
	l := newLab(b, "gcc", "g++", "go", "javac", "python3", "rustc", "node", "fpc")
	for _, folder := range []string{"right", "wrong"} {
		if err := os.CopyFS(filepath.Join(l.dir, "class"), os.DirFS(example(folder))); err != nil {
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

// Each figure is the CPU time of a regrade, against that with some options taken out of the language's commands.
func BenchmarkRuntimeOptions(b *testing.B) {
	l := newLab(b, "javac", "node")
	l.run(l.judge("export --seed 0 --format files data")...)
	inputs, _ := filepath.Glob(filepath.Join(l.dir, "data/*.in"))
	someCases := "cases:\n"
	for i := 0; i < len(inputs); i += 8 {
		someCases += fmt.Sprintf("- file: %q\n", inputs[i])
	}
	l.write("with.yaml", someCases)
	const inline, thresholds = "-XDstringConcat=inline", "-XX:CompileThresholdScaling=10"
	const archive, inPlace = "{class_archive}", "-XX:ArchiveRelocationMode=0"
	for _, step := range []struct {
		name, solution string
		language       cases.LanguageName
		options        []string
	}{
		{"java-inline", "Strings.java", cases.Java, []string{inline}},
		{"java-thresholds", "Strings.java", cases.Java, []string{thresholds}},
		{"java-archive", "Strings.java", cases.Java, []string{archive}},
		{"java-archive-in-place", "Strings.java", cases.Java, []string{inPlace}},
		{"java-all", "Strings.java", cases.Java, []string{inline, thresholds, archive, inPlace}},
		{"node-threads", "sorted_pushes.js", cases.JavaScript, []string{"--single-threaded", "--v8-pool-size=1"}},
	} {
		l.write("without.yaml", someCases+l.languageWithout(step.language, step.options))
		grade := func(suite string) []string {
			return append(l.judge("grade --suite "+suite), example("right/"+step.solution))
		}
		costs := l.least(3, grade("with.yaml"), grade("without.yaml"))
		b.ReportMetric(costs[0].cpu/costs[1].cpu, step.name)
	}
}

// languageWithout returns the lines of a suite that take options out of a language's commands.
func (l *lab) languageWithout(name cases.LanguageName, options []string) string {
	table := language.Table(nil)
	row := table[slices.IndexFunc(table, func(row *language.Language) bool { return row.Name == name })]
	without := func(command []string) []byte {
		text, _ := json.Marshal(slices.DeleteFunc(slices.Clone(command), func(word string) bool { return slices.Contains(options, word) }))
		return text
	}
	if slices.ContainsFunc(options, func(option string) bool { return !slices.Contains(slices.Concat(row.Compile, row.Run), option) }) {
		l.Fatalf("the commands of %s lack one of %s", name, strings.Join(options, " "))
	}
	return fmt.Sprintf("languages: {%s: {compile: %s, run: %s}}\n", name, without(row.Compile), without(row.Run))
}
