package language

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
)

// trace is how a runtime reports errors. Its strings are regular expressions, in which ^ and $ match at each line.
type trace struct {
	report  string // the start of each report; without it the whole text is one
	message string // its groups say what happened
	frame   string // has the groups "file" and "line"; and "package", where a file is given without its folder
	// fatal is in the text if the last report ended the program. It may have {signal}
	// and {code}, which stand for how the program ended when it had no checks.
	fatal          string
	outermostFirst bool
	kinds          []kind // the first whose sign is in the message applies
}

// kind is one thing that can go wrong.
type kind struct {
	sign   string
	what   string // in plain words
	weight weight
	unless string // in the source line, it shows a harmless idiom
}

// weight says when a kind of error is worth showing.
type weight int

const (
	ifFatal   weight = iota // programs handle it in their ordinary course
	bug                     // in any rejected program
	recursion               // likewise, but checks take more stack, so the program must fill it without them
	checkOnly               // likewise, but a program without checks would have gone on
	misuse                  // of memory: as checkOnly, and in an accepted program too
)

// ChecksMemory reports whether an accepted program in the language can be searched for overflows.
func (l *Language) ChecksMemory() bool {
	return l.trace != nil && slices.ContainsFunc(l.trace.kinds, func(k kind) bool { return k.weight == misuse })
}

func pattern(expression string) *regexp.Regexp { return regexp.MustCompile("(?m)" + expression) }

// finding is a report that has a frame in the source's files.
type finding struct {
	result.Fault
	at     frame
	weight weight
}

// readFault returns the one report that the program's author should look at first, or nil.
func (p *Program) readFault(run seen) *result.Fault {
	t, hasChecks := p.Language().trace, p.Language().isChecked
	findings := p.newTraceReader().read(run.stderr)
	ending := strings.NewReplacer("{signal}", strings.TrimPrefix(cmp.Or(run.plain.Signal, "none"), "SIG"), "{code}", strconv.Itoa(run.plain.ExitCode))
	var fatal *finding
	if last := len(findings) - 1; last >= 0 && findings[last].weight < checkOnly && pattern(ending.Replace(t.fatal)).MatchString(run.stderr) {
		fatal = findings[last]
		fatal.Crash = run.verdict == checker.RuntimeError && !run.plain.Succeeded()
	}
	findings = slices.DeleteFunc(findings, func(f *finding) bool {
		return f.weight == ifFatal && f != fatal || f.weight == recursion && hasChecks && !run.filledStack ||
			f.weight != misuse && run.verdict == checker.Accepted
	})
	if !slices.Contains(findings, fatal) {
		fatal = nil
	}
	atCrash := func(f *finding) bool { return fatal != nil && f.at == fatal.at }
	writes := func(f *finding) bool {
		return slices.ContainsFunc(findings, func(other *finding) bool { return other.at == f.at && strings.Contains(other.Detail, "WRITE") })
	}
	// A stray write may be what makes a later line crash. After a stray read, the crash is the surer lead.
	for _, isLead := range []func(*finding) bool{
		func(f *finding) bool { return f.weight == misuse && writes(f) },
		func(f *finding) bool { return f.weight == misuse && (fatal == nil || atCrash(f)) },
		func(f *finding) bool { return f == fatal },
		func(*finding) bool { return true },
	} {
		if i := slices.IndexFunc(findings, isLead); i >= 0 {
			findings[i].Crash = atCrash(findings[i]) && fatal.Crash
			return &findings[i].Fault
		}
	}
	return nil
}
