package language_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// mishap is what a test's program does on the input that is its letter. The faulty line ends in "@" and that letter.
type mishap struct {
	letter  string
	verdict checker.Verdict
	what    string // words of the fault, or "" if there must be none
	isCrash bool
}

const (
	ac, wa, re   = checker.Accepted, checker.WrongAnswer, checker.RuntimeError
	mle, timeOut = checker.MemoryLimitExceeded, checker.TimeLimitExceeded
)

// source takes pairs of a path and a text. Headers are extras.
func source(l *language.Language, pathsAndTexts ...string) *language.Source {
	s := &language.Source{Language: l}
	for i := 0; i < len(pathsAndTexts); i += 2 {
		if file := (language.File{Path: pathsAndTexts[i], Content: []byte(pathsAndTexts[i+1])}); strings.HasSuffix(file.Path, ".h") {
			s.Extras = append(s.Extras, file)
		} else {
			s.Files = append(s.Files, file)
		}
	}
	return s
}

func mustBuild(t *testing.T, b *language.Builder, s *language.Source) *language.Program {
	t.Helper()
	program, err := b.Build(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

func expectFaults(t *testing.T, b *language.Builder, s *language.Source, mishaps ...mishap) {
	t.Helper()
	program, limits := mustBuild(t, b, s), cases.DefaultLimits()
	limits.Memory = 64 * cases.MiB
	for _, m := range mishaps {
		got := program.FindFault(t.Context(), []byte(m.letter+"\n"), limits, m.verdict)
		var want *result.Fault
		for _, f := range append(s.Files, s.Extras...) {
			for i, line := range strings.Split(string(f.Content), "\n") {
				if line = strings.TrimSpace(line); m.what != "" && strings.HasSuffix(line, "@"+m.letter) {
					want = &result.Fault{File: f.Path, Line: i + 1, Source: line, What: m.what, Crash: m.isCrash}
				}
			}
		}
		if got != nil && want != nil && strings.Contains(got.What, m.what) && !strings.Contains(got.What, "secret") {
			want.What, want.Detail = got.What, got.Detail
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s, %s: %s", m.letter, m.verdict, diff)
		}
	}
}

const faultyC = `#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include "..\Inc\Part.H"
char answer[8]; int table[3][3], *none; volatile int n = 3, big = 2147483647;
int deep(int i) { volatile char frame[999]; frame[0] = i; return i > 9000000 ? 0 :
  deep(i + 1) + frame[0]; // @r
}
void main() {
  switch (getchar()) {
  case 'w': strcpy(answer, "123456789" + (n - 3)); break; // @w
  case 'i': n = table[1][n]; break; // @i
  case 'z': n = 7 / (n - 3); break; // @z
  case 'o': big += n; break; // @o
  case 'p': big += n; n = table[1][n];
    *none = 1; break; // @p
  case 'q': table[2][n] = 1; // @q
    *none = 1; break;
  case 'f': table[0][n * 99999999] = 1; break; // @f
  case 'a': assert(n == 4); break; // @a
  case 'h': n = part(malloc(4)); break;
  case 'r': n = deep(0); break;
  case 'd': n = table[1][n]; // @d
    exit(1);
  case 't': n = table[1][n]; while (clock() < 9 * CLOCKS_PER_SEC); break; // @t
  case 'k': none = &table[n][0]; n = table[0][n] + (1 << (28 + n)); qsort(NULL, 0, 1, NULL); malloc(9); break;
  }
  return;
}`

func TestFaultsInC(t *testing.T) {
	judgetest.Need(t, "gcc")
	s := source(row(cases.C, cases.Language{}), "hw/src/第 1 题.C", strings.ReplaceAll(faultyC, "\n", "\r\n"),
		"hw/inc/part.h", "int part(int *p) {\nreturn p[1]; // @h\n}")
	cache := t.TempDir()
	expectFaults(t, newBuilder(t, sandbox.Auto, language.Config{Cache: cache}), s,
		mishap{"w", ac, "written outside", false}, mishap{"i", wa, "index", false}, mishap{"z", re, "zero", true},
		mishap{"o", wa, "too large", false}, mishap{"o", ac, "", false}, mishap{"p", re, "bad pointer", true},
		mishap{"q", re, "index", false}, mishap{"f", re, "bad pointer", true}, mishap{"a", re, "assertion", true},
		mishap{"h", wa, "read outside", false}, mishap{"r", mle, "recursion", false}, mishap{"d", re, "index", false},
		mishap{"t", timeOut, "index", false}, mishap{"k", wa, "", false})
	expectFaults(t, newBuilder(t, sandbox.Landlock, language.Config{Cache: cache}), s,
		mishap{"w", wa, "written outside", false}, mishap{"p", re, "bad pointer", true}, mishap{"k", wa, "", false})
}

func TestFaults(t *testing.T) {
	for _, test := range []struct {
		tool     string
		language cases.LanguageName
		files    []string
		mishaps  []mishap
	}{
		{"g++", cases.CPP, []string{"a b.cc", `#include <cstdio>
#include <vector>
int half(int n) { // @n
  if (n == 1) return 0;
}
int main() {
  std::vector<int> v(3); v.reserve(9); volatile int n = 3; int c = getchar();
  if (c == 'i') n = v[n]; // @i
  if (c == 't') n = v.at(n); // @t
  if (c == 'e') { v.clear(); v.pop_back(); } // @e
  if (c == 'n') n = half(n);
  if (c == 'k') { int *end = &v[n]; n = end - &v[0]; }
}`}, []mishap{{"i", wa, "index", false}, {"t", re, "index", true}, {"e", wa, "empty", false}, {"n", wa, "without returning", false}, {"k", ac, "", false}}},
		{"fpc", cases.Pascal, []string{"Boxes.PAS", `var a: array[1..3] of byte; c: char; n: longint;
begin read(c); n := 4;
  if c = 'i' then a[n] := 1; // @i
  if c = 'z' then write(7 div (n - 4)); // @z
end.`}, []mishap{{"i", wa, "range", false}, {"i", ac, "", false}, {"z", re, "zero", true}, {"k", wa, "", false}}},
		{"python3", cases.Python, []string{"hw-1.0/run.py", `import heapq, sys, threading, traceback, part
c = input()
def deep(n):
    return n > 9e6 or deep(n + 1) # @r
if c == "e": heapq.heappop([]) # @e
if c == "m": part.f()
if c == "r": sys.setrecursionlimit(10**9); deep(0)
if c == "t": threading.Thread(target=lambda: 1 // 0).start() # @t
if c == "h":
    try: input()
    except EOFError: traceback.print_exc(); sys.exit(1)
if c == "c":
    try: {}[1]
    except KeyError:
        raise Exception("secret IndexError") # @c
if c == "f": sys.exit('Uncaught:\nTraceback (most recent call last):\n  File "secret.py", line 1\n  File "project/hw-1_0/run.py", line 999\nKeyError')
`, "hw-1.0/part.py", "def f():\n    return None[0] # @m"}, []mishap{
			{"e", re, "index", true}, {"m", re, "null", true}, {"r", mle, "recursion", false}, {"t", wa, "zero", false},
			{"h", re, "", false}, {"c", re, "nothing caught", true}, {"f", re, "", false}, {"e", ac, "", false}}},
		{"javac", cases.Java, []string{"hw 1.java", `package a.b; import java.util.*;
public class Boxes {
  static int deep(int n) { return n > 9e6 ? 0 :
    deep(n + 1); } // @r
  public static void main(String[] a) {
    char c = new Scanner(System.in).next().charAt(0);
    if (c == 'i') new java.util.ArrayList<Integer>().get(1); // @i
    if (c == 'r') deep(0);
    if (c == 'c') try { other.ArrayList.f(a.length); } catch (Exception e) { throw new RuntimeException(e); }
    if (c == 'h') try { a[0] = ""; } catch (Exception e) { e.printStackTrace(); } // @h
  }
}`, "other/ArrayList.java", "package other;\npublic class ArrayList { public static int f(int n) { return 1 / n; } } // @c" + strings.Repeat("\n;", 999)},
			[]mishap{{"i", re, "index", true}, {"r", mle, "recursion", false}, {"c", re, "zero", true}, {"h", wa, "index", false}}},
		{"node", cases.JavaScript, []string{"my app.js", `import fs from 'fs'; import {f} from './a part.js'
const c = fs.readFileSync(0, 'utf8')[0]
if (c == 'u') f()
if (c == 's') throw new Error('secret') // @s
if (c == 'o') fs.readFileSync('box.in') // @o
`, "a part.js", "export function f() {\n  return [][0][0] // @u\n}"}, []mishap{{"u", re, "undefined", true}, {"s", re, "nothing caught", true}, {"o", re, "file", true}}},
		{"go", cases.Go, []string{"a_test.go", `package main
import ("os"; "strings")
func debug(n int) bool {
	return n > 9e6 || !debug(n+1) // @r
}
func main() {
	c := make([]byte, 1); os.Stdin.Read(c)
	if c[0] == 'i' { c[c[0]] = 1 } // @i
	if c[0] == 'r' { debug(0) }
	if c[0] == 'l' { print(strings.Repeat("x", -int(c[0]))) } // @l
}`}, []mishap{{"i", re, "index", true}, {"l", re, "nothing caught", true}, {"r", mle, "recursion", false}, {"k", wa, "", false}}},
		{"rustc", cases.Rust, []string{"my file.rs", `fn main() { std::thread::spawn(|| {
  let mut c = String::new(); std::io::stdin().read_line(&mut c).unwrap();
  if c == "i\n" { print!("{}", c.as_bytes()[c.len()]) } // @i
  if c == "n\n" { c.find('x').unwrap(); } // @n
}).join().unwrap() }`}, []mishap{{"i", re, "index", true}, {"n", re, "missing", true}}},
	} {
		t.Run(test.tool, func(t *testing.T) {
			judgetest.Need(t, test.tool)
			expectFaults(t, newBuilder(t, sandbox.Auto, language.Config{Cache: sharedCache()}), source(row(test.language, cases.Language{}), test.files...), test.mishaps...)
		})
	}
}

func TestDoctorsCheckFailsWithoutTheSanitizers(t *testing.T) {
	judgetest.Need(t, "gcc", "sh")
	b := newBuilder(t, sandbox.Auto, language.Config{Cache: t.TempDir()})
	if err := b.VerifyChecks(t.Context(), row(cases.C, cases.Language{})); err != nil {
		t.Error(err)
	}
	lacking := []string{"sh", "-c", `case "$*" in *sanitize*) exit 1;; esac; gcc "$@"`, "sh", "{flags}", "-o", "{program}", "{sources}"}
	if err := b.VerifyChecks(t.Context(), row(cases.C, cases.Language{Compile: lacking})); !strings.Contains(fmt.Sprint(err), "libasan") {
		t.Errorf("got %v", err)
	}
}
