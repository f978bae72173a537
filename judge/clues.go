package judge

import (
	"bytes"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Clues is what happened to a program during a run that may explain why it crashed or printed nothing.
type Clues struct {
	MissingFile, DeniedWrite, FullStack bool
}

// findClues looks for the error messages of runtimes in stderr. Native programs
// print none, so for them it takes what the sandbox saw.
func (o *observation) findClues(limits sandbox.Limits) Clues {
	stderr := strings.ToLower(o.stderr.String())
	says := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(stderr, sign) })
	}
	return Clues{
		MissingFile: o.MissingFile != "" || says("no such file or directory", "nosuchfileexception"),
		DeniedWrite: o.DeniedWrite != "" || says("read-only file system", "permission denied"),
		FullStack: o.Stack > limits.Memory/4*3 ||
			says("stackoverflowerror", "stack overflow", "overflowed its stack", "recursionerror", "maximum call stack size"),
	}
}

// describeStack returns a clause to put after what the program did, or "". A file that was refused gets
// none: a program may look for one and do without it, so only an experiment can show that it matters.
func (o *observation) describeStack() string {
	if !o.clues.FullStack {
		return ""
	}
	return ", after it filled its stack, as endless recursion or a huge local array does"
}

// ends is a writer that keeps the start and the end of what it is given. Java and
// Go print the cause of a crash before a long stack trace, and Python after it.
type ends struct{ start, end []byte }

func (e *ends) Write(p []byte) (int, error) {
	const kept = 16 << 10
	room := min(kept-len(e.start), len(p))
	e.start, e.end = append(e.start, p[:room]...), append(e.end, p[room:]...)
	if len(e.end) > 2*kept {
		e.end = append(e.end[:0], e.end[len(e.end)-kept:]...)
	}
	return len(p), nil
}

func (e *ends) String() string { return string(e.start) + string(e.end) }

// excerpt returns a few lines of the start and of the end, escaped so that they are safe to show.
func (e *ends) excerpt() string {
	const shown = 500
	text := safetext.Block(string(bytes.TrimSpace(slices.Concat(e.start, e.end))))
	if len(text) <= 2*shown {
		return text
	}
	return safetext.Clip(text, shown) + "\n" + safetext.Tail(text, shown)
}
