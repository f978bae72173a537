package main

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
)

var update = flag.Bool("update", false, "rewrite the expected outputs in the scripts")

func TestMain(m *testing.M) {
	judge.Init()
	testscript.Main(m, map[string]func(){"boxjudge": main, "checker": main})
}

var isolated = sync.OnceValue(func() bool {
	j, err := judge.New(context.Background(), &cases.Suite{}, judge.Options{})
	if err == nil {
		j.Close()
	}
	return err == nil
})

// toolEnv keeps toolchains that live in the user's home working, and gives the judge a cache and a secret seed of its own.
func toolEnv(t testing.TB) []string {
	t.Helper()
	goCache, err := exec.CommandContext(t.Context(), "go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	home, _ := os.UserHomeDir()
	return []string{
		"HOME=" + home, "GOCACHE=" + strings.TrimSpace(string(goCache)), "GORACE=atexit_sleep_ms=0",
		"XDG_CACHE_HOME=" + t.TempDir(), "XDG_CONFIG_HOME=" + t.TempDir(), "BOXJUDGE_SEED=",
	}
}

func repositoryRoot() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "../../..")
}

func TestScripts(t *testing.T) {
	env := append(toolEnv(t), "SOLUTIONS="+filepath.Join(repositoryRoot(), "cases/testdata/solutions"))
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(e *testscript.Env) error {
			e.Vars = append(e.Vars, env...)
			e.Setenv("XDG_CONFIG_HOME", filepath.Join(e.WorkDir, "config"))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "isolation" {
				return false, errors.ErrUnsupported
			}
			return isolated(), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a command, which must end with the code that comes first.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = failure.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", got, args[0])
	}
}
