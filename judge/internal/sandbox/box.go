//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// helperName is the name under which the binary starts itself.
const helperName = "boxjudge-helper"

func becomeHelperIfAsked() {
	if os.Args[0] == helperName {
		serveAsHelper()
		os.Exit(0)
	}
}

// tiers returns the ways to isolate, best first.
func tiers() []tier {
	return []tier{
		{Isolation: Namespaces},
		{Isolation: Namespaces, Traced: true},
		{Isolation: Namespaces, UserNamespace: true},
		{Isolation: Namespaces, UserNamespace: true, Traced: true},
		{Isolation: Landlock},
		{Isolation: Landlock, Traced: true},
	}
}

func (t tier) needsRoot() bool { return t.Isolation == Namespaces && !t.UserNamespace }

func (s *Sandbox) choose(ctx context.Context, want Isolation) error {
	var refusals []string
	for _, s.tier = range tiers() {
		if want != Auto && want != s.tier.Isolation || s.tier.needsRoot() && os.Geteuid() != 0 {
			continue
		}
		usage, err := s.trialRun(ctx, Limits{CPU: time.Minute, Wall: time.Minute, Memory: 1 << 30, Threads: 1})
		if err == nil && usage.StartError == "" {
			err = errors.New("the trial run was cut short")
		}
		if err == nil || ctx.Err() != nil {
			return err
		}
		if refusal := fmt.Sprintf("%s: %v", s.tier.Isolation, err); !slices.Contains(refusals, refusal) {
			refusals = append(refusals, refusal)
		}
	}
	if underGVisor() {
		return fmt.Errorf("%w, because its kernel is gVisor, which lacks what isolation needs (%s)", ErrUnavailable, strings.Join(refusals, "; "))
	}
	return fmt.Errorf("%w (%s)", ErrUnavailable, strings.Join(refusals, "; "))
}

// underGVisor knows that kernel by the fixed build date that it reports.
func underGVisor() bool {
	var name unix.Utsname
	return unix.Uname(&name) == nil && unix.ByteSliceToString(name.Version[:]) == "#1 SMP Sun Jan 10 15:06:54 PST 2016"
}

// Box is a place to run programs, one after the other. Unless it has a writable folder, no run leaves a trace in it.
type Box struct {
	helper *exec.Cmd
	link   link
	polled *os.File // owns the link's descriptor
}

// Open starts a box. The caller closes it.
func (s *Sandbox) Open(view View) (*Box, error) {
	near, far, err := newLink()
	if err != nil {
		return nil, err
	}
	farFile := os.NewFile(uintptr(far), "link")
	b := &Box{link: near, polled: near.polled(), helper: &exec.Cmd{
		Path: "/proc/self/exe", Args: []string{helperName}, Dir: "/",
		Env:        []string{"GOMAXPROCS=1", "GODEBUG=asyncpreemptoff=1", "GORACE=atexit_sleep_ms=0"}, // a quick start and end, and nothing of the user's
		ExtraFiles: []*os.File{farFile}, SysProcAttr: s.tier.helperAttributes(),
	}}
	if err = errors.Join(b.helper.Start(), farFile.Close()); err != nil {
		_ = b.polled.Close()
		return nil, fmt.Errorf("starting the sandbox: %w", err)
	}
	if err = near.send(message{Plan: new(s.plan(view))}); err == nil {
		_, _, err = near.receive()
	}
	if err != nil {
		b.Close()
		return nil, fmt.Errorf("setting up the sandbox: %w", err)
	}
	return b, nil
}

// helperAttributes gives the helper a session of its own, so that it outlasts a Ctrl-C and can clean up.
func (t tier) helperAttributes() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setsid: true}
	if t.Isolation == Namespaces {
		attributes.Cloneflags = unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_NEWIPC | unix.CLONE_NEWUTS
	}
	if t.UserNamespace {
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return attributes
}

// Close ends the box, and returns when nothing of it runs.
func (b *Box) Close() {
	_ = b.polled.Close() // nothing is buffered in it
	_ = b.helper.Wait()  // any failure has been reported over the link
}

// run kills the program when ctx ends, and still returns its usage.
func (b *Box) run(ctx context.Context, c Command, stdout, stderr *os.File) (Usage, error) {
	stdin, err := sealedFile(c.Stdin)
	if err != nil {
		return Usage{}, fmt.Errorf("preparing the input: %w", err)
	}
	defer stdin.Close()
	files := []int{int(stdin.Fd()), int(stdout.Fd()), int(stderr.Fd())}
	if !c.PrivateFiles {
		return b.exchange(ctx, c, files)
	}
	fd, err := unix.MemfdCreate("output", unix.MFD_CLOEXEC)
	if c.PrivateFiles = err == nil; !c.PrivateFiles { // such a kernel has no listener either
		return b.exchange(ctx, c, files)
	}
	file := os.NewFile(uintptr(fd), "output")
	defer file.Close()
	usage, err := b.exchange(ctx, c, append(files, fd))
	written, readErr := io.ReadAll(io.NewSectionReader(file, 0, c.Limits.Output+1))
	usage.Written, usage.OverOutput = string(written), int64(len(written)) > c.Limits.Output
	return usage, errors.Join(err, readErr)
}

// exchange gives the helper a command, and waits for its reply.
func (b *Box) exchange(ctx context.Context, c Command, files []int) (Usage, error) {
	if err := b.link.send(message{Command: &c}, files...); err != nil {
		return Usage{}, fmt.Errorf("the sandbox has stopped: %w", err)
	}
	for !b.hasReplied(beatInterval) {
		_ = b.link.send(message{Beat: ctx.Err() == nil}) // or else a stop; if the helper is gone, the reply says so
	}
	reply, _, err := b.link.receive()
	if err != nil {
		return Usage{}, fmt.Errorf("the sandbox has stopped: %w", err)
	}
	return *reply.Usage, nil
}

// hasReplied waits in Go's poller, since a thread that blocks in a system call keeps the scheduler's monitor awake.
func (b *Box) hasReplied(within time.Duration) bool {
	connection, err := b.polled.SyscallConn()
	if err = errors.Join(err, b.polled.SetReadDeadline(time.Now().Add(within))); err != nil {
		return b.link.isReadable(within)
	}
	return connection.Read(func(uintptr) bool { return b.link.isReadable(0) }) == nil
}

// newPipe keeps the read end from Go's poller until it is opened, since the poller wakes at each write.
func newPipe() (openReadEnd func() *os.File, w *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe", err)
	}
	_ = unix.Fchmod(ends[1], 0o622) // lets a program under another uid open /dev/stdout; some kernels have no such mode
	return func() *os.File {
		_ = unix.SetNonblock(ends[0], true) // or it could have no deadline
		return os.NewFile(uintptr(ends[0]), "output")
	}, os.NewFile(uintptr(ends[1]), "output"), nil
}

// sealedFile returns input as a regular file, which programs may seek in, map or reopen, but not change.
func sealedFile(input []byte) (*os.File, error) {
	fd, err := unix.MemfdCreate("input", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return temporaryFile(input)
	}
	file := os.NewFile(uintptr(fd), "input")
	if _, err = file.WriteAt(input, 0); err == nil {
		_, err = unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, unix.F_SEAL_SEAL|unix.F_SEAL_WRITE|unix.F_SEAL_GROW|unix.F_SEAL_SHRINK)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// temporaryFile returns input as a file without a name that is open for reading, for kernels without sealed files.
func temporaryFile(input []byte) (*os.File, error) {
	file, err := os.CreateTemp("", "boxjudge-input-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(input)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return os.Open(file.Name())
}
