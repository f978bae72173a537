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
	defer time.AfterFunc(min(beatInterval, c.Limits.Wall/10), s.startReading).Stop()
	usage, err := b.run(running, c, s.stdout, s.stderr)
	usage.OverOutput = s.finish() || usage.OverOutput
	if ctx.Err() != nil {
		return Usage{}, ctx.Err()
	}
	return usage, err
}

// streams drains a program's output, so that it does not stay blocked on a full pipe. Reading starts a moment
// late, when most runs are over: to wake up for each line would cost more than a quick program does.
type streams struct {
	stdout, stderr *os.File // the program's ends
	pipes          []pipe
	reading        sync.Once
	readEnds       []*os.File
	readers        sync.WaitGroup
	overflowed     bool
}

type pipe struct {
	openReadEnd func() *os.File
	read        func(io.Reader)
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
	openReadEnd, w, err := newPipe()
	if err == nil {
		s.pipes = append(s.pipes, pipe{openReadEnd, read})
	}
	return w, err
}

func (s *streams) startReading() {
	s.reading.Do(func() {
		for _, p := range s.pipes {
			r := p.openReadEnd()
			s.readEnds = append(s.readEnds, r)
			s.readers.Go(func() { p.read(endAtDeadline{r}) })
		}
	})
}

// finish waits for the readers, and reports whether stdout passed its limit.
func (s *streams) finish() bool {
	_, _ = s.stdout.Close(), s.stderr.Close()
	s.startReading()
	// Without isolation a child can leave its process group and keep the pipes open.
	const grace = 10 * time.Second
	draining, drained := context.WithCancel(context.Background())
	defer drained()
	defer time.AfterFunc(beatInterval, func() {
		if Outlasts(draining, grace) {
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
