package language

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
)

// Verify returns an error if the language does not work here, or its toolchain
// is too old for ordinary programs. Then no compile error is a contestant's fault.
func (b *Builder) Verify(ctx context.Context, l *Language) error {
	if err := b.checkAge(ctx, l); err != nil {
		return err
	}
	return b.checkCanary(ctx, l)
}

// Verify returns an error if a crash of the program could be the fault of its toolchain.
func (p *Program) Verify(ctx context.Context) error {
	if p.Language().interpreted {
		return p.builder.Verify(ctx, p.Language())
	}
	return p.builder.checkCanary(ctx, p.Language())
}

// checkCanary returns an error if the language's canary, a trivial program,
// does not build and run. It tries once for each language.
func (b *Builder) checkCanary(ctx context.Context, l *Language) error {
	_, err := b.canaries.get(ctx, l.Name, func() (none struct{}, err error) {
		if _, err := b.toolchain(ctx, l); err != nil || l.canary == "" || len(l.Extensions) == 0 {
			return none, err
		}
		if err := b.runCanary(ctx, l); err != nil {
			advice := cmp.Or(adviceOnMemoryLimit(), "check the toolchain, and the suite's limits and flags")
			return none, fmt.Errorf("a trivial %s program fails here, so %s: %s", l.Name, advice, clip(err.Error(), 600))
		}
		return none, nil
	})
	return err
}

func (l *Language) loneSource(text string) *Source {
	return &Source{Language: l, Files: []File{{"main" + l.Extensions[0], []byte(text)}}}
}

func (b *Builder) runCanary(ctx context.Context, l *Language) error {
	program, err := b.build(ctx, l.loneSource(l.canary), justWait)
	if err != nil {
		return err
	}
	defer program.Close()
	box, err := program.OpenBox()
	if err != nil {
		return err
	}
	defer box.Close()
	command := program.Command(b.config.Limits)
	command.Limits.CPU, command.Limits.Wall = b.config.CompilerLimits.CPU, b.config.CompilerLimits.Wall
	command.Limits.Output = b.config.CompilerLimits.Output
	output, usage, err := runForText(ctx, box, command)
	switch {
	case err != nil:
		return err
	case usage.OverMemory:
		return fmt.Errorf("it needs more than %v of memory", cases.Bytes(command.Limits.Memory))
	case !usage.Succeeded() || !strings.HasSuffix(strings.TrimSpace(output), "ok"):
		return errors.New(cmp.Or(usage.StartError, output, usage.Signal, "it prints nothing"))
	}
	return nil
}

// checkAge returns an error if the toolchain is older than the table allows. One whose version cannot be read passes.
func (b *Builder) checkAge(ctx context.Context, l *Language) error {
	if l.version == nil {
		return nil
	}
	version, err := b.Toolchain(ctx, l)
	if numbers := versionNumbers(version); err != nil || numbers == nil || slices.Compare(numbers, versionNumbers(l.oldest)) >= 0 {
		return err
	}
	return fmt.Errorf("%s is too old for ordinary %s programs: it says %q; install version %s or later", l.version[0], l.Name, version, l.oldest)
}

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

// versionNumbers returns the parts of the first version in text, or nil.
func versionNumbers(text string) (numbers []int) {
	match := regexp.MustCompile(`(?:^|[ (])(?:v|go)?(\d+(?:\.\d+)*)`).FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	for part := range strings.SplitSeq(match[1], ".") {
		number, _ := strconv.Atoi(part) // it is all digits
		numbers = append(numbers, number)
	}
	return numbers
}

// Toolchain describes the tools of a language, in words that are the same on
// every machine that has the same tools. It asks them once, and builds nothing.
func (b *Builder) Toolchain(ctx context.Context, l *Language) (string, error) {
	return b.versions.get(ctx, l.Name, func() (string, error) {
		tools, err := b.toolchain(ctx, l)
		if err != nil {
			return "", err
		}
		if l.version == nil {
			return tools.digests()
		}
		answer, err := b.tools.command(ctx, tools[l.version[0]].path, l.version[1:]...).CombinedOutput()
		firstLine, _, _ := strings.Cut(string(answer), "\n")
		return strings.TrimSpace(firstLine), withMemoryLimit(describeFailure(l.version[0], err))
	})
}

// digests describes tools by the hashes of their files. It serves those that a
// suite names, whose way to print a version is unknown.
func (t toolchain) digests() (string, error) {
	var digests []string
	for _, name := range slices.Sorted(maps.Keys(t)) {
		hash := sha256.New()
		if err := copyFile(hash, func() (io.ReadCloser, error) { return os.Open(t[name].path) }); err != nil {
			return "", err
		}
		digests = append(digests, fmt.Sprintf("%s sha256:%.8x", name, hash.Sum(nil)))
	}
	return strings.Join(digests, ", "), nil
}
