package sandbox

import (
	"io"
	"syscall"
	"testing"
	"time"
)

func TestClockLeavesOutSilences(t *testing.T) {
	const ms = time.Millisecond
	for _, row := range []struct {
		why       string
		beats     []time.Duration
		now, want time.Duration
	}{
		{"steady beats", []time.Duration{50 * ms, 100 * ms}, 120 * ms, 120 * ms},
		{"a late beat is no pause", []time.Duration{250 * ms}, 260 * ms, 260 * ms},
		{"a pause that is over", []time.Duration{50 * ms, 10_000 * ms}, 10_020 * ms, 120 * ms},
		{"a pause that no beat has ended yet", []time.Duration{50 * ms}, 10_000 * ms, 100 * ms},
	} {
		var start time.Time
		clock := startClock(start)
		for _, beat := range row.beats {
			clock.beat(start.Add(beat))
		}
		if got := clock.elapsed(start.Add(row.now)); got != row.want {
			t.Errorf("%s: got %v", row.why, got)
		}
	}
}

// The program needs the helper's leave to signal itself, so it cannot end while the helper is stopped.
func TestAStoppedHelperCostsNoWallTime(t *testing.T) {
	dir := compiled(t, "#include <signal.h>\n#include <unistd.h>\nint main(void) { write(1, \"!\", 1); usleep(100000); kill(getpid(), 0); usleep(20000); }")
	s, err := New(t.Context(), Auto, nil)
	if err != nil {
		t.Skip(err)
	}
	box, err := s.Open(View{Read: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	defer box.Close()
	limits := someLimits
	limits.Wall = time.Second
	usage, err := box.Run(t.Context(), Command{Args: []string{dir + "/program"}, Dir: dir, Limits: limits, ReadStdout: func(r io.Reader) {
		_, _ = r.Read(make([]byte, 1))
		_ = box.helper.Process.Signal(syscall.SIGSTOP)
		time.Sleep(limits.Wall + longestSilence)
		_ = box.helper.Process.Signal(syscall.SIGCONT)
	}})
	if err != nil || !usage.Succeeded() || usage.Paused < limits.Wall || usage.Wall > limits.Wall {
		t.Errorf("got %+v, %v", usage, err)
	}
}
