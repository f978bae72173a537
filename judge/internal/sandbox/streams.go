package sandbox

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"
)

// Run runs one command to its end. An error is the sandbox's or the context's,
// never the program's, and the box is of no use after it. Runs in one box must not overlap.
func (b *Box) Run(ctx context.Context, c Command) (Usage, error) {
	if err := ctx.Err(); err != nil {
		return Usage{}, err
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	s, err := openStreams(c, stop)
	if err != nil {
		return Usage{}, err
	}
	usage, err := b.run(running, c, s.stdout, s.stderr)
	usage.OverOutput = s.finish() || usage.OverOutput
	if ctx.Err() != nil {
		return Usage{}, ctx.Err()
	}
	return usage, err
}

// streams drains a program's output, so that it never blocks on a full pipe.
type streams struct {
	stdout, stderr *os.File // the program's ends
	readEnds       []*os.File
	readers        sync.WaitGroup
	overflowed     bool
}

func openStreams(c Command, stop func()) (s *streams, err error) {
	s = &streams{}
	s.stdout, err = s.pipe(func(r io.Reader) {
		limited := &io.LimitedReader{R: r, N: c.Limits.Output + 1}
		if c.ReadStdout != nil {
			c.ReadStdout(limited)
		}
		_, _ = io.Copy(io.Discard, limited) // a pipe that fails has ended
		if s.overflowed = limited.N == 0; s.overflowed {
			stop()
		}
	})
	if s.stderr = s.stdout; err == nil && c.Stderr != nil {
		s.stderr, err = s.pipe(func(r io.Reader) { _, _ = io.Copy(c.Stderr, r) })
	}
	if err != nil {
		s.finish()
	}
	return s, err
}

func (s *streams) pipe(read func(io.Reader)) (*os.File, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	_ = w.Chmod(0o622) // lets a program under another uid open /dev/stdout; some systems have no such mode
	s.readEnds = append(s.readEnds, r)
	s.readers.Go(func() { read(endAtDeadline{r}) })
	return w, nil
}

// finish waits for the readers, and reports whether stdout passed its limit.
func (s *streams) finish() bool {
	_, _ = s.stdout.Close(), s.stderr.Close()
	// Without isolation a child can leave its process group and keep the pipes open.
	const grace = 10 * time.Second
	draining, drained := context.WithCancel(context.Background())
	defer drained()
	defer time.AfterFunc(beatInterval, func() {
		if outlasts(draining, grace) {
			for _, r := range s.readEnds {
				_ = r.SetReadDeadline(time.Now())
			}
		}
	}).Stop()
	s.readers.Wait()
	for _, r := range s.readEnds {
		_ = r.Close()
	}
	return s.overflowed
}

type endAtDeadline struct{ io.Reader }

func (r endAtDeadline) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = io.EOF
	}
	return n, err
}
