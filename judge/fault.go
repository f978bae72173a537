package judge

// Commands returns lines for a POSIX shell with which the program's author can build it as we did, in the folder
// of the hand-in, and a line that runs it on the file input. They hold no path of this machine, and are safe to show.
func (r *Runner) Commands(input string) (build []string, run string) {
	return r.program.Commands(input)
}
