//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// link is one end of a socket that carries JSON messages with open files.
type link int

// message is whatever judge and helper say to each other. An empty one from the judge stops the run, if one goes on.
type message struct {
	Plan    *plan    `json:",omitempty"`
	Command *Command `json:",omitempty"`
	Usage   *Usage   `json:",omitempty"`
	Beat    bool     `json:",omitempty"` // the judge is running; see runClock
	Failure string   `json:",omitempty"` // of the sandbox itself
}

// judgeLink is where a helper finds its end.
const judgeLink link = 3

func newLink() (near, far link, err error) {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	return link(fds[0]), link(fds[1]), err
}

func (l link) close() { closeAll(int(l)) }

func closeAll(fds ...int) {
	for _, fd := range fds {
		_ = unix.Close(fd) // nothing is buffered in any of them
	}
}

func (l link) send(m message, files ...int) error {
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	var rights []byte
	if len(files) > 0 {
		rights = unix.UnixRights(files...)
	}
	return uninterrupted(func() error { return unix.Sendmsg(int(l), text, rights, nil, unix.MSG_NOSIGNAL) })
}

func (l link) sendFailure(err error) { _ = l.send(message{Failure: err.Error()}) }

// receive returns a reported failure as an error, and io.EOF once the other end is closed.
func (l link) receive() (m message, files []int, err error) {
	var size, rightsSize int
	if err = uninterrupted(func() (err error) {
		size, _, err = unix.Recvfrom(int(l), nil, unix.MSG_PEEK|unix.MSG_TRUNC)
		return err
	}); err != nil {
		return m, nil, err
	}
	if size == 0 {
		return m, nil, io.EOF
	}
	const mostFiles = 4
	text, rights := make([]byte, size), make([]byte, unix.CmsgSpace(4*mostFiles))
	if _, rightsSize, _, _, err = unix.Recvmsg(int(l), text, rights, unix.MSG_CMSG_CLOEXEC); err != nil {
		return m, nil, err
	}
	if control, _ := unix.ParseSocketControlMessage(rights[:rightsSize]); len(control) > 0 {
		files, err = unix.ParseUnixRights(&control[0])
	}
	if err = errors.Join(err, json.Unmarshal(text, &m)); err == nil && m.Failure != "" {
		err = errors.New(m.Failure)
	}
	return m, files, err
}

// poll is how a helper waits. It does not tell Go's scheduler, which has nothing
// else to run there, and would wake other threads before and after each wait.
func poll(events []unix.PollFd, timeout *unix.Timespec) error {
	_, _, errno := unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), uintptr(unsafe.Pointer(timeout)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}

// polled hands the descriptor to Go's poller, which takes only those that do not block. Calls on the link still do.
func (l link) polled() *os.File {
	_ = unix.SetNonblock(int(l), true)
	defer func() { _ = unix.SetNonblock(int(l), false) }()
	return os.NewFile(uintptr(l), "link")
}

func (l link) isReadable(within time.Duration) bool {
	events := []unix.PollFd{{Fd: int32(l), Events: unix.POLLIN}}
	return poll(events, new(unix.NsecToTimespec(int64(within)))) == nil && events[0].Revents != 0
}

// await is receive for a helper.
func (l link) await() (message, []int, error) {
	_ = poll([]unix.PollFd{{Fd: int32(l), Events: unix.POLLIN}}, nil) // if it fails, receive waits
	return l.receive()
}

func uninterrupted(call func() error) error {
	for {
		if err := call(); !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}
