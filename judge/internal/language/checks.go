package language

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/sandbox"
)

// checks is how to build a program once more, so that it says where it goes wrong.
type checks struct {
	flags   [][]string // sets to put after the language's flags; the first that builds is used
	install string     // what to do if none does
	canary  string     // a program that must be caught at a bad index
}

func sanitizerChecks() *checks {
	// Left out are the checks that right programs trip without harm, as by 1 << 31 or by memcpy of nothing from NULL.
	// Checks that are calls take a tenth less time to build than those in line.
	const sanitizers = " --param=asan-instrumentation-with-call-threshold=0 -gdwarf-4 -g1 -w -D_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE -fsanitize-recover=address " +
		"-fsanitize=address,bounds,return,vla-bound,signed-integer-overflow,integer-divide-by-zero"
	return &checks{
		// -Og builds as fast as -O0 and runs several times faster. Some programs link only if constants are folded.
		// -O2 would merge the code of different lines.
		flags:   [][]string{strings.Fields("-Og" + sanitizers), strings.Fields("-O1" + sanitizers)},
		install: "install binutils and the sanitizers' libraries (Debian: libasan8 and libubsan1; Fedora: libasan and libubsan; clang: compiler-rt)",
		canary:  "int a[2], *volatile p = a;\nint main(void) { return p[2]; }",
	}
}

func pascalChecks() *checks {
	return &checks{
		flags:   [][]string{strings.Fields("-O- -Cr -gl -Xs-")},
		install: "install Free Pascal's unit lnfodwrf (Debian: fp-units-rtl)",
		canary:  "var a: array[0..1] of byte; i: byte;\nbegin i := 2; a[i] := 1 end.",
	}
}

// What a suite's limits grow by if its flags ask for a sanitizer, unless it sets its own.
const (
	sanitizerSlowdown = 4
	sanitizerMemory   = 512 * cases.MiB
)

// noLeakCheck turns off the search for leaks, which starts a process that traces the program. No box allows that.
const noLeakCheck = "ASAN_OPTIONS=detect_leaks=0"

func (l *Language) sanitizes() bool {
	return slices.ContainsFunc(slices.Concat(l.Compile, l.Flags), func(word string) bool { return strings.HasPrefix(word, "-fsanitize=") })
}

// sanitizerSettings returns a source that sets up the sanitizers, or "" if the language uses none.
// They read their variables from /proc, which a box under Landlock does not show.
func (l *Language) sanitizerSettings() string {
	if !l.sanitizes() {
		return ""
	}
	const source = `#ifdef __cplusplus
extern "C" {
#endif
const char *__asan_default_options(void), *__lsan_default_options(void);
const char *__asan_default_options(void) { return "detect_leaks=0 quarantine_size_mb=16 allocator_may_return_null=1 %s"; }
const char *__lsan_default_options(void) { return "detect_leaks=0"; }
#ifdef __cplusplus
}
#endif
`
	if !l.isChecked {
		return fmt.Sprintf(source, "")
	}
	// The program goes on after a report, to show whether and where it crashes.
	const options = "symbolize=0 stack_trace_format='frame %p' halt_on_error=0 handle_abort=1 handle_sigill=1 malloc_context_size=0 print_legend=0 " +
		"alloc_dealloc_mismatch=0 new_delete_type_mismatch=0 detect_odr_violation=0 strict_memcmp=0"
	// With less stack, endless recursion is reported before it meets the memory limit.
	const lessStack = `#include <sys/resource.h>
__attribute__((constructor)) static void less_stack(void) {
	struct rlimit stack;
	if (getrlimit(RLIMIT_STACK, &stack) == 0 && (stack.rlim_cur /= 4) > 8 << 20) setrlimit(RLIMIT_STACK, &stack);
}
`
	return fmt.Sprintf(source, options) + lessStack
}

// prepareSanitizers adds those settings to the build.
func (a *attempt) prepareSanitizers() error {
	settings := a.source.Language.sanitizerSettings()
	hasOwn := func(f placedFile) bool { return bytes.Contains(f.Content, []byte("san_default_options")) }
	if settings == "" || slices.ContainsFunc(a.files, hasOwn) {
		return nil
	}
	name := tempFolder + "/sanitizers" + path.Ext(a.files[0].Path)
	// At a random address, a program may collide with the shadow memory of an older sanitizer.
	a.values["{sources}"] = append(a.values["{sources}"], name, "-no-pie")
	return a.write(name, []byte(settings))
}

const symbolizer = "addr2line"

// withPlaces turns the addresses in a sanitizer's reports into files and lines. Left to
// itself, GCC's sanitizer takes fifty times as long for that, and clang's starts a process.
func (p *Program) withPlaces(ctx context.Context, reports string) string {
	frame := pattern(`^frame 0x0*([0-9a-f]{1,8})$`) // the libraries lie at higher addresses
	var addresses []string
	for _, match := range frame.FindAllStringSubmatch(reports, -1) {
		addresses = append(addresses, match[1])
	}
	if slices.Sort(addresses); addresses == nil {
		return reports
	}
	tool, err := p.builder.tools.find(ctx, symbolizer)
	if err != nil {
		return reports
	}
	box, err := p.builder.config.Sandbox.Open(sandbox.View{Read: slices.Concat(p.reads(), tool.reads, []string{p.dir})})
	if err != nil {
		return reports
	}
	defer box.Close()
	answer, _, _ := runForText(ctx, box, sandbox.Command{ // an address without an answer names no line
		Args: []string{tool.path, "--addresses", "--inlines", "-e", programName()}, Dir: p.dir, Env: p.environment(),
		Stdin: []byte(strings.Join(slices.Compact(addresses), "\n") + "\n"), Limits: p.builder.config.CompilerLimits,
	})
	places, address := map[string]string{}, ""
	for line := range strings.SplitSeq(answer, "\n") {
		if match := frame.FindStringSubmatch("frame " + line); match != nil {
			address = match[1]
		} else {
			places[address] += "frame " + line + "\n"
		}
	}
	return frame.ReplaceAllStringFunc(reports, func(line string) string { return places[frame.FindStringSubmatch(line)[1]] })
}

// withChecks returns the program as built with its language's checks. Closing p closes it too.
func (p *Program) withChecks(ctx context.Context) (*Program, error) {
	return p.checked.get(ctx, func() (checked *Program, err error) {
		for _, flags := range p.Language().checks.flags {
			l, source := *p.Language(), *p.source
			l.Flags, l.Dialects, l.isChecked, source.Language = slices.Concat(l.Flags, flags), []string{p.result.Dialect}, true, &l
			if checked, err = p.builder.build(ctx, &source, justWait); err == nil {
				break
			}
		}
		return checked, err
	})
}

// VerifyChecks returns an error if the language has checks that do not work here. Its rejections then name no line.
func (b *Builder) VerifyChecks(ctx context.Context, l *Language) error {
	if l.checks == nil || len(l.Extensions) == 0 {
		return nil
	}
	if !slices.Contains(l.Compile, "{flags}") {
		return errors.New("put {flags} into the suite's compile command")
	}
	program, err := b.build(ctx, l.loneSource(l.checks.canary), justWait)
	if err != nil {
		return err
	}
	defer program.Close()
	if program.FindFault(ctx, nil, b.config.Limits, checker.WrongAnswer) != nil {
		return nil
	}
	if program.checked.err != nil {
		return errors.New(l.checks.install)
	}
	return errors.New(cmp.Or(adviceOnMemoryLimit(), l.checks.install))
}
