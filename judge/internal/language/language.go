// Package language builds programs, in a sandbox and through a cache.
//
// All that differs between languages is in one table, which a suite can override
// and extend. A row holds commands, and functions for what no command can say.
// A [Builder] turns a [Source] into a [Program], which says how to run it.
package language

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
)

// Language is a row of the table. docs/languages.md lists the placeholders of its commands.
type Language struct {
	Name cases.LanguageName
	cases.Language

	// The toolchain.
	install     string   // what to do if it is missing
	version     []string // a command that prints its version
	oldest      string   // the first version that takes ordinary programs
	interpreted bool     // what an old version lacks shows as a crash
	canary      string   // a program that must work, or the toolchain is at fault

	// The build, in the order of its steps. Each may be nil.
	arrange    func([]placedFile)                    // renames or rewrites files as the compiler needs them
	ownDialect func([]placedFile) string             // the dialect that the files ask for
	options    [][]string                            // for {options}: a set for each make of compiler
	emptyBuild []string                              // arguments with which to try those sets
	warnings   []string                              // join those options, unless the flags make errors of warnings
	support    map[string]string                     // files of ours, by their paths in the build folder
	prepare    func(*attempt, context.Context) error // runs before Compile, and fills in its own placeholders
	link       []string                              // runs after Compile
	finish     func(*attempt, fs.FS) error           // examines the built files
	guess      string                                // matches each warning that the dialect may have changed what the source means
	lateError  string                                // matches messages that show that all the syntax was understood

	// The run.
	share       func(context.Context, *Program) string // returns a shared folder that speeds up the start, or ""
	start       func(*Program, placeholders)           // fills in its own placeholders
	env         []string
	outOfMemory []string // what the runtime prints when an allocation fails

	// What explains a rejection.
	checks    *checks // for a second build, where the first would not say where it goes wrong
	isChecked bool    // this row is a copy that has the checks among its flags
	trace     *trace
	byHand    handwork
}

// Table returns the built-in languages with a suite's overrides, and then its own.
func Table(overrides map[cases.LanguageName]cases.Language) []*Language {
	var table []*Language
	for _, l := range builtIn() {
		table = append(table, &l)
	}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		i := slices.IndexFunc(table, func(l *Language) bool { return l.Name == name })
		if i < 0 {
			i, table = len(table), append(table, &Language{Name: name})
		}
		for _, other := range table {
			other.Extensions = slices.DeleteFunc(other.Extensions, func(e string) bool { return slices.Contains(overrides[name].Extensions, e) })
		}
		table[i].override(overrides[name])
	}
	for _, l := range table {
		l.TimeFactor = cmp.Or(l.TimeFactor, 1)
		if l.Run == nil {
			l.Run = []string{"{program}"}
		}
		if l.byHand.run == nil {
			l.byHand.run = l.Run
		}
	}
	return table
}

func (l *Language) override(with cases.Language) {
	replace := func(field *[]string, value []string) {
		if value != nil {
			*field = slices.Clone(value)
		}
	}
	if with.Compile != nil {
		l.options, l.warnings, l.prepare, l.link = nil, nil, nil, nil // they go with the built-in command
	}
	if with.Compile != nil || with.Run != nil {
		l.version = nil // the suite has chosen the tools, old or new
		l.install = "install it, or correct `languages` in the suite"
		l.byHand = handwork{build: l.byHand.build, run: l.byHand.run}
	}
	replace(&l.byHand.build, with.Compile)
	replace(&l.byHand.run, with.Run)
	replace(&l.Extensions, with.Extensions)
	replace(&l.Compile, with.Compile)
	replace(&l.Run, with.Run)
	replace(&l.Flags, with.Flags)
	replace(&l.Dialects, with.Dialects)
	replace(&l.Reads, with.Reads)
	if l.sanitizes() {
		l.TimeFactor, l.ExtraMemory = max(l.TimeFactor, 1)*sanitizerSlowdown, l.ExtraMemory+sanitizerMemory
	}
	l.TimeFactor, l.ExtraMemory = cmp.Or(with.TimeFactor, l.TimeFactor), cmp.Or(with.ExtraMemory, l.ExtraMemory)
}

func (l *Language) warningOptions() []string {
	if slices.ContainsFunc(l.Flags, func(flag string) bool { return strings.HasPrefix(flag, "-Werror") }) {
		return nil
	}
	return l.warnings
}

// IsOutOfMemory reports whether the error stream of a crashed program says that an allocation failed.
func (l *Language) IsOutOfMemory(stderr string) bool {
	return slices.ContainsFunc(l.outOfMemory, func(sign string) bool { return strings.Contains(stderr, sign) })
}
