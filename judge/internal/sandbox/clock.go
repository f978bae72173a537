package sandbox

import (
	"context"
	"time"
)

// A scheduler may suspend a job, and a container may be frozen. Time in which the judge or the helper
// did not run is never a program's. So the judge sends beats while it waits for a run, and the helper's
// clock stands still when it has heard none for a while.
const (
	beatInterval   = 50 * time.Millisecond
	longestSilence = 6 * beatInterval
)

// runClock measures a run's wall time without its pauses.
type runClock struct {
	started, lastBeat time.Time
	paused            time.Duration
}

func startClock(now time.Time) runClock { return runClock{started: now, lastBeat: now} }

func (c *runClock) beat(now time.Time) {
	if silence := now.Sub(c.lastBeat); silence > longestSilence {
		c.paused += silence - beatInterval
	}
	c.lastBeat = now
}

func (c runClock) elapsed(now time.Time) time.Duration {
	c.beat(now)
	return now.Sub(c.started) - c.paused
}

// Outlasts waits until ctx ends, or until this process has been able to run for the given time, and reports whether that came first.
func Outlasts(ctx context.Context, limit time.Duration) bool {
	for clock := startClock(time.Now()); clock.elapsed(time.Now()) < limit; clock.beat(time.Now()) {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(beatInterval, limit)):
		}
	}
	return true
}
