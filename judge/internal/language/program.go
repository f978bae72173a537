package language

import (
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Program is a built submission, in a folder of its own, or a suite's trusted command.
type Program struct {
	recipe
	dir     string
	result  buildResult
	shared  string         // a folder in the cache that its runs read, if any
	trusted *cases.Command // in place of a folder
	checked lazy[*Program]
}

// Language returns the program's language.
func (p *Program) Language() *Language { return p.source.Language }

// Dialect returns the dialect that built, if the language has any.
func (p *Program) Dialect() string { return p.result.Dialect }

// Warnings returns what the compiler said.
func (p *Program) Warnings() string { return p.withOwnNames(p.result.Diagnostics) }

// WithOwnNames rewrites what the program printed, such as a stack trace, to call each file what its author called it.
func (p *Program) WithOwnNames(text string) string { return p.withOwnNames(withoutFolder(text, p.dir)) }

// OpenBox returns a box that shows the program and its runtime.
func (p *Program) OpenBox() (*sandbox.Box, error) {
	if p.trusted != nil {
		return p.builder.config.Sandbox.Unconfined().Open(sandbox.View{})
	}
	reads := append(p.reads(), p.dir)
	if p.shared != "" {
		reads = append(reads, p.shared)
	}
	return p.builder.config.Sandbox.Open(sandbox.View{Read: reads})
}

// Command returns how to run the program, with the limits adjusted for its language.
func (p *Program) Command(limits cases.Limits) sandbox.Command {
	const largestStack = cases.GiB // that a JVM accepts
	return p.command(limits, largestStack)
}

// SmallStackCommand is like Command, but has a runtime report deep recursion
// long before that takes the program past its memory limit.
func (p *Program) SmallStackCommand(limits cases.Limits) sandbox.Command {
	command := p.command(limits, 16*cases.MiB)
	command.Env = append(command.Env, "BOXJUDGE_RECURSION_LIMIT=100000")
	return command
}

func (p *Program) command(limits cases.Limits, largestStack cases.Bytes) sandbox.Command {
	l := p.Language()
	memory := limits.Memory + l.ExtraMemory
	adjusted := sandbox.Limits{
		CPU: limits.CPUTime(l.TimeFactor), Wall: limits.WallTime(l.TimeFactor),
		Memory: int64(memory), Output: int64(limits.Output), Disk: int64(limits.Output), Threads: limits.Threads,
	}
	if p.trusted != nil {
		return p.trustedCommand(adjusted)
	}
	values := p.runValues(p.dir, limits.Memory, min(memory, largestStack))
	if l.start != nil {
		l.start(p, values)
	}
	return sandbox.Command{
		Args: p.args(l.Run, values), Env: append(p.environment(), values.expand(l.env)...), Dir: p.dir,
		Limits: adjusted,
	}
}

func (p *Program) runValues(dir string, heap, stack cases.Bytes) placeholders {
	values := p.placeholders(dir, p.result.Dialect)
	values["{class}"] = []string{p.result.Class}
	values["{memory_mib}"] = []string{fmt.Sprint(int64(heap / cases.MiB))}
	values["{stack_kib}"] = []string{fmt.Sprint(int64(stack / cases.KiB))}
	return values
}

// StaticSize returns the bytes that a native program's code and static arrays take, or zero.
func (p *Program) StaticSize() (size cases.Bytes) {
	path := filepath.Join(p.dir, programName())
	if p.trusted != nil {
		path = p.trusted.Args[0]
	}
	file, err := elf.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD {
			size += cases.Bytes(segment.Memsz)
		}
	}
	return size
}

// Close removes the program's folder.
func (p *Program) Close() {
	if p.checked.value != nil {
		p.checked.value.Close()
	}
	_ = os.RemoveAll(p.dir)
}
