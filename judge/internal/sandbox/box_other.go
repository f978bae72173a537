//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"
)

func becomeHelperIfAsked() {}

func (*Sandbox) choose(context.Context, Isolation) error {
	return fmt.Errorf("%w (there is no sandbox for %s/%s)", ErrUnavailable, runtime.GOOS, runtime.GOARCH)
}

// Box is a place to run programs. On this system it isolates nothing: wall time
// and output are enforced, CPU time is judged afterwards, and memory is not measured.
type Box struct{}

// Open returns a box. The caller closes it.
func (*Sandbox) Open(View) (*Box, error) { return &Box{}, nil }

// Close ends the box.
func (*Box) Close() {}

func (*Box) run(ctx context.Context, c Command, stdout, stderr *os.File) (Usage, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		if Outlasts(ctx, c.Limits.Wall) {
			cancel(context.DeadlineExceeded)
		}
	}()
	program := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	program.Env, program.Dir, program.WaitDelay = c.Env, c.Dir, time.Second
	program.Stdin, program.Stdout, program.Stderr = bytes.NewReader(c.Stdin), stdout, stderr
	killTree := ownTree(program)
	started := time.Now()
	if err := program.Start(); err != nil {
		return Usage{StartError: err.Error()}, nil
	}
	defer killTree()
	if err := program.Wait(); program.ProcessState == nil {
		return Usage{}, err
	}
	state := program.ProcessState
	usage := Usage{CPU: state.UserTime() + state.SystemTime(), Wall: time.Since(started), ExitCode: state.ExitCode()}
	usage.OverCPU, usage.OverWall = usage.CPU > c.Limits.CPU, errors.Is(context.Cause(ctx), context.DeadlineExceeded)
	if !state.Exited() {
		usage.Signal = state.String()
	}
	return usage, nil
}

func newPipe() (openReadEnd func() *os.File, w *os.File, err error) {
	r, w, err := os.Pipe()
	return func() *os.File { return r }, w, err
}
