package language_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/language"
	"example.com/boxjudge/judge/sandbox"
)

func TestMain(m *testing.M) { os.Exit(judgetest.Main(m)) }

func ExampleTable() {
	for _, l := range language.Table(map[cases.LanguageName]cases.Language{cases.Python: {TimeFactor: 10}}) {
		if l.TimeFactor > 1 {
			fmt.Println(l.Name, l.TimeFactor)
		}
	}
	// Output:
	// java 3
	// python 10
	// javascript 3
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

// scripted is a language whose compiler runs the source as a shell script.
func scripted(flags ...string) []*language.Language {
	return language.Table(map[cases.LanguageName]cases.Language{
		"script": {Extensions: []string{".sh"}, Compile: []string{"sh", "{source}", "{flags}"}, Run: []string{"sh"}, Flags: flags},
	})
}

// build returns the compiler's messages, and whether the build succeeded.
func build(t *testing.T, b *language.Builder, table []*language.Language, name, text string) (messages string, built bool) {
	t.Helper()
	source, err := judgetest.Class(t, judgetest.Files{name: text}.Write(t))[0].Source(table)
	if err != nil {
		t.Error(err)
		return "", false
	}
	program, err := b.Build(t.Context(), &source.Source)
	if failure, ok := errors.AsType[*language.CompileError](err); ok {
		return failure.Diagnostics, false
	} else if err != nil {
		t.Error(err)
		return "", false
	}
	defer program.Close()
	return program.Warnings(), true
}

func TestCompilerLimitsCoverItsWholeTree(t *testing.T) {
	judgetest.Need(t, "sh", "timeout", "dd")
	limits := sandbox.Limits{CPU: 2 * time.Second, Wall: 5 * time.Second, Memory: 100 << 20, Output: 1 << 20, Disk: 4 << 20, Threads: 40}
	for _, tier := range []sandbox.Isolation{sandbox.Namespaces, sandbox.Landlock} {
		b, outside := newBuilder(t, tier, language.Config{Cache: t.TempDir(), CompilerLimits: limits}), t.TempDir()
		for script, want := range map[string]string{
			"for i in 1 2 3 4; do timeout --foreground 20 sh -c 'while :; do :; done' & done; wait": "limit of 2s of CPU time",
			"for i in 1 2 3; do dd if=/dev/urandom bs=40M count=1 | sleep 9 & done; wait":           "limit of 100MiB of memory",
			"yes | head -c 9000000; sleep 9":                                      "limit of 1MiB of messages",
			"for i in 1 2 3 4 5 6; do yes | head -c 1000000 > f$i; done; sleep 9": "limit of 4MiB of files",
			"i=0; while [ $i -lt 60 ]; do /bin/true; i=$((i+1)); done":            "fork",
			fmt.Sprintf("echo x > %s/escaped", outside):                           "escaped",
			"echo '#error No space left on device is only text here'; exit 1":     "only text here",
		} {
			if messages, built := build(t, b, scripted(), "a.sh", script); built || !strings.Contains(messages, want) || len(messages) > 5000 {
				t.Errorf("%s, %s: built %v with %.300q, want %q", tier, script, built, messages, want)
			}
		}
	}
}

// fresh prints something new whenever it really runs.
const fresh = "od -N8 -An -tx8 /dev/urandom; "

func TestCache(t *testing.T) {
	judgetest.Need(t, "sh", "od")
	config := language.Config{Cache: t.TempDir()}
	for _, script := range []string{fresh} {
		first, _ := build(t, newBuilder(t, sandbox.Auto, config), scripted(), "a.sh", script)
		again, _ := build(t, newBuilder(t, sandbox.Auto, config), scripted(), "renamed.sh", script)
		otherSource, _ := build(t, newBuilder(t, sandbox.Auto, config), scripted(), "a.sh", script+" ")
		otherFlags, _ := build(t, newBuilder(t, sandbox.Auto, config), scripted("-x"), "a.sh", script)
		if first == "" || again != first || otherSource == first || otherFlags == first {
			t.Errorf("%s: built %q, then %q, another source %q, other flags %q", script, first, again, otherSource, otherFlags)
		}
	}
	entries, _ := filepath.Glob(config.Cache + "/*")
	for _, entry := range entries {
		if err := os.Truncate(entry, 30); err != nil {
			t.Fatal(err)
		}
	}
	if _, built := build(t, newBuilder(t, sandbox.Auto, config), scripted(), "a.sh", fresh); !built {
		t.Error("a damaged entry was not built again")
	}
	if messages, built := build(t, newBuilder(t, sandbox.Auto, config), scripted(), "a.sh", "cat "+entries[0]); built {
		t.Errorf("a compiler read the cache: %q", messages)
	}
}

func TestCacheStaysBoundedWithTwoRunsAtOnce(t *testing.T) {
	judgetest.Need(t, "sh")
	config := language.Config{Cache: t.TempDir(), CacheLimit: 500_000}
	var runs sync.WaitGroup
	for range 2 {
		b := newBuilder(t, sandbox.Auto, config)
		runs.Go(func() {
			defer b.Close()
			for i := range 12 {
				if _, built := build(t, b, scripted(), "a.sh", fmt.Sprint("head -c 100000 /dev/urandom > program # ", i)); !built {
					t.Errorf("build %d failed", i)
				}
			}
		})
	}
	runs.Wait()
	if entries, _ := os.ReadDir(config.Cache); len(entries) < 1 || len(entries) > 4 {
		t.Errorf("the cache has %d entries of 100 kB", len(entries))
	}
}

func TestPrecompiledHeaderIsUsed(t *testing.T) {
	judgetest.Need(t, "g++")
	b := newBuilder(t, sandbox.Auto, language.Config{Cache: t.TempDir()})
	// With -H, g++ lists the headers that it reads, and marks a precompiled one with "!".
	table := language.Table(map[cases.LanguageName]cases.Language{cases.CPP: {Flags: []string{"-H"}}})
	messages, built := build(t, b, table, "a.cpp", "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::map<int, int> m; }")
	if !built || !strings.HasPrefix(messages, "! ") {
		t.Errorf("built %v with %.300q", built, messages)
	}
}
