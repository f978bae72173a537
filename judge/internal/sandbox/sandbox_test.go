package sandbox_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"example.com/boxjudge/judge/internal/sandbox"
)

var errBeforeInit error

func TestMain(m *testing.M) {
	_, errBeforeInit = sandbox.New(context.Background(), sandbox.None, nil)
	sandbox.Init()
	os.Exit(m.Run())
}

func TestNothingStartsWithoutInit(t *testing.T) {
	if !errors.Is(errBeforeInit, sandbox.ErrNoInit) {
		t.Errorf("got %v", errBeforeInit)
	}
}

func Example() {
	s, _ := sandbox.New(context.Background(), sandbox.None, nil)
	box, _ := s.Open(sandbox.View{})
	defer box.Close()
	goTool, _ := exec.LookPath("go")
	usage, _ := box.Run(context.Background(), sandbox.Command{
		Args: []string{goTool, "env", "GOFLAGS"}, Env: []string{"GOFLAGS=-example"}, Dir: os.TempDir(),
		Limits: sandbox.Limits{CPU: time.Minute, Wall: time.Minute, Memory: 1 << 30, Output: 1 << 10},
		ReadStdout: func(r io.Reader) {
			text, _ := io.ReadAll(r)
			fmt.Println(strings.TrimSpace(string(text)))
		},
	})
	fmt.Println(usage.Succeeded())
	// Output:
	// -example
	// true
}
