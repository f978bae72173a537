//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	sampleInterval = 5 * time.Millisecond
	// Finding the members of a session takes a pass over /proc.
	groupSampleInterval = 20 * time.Millisecond
	// However long a program waits for a core, it ends at this many times its wall limit.
	mostWallStretch = 5
)

// run is a program as the helper sees it. Its pid is also its session and its process group.
type run struct {
	tier          tier
	limits        Limits
	folder        string // writable, if any
	workingFolder string
	trees         []tree
	private       *privateFiles // if it has any

	pid      int
	listener int // seccomp's, or -1

	clock        runClock
	tasksStarted int
	socketPairs  int
	usage        Usage
}

func (r *run) mayFork() bool { return r.folder != "" || r.tier.Isolation == None }

// supervise returns once every process of the run is gone.
func (r *run) supervise() (Usage, error) {
	defer closeAll(r.listener)
	r.clock = startClock(time.Now())
	earlierRuns := reapedCPUTime()
	err := r.watch()
	r.clock.beat(time.Now())
	r.usage.Wall, r.usage.Paused = r.clock.elapsed(r.clock.lastBeat), r.clock.paused
	r.killAndReap()
	r.usage.CPU = max(r.usage.CPU, reapedCPUTime()-earlierRuns) // exact, where samples are not
	r.compareWithLimits()
	r.usage.Shortfall = shortfall(r.limits, r.usage.Memory)
	return r.usage, err
}

// watch returns when the program has ended, passed a limit, or been stopped by the judge.
func (r *run) watch() error {
	interval := sampleInterval
	if r.mayFork() {
		interval = groupSampleInterval
	}
	events := []unix.PollFd{{Fd: int32(judgeLink), Events: unix.POLLIN}, {Fd: int32(r.listener), Events: unix.POLLIN}}
	for nextSample := time.Now().Add(interval); !r.usage.OverLimit(); {
		var timeout unix.Timespec
		switch {
		case r.tier.Traced && r.serveTracedThread(): // more may be waiting, so the poll must not block
		case r.hasEnded():
			return nil
		default:
			timeout = unix.NsecToTimespec(max(0, int64(time.Until(nextSample))))
		}
		// SIGCHLD interrupts the poll when the program ends or stops.
		events[0].Revents, events[1].Revents = 0, 0
		if err := poll(events, &timeout); err != nil && !errors.Is(err, unix.EINTR) {
			return err
		}
		switch {
		case events[0].Revents != 0:
			if m, _, err := judgeLink.receive(); err != nil || !m.Beat {
				return err
			}
			r.clock.beat(time.Now())
		case events[1].Revents&unix.POLLIN != 0:
			r.answerListener()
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

// childEvent is the kernel's siginfo_t as waitid fills it in.
type childEvent struct {
	_    [2]int32 // signal, errno
	code int32
	_    int32
	pid  int32 // zero if nothing has happened
	_    [108]byte
}

// peek returns an end or a stop that has not been waited for, and leaves it so.
func peek(idType, id int) (event childEvent) {
	_ = unix.Waitid(idType, id, (*unix.Siginfo)(unsafe.Pointer(&event)), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) // an error is no event
	return event
}

func (e childEvent) isEndOf(pid int) bool {
	const exited, killed, dumped = 1, 2, 3
	return int(e.pid) == pid && (e.code == exited || e.code == killed || e.code == dumped)
}

// hasEnded leaves the process unreaped, so that its id cannot be reused before its group is killed.
func (r *run) hasEnded() bool { return peek(unix.P_PID, r.pid).isEndOf(r.pid) }

func (r *run) sample() {
	var total processSample
	members := r.members()
	for _, pid := range members {
		total.add(r.sampleProcess(pid))
	}
	u, elapsed := &r.usage, r.clock.elapsed(time.Now())
	u.CPU, u.Memory, u.Stack = max(u.CPU, total.cpu), max(u.Memory, total.resident), max(u.Stack, total.stack)
	r.compareWithLimits()
	// Under isolation the filter refuses a thread too many. Without it they can only be counted.
	u.OverThreads = r.tier.Isolation == None && r.limits.Threads > 0 && total.threads > r.limits.Threads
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

func (r *run) killAndReap() {
	groups := r.processGroups()
	for _, group := range groups {
		_ = unix.Kill(-group, unix.SIGKILL) // the group may be gone
	}
	for _, group := range groups {
		for reaped := true; reaped; {
			_, reaped = r.wait(-group, 0)
		}
	}
}

// processGroups returns the program's group and, without isolation, those that wrappers such as timeout have made.
func (r *run) processGroups() []int {
	groups := []int{r.pid}
	if r.tier.Isolation == None {
		for _, pid := range r.members() {
			if group, err := unix.Getpgid(pid); err == nil && group > 1 && !slices.Contains(groups, group) {
				groups = append(groups, group)
			}
		}
	}
	return groups
}

// wait takes the next end or stop among the processes that id selects, and notes what it says of the run.
func (r *run) wait(id, options int) (status unix.WaitStatus, found bool) {
	var spent unix.Rusage
	var pid int
	if err := uninterrupted(func() (err error) {
		pid, err = unix.Wait4(id, &status, options, &spent)
		return err
	}); err != nil || pid == 0 {
		return 0, false
	}
	r.usage.Memory = max(r.usage.Memory, spent.Maxrss<<10)
	if pid == r.pid && !status.Stopped() {
		r.usage.noteStatus(status)
	}
	return status, true
}

func (u *Usage) noteStatus(status unix.WaitStatus) {
	if !status.Signaled() {
		u.ExitCode = status.ExitStatus()
	} else if u.Signal = unix.SignalName(status.Signal()); u.Signal == "" {
		u.Signal = status.Signal().String()
	}
}

// reapedCPUTime returns the CPU time of all the processes that the helper has reaped.
func reapedCPUTime() time.Duration {
	var spent unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_CHILDREN, &spent) // fails only for bad arguments
	return time.Duration(spent.Utime.Nano() + spent.Stime.Nano())
}
