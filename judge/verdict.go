package judge

import (
	"fmt"
	"syscall"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/result"
)

// observation is all that was seen of one run.
type observation struct {
	sandbox.Usage
	checked checker.Result
	stderr  ends
	clues   Clues

	output                []byte // or its start
	outputIsCut           bool
	fileRead, fileWritten string // under [Conditions.Files]
}

// decide gives a run its outcome. Where several apply, JE > TLE > MLE > OLE > RE > the checker's verdict.
func (o *observation) decide(run *result.Case, program *language.Program, limits sandbox.Limits) {
	memory := cases.Bytes(limits.Memory)
	stderr := func() string { return safetext.Block(program.WithOwnNames(o.stderr.excerpt())) }
	switch {
	case o.checked.Verdict == checker.JudgeError:
		run.Reject(o.checked.Fault, "")
	case o.StartError != "":
		o.failToStart(run, memory)
	case o.mayHaveMetShortfall(program, memory):
		run.Fail(checker.JudgeError, o.crash(limits)+", perhaps because "+describeShortfall(o.Shortfall), stderr())
	case o.OverCPU:
		run.Fail(checker.TimeLimitExceeded, fmt.Sprintf("the program used more than %v of CPU time", limits.CPU), "")
	case o.OverWall:
		run.Fail(checker.TimeLimitExceeded, fmt.Sprintf("the program was still running after %v, and had used %v of CPU time",
			limits.Wall, o.CPU.Round(time.Millisecond)), "")
	case o.OverMemory:
		run.Fail(checker.MemoryLimitExceeded, fmt.Sprintf("the program used %s of memory, past the limit of %s%s", inMiB(cases.Bytes(o.Memory)), inMiB(memory), o.describeStack()), "")
	case (!o.Succeeded() || o.checked.Reason == checker.MissingAnswer) && o.failedToAllocate(program, memory):
		run.Fail(checker.MemoryLimitExceeded, fmt.Sprintf("%s, and had asked for more memory than its limit of %s allows", o.crash(limits), inMiB(memory)), stderr())
	case o.OverOutput:
		run.Fail(checker.OutputLimitExceeded, fmt.Sprintf("the program printed more than %v", cases.Bytes(limits.Output)), "")
	case o.OverThreads:
		run.Fail(checker.RuntimeError, fmt.Sprintf("the program was stopped, because it started a thread past the limit of %d", limits.Threads), "")
	case !o.Succeeded():
		run.Fail(checker.RuntimeError, o.crash(limits), stderr())
	case o.checked.Accepted():
		run.Outcome = o.checked.Outcome
	case o.checked.Reason == checker.MissingAnswer:
		run.Reject(o.checked.Fault, stderr())
	default:
		run.Reject(o.checked.Fault, "")
	}
}

// inMiB rounds up.
func inMiB(size cases.Bytes) string {
	return fmt.Sprintf("%d MiB", int64((size+cases.MiB-1)/cases.MiB))
}

func (o *observation) failToStart(run *result.Case, memory cases.Bytes) {
	switch o.StartError {
	case syscall.ENOMEM.Error():
		run.Fail(checker.MemoryLimitExceeded, "the program's static arrays do not fit in memory; the limit is "+inMiB(memory), "")
	case syscall.ENOEXEC.Error():
		run.Fail(checker.RuntimeError, "the file is not a program for this machine", "")
	default:
		run.Fail(checker.JudgeError, "the program cannot be started: "+o.StartError+
			"; check that its interpreter is installed, and that programs may run from TMPDIR", "")
	}
}

// failedToAllocate reports whether the program was refused memory. It then crashes before its measured memory passes the limit.
func (o *observation) failedToAllocate(program *language.Program, limit cases.Bytes) bool {
	const tooLargeToLoad = 4 * cases.GiB // less than that loads, and counts only as far as it is touched
	return !o.OverOutput && (o.HugeAllocation || program.Language().IsOutOfMemory(o.stderr.String()) ||
		o.Signal != "" && program.StaticSize() > max(limit, tooLargeToLoad))
}

func (o *observation) crash(limits sandbox.Limits) string {
	cause := fmt.Sprintf("the program exited with code %d", o.ExitCode)
	if o.Signal != "" {
		cause = "the program was ended by " + o.Signal + map[string]string{
			"SIGSEGV": " (a bad pointer or index)",
			"SIGFPE":  " (a division by zero)",
			"SIGABRT": " (a failed assertion or an uncaught exception)",
			"SIGILL":  " (often a function that ends without returning its value)",
		}[o.Signal]
	}
	if o.DeniedFork {
		cause += ", after it tried to start another process, which is not allowed"
	}
	if o.DeniedThread {
		cause += fmt.Sprintf(", after it tried to start a thread past the limit of %d", limits.Threads)
	}
	return cause + o.describeStack()
}
