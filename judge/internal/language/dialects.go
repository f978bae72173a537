package language

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// compile tries each dialect, and returns the first build in which the compiler had to guess least. So a dialect
// that takes the source as it stands outranks an earlier one that only tolerates it, perhaps with another meaning.
// The caller closes the attempt. If no dialect builds, the error is a [*CompileError].
func (r recipe) compile(ctx context.Context) (best *attempt, err error) {
	var failures []*attempt
	for _, dialect := range r.dialects() {
		a, err := r.try(ctx, dialect)
		switch {
		case err != nil:
			best.close()
			return nil, err
		case a.failed:
			failures = append(failures, a)
		case best == nil || a.guesses() < best.guesses():
			best.close()
			best = a
		default:
			a.close()
		}
		if a.overLimit || best != nil && best.guesses() == 0 {
			break
		}
	}
	if best == nil {
		return nil, r.compileError(ctx, failures)
	}
	return best, nil
}

// dialects returns the language's dialects in the order to try. One that the files ask for comes first.
func (r recipe) dialects() []string {
	l := r.source.Language
	if len(l.Dialects) == 0 {
		return []string{""}
	}
	first := -1
	if l.ownDialect != nil {
		first = slices.Index(l.Dialects, l.ownDialect(r.files))
	}
	if first < 0 {
		return l.Dialects
	}
	return slices.Concat(l.Dialects[first:first+1], l.Dialects[:first], l.Dialects[first+1:])
}

func (a *attempt) guesses() int {
	if guess := a.source.Language.guess; guess != "" {
		return len(regexp.MustCompile(guess).FindAllStringIndex(a.result.Diagnostics, -1))
	}
	return 0
}

// compileError shows the errors of the dialect that got furthest, and says what was tried.
func (r recipe) compileError(ctx context.Context, failures []*attempt) *CompileError {
	if known := slices.DeleteFunc(slices.Clone(failures), (*attempt).lacksDialect); len(known) > 0 {
		failures = known
	}
	var tried []string
	furthest := failures[0]
	for _, a := range failures {
		if tried = append(tried, a.result.Dialect); a.overLimit || slices.Compare(a.progress(), furthest.progress()) > 0 {
			furthest = a
		}
	}
	messages := r.withOwnNames(r.abridge(furthest.result.Diagnostics, errorLine))
	if furthest != failures[0] {
		messages = fmt.Sprintf("as %s, the dialect that got furthest:\n%s", furthest.result.Dialect, messages)
	}
	messages += "\ncompiler: " + r.compilerName(ctx)
	if tried[0] != "" {
		messages += "; dialects tried: " + strings.Join(tried, ", ")
	}
	return &CompileError{messages}
}

func (r recipe) compilerName(ctx context.Context) string {
	l := r.source.Language
	version, _ := r.builder.Toolchain(ctx, l) // the check that follows each compile error reports a failure
	if len(l.Compile) > 0 && !strings.Contains(version, " ") {
		return strings.TrimSpace(l.Compile[0] + " " + version)
	}
	return version
}

// lacksDialect reports whether the compiler refused the dialect itself, as one does that is older than it.
func (a *attempt) lacksDialect() bool {
	return a.result.Dialect != "" && len(a.progress()) == 1 && a.progress()[0] == 0 && strings.Contains(a.result.Diagnostics, a.result.Dialect)
}

// progress says how far a failed attempt got, as numbers to compare in order:
// the compiler's stage, then the file, line and column of the first error.
func (a *attempt) progress() []int {
	messages := a.result.Diagnostics
	if late := a.source.Language.lateError; late != "" && regexp.MustCompile(late).MatchString(messages) {
		return []int{1}
	}
	end := firstError(messages)
	progress, last := []int{0}, -1
	for i, f := range slices.Concat(a.files[len(a.source.Files):], a.sources()) { // headers are read first
		place := regexp.MustCompile(`(?:^|[^\w.-])` + regexp.QuoteMeta(f.Path) + `[:(](\d+)[:,]?(\d*)`)
		for _, at := range place.FindAllStringSubmatchIndex(messages[:end], -1) {
			if at[0] > last {
				line, _ := strconv.Atoi(messages[at[2]:at[3]])
				column, _ := strconv.Atoi(messages[at[4]:at[5]]) // zero if there is none
				progress, last = []int{0, i, line, column}, at[0]
			}
		}
	}
	return progress
}
