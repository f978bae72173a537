package language

// OldestToolchain names the first version of the toolchain that grading takes, as in "g++ 10".
// It is empty where a suite has chosen the tools.
func (l *Language) OldestToolchain() string {
	switch {
	case l.version == nil:
		return ""
	case l.version[0] == goCompiler:
		return "go " + l.oldest
	}
	return l.version[0] + " " + l.oldest
}
