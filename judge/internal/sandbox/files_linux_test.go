package sandbox

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// compiled returns a folder that any user can read, with a C program in it.
func compiled(t *testing.T, source string) (dir string) {
	t.Helper()
	if _, err := exec.LookPath("gcc"); err != nil || testing.Short() {
		t.Skip("it needs gcc, and time to run it")
	}
	dir = t.TempDir()
	gcc := exec.CommandContext(t.Context(), "gcc", "-x", "c", "-o", filepath.Join(dir, "program"), "-")
	gcc.Stdin = strings.NewReader(source)
	if output, err := gcc.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return dir
}

// inEveryTier opens a box in each way that this machine has.
func inEveryTier(t *testing.T, dir string, test func(*testing.T, *Box)) {
	t.Helper()
	for _, each := range append(tiers(), tier{Isolation: None}) {
		s := &Sandbox{tier: each}
		if _, err := s.trialRun(t.Context(), someLimits); err != nil {
			t.Logf("%+v: %v", each, err)
			continue
		}
		box, err := s.Open(View{Read: []string{dir}})
		if err != nil {
			t.Fatal(err)
		}
		t.Run(string(each.Isolation), func(t *testing.T) { test(t, box) })
		box.Close()
	}
}

var someLimits = Limits{CPU: time.Minute, Wall: time.Minute, Memory: 1 << 30, Output: 100, Disk: 100, Threads: 1}

// It copies the first word of one file to another, as often as it is told, and prints what it could not do.
const copier = `#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
int main(int count, char **args) {
	struct stat s; struct statx x; char word[9]; FILE *f;
	if (access(args[1], R_OK) || stat(args[1], &s) || statx(AT_FDCWD, args[1], 0, STATX_SIZE, &x)) return !printf("no input");
	if (s.st_size != 5 || x.stx_size != 5) return !printf("wrong size");
	for (int i = 0; i < atoi(args[3]); i++) {
		if (!(f = fopen(args[1], "r")) || fscanf(f, "%8s", word) != 1 || fclose(f)) return !printf("cannot read");
		if (!(f = fopen(args[2], args[4])) || fputs(word, f) < 0 || fclose(f)) return !printf("cannot write");
	}
}`

func TestPrivateFiles(t *testing.T) {
	dir, elsewhere := compiled(t, copier), t.TempDir()
	victim := filepath.Join(elsewhere, "victim")
	if os.WriteFile(victim, []byte("secret"), 0o666) != nil || os.Symlink(victim, filepath.Join(dir, "link")) != nil {
		t.Fatal("cannot plant the link")
	}
	type outcome struct {
		Printed, Written string
		OverOutput       bool
	}
	inEveryTier(t, dir, func(t *testing.T, box *Box) {
		for _, row := range []struct {
			why, args string
			want      outcome
		}{
			{"the plain case", "box.in box.out 1 w", outcome{Written: "input"}},
			{"a run finds nothing of the one before, and may append", "box.in box.out 3 a", outcome{Written: "inputinputinput"}},
			{"opening it again empties it", "box.in box.out 3 w", outcome{Written: "input"}},
			{"no folder need exist", `../data/a.txt C:\out\a.txt 1 w`, outcome{Written: "input"}},
			{"paths of the author's machine", elsewhere + "/in.txt " + elsewhere + "/out.txt 1 w", outcome{Written: "input"}},
			{"a link is not followed", "box.in link 1 a", outcome{Written: "input"}},
			{"the output limit holds", "box.in box.out 50 a", outcome{Written: strings.Repeat("input", 20) + "i", OverOutput: true}},
			{"a runtime's settings stay missing", ".hotspotrc box.out 1 w", outcome{Printed: "no input"}},
			{"and so do its libraries", elsewhere + "/libm.so box.out 1 w", outcome{Printed: "no input"}},
		} {
			var printed []byte
			usage, err := box.Run(t.Context(), Command{
				Args: append([]string{dir + "/program"}, strings.Fields(row.args)...), Dir: dir, Limits: someLimits, PrivateFiles: true,
				Stdin: []byte("input"), ReadStdout: func(r io.Reader) { printed, _ = io.ReadAll(r) },
			})
			if diff := cmp.Diff(row.want, outcome{string(printed), usage.Written, usage.OverOutput}); err != nil || diff != "" {
				t.Errorf("%s: %v\n%s", row.why, err, diff)
			}
		}
	})
	own, _ := os.ReadDir(dir)
	others, _ := os.ReadDir(elsewhere)
	if kept, _ := os.ReadFile(victim); string(kept) != "secret" || len(own) != 2 || len(others) != 1 {
		t.Errorf("the runs left %v and %v, and %q in the link's target", own, others, kept)
	}
}
