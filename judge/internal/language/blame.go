package language

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/sandbox"
)

// errMachine marks a build that the same source may pass at another time.
var errMachine = errors.New("was stopped by this machine, not by the source")

// blame decides whose fault it is that a command of the build failed. If it is the source's, the attempt is
// marked as failed, which leads to CE. Otherwise blame returns an error, which leads to JE.
func (a *attempt) blame(tool, output string, usage sandbox.Usage) error {
	limits := a.builder.config.CompilerLimits
	if usage.StartError != "" {
		return fmt.Errorf("%s cannot be started: %s", tool, usage.StartError)
	}
	if limit := a.passedLimit(output, usage, limits); limit != "" {
		a.overLimit, a.result.Diagnostics = true, "" // the compiler's own words would blame the compiler
		a.fail("the compiler was stopped at its limit of " + limit)
		return nil
	}
	if usage.OverWall {
		return fmt.Errorf("%s had too little CPU time to finish in %v; grade again when the machine has less to do", tool, limits.Wall)
	}
	if trouble := a.machineTrouble(output, usage); trouble != "" {
		return fmt.Errorf("%s %w: %s", tool, errMachine, trouble)
	}
	a.fail(cmp.Or(output, tool+" failed without a message"))
	return nil
}

// passedLimit names the limit that the source drove the compiler past, or returns "".
func (a *attempt) passedLimit(output string, usage sandbox.Usage, limits sandbox.Limits) string {
	switch {
	case usage.OverCPU:
		return fmt.Sprintf("%v of CPU time", limits.CPU)
	case usage.OverMemory:
		return fmt.Sprintf("%v of memory", cases.Bytes(limits.Memory))
	case usage.OverOutput:
		return fmt.Sprintf("%v of messages", cases.Bytes(limits.Output))
	case usage.OverThreads:
		return fmt.Sprintf("%d threads", limits.Threads)
	case usage.OverDisk || usage.Signal == "SIGXFSZ" || a.toolSays(output, `File size limit exceeded|[Ff]ile too large|SIGXFSZ`) != "":
		return fmt.Sprintf("%v of files; an array that is given initial values is stored whole in the program's file", cases.Bytes(limits.Disk))
	}
	return ""
}

// machineTrouble says what stopped the compiler from outside, or returns "".
func (a *attempt) machineTrouble(output string, usage sandbox.Usage) string {
	// A JVM or a shell that is ended by a signal exits with 128 plus its number.
	const hangUp, interrupt, kill, terminate = 128 + 1, 128 + 2, 128 + 9, 128 + 15
	if usage.Signal != "" || slices.Contains([]int{hangUp, interrupt, kill, terminate}, usage.ExitCode) {
		return "it was ended by " + cmp.Or(usage.Signal, "a signal") + ", as happens when memory runs out"
	}
	// A compiler driver reports what happened to the programs that it starts.
	const signs = `signal terminated program|terminated with signal \d+|unable to execute command|\(signal: \d+|` +
		`(?i:no space left on device|disk quota exceeded|input/output error|too many open files|resource temporarily unavailable)`
	if line := a.toolSays(output, signs); line != "" {
		return line
	}
	const refusedMemory = `(?i:out of memory|memory exhausted|insufficient memory|(cannot|could not|failed to|unable to) (allocate|reserve|map|create|spawn)|memory allocation)`
	if line := a.toolSays(output, refusedMemory); line != "" && adviceOnMemoryLimit() != "" {
		return line
	}
	// Some tools do not say why they could not write.
	const room = 1 << 20
	if err := place(a.dir, tempFolder+"/room", fromBytes(make([]byte, room))); err != nil {
		return err.Error()
	}
	return ""
}

// toolSays returns a line of output that matches the pattern, unless the compiler may only be quoting the source.
func (a *attempt) toolSays(output, pattern string) string {
	for _, match := range regexp.MustCompile(`(?m)^.*?(`+pattern+`).*`).FindAllStringSubmatch(output, -1) {
		if !slices.ContainsFunc(a.files, func(f placedFile) bool { return bytes.Contains(f.Content, []byte(match[1])) }) {
			return clip(strings.TrimSpace(match[0]), 300)
		}
	}
	return ""
}

// adviceOnMemoryLimit names the limits that the user's shell or a batch system has set on this process's
// address space, or returns "". Runtimes reserve gigabytes that they never use, and fail under such a limit.
func adviceOnMemoryLimit() string {
	limits, _ := os.ReadFile("/proc/self/limits") // only Linux has it
	var named []string
	for _, limit := range regexp.MustCompile(`(?m)^Max (address space|data) (?:size)? +(\d+)`).FindAllStringSubmatch(string(limits), -1) {
		size, _ := strconv.ParseUint(limit[2], 10, 64) // it is all digits
		option := map[string]string{"address space": "-v", "data": "-d"}[limit[1]]
		named = append(named, fmt.Sprintf("`ulimit %s`, which allows only %d KiB of %s", option, size>>10, limit[1]))
	}
	if named == nil {
		return ""
	}
	return "run without " + strings.Join(named, ", and without ")
}

func withMemoryLimit(err error) error {
	if err == nil || adviceOnMemoryLimit() == "" {
		return err
	}
	return fmt.Errorf("%w; %s", err, adviceOnMemoryLimit())
}
