//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

const (
	sampleInterval = 5 * time.Millisecond
	// Finding the members of a process group takes a pass over /proc.
	groupSampleInterval = 20 * time.Millisecond
	// However long a program waits for a core, it ends at this many times its wall limit.
	mostWallStretch = 5
)

// run is a program as the helper sees it. Its pid is also its process group.
type run struct {
	limits  Limits
	folder  string // writable, if any
	mayFork bool

	pid      int
	exited   int // a pidfd, or -1 on kernels without them
	listener int // seccomp's, or -1

	started      time.Time
	tasksStarted int
	socketPairs  int
	usage        Usage
}

// supervise returns once every process of the run is gone.
func (r *run) supervise() (Usage, error) {
	defer closeAll(r.exited, r.listener)
	r.started = time.Now()
	err := r.watch()
	r.usage.Wall = time.Since(r.started)
	r.killAndReap()
	return r.usage, err
}

// watch returns when the program has ended, passed a limit, or been stopped by the judge.
func (r *run) watch() error {
	interval := sampleInterval
	if r.mayFork {
		interval = groupSampleInterval
	}
	events := []unix.PollFd{{Fd: int32(judgeLink)}, {Fd: int32(r.listener)}, {Fd: int32(r.exited)}}
	for nextSample := r.started.Add(interval); !r.hasEnded() && !r.usage.OverLimit(); {
		for i := range events {
			events[i].Events, events[i].Revents = unix.POLLIN, 0
		}
		timeout := unix.NsecToTimespec(max(0, int64(time.Until(nextSample))))
		if _, err := unix.Ppoll(events, &timeout, nil); err != nil && !errors.Is(err, unix.EINTR) {
			return err
		}
		switch {
		case events[0].Revents != 0:
			_, _, err := judgeLink.receive()
			return err
		case events[1].Revents&unix.POLLIN != 0:
			r.answer()
		case events[1].Revents != 0: // hung up: the program is on its way out
			events[1].Fd = -1
		}
		if now := time.Now(); !now.Before(nextSample) {
			r.sample()
			nextSample = now.Add(interval)
		}
	}
	return nil
}

// hasEnded leaves the process unreaped, so that its id cannot be reused before its group is killed.
func (r *run) hasEnded() bool {
	var info unix.Siginfo
	return unix.Waitid(unix.P_PID, r.pid, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == nil && info.Signo != 0
}

func (r *run) sample() {
	var total processSample
	members := r.members()
	for _, pid := range members {
		total.add(sampleProcess(pid))
	}
	u, elapsed := &r.usage, time.Since(r.started)
	u.CPU, u.Memory = max(u.CPU, total.cpu), max(u.Memory, total.resident)
	r.compareWithLimits()
	if u.OverCPU || elapsed > r.limits.Wall {
		u.Waited = max(u.Waited, longestWait(members))
		u.OverWall = !r.hasEnded() && (elapsed-u.Waited > r.limits.Wall || elapsed > mostWallStretch*r.limits.Wall)
	}
}

func (r *run) compareWithLimits() {
	u := &r.usage
	u.OverCPU, u.OverMemory = u.CPU > r.limits.CPU, u.Memory > r.limits.Memory
	u.OverDisk = u.OverDisk || r.folder != "" && folderSize(r.folder) > r.limits.Disk
}

// killAndReap takes the final measurements, which are exact where samples are not.
func (r *run) killAndReap() {
	_ = unix.Kill(-r.pid, unix.SIGKILL) // the group may be gone
	var cpu time.Duration
	for {
		var status unix.WaitStatus
		var spent unix.Rusage
		pid, err := unix.Wait4(-r.pid, &status, 0, &spent)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if err != nil {
			break
		}
		cpu, r.usage.Memory = cpu+cpuTime(&spent), max(r.usage.Memory, spent.Maxrss<<10)
		if pid == r.pid {
			r.usage.noteStatus(status)
		}
	}
	r.usage.CPU = max(r.usage.CPU, cpu)
	r.compareWithLimits()
}

func (u *Usage) noteStatus(status unix.WaitStatus) {
	if !status.Signaled() {
		u.ExitCode = status.ExitStatus()
	} else if u.Signal = unix.SignalName(status.Signal()); u.Signal == "" {
		u.Signal = status.Signal().String()
	}
}

func cpuTime(spent *unix.Rusage) time.Duration {
	return time.Duration(spent.Utime.Nano() + spent.Stime.Nano())
}
