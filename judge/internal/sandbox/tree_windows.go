package sandbox

import "os/exec"

// ownTree can do nothing on Windows, where only the program itself is killed.
func ownTree(*exec.Cmd) (kill func()) { return func() {} }
