//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A process may end at any moment, so whatever cannot be read here counts as zero.

type processSample struct {
	cpu      time.Duration // with that of the children it has waited for
	resident int64
	stack    int64 // of the main thread
	threads  int
}

func (s *processSample) add(other processSample) {
	s.cpu, s.resident, s.threads = s.cpu+other.cpu, s.resident+other.resident, s.threads+other.threads
	s.stack = max(s.stack, other.stack)
}

func (r *run) sampleProcess(pid int) processSample {
	status := readStatus(fmt.Sprintf("/proc/%d", pid))
	sample := processSample{cpu: r.cpuTime(pid), threads: int(status.number("Threads"))}
	if sample.resident, sample.stack = status.resident(), status.size("VmStk"); sample.resident == 0 {
		for _, task := range tasks(pid) { // the main thread has exited, and only the others still show the memory
			sample.resident = max(sample.resident, readStatus(task).resident())
		}
	}
	return sample
}

// cpuTime includes the children that the process has waited for. Where it can have none, its clock is the cheaper source.
func (r *run) cpuTime(pid int) (cpu time.Duration) {
	if !r.mayFork() {
		const schedulerClock = 2 // as in clock_getcpuclockid(3)
		var spent unix.Timespec
		_ = unix.ClockGettime(int32(^pid<<3|schedulerClock), &spent)
		return time.Duration(spent.Nano())
	}
	// The fields of proc_pid_stat(5), counted from the one after the name.
	const userTicks, childSystemTicks, tick = 11, 14, time.Second / 100
	for _, ticks := range readNumbers(fmt.Sprintf("/proc/%d/stat", pid), childSystemTicks+1)[userTicks:] {
		cpu += time.Duration(ticks) * tick
	}
	return cpu
}

// readProcFile needs fewer than half the system calls of os.ReadFile. It is called hundreds of times a second.
func readProcFile(path string) (text []byte) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer closeAll(fd)
	var block [4096]byte
	for size := len(block); size == len(block); {
		size, _ = unix.Read(fd, block[:])
		text = append(text, block[:max(size, 0)]...)
	}
	return text
}

// processStatus is the text of proc_pid_status(5).
type processStatus []byte

func readStatus(procFolder string) processStatus {
	return readProcFile(procFolder + "/status")
}

func (s processStatus) number(key string) int64 {
	_, rest, _ := bytes.Cut(s, []byte("\n"+key+":"))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	number, _ := strconv.ParseInt(string(bytes.Trim(line, " \tkB")), 10, 64)
	return number
}

func (s processStatus) size(key string) int64 { return s.number(key) << 10 }

// resident includes page tables, which grow without bound for a program that reads a huge empty mapping.
func (s processStatus) resident() int64 { return s.size("VmRSS") + s.size("VmPTE") }

// readNumbers skips a name in parentheses, which may itself hold anything.
func readNumbers(path string, count int) []int64 {
	text := readProcFile(path)
	fields := bytes.Fields(text[bytes.LastIndexByte(text, ')')+1:])
	numbers := make([]int64, count)
	for i := range min(count, len(fields)) {
		numbers[i], _ = strconv.ParseInt(string(fields[i]), 10, 64)
	}
	return numbers
}

func tasks(pid int) []string {
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	return paths
}

// longestWait returns the longest that any one thread has been ready to run without a core.
func longestWait(pids []int) (longest time.Duration) {
	for _, pid := range pids {
		for _, task := range tasks(pid) {
			longest = max(longest, time.Duration(readNumbers(task+"/schedstat", 2)[1]))
		}
	}
	return longest
}

func (r *run) isMember(pid int) bool {
	session, err := unix.Getsid(pid)
	return err == nil && session == r.pid
}

func (r *run) members() (pids []int) {
	if !r.mayFork() {
		return []int{r.pid}
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && r.isMember(pid) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// folderSize counts each entry as at least one block, so that empty files are bounded too.
func folderSize(folder string) (size int64) {
	const block = 4096
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			if info, err := entry.Info(); err == nil {
				size += max(info.Size(), block)
			}
		}
		return nil
	})
	return size
}
