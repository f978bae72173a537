package language_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

func ExampleTable() {
	for _, l := range language.Table(map[cases.LanguageName]cases.Language{cases.Python: {TimeFactor: 20}}) {
		if l.TimeFactor > 1 {
			fmt.Println(l.Name, l.TimeFactor)
		}
	}
	// Output:
	// go 2
	// java 3
	// python 20
	// javascript 4
}

func newBuilder(t *testing.T, tier sandbox.Isolation, config language.Config) *language.Builder {
	t.Helper()
	var err error
	if config.Sandbox, err = sandbox.New(t.Context(), tier, nil); err != nil {
		t.Skip(err)
	}
	config.Scratch, config.Limits = t.TempDir(), cases.DefaultLimits()
	return language.NewBuilder(config)
}

// sharedCache spares tests the making of Java's archive.
func sharedCache() string { return judgetest.Options(judge.Options{}).CacheDir }

func row(name cases.LanguageName, override cases.Language) *language.Language {
	table := language.Table(map[cases.LanguageName]cases.Language{name: override})
	return table[slices.IndexFunc(table, func(l *language.Language) bool { return l.Name == name })]
}

// scripted is a language whose compiler runs the source as a shell script.
func scripted(flags ...string) *language.Language {
	return row("script", cases.Language{Extensions: []string{".sh"}, Compile: []string{"sh", "{source}", "{flags}"}, Run: []string{"sh"}, Flags: flags})
}

// build returns the compiler's messages or the error, and AC, CE or JE.
func build(t *testing.T, b *language.Builder, l *language.Language, name, text string) (messages, verdict string) {
	t.Helper()
	program, err := b.Build(t.Context(), &language.Source{Language: l, Files: []language.File{{Path: name, Content: []byte(text)}}})
	if failure, ok := errors.AsType[*language.CompileError](err); ok {
		return failure.Diagnostics, "CE"
	} else if err != nil {
		return err.Error(), "JE"
	}
	defer program.Close()
	return program.Warnings(), "AC"
}

func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test takes more than a second")
	}
}

// Each row lowers one limit, and leaves the others far away, so that load cannot change which is passed first.
func TestCompilerLimitsCoverItsWholeTree(t *testing.T) {
	slow(t)
	judgetest.Need(t, "sh", "timeout", "dd")
	type limits = sandbox.Limits
	for _, tier := range []sandbox.Isolation{sandbox.Namespaces, sandbox.Landlock} {
		for _, row := range []struct {
			lower                 func(*limits)
			script, verdict, want string
		}{
			{func(l *limits) { l.CPU = time.Second / 2 }, "for i in 1 2 3 4; do timeout --foreground 60 sh -c 'while :; do :; done' & done; wait", "CE", "limit of 500ms of CPU time"},
			{func(l *limits) { l.Wall = time.Second / 2 }, "sleep 60", "JE", "too little CPU time"},
			{func(l *limits) { l.Memory = 100 << 20 }, "for i in 1 2 3; do dd if=/dev/urandom bs=40M count=1 | sleep 60 & done; wait", "CE", "limit of 100MiB of memory"},
			{func(l *limits) { l.Output = 1 << 20 }, "yes | head -c 9000000; sleep 60", "CE", "limit of 1MiB of messages"},
			{func(l *limits) { l.Disk = 4 << 20 }, "for i in 1 2 3 4 5 6; do yes | head -c 1000000 > f$i; done; sleep 60", "CE", "limit of 4MiB of files"},
			{func(l *limits) { l.Threads = 40 }, "i=0; while [ $i -lt 60 ]; do /bin/true; i=$((i+1)); done", "CE", "fork"},
			{func(*limits) {}, fmt.Sprintf("echo x > %s/escaped", t.TempDir()), "CE", "escaped"},
		} {
			config := language.Config{Cache: t.TempDir(), CompilerLimits: language.DefaultCompilerLimits()}
			row.lower(&config.CompilerLimits)
			messages, verdict := build(t, newBuilder(t, tier, config), scripted(), "a.sh", row.script)
			if verdict != row.verdict || !strings.Contains(messages, row.want) || len(messages) > 5000 {
				t.Errorf("%s, %s: %s with %.300q, want %s with %q", tier, row.script, verdict, messages, row.verdict, row.want)
			}
		}
	}
}

func TestLargeInitialisedArrayMeetsOurLimit(t *testing.T) {
	slow(t)
	judgetest.Need(t, "gcc")
	config := language.Config{Cache: t.TempDir(), CompilerLimits: language.DefaultCompilerLimits()}
	config.CompilerLimits.Disk = 4 << 20
	messages, verdict := build(t, newBuilder(t, sandbox.Auto, config), row(cases.C, cases.Language{}), "a.c", "char a[7000000] = {1}; int main() {}")
	if verdict != "CE" || !strings.Contains(messages, "limit of 4MiB of files") || strings.Contains(messages, "bug") {
		t.Errorf("%s with %q", verdict, messages)
	}
}

func TestMachinesFaultIsNoCompileError(t *testing.T) {
	judgetest.Need(t, "sh")
	b := newBuilder(t, sandbox.Auto, language.Config{Cache: t.TempDir()})
	// The scripted compiler prints its flags, as a real one would print these messages.
	for _, said := range []string{
		"g++: fatal error: Killed signal terminated program cc1plus",
		"gcc: fatal error: Terminated signal terminated program cc1",
		"collect2: fatal error: ld terminated with signal 9 [Killed]",
		"clang: error: unable to execute command: Killed",
		"/usr/bin/ld: final link failed: No space left on device",
		"error: failed to write: Disk quota exceeded (os error 122)",
	} {
		if messages, verdict := build(t, b, scripted(said), "a.sh", `echo "$1"; exit 1`); verdict != "JE" || !strings.Contains(messages, said) {
			t.Errorf("%q: %s with %q", said, verdict, messages)
		}
		if _, verdict := build(t, b, scripted(), "a.sh", "echo '#error "+said+"'; exit 1"); verdict != "CE" {
			t.Errorf("%q, quoted from the source: %s", said, verdict)
		}
	}
	if messages, verdict := build(t, b, scripted(), "a.sh", "exit 143"); verdict != "JE" {
		t.Errorf("a JVM that was asked to end: %s with %q", verdict, messages)
	}
}

// fresh prints something new whenever it really runs.
const fresh = "od -N8 -An -tx8 /dev/urandom; "

func TestCache(t *testing.T) {
	judgetest.Need(t, "sh", "od")
	config := language.Config{Cache: t.TempDir()}
	inNewRun := func(l *language.Language, name, script string) (messages, verdict string) {
		return build(t, newBuilder(t, sandbox.Auto, config), l, name, script)
	}
	first, _ := inNewRun(scripted(), "a.sh", fresh)
	again, _ := inNewRun(scripted(), "renamed.sh", fresh)
	otherSource, _ := inNewRun(scripted(), "a.sh", fresh+" ")
	otherFlags, _ := inNewRun(scripted("-x"), "a.sh", fresh)
	if first == "" || again != first || otherSource == first || otherFlags == first {
		t.Errorf("built %q, then %q, another source %q, other flags %q", first, again, otherSource, otherFlags)
	}
	first, _ = inNewRun(scripted(), "a.sh", fresh+"exit 1")
	if again, _ := inNewRun(scripted(), "a.sh", fresh+"exit 1"); again == first {
		t.Error("a failed build is kept")
	}
	entries, _ := filepath.Glob(config.Cache + "/*")
	for _, entry := range entries {
		if err := os.Truncate(entry, 30); err != nil {
			t.Fatal(err)
		}
	}
	if _, verdict := inNewRun(scripted(), "a.sh", fresh); verdict != "AC" {
		t.Error("a damaged entry was not built again")
	}
	if messages, verdict := inNewRun(scripted(), "a.sh", "cat "+entries[0]); verdict != "CE" {
		t.Errorf("a compiler read the cache: %q", messages)
	}
}

func TestCacheStaysBoundedWithTwoRunsAtOnce(t *testing.T) {
	judgetest.Need(t, "sh")
	slow(t)
	config := language.Config{Cache: judgetest.Files{"thesis.txt": strings.Repeat("x", 600_000)}.Write(t), CacheLimit: 500_000}
	var runs sync.WaitGroup
	for range 2 {
		b := newBuilder(t, sandbox.Auto, config)
		runs.Go(func() {
			defer b.Close()
			for i := range 12 {
				if _, verdict := build(t, b, scripted(), "a.sh", fmt.Sprint("head -c 100000 /dev/urandom > program # ", i)); verdict != "AC" {
					t.Errorf("build %d failed", i)
				}
			}
		})
	}
	runs.Wait()
	if entries, _ := os.ReadDir(config.Cache); len(entries) < 2 || len(entries) > 5 || entries[len(entries)-1].Name() != "thesis.txt" {
		t.Errorf("want the user's file and up to four entries of 100 kB, got %v", entries)
	}
}

func TestPrecompiledHeaderIsMadeWhereItPays(t *testing.T) {
	judgetest.Need(t, "g++")
	// With -H, g++ marks a precompiled header with "!". A library of our own is quick to build.
	library := judgetest.Files{"bits/stdc++.h": "#pragma once\nint f();"}.Write(t)
	l, builds := row(cases.CPP, cases.Language{Flags: []string{"-H", "-nostdinc++", "-idirafter", library}, Reads: []string{library}}), 0
	isUsed := func(cache string, class int) bool {
		b := newBuilder(t, sandbox.Auto, language.Config{Cache: cache})
		b.Expect(class)
		builds++
		messages, verdict := build(t, b, l, "a.cpp", fmt.Sprintf("#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { return %d; }", builds))
		if verdict != "AC" {
			t.Fatal(messages)
		}
		return strings.HasPrefix(messages, "! ")
	}
	cache, unwritable := t.TempDir(), filepath.Join(t.TempDir(), "gone")
	got := []bool{isUsed(cache, 1), isUsed(cache, 2), isUsed(cache, 1), isUsed(cache, 1), isUsed(t.TempDir(), 30), isUsed(unwritable, 30)}
	if diff := cmp.Diff([]bool{false, false, false, true, true, true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestManyWarningsKeepThoseThatExplain(t *testing.T) {
	judgetest.Need(t, "gcc")
	b, noise := newBuilder(t, sandbox.Auto, language.Config{Cache: t.TempDir()}), "void f(char *s) {\n"+strings.Repeat("*s = 999;\n", 60)+"}\n"
	for main, want := range map[string]string{"int n; return n;": "a.c:63:", "return 0;": "a.c:2:"} {
		messages, _ := build(t, b, row(cases.C, cases.Language{}), "a.c", noise+"int main(void) { "+main+" }")
		if !strings.Contains(messages, want) || !strings.Contains(messages, "lines left out]") || len(messages) > 4500 {
			t.Errorf("want %s in\n%s", want, messages)
		}
	}
}

func TestLongCompileErrorShowsEachError(t *testing.T) {
	judgetest.Need(t, "g++")
	const text = `#include <algorithm>
#include <iostream>
struct Cell { int x; };
int main() {
  Cell cells[2];
  std::cout << cells[0];
  std::sort(cells, cells + 2);
  return misspelt;
}`
	b := newBuilder(t, sandbox.Auto, language.Config{Cache: t.TempDir()})
	messages, _ := build(t, b, row(cases.CPP, cases.Language{Dialects: []string{"gnu++17", "gnu++99"}}), "hw 1.cpp", text)
	for _, want := range []string{"hw 1.cpp:6:13: error", "std::cout << cells[0];", "hw 1.cpp:7:", "hw 1.cpp:8:10: error", "lines left out]", "\ncompiler: "} {
		if !strings.Contains(messages, want) {
			t.Errorf("%q is missing", want)
		}
	}
	if t.Failed() || len(messages) > 4500 || strings.Contains(messages, "candidate") || !strings.HasSuffix(messages, "dialects tried: gnu++17") {
		t.Error(messages)
	}
}
