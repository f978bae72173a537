//go:build unix && !(linux && (amd64 || arm64))

package sandbox

import (
	"os/exec"
	"syscall"
)

// ownTree returns a function that kills all that the program has started.
func ownTree(program *exec.Cmd) (kill func()) {
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-program.Process.Pid, syscall.SIGKILL) }
}
