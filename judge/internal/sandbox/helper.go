//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

// helper is the process that serves one Box.
type helper struct {
	plan
	ruleset int // Landlock's, in that tier
	failure *mishap
	filters map[fileWatch][]unix.SockFilter
}

func serveAsHelper() {
	// The program's parent-death signal, its tracing and the signal of its end all belong to the thread that started it.
	runtime.LockOSThread()
	syscall.CloseOnExec(int(judgeLink))
	h, err := setUpHelper()
	if err != nil {
		judgeLink.sendFailure(err)
		return
	}
	for err = judgeLink.send(message{}); err == nil; {
		err = h.serveOne()
	}
	judgeLink.sendFailure(err)
}

func setUpHelper() (*helper, error) {
	request, _, err := judgeLink.receive()
	if err != nil {
		return nil, err
	}
	h := &helper{plan: *request.Plan, ruleset: -1, filters: map[fileWatch][]unix.SockFilter{}}
	if h.failure, err = newMishap(); err != nil {
		return nil, err
	}
	unix.Umask(0o022)
	liftInheritedLimits()
	// Adopting orphans lets the helper count the CPU time of all that a program starts.
	adoptErr := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	switch h.Tier.Isolation {
	case Namespaces:
		err = h.enterNewRoot()
	case Landlock:
		h.ruleset, err = h.landlockRuleset()
	default:
		return h, nil // without isolation, whatever this kernel offers will do
	}
	if err != nil {
		return nil, err
	}
	// The judge may have inherited open files from its own parent.
	if err := unix.CloseRange(uint(judgeLink), math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC); err != nil {
		return nil, fmt.Errorf("closing files: %w", err)
	}
	return h, adoptErr
}

// fileWatch is all that a filter takes from a command.
type fileWatch struct{ watched, private bool }

// filter returns nil if the run needs none.
func (h *helper) filter(c Command) []unix.SockFilter {
	watch := fileWatch{c.WatchFiles, c.PrivateFiles}
	switch {
	case h.filters[watch] != nil:
	case h.Tier.Isolation != None:
		h.filters[watch] = compile(append(policy(h.Tier.askHelper(), h.Write != ""), watchRules(h.Tier.askHelper(), c)...))
	case c.PrivateFiles:
		h.filters[watch] = compile(watchRules(h.Tier.askHelper(), c))
	}
	return h.filters[watch]
}

func (h *helper) serveOne() error {
	request, streams, err := judgeLink.await()
	if err != nil || request.Command == nil { // a beat or a stop that came after the run had ended
		return err
	}
	usage, err := h.runToEnd(*request.Command, streams)
	if err != nil {
		return err
	}
	return judgeLink.send(message{Usage: &usage})
}

// runToEnd takes over the streams.
func (h *helper) runToEnd(c Command, streams []int) (Usage, error) {
	defer closeAll(streams...)
	r, s, err := h.start(c, streams)
	if err != nil {
		return Usage{}, err
	}
	usage, err := r.supervise()
	if f := *h.failure; err == nil && f.errno != 0 {
		if f.step < len(s.steps)-1 {
			return usage, fmt.Errorf("%s: %w", s.steps[f.step].what, f.errno)
		}
		usage.StartError = f.errno.Error()
	}
	return usage, err
}

// start returns when the child is about to execute the program, or has failed.
func (h *helper) start(c Command, streams []int) (*run, *script, error) {
	near, far, err := newLink()
	if err != nil {
		return nil, nil, err
	}
	defer near.close()
	r := &run{tier: h.Tier, limits: c.Limits, folder: h.Write, workingFolder: c.Dir, trees: h.Trees, listener: -1}
	if c.PrivateFiles {
		r.private = &privateFiles{input: streams[0], output: streams[3]}
	}
	s, err := h.script(c, streams, near, far)
	if err == nil {
		r.pid, err = s.fork(h.failure)
	}
	if err == nil && h.Tier.Traced {
		if err = trace(r.pid); err != nil {
			_ = unix.Kill(r.pid, unix.SIGKILL) // the child is waiting, so it is still there
		} else {
			err = near.send(message{})
		}
	}
	if far.close(); err != nil {
		return nil, nil, err
	}
	_, files, err := near.await()
	if len(files) > 0 {
		r.listener = files[0]
	}
	if errors.Is(err, io.EOF) && (h.failure.errno != 0 || h.Tier.Isolation == None) {
		err = nil // the caller names the step, or the program does without a listener
	}
	return r, s, err
}
