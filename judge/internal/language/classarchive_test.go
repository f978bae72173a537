package language_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
)

func TestJavaFindsScannerInItsArchive(t *testing.T) {
	slow(t)
	judgetest.Need(t, "javac")
	const source = `class A { public static void main(String[] a) { System.out.printf("%d", new java.util.Scanner(System.in).nextInt()); } }`
	b := newBuilder(t, sandbox.Auto, language.Config{Cache: sharedCache()})
	program, err := b.Build(t.Context(), &language.Source{Language: row(cases.Java, cases.Language{}), Files: []language.File{{Path: "A.java", Content: []byte(source)}}})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	box, err := program.OpenBox()
	if err != nil {
		t.Fatal(err)
	}
	defer box.Close()
	command := program.Command(cases.DefaultLimits())
	command.Limits, command.Stdin = language.DefaultCompilerLimits(), []byte("1")
	command.Args = slices.Insert(command.Args, slices.Index(command.Args, "-cp"), "-Xlog:class+load")
	var log []byte
	command.ReadStdout = func(r io.Reader) { log, _ = io.ReadAll(r) }
	if usage, err := box.Run(t.Context(), command); err != nil || !usage.Succeeded() {
		t.Fatalf("%+v, %v", usage, err)
	}
	if !strings.Contains(string(log), "java.util.Scanner source: shared objects file") {
		t.Error("Scanner, which the JDK's own archive lacks, did not come from an archive")
	}
}
