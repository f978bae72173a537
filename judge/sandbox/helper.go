//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

// helper is the process that serves one Box.
type helper struct {
	plan
	ruleset int // Landlock's, in that tier
}

func serveAsHelper() {
	// The program's parent-death signal follows the thread that started it.
	runtime.LockOSThread()
	syscall.CloseOnExec(int(childLink))
	h, err := setUpHelper()
	if err != nil {
		childLink.sendFailure(err)
		return
	}
	for err = childLink.send(message{}); err == nil; {
		err = h.serveOne()
	}
	childLink.sendFailure(err)
}

func setUpHelper() (*helper, error) {
	request, _, err := childLink.receive()
	if err != nil {
		return nil, err
	}
	h := &helper{plan: *request.Plan, ruleset: -1}
	unix.Umask(0o022)
	switch h.Tier.Isolation {
	case Namespaces:
		err = h.enterNewRoot()
	case Landlock:
		h.ruleset, err = h.landlockRuleset()
	default:
	}
	return h, errors.Join(err, unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))
}

func (h *helper) serveOne() error {
	request, streams, err := childLink.receive()
	if err != nil || request.Command == nil { // a stop that came after the run had ended
		return err
	}
	r, err := h.start(*request.Command, streams)
	if err != nil {
		return err
	}
	usage, err := r.supervise()
	if err != nil {
		return err
	}
	return childLink.send(message{Usage: &usage})
}

// start takes over the streams.
func (h *helper) start(c Command, streams []int) (*run, error) {
	defer closeAll(streams...)
	order, err := json.Marshal(stageOrder{Command: c, Tier: h.Tier, IsBuild: h.Write != ""})
	if err != nil {
		return nil, err
	}
	near, far, err := newLink()
	if err != nil {
		return nil, err
	}
	defer far.close()
	r := &run{limits: c.Limits, folder: h.Write, mayFork: h.Write != "" || h.Tier.Isolation == None, stage: near, exited: -1, listener: -1}
	var files []uintptr
	for _, fd := range append(streams, int(far), h.ruleset) {
		files = append(files, uintptr(fd)) // -1 leaves the descriptor closed
	}
	r.pid, err = syscall.ForkExec(self, []string{stageName, string(order)}, &syscall.ProcAttr{
		Env: childEnv(), Files: files, Sys: &syscall.SysProcAttr{Setsid: true, PidFD: &r.exited},
	})
	if err != nil {
		return nil, fmt.Errorf("starting the stage: %w", err)
	}
	return r, nil
}
