// Package totar rewrites xz, 7z and rar archives as tars, in a helper process.
//
// Their decoders take as much memory as a header asks for, and a Go program cannot
// recover from running out. So the running binary is started again for each archive.
// It reads the archive on stdin, writes the tar to stdout, and watches its own
// memory. If it fails, the first line of its stderr says why.
package totar

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/metrics"
	"strings"
	"time"

	"example.com/boxjudge/judge/internal/sandbox"
)

// The limits of a helper.
const (
	maxMemory = 1 << 30
	maxTime   = 5 * time.Minute
)

// formatVariable, in the environment, makes a process a helper for that format.
const formatVariable = "BOXJUDGE_UNPACK"

// ErrNoHelper marks a failure that is the machine's or the caller's, and not the archive's.
var ErrNoHelper = errors.New("cannot start the helper that unpacks archives")

var initialised bool

// Init must be called first in main or TestMain. In a helper it does not return.
func Init() {
	if rewrite := rewriters()[Format(os.Getenv(formatVariable))]; rewrite != nil {
		exit(serve(rewrite))
	}
	initialised = true
}

func exit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func serve(rewrite rewriter) error {
	go func() {
		for range time.Tick(2 * time.Millisecond) {
			if err := checkMemory(); err != nil {
				exit(err)
			}
		}
	}()
	archive, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	// The last check gives an archive one result, however soon it is unpacked.
	return cmp.Or(rewrite(out, bytes.NewReader(archive)), out.Flush(), checkMemory())
}

func checkMemory() error {
	taken := []metrics.Sample{{Name: "/memory/classes/total:bytes"}} // it never shrinks
	if metrics.Read(taken); taken[0].Value.Uint64() > maxMemory {
		return fmt.Errorf("unpacking it takes more than %d MiB of memory", maxMemory>>20)
	}
	return nil
}

// Convert returns the archive as a tar. If the archive is faulty, reading ends in an error.
func (f Format) Convert(archive []byte) (io.ReadCloser, error) {
	if !initialised {
		return nil, fmt.Errorf("%w: call judge.Init first in main", ErrNoHelper)
	}
	self, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoHelper, err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	h := &helper{command: exec.CommandContext(ctx, self), cancel: cancel}
	h.command.Env = append(os.Environ(), formatVariable+"="+string(f))
	h.command.Stdin, h.command.Stderr = bytes.NewReader(archive), &h.stderr
	if h.stdout, err = h.command.StdoutPipe(); err == nil {
		err = h.command.Start()
	}
	if err != nil {
		cancel()
		return nil, fmt.Errorf("%w: %w", ErrNoHelper, err)
	}
	go func() {
		sandbox.Outlasts(ctx, maxTime) // a timer would go on while the judge is paused
		cancel()
	}()
	return h, nil
}

type helper struct {
	command *exec.Cmd
	cancel  context.CancelFunc
	stdout  io.Reader
	stderr  strings.Builder
	end     error // what Read returns once the process has ended
}

func (h *helper) Read(buffer []byte) (n int, err error) {
	if h.end != nil {
		return 0, h.end
	}
	if n, h.end = h.stdout.Read(buffer); h.end == nil {
		return n, nil
	}
	if err := h.command.Wait(); err != nil {
		cause, _, _ := strings.Cut(h.stderr.String(), "\n")
		h.end = errors.New(cmp.Or(cause, "unpacking it was stopped: "+err.Error()))
	}
	return n, h.end
}

func (h *helper) Close() error {
	if h.cancel(); h.end == nil {
		h.end = os.ErrClosed
		_ = h.command.Wait() // it was killed just now
	}
	return nil
}
